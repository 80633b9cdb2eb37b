// Why a connection failed or ended, in words for a player: one of words.h, and any detail in brackets.
#pragma once

#include "client/link/words.h"

enum {
    LINK_FAILURE_SIZE = 160
};

// `detail` is libwebsockets' own text, or null; `http_status` is 0 if no response came.
void link_explain_failure(const char *detail, unsigned http_status, char text[LINK_FAILURE_SIZE]);
// Looks the host up, which blocks. If it can't be found, says so; else leaves `text` alone.
void link_explain_look_up(const char *host, char text[LINK_FAILURE_SIZE]);
// `close_code` is 0 if no close frame came.
void link_explain_close(int close_code, char text[LINK_FAILURE_SIZE]);
