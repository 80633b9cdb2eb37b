#include "server/lobby/session/saving.h"

#include <stdlib.h>

#include "server/store/rescue/rescue.h"

enum {
    RETRY_AFTER_MS = 500,
    UNSAVED_MAX = 100000,
    // The most that each adds to a rescue.
    RUN_BYTES = 4 * 1024,   // Apart from its moves: as a suspended game, or as a result and its last events.
    ROOM_BYTES = 32 * 1024, // With every watcher, and a race.
    MOVE_BYTES = 56,        // A racer's is in their result, and in the race until that ends.
    EVENT_BYTES = 3 * 1024,
};

static void announce(saving *pending, bool saved) {
    if (pending->announce) {
        pending->announce(pending, saved);
    }
}

static void announce_unsaved(saving *pending) {
    timer_cancel(&pending->lobby->real_timers, &pending->patience);
    if (!pending->announced) {
        pending->announced = true;
        announce(pending, false);
    }
}

static void on_patience_lost(timer *fired) {
    // Timers that are due together fire in any order, so this one speaks for those before it.
    list_link *last = &CONTAINER_OF(fired, saving, patience)->link;
    list_link *link = last;
    while (link->previous && !CONTAINER_OF(link->previous, saving, link)->announced) {
        link = link->previous;
    }
    for (; link != last; link = link->next) {
        announce_unsaved(CONTAINER_OF(link, saving, link));
    }
    announce_unsaved(CONTAINER_OF(last, saving, link));
}

static void submit(saving *pending) {
    timer_cancel(&pending->lobby->real_timers, &pending->retry);
    pending->lobby->store->submit(pending->lobby->store, &pending->job);
}

static void on_retry(timer *fired) {
    submit(CONTAINER_OF(fired, saving, retry));
}

static void on_done(store_job *job) {
    saving *pending = CONTAINER_OF(job, saving, job);
    lobby *self = pending->lobby;
    if (job->status == STORE_OK) {
        timer_cancel(&self->real_timers, &pending->patience);
        announce(pending, true);
    } else {
        announce_unsaved(pending);
    }
    if (job->status == STORE_UNAVAILABLE && !self->stopping) {
        lobby_after_real(self, &pending->retry, RETRY_AFTER_MS, on_retry);
        return;
    }
    if (job->status == STORE_UNAVAILABLE && self->host.rescue) {
        self->host.rescue(self->host.context, job);
    }
    self->unsaved_bytes -= pending->rescue_bytes;
    list_remove(&self->unsaved, &pending->link);
    store_job_release(job);
    free(pending);
}

void saving_start(lobby *self, saving *pending) {
    pending->lobby = self;
    pending->job.done = on_done;
    pending->rescue_bytes = rescue_size_max(&pending->job);
    self->unsaved_bytes += pending->rescue_bytes;
    list_append(&self->unsaved, &pending->link);
    lobby_after_real(self, &pending->patience, STORAGE_PATIENCE_MS, on_patience_lost);
    submit(pending);
}

size_t lobby_bytes_at_stake(const lobby *self) {
    return self->unsaved_bytes + self->counts.runs * RUN_BYTES + self->rooms.count * ROOM_BYTES +
           self->logged_moves * MOVE_BYTES + self->events.count * EVENT_BYTES;
}

static bool can_reserve(const lobby *self, size_t bytes) {
    return !self->host.reserve || self->host.reserve(self->host.context, bytes);
}

// As much again is kept free, for the games in progress to grow into.
bool saving_is_backed_up(const lobby *self) {
    return self->unsaved.count >= UNSAVED_MAX ||
           !can_reserve(self, 2 * (lobby_bytes_at_stake(self) + ROOM_BYTES));
}

bool saving_is_full(const lobby *self) {
    return !can_reserve(self, lobby_bytes_at_stake(self) + ROOM_BYTES);
}

void saving_retry_all(lobby *self) {
    for (list_link *link = self->unsaved.first; link; link = link->next) {
        saving *pending = CONTAINER_OF(link, saving, link);
        if (timer_is_set(&pending->retry)) {
            submit(pending);
        }
    }
}
