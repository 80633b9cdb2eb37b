// One round of an evening: a run for each who is there, on one deal, and how they stand as it goes.
#pragma once

#include "server/lobby/rooms/gallery.h"
#include "server/lobby/rooms/placing.h"
#include "server/lobby/tournaments/tournament.h"

typedef struct evening_round evening_round;

// An entrant's `contest`, while the round lasts.
typedef struct round_runner {
    evening_round *round;
    tournament_entrant *entrant;
    live_run *run; // Null once it is over.
    char run_id[ID_SIZE];
    race_mark mark;
    int32_t place;
    int64_t placed_score; // What it was then, so that the leaders are told in the order of their scores.
    bool is_awaited;      // They are really playing, so the round waits for them.
} round_runner;

struct evening_round {
    char id[ID_SIZE]; // Its runs' race id.
    tournament *tournament;
    void (*on_over)(evening_round *round);
    run_setup setup;
    void *dealt;
    int64_t started_ms;
    int64_t limit_ms;
    round_runner **runners; // As round_order left them.
    size_t count;
    size_t capacity;
    size_t placed; // The rest have been taken out of the table.
    size_t playing;
    size_t awaited;
    bool has_finisher;
    bool is_over;
    gallery *boards;
    timer review;
    timer last_call;
};

// With nobody in it yet. `on_over` is called once its last run has ended, and must not free it.
evening_round *round_create(tournament *self, const char *id, const run_setup *setup, int64_t limit_ms,
                            void (*on_over)(evening_round *round));
// With a `live` of null for one who has finished, whose `mark` and `run_id` the caller fills in.
round_runner *round_add(evening_round *round, tournament_entrant *entrant, live_run *live);
// Whether they are free, and may store another game.
bool round_can_take(const tournament_entrant *entrant);
// Starts a run of what is planned, which has been dealt, for every such entrant.
void round_launch(evening_round *round, const game_run *planned);
// Best first, with each `place`.
void round_order(evening_round *round);
// The runner's connection has come or gone.
void round_review_presence(round_runner *runner);
// Has it put in order soon, and its followers told.
void round_changed(evening_round *round);
// Ends every run as it stands.
void round_cut_short(evening_round *round);
void round_describe(const evening_round *round, tournament_view *view);
// Frees it, and with no result any runs that it still has.
void round_free(evening_round *round);
