// Rooms, duels and races in a test world.
#pragma once

#include "tests/unit/support/world.h"

enum {
    COUNTDOWN_LENGTH_MS = 3000,
    CLASSIC_LENGTH_MS = 60000,
    WATCHERS_BEHIND_MS = 10000,
    SEAT_KEPT_MS = 30000,
    ROOM_KEPT_MS = 15 * 60000,
};

// Two players in a room. Ada hosts it, unless they were paired.
typedef struct rivals {
    test_world *world;
    visitor *ada;
    visitor *bob;
    const char *code;
} rivals;

// These leave nothing unread. `fields` are those of `create_room`, each after a comma.
rivals rivals_seated(test_world *world, const char *fields);
rivals rivals_counting_down(test_world *world, const char *fields);
rivals rivals_racing(test_world *world, const char *fields);
// Paired by the queue, and counting down.
rivals rivals_paired(test_world *world);
rivals rivals_duelling(test_world *world);

// Both say that they are ready.
void rivals_ready(const rivals *pair);
// Waits out the countdown, and gives Ada's `started`.
const cJSON *rivals_start(const rivals *pair);
// Ada makes a move and Bob none until time is up. Gives her `standings`.
const cJSON *rivals_ada_wins(const rivals *pair);
// The same after a move each, without which no duel is rated.
const cJSON *rivals_ada_outplays(const rivals *pair);

// With a name of the server's choosing.
visitor *newcomer(test_world *world);
visitor *world_join_bot(test_world *world, const char *name);
// A new player who takes a seat, or watches. What they are told is left unread.
visitor *guest_of(const rivals *pair, const char *name);
visitor *watcher_of(const rivals *pair, const char *name);

const char *id_of(const visitor *who);
// Says something that must be refused with this code, after forgetting all that was said before.
#define assert_refused(who, code, ...)                                                                       \
    (world_forget((who)->world), say(who, __VA_ARGS__), hear_error(who, code))
// The room as it is, for one who is seated in it.
const cJSON *room_of(visitor *who, const char *code);
// A player's entry in a list such as `players`, `racers` or `places`, which must be there.
const cJSON *entry_of(const cJSON *message, const char *path, const visitor *who);
