// What every layer shares: the clocks, chance, the store and the list of parts.
#pragma once

#include "common/base/list.h"
#include "common/base/system.h"
#include "common/base/table.h"
#include "common/base/timers.h"
#include "common/engine/fields.h"
#include "common/engine/messages.h"
#include "server/lobby/session/part.h"

enum {
    // An answer that needs storage is due within 5 s.
    STORAGE_PATIENCE_MS = 4000,
    WAKING_MS = 2000, // Long enough to hear all that came during a stall.
};

struct lobby {
    lobby_host host;
    lobby_options options;
    store *store;
    const lobby_part *const *parts; // Ends with a null.
    void **states;
    const char *const *features; // The last is offered only in test mode.
    size_t feature_count;
    bool stopping;
    timer_heap timers;
    timer_heap real_timers; // Waits for the disk or a peer, which take no less when a test moves the clock.
    int64_t advanced_ms;    // By a test, as are the next two.
    int64_t date_moved_ms;
    uint32_t test_seeds;
    table players; // By id: those who are here, or for whom something is kept.
    table topics;
    list clients;
    list unsaved;
    int64_t bytes_at_stake;
    int64_t stall_told_ms;
    lobby_counts counts;
    char message[MESSAGE_SIZE_MAX]; // The one being written.
    char *long_message;             // The same for the console, once it has been used.
};

#define EACH_PART(each, self)                                                                                \
    for (const lobby_part *const *each##_at = (self)->parts, *(each); ((each) = *each##_at); each##_at++)

// The part's own state, which starts zeroed.
static inline void *lobby_state(const lobby *self, const lobby_part *part) {
    size_t at = 0;
    while (self->parts[at] != part) {
        at++;
    }
    return self->states[at];
}

static inline bool lobby_keeps_secret(const lobby *self, const char *race_id, const game_def *game,
                                      int64_t day) {
    EACH_PART (part, self) {
        if (part->keeps_secret && part->keeps_secret(self, race_id, game, day)) {
            return true;
        }
    }
    return false;
}

static inline int64_t lobby_now_ms(const lobby *self) {
    return self->host.now_ms(self->host.context) + self->advanced_ms;
}

static inline int64_t lobby_unix_ms(const lobby *self) {
    return self->host.unix_ms(self->host.context) + self->advanced_ms + self->date_moved_ms;
}

static inline int64_t lobby_woke_at_ms(const lobby *self) {
    return self->host.woke_at_ms ? self->host.woke_at_ms(self->host.context) : 0;
}

// Whether what is being heard may have been sent during a stall.
static inline bool lobby_has_just_woken(const lobby *self) {
    int64_t woke_ms = lobby_woke_at_ms(self);
    return woke_ms && self->host.now_ms(self->host.context) - woke_ms < WAKING_MS;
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
