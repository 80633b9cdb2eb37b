// A house bot's side of a battle with no server. Its run is on the player's clock, and times here are that
// clock's. Each `whim` is a new random number.
#pragma once

#include "common/engine/messages.h"

enum {
    LOCAL_LOG_MAX = 5000 // No game logs more.
};

#define LOCAL_PLAYER_ID "local"
#define LOCAL_PLAYER_NAME "Guest"

typedef struct sparring {
    game_run run;
    bot_strength strength;
    int64_t move_ms; // When it has made up its mind.
    timed_move moves[LOCAL_LOG_MAX];
    _Alignas(max_align_t) char state[GAME_STATE_MAX];
} sparring;

// For a player's run that has just been dealt.
void sparring_begin(sparring *self, const game_run *player, bot_strength strength, uint64_t whim);
// Its field of the player's snapshot, and the way back. False if the field cannot be played.
void sparring_write_saved(json_writer *out, const sparring *self, int64_t clock_ms);
bool sparring_restore(sparring *self, const game_run *player, const char *snapshot, uint64_t whim);
// Who made a run: the house bot of that strength, or with BOT_STRENGTH_COUNT the player.
void sparring_write_racer(json_writer *out, bot_strength strength, const game_run *run);
// A race's fields of `started`.
void sparring_write_started(json_writer *out, const sparring *self, const game_run *player);

// When it next moves or changes; INT64_MAX if never.
int64_t sparring_due_ms(const sparring *self);
// Does what is due next, and leaves `rival` open in `out`. Returns whether that was a move.
bool sparring_act(sparring *self, uint64_t whim, json_writer *out);
// The player's run is over, so the bot's ends too.
void sparring_end(sparring *self, const game_run *player);
// Leaves open a `rival` that has only its state.
void sparring_tell(json_writer *out, const sparring *self, int64_t clock_ms);
