#include "server/lobby/saving.h"

#include <stdlib.h>

#include "server/log.h"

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
    if (job->status == STORE_UNAVAILABLE && job->kind != STORE_SAVE_EVENTS) {
        self->lost_results++;
        log_error("a result could not be saved");
    }
    list_remove(&self->unsaved, &pending->link);
    store_job_release(job);
    free(pending);
}

void saving_start(lobby *self, saving *pending) {
    pending->lobby = self;
    pending->job.done = on_done;
    list_append(&self->unsaved, &pending->link);
    lobby_after_real(self, &pending->patience, STORAGE_PATIENCE_MS, on_patience_lost);
    submit(pending);
}

bool saving_is_backed_up(const lobby *self) {
    return self->unsaved.count >= UNSAVED_MAX;
}

void saving_retry_all(lobby *self) {
    for (list_link *link = self->unsaved.first; link; link = link->next) {
        saving *pending = CONTAINER_OF(link, saving, link);
        if (timer_is_set(&pending->retry)) {
            submit(pending);
        }
    }
}
