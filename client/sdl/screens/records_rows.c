#include "client/sdl/screens/records_rows.h"

#include "client/sdl/model/message.h"

enum {
    TOP_MAX = ROWS_MAX - ROWS_AROUND - 1,
    TOP_ABOVE_A_GAP = 10, // A shorter top leaves room on screen for the player's own rows.
};

static bool is_among_first(const cJSON *page, int count, const char *player_id) {
    MESSAGE_EACH (entry, page, "entries") {
        if (count-- > 0 && message_is(entry, "playerId", player_id)) {
            return true;
        }
    }
    return false;
}

bool rows_cover(const cJSON *top, const char *player_id) {
    int count = message_count(top, "entries");
    return message_int(top, "total") <= count || is_among_first(top, count - ROWS_AROUND / 2, player_id);
}

int rows_join(const cJSON *top, const cJSON *around, const cJSON *rows[ROWS_MAX]) {
    bool gap =
        message_first(around, "entries") && message_int(around, "offset") > message_count(top, "entries");
    int count = 0;
    MESSAGE_EACH (entry, top, "entries") {
        if (count < (gap ? TOP_ABOVE_A_GAP : TOP_MAX)) {
            rows[count++] = entry;
        }
    }
    int listed = count;
    if (gap) {
        rows[count++] = NULL;
    }
    // The two were read at different moments, so a player may be in both.
    MESSAGE_EACH (entry, around, "entries") {
        if (count < ROWS_MAX && !is_among_first(top, listed, message_text(entry, "playerId"))) {
            rows[count++] = entry;
        }
    }
    return count;
}
