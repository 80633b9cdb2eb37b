// One player of a load: what it says, and what it makes of the answers.
#pragma once

#include "client/bot/load/pacing.h"

typedef enum player_state {
    PLAYER_ABSENT,
    PLAYER_GREETING,
    PLAYER_STARTING, // Waits for `started`.
    PLAYER_PLAYING,
    PLAYER_FINISHING, // Waits for `over`.
    PLAYER_RESTING,   // Waits for `standings`, or for the load to end.
} player_state;

typedef struct load_player {
    load_venue *venue;
    uint32_t number;
    player_state state;
    bool races;
    bool follows;
    move_pace pace;
    uint32_t request_count;
    uint32_t move_bytes;
    uint32_t ply;
    int64_t clock_zero_ns; // When the run's clock read 0.
    load_hint hint;
    load_run_id run_id;
    wire line;
} load_player;

extern const wire_handlers LOAD_PLAYER_HANDLERS;

// These two drop the player if its connection fails.
void load_player_connect(load_player *player);
void load_player_serve(load_player *player, uint32_t epoll_events);

// Lets an unpaced player, who has waited for the others to connect, go on.
void load_player_release(load_player *player);
// Whether the server owes it an answer that depends on no other player.
bool load_player_is_owed(const load_player *player);
// Counts its unanswered moves as having taken until now, and disconnects; as a drop if there is a `fault`.
void load_player_leave(load_player *player, const char *fault);
