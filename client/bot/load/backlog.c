#include "client/bot/load/backlog.h"

#include <stdlib.h>
#include <string.h>

bool backlog_append(backlog *waiting, const uint8_t *bytes, size_t length) {
    if (length == 0) {
        return true;
    }
    size_t total = waiting->length + length;
    uint8_t *grown = total <= BACKLOG_MAX ? realloc(waiting->bytes, total) : NULL;
    if (!grown) {
        return false;
    }
    memcpy(grown + waiting->length, bytes, length);
    *waiting = (backlog){grown, total};
    return true;
}

void backlog_consume(backlog *waiting, size_t length) {
    if (length == waiting->length) {
        backlog_clear(waiting);
        return;
    }
    waiting->length -= length;
    memmove(waiting->bytes, waiting->bytes + length, waiting->length);
}

void backlog_clear(backlog *waiting) {
    free(waiting->bytes);
    *waiting = (backlog){0};
}
