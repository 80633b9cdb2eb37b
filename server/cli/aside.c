#include "server/cli/aside.h"

#include <stdlib.h>

#include "server/doorbell.h"
#include "server/log.h"
#include "server/priority.h"
#include "server/system.h"

struct aside {
    uv_thread_t thread;
    doorbell finished_signal;
    uv_sem_t waiting_count; // One more than there are tasks tells the thread to end.
    uv_mutex_t lock;        // Guards the rest.
    list waiting;
    list finished;
};

static void put(aside *self, list *tasks, lobby_task *task) {
    uv_mutex_lock(&self->lock);
    list_append(tasks, &task->link);
    uv_mutex_unlock(&self->lock);
}

static lobby_task *take(aside *self, list *tasks) {
    uv_mutex_lock(&self->lock);
    list_link *first = tasks->first;
    if (first) {
        list_remove(tasks, first);
    }
    uv_mutex_unlock(&self->lock);
    return first ? CONTAINER_OF(first, lobby_task, link) : NULL;
}

static lobby_task *await_task(aside *self) {
    uv_sem_wait(&self->waiting_count);
    return take(self, &self->waiting);
}

static void work(void *argument) {
    aside *self = argument;
    priority_take(PRIORITY_BACKGROUND);
    for (lobby_task *task; (task = await_task(self));) {
        task->work(task);
        put(self, &self->finished, task);
        doorbell_ring(&self->finished_signal);
    }
}

static void deliver(doorbell *signal) {
    aside *self = CONTAINER_OF(signal, aside, finished_signal);
    for (lobby_task *task; (task = take(self, &self->finished));) {
        task->done(task);
    }
}

aside *aside_start(uv_loop_t *loop) {
    aside *self = system_allocate(sizeof *self);
    if (uv_mutex_init(&self->lock) || uv_sem_init(&self->waiting_count, 0) ||
        !doorbell_open(&self->finished_signal, loop, deliver) ||
        uv_thread_create(&self->thread, work, self)) {
        log_error("cannot start the house bots' thread");
        exit(EXIT_FAILURE);
    }
    return self;
}

void aside_add(aside *self, lobby_task *task) {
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
    uv_sem_post(&self->waiting_count);
    uv_thread_join(&self->thread);
    deliver(&self->finished_signal);
    doorbell_close(&self->finished_signal, free_aside);
}
