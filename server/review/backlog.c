#include "server/review/backlog.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "server/base/aside.h"
#include "server/review/figures.h"

enum {
    SHARE_PERCENT = 8, // Of a core, with what it costs the store.
    ROUND_NS = 50 * 1000 * 1000,
    LOOK_AGAIN_MS = 1000,
    EAGER_LOOK_AGAIN_MS = 100,
    AFTER_FAILURE_MS = 5000,
};

// One job and one task make a round: read, review, save, rest.
struct backlog {
    store *store;
    aside *thread;
    uv_timer_t rest;
    store_job job;
    aside_task task;
    int64_t round_ns;
    bool is_eager;
    atomic_bool is_stopping;
};

static void begin_round(uv_timer_t *rest);

static void end_round(backlog *self, int64_t least_rest_ms) {
    store_job_release(&self->job);
    int64_t earned_ms = self->is_eager ? 0 : self->round_ns * (100 - SHARE_PERCENT) / SHARE_PERCENT / 1000000;
    if (!self->is_stopping) {
        uv_timer_start(&self->rest, begin_round, (uint64_t)max_i64(least_rest_ms, earned_ms), 0);
    }
}

static int64_t idle_rest_ms(const backlog *self) {
    return self->is_eager ? EAGER_LOOK_AGAIN_MS : LOOK_AGAIN_MS;
}

// Having caught up, it lets runs gather, so that a commit is shared among several.
static void on_saved(store_job *job) {
    backlog *self = CONTAINER_OF(job, backlog, job);
    self->round_ns += job->work_ns;
    bool has_caught_up = job->reviews.reviewed == job->reviews.count && job->reviews.count < REVIEW_BATCH_MAX;
    end_round(self, job->status != STORE_OK ? AFTER_FAILURE_MS : has_caught_up * idle_rest_ms(self));
}

static void review_some(aside_task *task) {
    backlog *self = CONTAINER_OF(task, backlog, task);
    store_reviews *batch = &self->job.reviews;
    int64_t until_ns = system_work_ns() + ROUND_NS;
    while (batch->reviewed < batch->count && !self->is_stopping && system_work_ns() < until_ns) {
        struct due_review *due = &batch->items[batch->reviewed++];
        due->figures = figures_of(due->replay);
    }
}

static void submit(backlog *self, store_kind kind, void (*done)(store_job *job)) {
    self->job.kind = kind;
    self->job.done = done;
    self->store->submit(self->store, &self->job);
}

static void on_reviewed(aside_task *task) {
    backlog *self = CONTAINER_OF(task, backlog, task);
    self->round_ns += task->work_ns;
    if (self->is_stopping) {
        end_round(self, 0);
    } else {
        submit(self, STORE_SAVE_REVIEWS, on_saved);
    }
}

static void on_read(store_job *job) {
    backlog *self = CONTAINER_OF(job, backlog, job);
    self->round_ns = job->work_ns;
    if (job->status == STORE_OK && job->reviews.count > 0 && !self->is_stopping) {
        aside_add(self->thread, &self->task);
    } else {
        end_round(self, idle_rest_ms(self));
    }
}

static void begin_round(uv_timer_t *rest) {
    backlog *self = CONTAINER_OF(rest, backlog, rest);
    if (self->store->is_ready(self->store)) {
        submit(self, STORE_READ_UNREVIEWED, on_read);
    } else {
        uv_timer_start(rest, begin_round, (uint64_t)idle_rest_ms(self), 0);
    }
}

backlog *backlog_start(uv_loop_t *loop, store *storage, bool is_eager) {
    backlog *self = system_allocate(sizeof *self);
    self->store = storage;
    self->is_eager = is_eager;
    self->thread = aside_start(loop, NULL, LIMIT_PLAYBACKS, is_eager ? PRIORITY_BACKGROUND : PRIORITY_IDLE);
    self->task = (aside_task){.work = review_some, .done = on_reviewed};
    uv_timer_init(loop, &self->rest);
    uv_timer_start(&self->rest, begin_round, (uint64_t)idle_rest_ms(self), 0);
    return self;
}

static void free_backlog(uv_handle_t *rest) {
    free(CONTAINER_OF((uv_timer_t *)rest, backlog, rest));
}

void backlog_stop(backlog *self) {
    self->is_stopping = true;
    aside_stop(self->thread);
    uv_close((uv_handle_t *)&self->rest, free_backlog);
}
