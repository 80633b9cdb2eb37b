// Why an address or a connection is no good. The build adds these to the catalogue.
#pragma once

#define LINK_WORDS(X)                                                                                        \
    X(NO_HOST, "no host of that name could be found")                                                        \
    X(NO_NETWORK, "no host of that name could be found; is the network up?")                                 \
    X(NOT_LISTENING, "nothing accepts connections there, so the server may not be running")                  \
    X(NO_TLS, "the TLS handshake failed; does the server offer https on that port?")                         \
    X(UNTRUSTED, "the server's certificate is untrusted, out of date or for another name")                   \
    X(UNANSWERED, "the server closed the connection without answering")                                      \
    X(LATE, "the server did not answer in time")                                                             \
    X(TOO_MANY, "too many connections have come from this address")                                          \
    X(FULL, "the server is full or unavailable")                                                             \
    X(MOVED, "the server has moved; try https://, or its new address")                                       \
    X(NO_GAME, "no game answers at that address")                                                            \
    X(FAILED, "the connection could not be made")                                                            \
    X(STOPPING, "the server is stopping")                                                                    \
    X(RESTARTING, "the server is restarting, or met a protocol error")                                       \
    X(REPLACED, "this player has connected from somewhere else")                                             \
    X(CLOSED, "the server closed the connection")                                                            \
    X(LOST, "the connection was lost")                                                                       \
    X(BINARY, "the server sent a binary message")                                                            \
    X(LARGE_MESSAGE, "the server sent too large a message")                                                  \
    X(LARGE_ANSWER, "the server sent too large an answer")                                                   \
    X(BAD_SCHEME, "the address may begin only with ws://, wss://, http:// or https://")                      \
    X(HAS_USER, "the address cannot hold a user name or password")                                           \
    X(LONG_HOST, "the host's name is too long")                                                              \
    X(HOSTLESS, "the address has no host")                                                                   \
    X(BAD_PORT, "the port must be a number from 1 to 65535")                                                 \
    X(BAD_PATH, "the path may hold only visible ASCII characters; write a space as %20")                     \
    X(LONG_PATH, "the path is too long")                                                                     \
    X(LONG_ADDRESS, "the address is too long")

#define X(name, english) static const char LINK_##name[] = english;
LINK_WORDS(X)
#undef X
