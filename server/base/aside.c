#include "server/base/aside.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "server/base/doorbell.h"
#include "server/base/log.h"

struct aside {
    budget *budget;
    budget_limit limit;
    thread_priority priority;
    uv_thread_t thread;
    atomic_bool stopping;
    doorbell finished_signal;
    uv_sem_t waiting_count; // One more than there are tasks tells the thread to end.
    uv_mutex_t lock;        // Guards the rest.
    list waiting;
    list finished;
};

static void put(aside *self, list *tasks, aside_task *task) {
    uv_mutex_lock(&self->lock);
    list_append(tasks, &task->link);
    uv_mutex_unlock(&self->lock);
}

static aside_task *take(aside *self, list *tasks) {
    uv_mutex_lock(&self->lock);
    list_link *first = tasks->first;
    if (first) {
        list_remove(tasks, first);
    }
    uv_mutex_unlock(&self->lock);
    return first ? CONTAINER_OF(first, aside_task, link) : NULL;
}

static aside_task *await_task(aside *self) {
    uv_sem_wait(&self->waiting_count);
    return take(self, &self->waiting);
}

static void work(void *argument) {
    aside *self = argument;
    priority_take(self->priority);
    int64_t charged_ns = system_work_ns();
    for (aside_task *task; (task = await_task(self));) {
        task->was_dropped = task->is_optional && self->stopping;
        if (!task->was_dropped) {
            task->work(task);
        }
        task->work_ns = system_work_ns() - charged_ns;
        charged_ns += task->work_ns;
        put(self, &self->finished, task);
        doorbell_ring(&self->finished_signal);
    }
}

// A deposit can fall far short. Those who have got in too cheaply then wait for everyone else.
static void send_debtors_back(aside *self) {
    uv_mutex_lock(&self->lock);
    list_link *link = self->waiting.first;
    for (size_t left = self->waiting.count; left > 0; left--) {
        list_link *next = link->next;
        if (payer_wait_ms(CONTAINER_OF(link, aside_task, link)->payer, self->limit, BUDGET_OVERDRAWN) > 0) {
            list_remove(&self->waiting, link);
            list_append(&self->waiting, link);
        }
        link = next;
    }
    uv_mutex_unlock(&self->lock);
}

static void deliver(doorbell *signal) {
    aside *self = CONTAINER_OF(signal, aside, finished_signal);
    for (aside_task *task; (task = take(self, &self->finished));) {
        payer_charge(task->payer, self->limit, task->work_ns - task->deposit_ns);
        payer *outer = budget_begin(self->budget, task->payer);
        if (task->deposit_ns && payer_wait_ms(task->payer, self->limit, BUDGET_OVERDRAWN) > 0) {
            send_debtors_back(self);
        }
        payer_release(task->payer);
        task->done(task);
        budget_end(self->budget, outer);
    }
}

aside *aside_start(uv_loop_t *loop, budget *shares, budget_limit limit, thread_priority priority) {
    aside *self = system_allocate(sizeof *self);
    self->budget = shares;
    self->limit = limit;
    self->priority = priority;
    if (uv_mutex_init(&self->lock) || uv_sem_init(&self->waiting_count, 0) ||
        !doorbell_open(&self->finished_signal, loop, deliver) ||
        uv_thread_create(&self->thread, work, self)) {
        log_error("cannot start a thread");
        exit(EXIT_FAILURE);
    }
    return self;
}

void aside_add(aside *self, aside_task *task) {
    if (!self) {
        task->work(task);
        task->done(task);
        return;
    }
    task->payer = payer_hold(budget_payer(self->budget));
    payer_charge(task->payer, self->limit, task->deposit_ns);
    put(self, &self->waiting, task);
    uv_sem_post(&self->waiting_count);
}

static void free_aside(doorbell *signal) {
    aside *self = CONTAINER_OF(signal, aside, finished_signal);
    uv_sem_destroy(&self->waiting_count);
    uv_mutex_destroy(&self->lock);
    free(self);
}

void aside_stop(aside *self) {
    self->stopping = true;
    uv_sem_post(&self->waiting_count);
    uv_thread_join(&self->thread);
    deliver(&self->finished_signal);
    doorbell_close(&self->finished_signal, free_aside);
}
