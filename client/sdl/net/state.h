// What the server last said of the player, the run and the room. It has no clock or I/O of its own.
#pragma once

#include "client/sdl/net/message.h"

enum {
    MOVES_UNANSWERED_MAX = 48 // Fewer than REQUESTS_MAX, to leave room for other requests.
};

typedef enum state_part {
    STATE_WELCOME,
    STATE_DAY,
    STATE_STARTED,
    STATE_GAME,
    STATE_OVER,
    STATE_ROOM,
    STATE_QUEUED,
    STATE_COUNTDOWN,
    STATE_WATCHING,
    STATE_TOURNAMENT,
    STATE_SHUT, // tournaments.c keeps it.
    // rooms.c keeps these.
    STATE_RACED, // The room, as it was in its last race.
    STATE_STANDINGS,
    STATE_BARRED,
    STATE_PART_COUNT,
} state_part;

typedef enum run_stance {
    RUN_IN_HAND,
    RUN_PAUSING, // The server has yet to say that it is paused.
    RUN_ASIDE,
} run_stance;

// It starts zeroed.
typedef struct client_state {
    cJSON *parts[STATE_PART_COUNT];
    cJSON *retired;        // Parts that a screen may still be reading.
    int64_t clock_zero_ms; // When the run's clock read 0.
    int64_t heard_ms;      // When the latest message came.
    struct sent_move {
        int id;
        int64_t sent_ms;
    } moves[MOVES_UNANSWERED_MAX]; // Those that await a reply, oldest first.
    int move_count;
    int64_t held_at_ms; // When the clock stopped, if it is held.
    int64_t countdown_end_ms;
    int64_t tournament_heard_ms;
    bool clock_leads; // A move has measured the line.
    bool clock_held;
    bool paused;
    run_stance stance;
    int pause_id;
    bool condemned;
    int64_t best;
    char unseen_run_id[MODEL_ID_SIZE]; // A run whose `over` is wanted even with no `started`.
    bool run_in_doubt;                 // `welcome` did not resume it, but its `over` may follow.
    char left_run_id[MODEL_ID_SIZE];   // A run that the player walked away from.
    bool left_run_is_kept;             // It is to be paused, not resigned.
} client_state;

// What a message calls for; any of them may be combined.
enum {
    STATE_IGNORE = 1,       // It is of nothing that the player is in.
    STATE_RESIGN_AGAIN = 2, // The run that was left has resumed.
    STATE_GONE = 4,
    STATE_RUN_LOST = 8, // It ended unseen.
    STATE_MOVES_REFUSED = 16,
    STATE_PAUSE_AGAIN = 32,       // The server has not heard that the run was paused.
    STATE_TOURNAMENT_CLOSED = 64, // By a moderator.
};

// Copies what it keeps. Returns those flags.
unsigned state_take(client_state *state, const cJSON *message, int64_t now_ms);
// Takes the tree, which may be null.
void state_put(client_state *state, state_part part, cJSON *tree);
bool state_is_playing(const client_state *state);
int64_t state_clock_ms(const client_state *state, int64_t now_ms);
void state_note_move(client_state *state, int request_id, int64_t now_ms);
// The run counts as paused from here on, unless that request is refused.
void state_pause(client_state *state, int request_id);
// Takes a run off the list of paused ones.
void state_unlist(client_state *state, const char *run_id);
// A run that is paused stays so.
void state_leave_run(client_state *state);
void state_clear(client_state *state);
// Frees the parts that have been replaced or cleared.
void state_sweep(client_state *state);
