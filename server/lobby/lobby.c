// Joins the layers: session/, play/, rooms/ and contests/, each of which knows only those before it.
#include "server/lobby/lobby.h"

#include <stdlib.h>

#include "server/lobby/play/pause.h"
#include "server/lobby/play/progression.h"
#include "server/lobby/session/saving.h"
#include "server/lobby/session/suspension.h"

// Each is a `const lobby_part NAME_part`. A request is looked for in this order, so `move` comes first.
// clang-format off
#define PARTS(X)                                                                                             \
    X(run_requests) X(progression) X(runs) X(results) X(pause) X(saved_runs) X(feeds) X(put_off) X(reviews)  \
    X(identity) X(keyrings) X(device_links) X(orders) X(notices) X(test_mode)                                \
    X(room) X(race) X(rounds) X(room_requests) X(directory) X(emotes)                                        \
    X(schedule) X(entrants) X(following) X(hosting) X(entering)                                              \
    X(evening_round) X(evening) X(arena)                                                                     \
    X(queue) X(waits)                                                                                        \
    X(daily)                                                                                                 \
    X(clubs) X(reporting)                                                                                    \
    X(console) X(activity)
// clang-format on

#define DECLARE(name) extern const lobby_part name##_part;
#define ADDRESS(name) &name##_part,
PARTS(DECLARE)
static const lobby_part *const parts[] = {PARTS(ADDRESS) NULL};

static const char *const features[] = {
    "rename",   "recovery", "follow",   "rooms",    "queue",    "house-bots",  "daily",
    "profiles", "progress", "tutorial", "events",   "erase",    "games",       "pause",
    "battle",   "series",   "emotes",   "activity", "review",   "tournaments", "clubs",
    "history",  "accounts", "reports",  "notices",  "test-mode"};

enum {
    ROOMS_DEFAULT_MAX = 10000
};

lobby *lobby_create(const lobby_host *host, store *storage, const lobby_options *options) {
    lobby *self = system_allocate(sizeof *self);
    self->host = *host;
    self->options = *options;
    self->store = storage;
    self->options.max_rooms = options->max_rooms ? options->max_rooms : ROOMS_DEFAULT_MAX;
    self->features = features;
    self->feature_count = COUNT_OF(features);
    self->parts = parts;
    self->states = system_allocate(COUNT_OF(parts) * sizeof(void *));
    for (size_t i = 0; parts[i]; i++) {
        self->states[i] = parts[i]->state_size ? system_allocate(parts[i]->state_size) : NULL;
    }
    return self;
}

void lobby_resume(lobby *self, const store_suspended *suspended) {
    suspension_read(self, suspended);
    pause_set_limit(self);
}

void lobby_suspend(lobby *self) {
    orders_withdraw_those_erasing(self);
    self->stopping = true;
    suspension_write(self);
}

// What the parts do about it must neither add nor free a player.
static void announce_to_all(lobby *self, player_event event) {
    size_t cursor = 0;
    for (lobby_player *player; (player = table_next(&self->players, &cursor));) {
        player_announce(player, event);
    }
}

void lobby_stop(lobby *self) {
    self->stopping = true;
    saving_retry_all(self);
    announce_to_all(self, PLAYER_ABORTS);
    progression_flush(self);
}

size_t lobby_bytes_at_stake(const lobby *self) {
    return (size_t)self->bytes_at_stake;
}

void lobby_free(lobby *self) {
    EACH_PART (part, self) {
        if (part->close) {
            part->close(self);
        }
    }
    void **players = table_values(&self->players);
    while (self->players.count > 0) {
        player_free(players[self->players.count - 1]);
    }
    free(players);
    table_free(&self->players);
    table_free(&self->topics);
    timers_free(&self->timers);
    timers_free(&self->real_timers);
    for (size_t i = 0; parts[i]; i++) {
        free(self->states[i]);
    }
    free(self->states);
    free(self);
}

bool lobby_receive(lobby_client *client, const char *text, size_t length) {
    const lobby *self = client->lobby;
    uint64_t moves_before = self->counts.moves;
    if (!self->stopping) {
        connection_receive(client, text, length);
    }
    return self->counts.moves != moves_before;
}

bool lobby_is_secret(const lobby *self, const char *race_id, const game_def *game, int64_t day) {
    return lobby_keeps_secret(self, race_id, game, day);
}

bool leaderboard_select(const lobby *self, const leaderboard_choice *choice, board_key *key,
                        json_fault *fault) {
    return leaderboard_select_at(self->options.levels, lobby_unix_ms(self), choice, key, fault);
}

int64_t lobby_date_ms(const lobby *self) {
    return lobby_unix_ms(self);
}

void lobby_check_stall(lobby *self) {
    if (self->stall_told_ms != lobby_woke_at_ms(self)) {
        self->stall_told_ms = lobby_woke_at_ms(self);
        announce_to_all(self, PLAYER_STALLED);
    }
}

lobby_counts lobby_census(const lobby *self) {
    lobby_counts counts = self->counts;
    counts.unsaved = self->unsaved.count;
    return counts;
}

int64_t lobby_next_due_ms(const lobby *self) {
    int64_t due_ms = self->timers.count ? timers_next_due(&self->timers) - self->advanced_ms : INT64_MAX;
    return self->stopping ? INT64_MAX : min_i64(due_ms, timers_next_due(&self->real_timers));
}

void lobby_run_timers(lobby *self) {
    if (!self->stopping) {
        timers_run(&self->timers, lobby_now_ms(self));
        timers_run(&self->real_timers, self->host.now_ms(self->host.context));
    }
}
