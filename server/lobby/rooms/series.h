// A room's best of 3 or 5, as plain data. Zeroed, it has not begun.
#pragma once

#include "common/protocol/json_reader.h"
#include "server/store/store.h"

enum {
    BEST_OF_MAX = 5,
    SERIES_DECIDERS_MAX = 2, // Further games while the lead is shared. Then it is drawn.
};

typedef struct series_entrant {
    char id[ID_SIZE];
    int32_t wins;
    bool gone; // They have left their seat, and are kept only to be shown.
} series_entrant;

typedef struct room_series {
    int32_t played;
    bool over;
    char winner_id[ID_SIZE]; // Empty for none.
    int64_t next_at_ms;      // When the next game counts down by itself; 0 if it won't.
    size_t count;
    series_entrant entrants[SEATS_MAX]; // Those who have played in it.
} room_series;

static inline bool series_is_under_way(const room_series *series) {
    return series->played > 0 && !series->over;
}

// Null for one who has not played in it.
series_entrant *series_find(room_series *series, const char *player_id);
// Gives a newcomer a place with no wins, if one is free. Null if none is.
series_entrant *series_enter(room_series *series, const char *player_id);
// Counts a game of those who have been entered. `winner_id` is null for a draw.
void series_count_game(room_series *series, int32_t best_of, const char *winner_id);
// Ends it if those who have not gone have nothing left to play for.
void series_settle(room_series *series, int32_t best_of);
// Forgets those who have gone, and the whole series if it is over or has nobody left to play against.
void series_drop_gone(room_series *series);

// The field `series` of a message.
void series_write(json_writer *out, const room_series *series, int32_t best_of, int64_t now_ms);
// Its field of a room's snapshot.
void series_write_saved(json_writer *out, const room_series *series);
void series_read_saved(room_series *series, const cJSON *snapshot);
