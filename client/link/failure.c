#include "client/link/failure.h"

#include <netdb.h>
#include <stdio.h>
#include <string.h>

enum {
    HTTP_SWITCHING_PROTOCOLS = 101
};

// libwebsockets tells of a failure only in a text meant for its own log. The first that fits is taken.
static const struct {
    const char *clue;
    const char *explanation;
} failures[] = {
    {"getaddrinfo", "no host of that name could be found"},
    {"Unable to connect", "nothing accepts connections there, so the server may not be running"},
    {"connect SSL err", "the TLS handshake failed; does the server offer https on that port?"},
    {"read failed", "the server closed the connection without answering"},
    {"closed before", "the server closed the connection without answering"},
    {"Timed out", "the server did not answer in time"},
};

static const char *explain_status(unsigned http_status) {
    switch (http_status) {
    case 429:
        return "too many connections have come from this address";
    case 502:
    case 503:
    case 504:
        return "the server is full or unavailable";
    default:
        return http_status / 100 == 3 ? "the server has moved; try https://, or its new address"
                                      : "no game answers at that address";
    }
}

void link_explain_failure(const char *detail, unsigned http_status, char text[LINK_FAILURE_SIZE]) {
    if (http_status && http_status != HTTP_SWITCHING_PROTOCOLS) {
        snprintf(text, LINK_FAILURE_SIZE, "%s (HTTP %u)", explain_status(http_status), http_status);
        return;
    }
    for (size_t i = 0; detail && i < sizeof failures / sizeof failures[0]; i++) {
        if (strstr(detail, failures[i].clue)) {
            snprintf(text, LINK_FAILURE_SIZE, "%s", failures[i].explanation);
            return;
        }
    }
    snprintf(text, LINK_FAILURE_SIZE, "the connection could not be made (%.100s)",
             detail ? detail : "no cause was given");
}

void link_explain_look_up(const char *host, char text[LINK_FAILURE_SIZE]) {
    struct addrinfo *found = NULL;
    int fault = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (fault) {
        snprintf(text, LINK_FAILURE_SIZE, "no host of that name could be found%s",
                 fault == EAI_AGAIN ? "; is the network up?" : "");
    } else {
        freeaddrinfo(found);
    }
}

static const char *explain_code(int close_code) {
    switch (close_code) {
    case 1001:
        return "the server is stopping";
    case 1002:
        return "the server is restarting, or met a protocol error";
    case 4001:
        return "this player has connected from somewhere else";
    default:
        return "the server closed the connection";
    }
}

void link_explain_close(int close_code, char text[LINK_FAILURE_SIZE]) {
    if (close_code) {
        snprintf(text, LINK_FAILURE_SIZE, "%s (close code %d)", explain_code(close_code), close_code);
    } else {
        snprintf(text, LINK_FAILURE_SIZE, "the connection was lost");
    }
}
