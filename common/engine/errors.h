// The one list of the protocol's error codes, each with the words a player reads when none fit better.
#pragma once

#define ERROR_LIST(X)                                                                                        \
    X(BAD_JSON, "bad_json", "That message is not one JSON object.")                                          \
    X(BAD_REQUEST, "bad_request", "That request is not valid.")                                              \
    X(UNKNOWN_TYPE, "unknown_type", "The server does not know that type of message.")                        \
    X(BAD_PROTOCOL, "bad_protocol", "This server speaks protocol 1.")                                        \
    X(HELLO_FIRST, "hello_first", "Send hello first.")                                                       \
    X(BAD_TOKEN, "bad_token", "No player here has that token.")                                              \
    X(BAD_NAME, "bad_name", "That name cannot be used.")                                                     \
    X(NAME_TAKEN, "name_taken", "Someone already has that name.")                                            \
    X(BUSY, "busy", "Finish or leave your game first.")                                                      \
    X(UNAVAILABLE, "unavailable", "The server cannot reach its storage. Try again soon.")                    \
    X(NO_RUN, "no_run", "You have no game in progress.")                                                     \
    X(BAD_MOVE, "bad_move", "That is not a move in this game, or not a possible one.")                       \
    X(NO_MATCH, "no_match", "That swap makes no match.")                                                     \
    X(STALE, "stale", "That was meant for an earlier board.")                                                \
    X(NO_ROOM, "no_room", "There is no such room. It may have expired.")                                     \
    X(ROOM_FULL, "room_full", "That room has no free seat.")                                                 \
    X(NOT_HOST, "not_host", "Only the host can do that.")                                                    \
    X(SECRET, "secret", "That replay is secret while others can still play the same game.")                  \
    X(RATE_LIMITED, "rate_limited", "Too many requests. Wait a moment.")                                     \
    X(REPLACED, "replaced", "You are playing somewhere else.")                                               \
    X(BANNED, "banned", "This player has been banned from the server.")                                      \
    X(NOT_FOUND, "not_found", "There is nothing at that address.")

typedef enum error_code {
    ERROR_NONE,
#define X(name, code, message) ERROR_##name,
    ERROR_LIST(X)
#undef X
    ERROR_COUNT
} error_code;

const char *error_name(error_code code);
const char *error_message(error_code code);
