#include "client/sdl/net/moves.h"

#include <string.h>

void moves_add(move_list *list, int id, int64_t sent_ms) {
    if (list->count < MOVES_UNANSWERED_MAX) {
        list->items[list->count++] = (struct sent_move){id, sent_ms};
    }
}

bool moves_take(move_list *list, int id, int64_t *sent_ms) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].id == id) {
            *sent_ms = list->items[i].sent_ms;
            list->count -= i + 1;
            memmove(list->items, list->items + i + 1, (size_t)list->count * sizeof list->items[0]);
            return true;
        }
    }
    return false;
}
