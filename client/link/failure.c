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
    {"getaddrinfo", LINK_NO_HOST},      {"Unable to connect", LINK_NOT_LISTENING},
    {"connect SSL err", LINK_NO_TLS},   {"read failed", LINK_UNANSWERED},
    {"closed before", LINK_UNANSWERED}, {"Timed out", LINK_LATE},
};

static const char *explain_status(unsigned http_status) {
    switch (http_status) {
    case 429:
        return LINK_TOO_MANY;
    case 502:
    case 503:
    case 504:
        return LINK_FULL;
    default:
        return http_status / 100 == 3 ? LINK_MOVED : LINK_NO_GAME;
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
    snprintf(text, LINK_FAILURE_SIZE, "%s (%.100s)", LINK_FAILED, detail ? detail : "no cause was given");
}

void link_explain_look_up(const char *host, char text[LINK_FAILURE_SIZE]) {
    struct addrinfo *found = NULL;
    int fault = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (fault) {
        snprintf(text, LINK_FAILURE_SIZE, "%s", fault == EAI_AGAIN ? LINK_NO_NETWORK : LINK_NO_HOST);
    } else {
        freeaddrinfo(found);
    }
}

static const char *explain_code(int close_code) {
    switch (close_code) {
    case 1001:
        return LINK_STOPPING;
    case 1002:
        return LINK_RESTARTING;
    case 4001:
        return LINK_REPLACED;
    default:
        return LINK_CLOSED;
    }
}

void link_explain_close(int close_code, char text[LINK_FAILURE_SIZE]) {
    if (close_code) {
        snprintf(text, LINK_FAILURE_SIZE, "%s (close code %d)", explain_code(close_code), close_code);
    } else {
        snprintf(text, LINK_FAILURE_SIZE, "%s", LINK_LOST);
    }
}
