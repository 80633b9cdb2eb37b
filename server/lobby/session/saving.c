#include "server/lobby/session/saving.h"

#include <stdlib.h>

#include "server/store/rescue/rescue.h"

enum {
    RETRY_AFTER_MS = 500,
    UNSAVED_MAX = 100000,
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
    saving_stake(self, -1, pending->rescue_bytes);
    list_remove(&self->unsaved, &pending->link);
    store_job_release(job);
    free(pending);
}

void saving_start(lobby *self, saving *pending) {
    pending->lobby = self;
    pending->job.done = on_done;
    pending->rescue_bytes = (int64_t)rescue_size_max(&pending->job);
    saving_stake(self, 1, pending->rescue_bytes);
    list_append(&self->unsaved, &pending->link);
    lobby_after_real(self, &pending->patience, STORAGE_PATIENCE_MS, on_patience_lost);
    submit(pending);
}

saving *saving_next(const lobby *self, const saving *after, void (*kind)(saving *pending, bool saved)) {
    list_link *link = after ? after->link.next : self->unsaved.first;
    while (link && CONTAINER_OF(link, saving, link)->announce != kind) {
        link = link->next;
    }
    return link ? CONTAINER_OF(link, saving, link) : NULL;
}

static bool can_reserve(const lobby *self, int64_t bytes) {
    return !self->host.reserve || self->host.reserve(self->host.context, (size_t)bytes);
}

// As much again is kept free, for the games in progress to grow into.
bool saving_is_backed_up(const lobby *self) {
    return self->unsaved.count >= UNSAVED_MAX || !can_reserve(self, 2 * (self->bytes_at_stake + STAKE_ROOM));
}

bool saving_is_full(const lobby *self) {
    return !can_reserve(self, self->bytes_at_stake + STAKE_ROOM);
}

void saving_retry_all(lobby *self) {
    for (list_link *link = self->unsaved.first; link; link = link->next) {
        saving *pending = CONTAINER_OF(link, saving, link);
        if (timer_is_set(&pending->retry)) {
            submit(pending);
        }
    }
}
