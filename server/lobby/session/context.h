// The lobby's own state, and the services that all its files use.
#pragma once

#include "common/engine/messages.h"
#include "server/base/list.h"
#include "server/base/system.h"
#include "server/base/table.h"
#include "server/lobby/lobby.h"
#include "server/lobby/session/timers.h"

enum {
    // An answer that needs storage is due within 5 s.
    STORAGE_PATIENCE_MS = 4000
};

struct lobby {
    lobby_host host;
    lobby_options options;
    store *store;
    bool stopping;
    timer_heap timers;
    timer_heap real_timers; // Waits for the disk or a peer, which take no less when a test moves the clock.
    int64_t advanced_ms;    // By a test, as are the next two.
    int64_t date_moved_ms;
    uint32_t test_seeds;
    table players; // By id: those who are here, or for whom something is kept.
    table feeds;
    table rooms; // By code.
    table races; // By id, until their standings are sent.
    list queue;
    list daily_tries;    // The ranked daily runs in progress.
    store_events events; // Not yet handed to the store.
    timer events_due;
    list unsaved;
    size_t unsaved_bytes; // What they would take of a rescue.
    size_t logged_moves;  // Of the runs and races in progress.
    int64_t stall_told_ms;
    timer pause_limit;
    store_job orders; // It has a `done` while it is with the store.
    int64_t orders_seen;
    lobby_counts counts;            // Those that no container holds.
    char message[MESSAGE_SIZE_MAX]; // The one being written.
};

static inline int64_t lobby_now_ms(const lobby *self) {
    return self->host.now_ms(self->host.context) + self->advanced_ms;
}

static inline int64_t lobby_unix_ms(const lobby *self) {
    return self->host.unix_ms(self->host.context) + self->advanced_ms + self->date_moved_ms;
}

static inline void lobby_random(const lobby *self, void *bytes, size_t size) {
    self->host.random(self->host.context, bytes, size);
}

static inline const game_campaign *lobby_campaign(const lobby *self, const game_def *game) {
    return levels_campaign(self->options.levels, game);
}

static inline void lobby_after(lobby *self, timer *alarm, int64_t delay_ms, void (*fire)(timer *fired)) {
    timer_set(&self->timers, alarm, lobby_now_ms(self) + delay_ms, fire);
}

static inline void lobby_after_real(lobby *self, timer *alarm, int64_t delay_ms, void (*fire)(timer *fired)) {
    timer_set(&self->real_timers, alarm, self->host.now_ms(self->host.context) + delay_ms, fire);
}

// Until lobby_worked, what the lobby does and sets going is charged to `who`.
static inline payer *lobby_work_for(const lobby *self, payer *who) {
    return budget_begin(self->options.budget, who);
}

static inline void lobby_worked(const lobby *self, payer *outer) {
    budget_end(self->options.budget, outer);
}

static inline void lobby_set_aside(lobby *self, aside_task *task) {
    if (self->host.set_aside && !self->options.test_mode) {
        self->host.set_aside(self->host.context, task);
    } else {
        task->work(task);
        task->done(task);
    }
}

// A writer for one message, which must be sent before the next is begun.
static inline json_writer lobby_writer(lobby *self) {
    return json_writer_over(self->message, sizeof self->message);
}

static inline json_writer lobby_message(lobby *self, const char *type, int64_t request_id) {
    json_writer out = lobby_writer(self);
    message_open(&out, type, request_id);
    return out;
}
