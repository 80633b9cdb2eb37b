// Who has won how often in a room, whether or not they are still in it. Zeroed, it is empty.
#pragma once

#include "common/engine/run.h"
#include "common/protocol/json_reader.h"

enum {
    TALLY_WINNERS_MAX = 32 // Then whoever last won longest ago is forgotten.
};

typedef struct room_tally {
    size_t count;
    struct {
        char id[ID_SIZE];
        int32_t wins;
    } winners[TALLY_WINNERS_MAX];
} room_tally;

int32_t tally_wins(const room_tally *tally, const char *player_id);
void tally_add(room_tally *tally, const char *player_id, int32_t wins);
// Its field of a room's snapshot.
void tally_write(json_writer *out, const room_tally *tally);
void tally_read(room_tally *tally, const cJSON *snapshot);
