// The moves that await a reply, oldest first.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MOVES_UNANSWERED_MAX = 48 // Fewer than REQUESTS_MAX, to leave room for other requests.
};

// It starts zeroed.
typedef struct move_list {
    struct sent_move {
        int id;
        int64_t sent_ms;
    } items[MOVES_UNANSWERED_MAX];
    int count;
} move_list;

// A full list stays as it is.
void moves_add(move_list *list, int id, int64_t sent_ms);
// Lets go of that move and those before it, and says when it was sent. False if it is not in the list.
bool moves_take(move_list *list, int id, int64_t *sent_ms);
