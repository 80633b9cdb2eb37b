#include <stdlib.h>

#include "server/lobby/contests/daily.h"
#include "server/lobby/play/progression.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/room.h"
#include "server/lobby/session/saving.h"

enum {
    ROOMS_DEFAULT_MAX = 10000
};

lobby *lobby_create(const lobby_host *host, store *storage, const lobby_options *options) {
    lobby *self = system_allocate(sizeof *self);
    self->host = *host;
    self->options = *options;
    self->store = storage;
    self->options.max_rooms = options->max_rooms ? options->max_rooms : ROOMS_DEFAULT_MAX;
    return self;
}

static void for_each_player(lobby *self, void (*visit)(lobby_player *player)) {
    size_t count = self->players.count;
    void **players = table_values(&self->players);
    for (size_t i = 0; i < count; i++) {
        visit(players[i]);
    }
    free(players);
}

static void abort_run(lobby_player *player) {
    if (player->run) {
        runs_stop(player->run, END_ABORTED);
    }
}

void lobby_stop(lobby *self) {
    self->stopping = true;
    saving_retry_all(self);
    for_each_player(self, abort_run);
    progression_flush(self);
}

void lobby_free(lobby *self) {
    room_free_all(self);
    table_free(&self->races);
    for_each_player(self, player_free);
    table_free(&self->players);
    table_free(&self->feeds);
    timers_free(&self->timers);
    timers_free(&self->real_timers);
    free(self);
}

lobby_counts lobby_census(const lobby *self) {
    lobby_counts counts = self->counts;
    counts.rooms = self->rooms.count;
    counts.queued = self->queue.count;
    counts.unsaved = self->unsaved.count;
    return counts;
}

// A stopping lobby has let go of the races that the next one will go on with.
bool lobby_is_secret(const lobby *self, const char *race_id, int64_t day) {
    return (race_id[0] && self->stopping) || table_get(&self->races, race_id) || daily_is_secret(self, day);
}

bool leaderboard_select(const lobby *self, const leaderboard_choice *choice, board_key *key,
                        json_fault *fault) {
    return leaderboard_select_at(self->options.levels, lobby_unix_ms(self), choice, key, fault);
}

int64_t lobby_next_due_ms(const lobby *self) {
    int64_t due_ms = self->timers.count ? timers_next_due_ms(&self->timers) - self->advanced_ms : INT64_MAX;
    return self->stopping ? INT64_MAX : min_i64(due_ms, timers_next_due_ms(&self->real_timers));
}

void lobby_run_timers(lobby *self) {
    if (!self->stopping) {
        timers_run(&self->timers, lobby_now_ms(self));
        timers_run(&self->real_timers, self->host.now_ms(self->host.context));
    }
}
