// A run as others are shown it, in `watching` and `rival`. A puzzle's has no board and no move.
#pragma once

#include "server/lobby/play/runs.h"

// Above what a person keeps up, and low enough that seven rivals at once leave room on a slow line.
#define VIEW_PACE ((rate){.burst = 40, .interval_ms = 100})

typedef struct racer_view {
    void *state;
    int64_t clock_ms; // The run's clock,
    int64_t at_ms;    // and when it was seen to read that.
} racer_view;

// A move; or else the whole state that the game has come to, at the move's time.
typedef struct view_change {
    timed_move move;
    const void *state;
} view_change;

// Whose run is shown, and when.
typedef struct view_subject {
    lobby *lobby;
    const game_def *game;
    const player_record *record;
    const char *run_id;
    int64_t now_ms;
} view_subject;

// Hands a closed message to watchers who are in no room.
typedef struct watcher_relay {
    void (*send)(void *context, const json_writer *out);
    void *context;
} watcher_relay;

typedef struct watched_race {
    const run_setup *setup;
    const char *commitment;
    int64_t clock_ms;
    bool rated;
    int64_t delay_ms;
} watched_race;

// `watching`: opened, given each racer, and closed.
json_writer view_open_watching(lobby *self, watched_race race);
void view_write_racer(json_writer *out, view_subject who, const racer_view *view);
void view_close_watching(json_writer *out);
// A closed `rival`, of the view as it stands.
json_writer view_write_rival(view_subject who, const racer_view *view, bool veiled);
// Changes the view, and gives the closed `rival` that tells of it.
json_writer view_show(view_subject who, racer_view *view, view_change change);
// What an observer's `changed` has been told. It lasts until the run changes again.
view_change view_change_of(const live_run *live, const timed_move *move);
// 0 if a change may be told now, which is counted; else how long it waits, to be told with any later ones.
int64_t view_wait_ms(const lobby *self, rate_account *pace, const payer *who);
