#include "server/lobby/session/topics.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/calendar.h"

enum {
    TOPIC_INTERVAL_MS = 1000,
    // An update goes to a few followers each millisecond, so that no move waits behind thousands of sends.
    SLICE_INTERVAL_MS = 1,
    SLICE_FOLLOWERS_MIN = 2,
    SLICES_MAX = 700,
};

typedef struct topic {
    char name[TOPIC_NAME_SIZE];
    lobby *lobby;
    const topic_kind *kind;
    list followers;
    store_job job;
    bool reading;        // The job is with the store.
    bool changed;        // Since the last read began.
    json_writer update;  // The latest message, written once for all.
    list_link *next_due; // The follower who gets it next; null once all have.
    bool has_newcomer;   // Someone has been sent a page of their own since the update.
    int64_t next_read_ms;
    timer refresh;
    alignas(max_align_t) unsigned char subject[];
} topic;

static void on_read(store_job *job);

// Whichever follower can best afford it pays for reading it.
static payer *sponsor_of(const topic *followed) {
    payer *best = NULL;
    int64_t least_ms = INT64_MAX;
    for (list_link *link = followed->followers.first; link && least_ms > 0; link = link->next) {
        payer *each = CONTAINER_OF(link, lobby_client, topic_link)->payer;
        int64_t delay_ms = payer_delay_ms(each, LIMIT_STORE);
        best = delay_ms < least_ms ? each : best;
        least_ms = min_i64(least_ms, delay_ms);
    }
    return best;
}

static void on_refresh(timer *fired) {
    topic *followed = CONTAINER_OF(fired, topic, refresh);
    lobby *self = followed->lobby;
    followed->kind->ask(self, followed->subject, &followed->job);
    followed->job.done = on_read;
    followed->reading = true;
    followed->changed = false;
    payer *outer = lobby_work_for(self, sponsor_of(followed));
    self->store->submit(self->store, &followed->job);
    lobby_worked(self, outer);
}

// Frees a topic that nobody follows, or sets its next read: soon if it has changed, and else at midnight,
// when a new day's may take its place.
static void tend(topic *followed) {
    lobby *self = followed->lobby;
    if (followed->reading || followed->next_due) {
        return;
    }
    if (followed->followers.count == 0) {
        timer_cancel(&self->timers, &followed->refresh);
        table_remove(&self->topics, followed->name);
        free(followed->update.data);
        free(followed);
    } else if (followed->changed) {
        timer_set(&self->timers, &followed->refresh, followed->next_read_ms, on_refresh);
    } else {
        lobby_after(self, &followed->refresh, CALENDAR_DAY_MS - lobby_unix_ms(self) % CALENDAR_DAY_MS,
                    on_refresh);
    }
}

static void send_slice(timer *alarm) {
    topic *followed = CONTAINER_OF(alarm, topic, refresh);
    int64_t left = max_i64(SLICE_FOLLOWERS_MIN, (int64_t)followed->followers.count / SLICES_MAX);
    for (; followed->next_due && left > 0; left--) {
        lobby_client *client = CONTAINER_OF(followed->next_due, lobby_client, topic_link);
        followed->next_due = client->topic_link.previous;
        payer *outer = lobby_work_for(followed->lobby, client->payer);
        client_send_closed(client, &followed->update);
        lobby_worked(followed->lobby, outer);
    }
    if (followed->next_due) {
        lobby_after(followed->lobby, alarm, SLICE_INTERVAL_MS, send_slice);
    }
    tend(followed);
}

// It goes from the newest follower to the oldest, so one who joins meanwhile, with a later page, is left out.
static void prepare_update(topic *followed) {
    json_writer out = followed->kind->write(followed->lobby, &followed->job, NO_REQUEST_ID);
    const char *text = json_finish(&out);
    if (!followed->has_newcomer && text_equal(text, followed->update.data)) {
        return;
    }
    free(followed->update.data);
    followed->update = out;
    followed->update.data = system_copy_text(text);
    followed->has_newcomer = false;
    followed->next_due = followed->followers.last;
}

static void on_read(store_job *job) {
    topic *followed = CONTAINER_OF(job, topic, job);
    if (job->status == STORE_OK) {
        prepare_update(followed);
    }
    followed->changed |= job->status == STORE_UNAVAILABLE;
    int64_t delay_ms = payer_delay_ms(sponsor_of(followed), LIMIT_STORE);
    followed->next_read_ms = lobby_now_ms(followed->lobby) + max_i64(TOPIC_INTERVAL_MS, delay_ms);
    followed->reading = false;
    store_job_release(job);
    send_slice(&followed->refresh);
}

static void mark_changed(topic *followed) {
    if (followed && !followed->changed) {
        followed->changed = true;
        tend(followed);
    }
}

void topic_changed(lobby *self, const char *name) {
    mark_changed(table_get(&self->topics, name));
}

void topics_changed_under(lobby *self, const char *start) {
    size_t cursor = 0;
    for (topic *each; (each = table_next(&self->topics, &cursor));) {
        if (text_starts_with(each->name, start)) {
            mark_changed(each);
        }
    }
}

void topics_all_changed(lobby *self) {
    topics_changed_under(self, "");
}

void topic_leave(lobby_client *client) {
    topic *followed = client->topic;
    if (followed) {
        client->topic = NULL;
        if (followed->next_due == &client->topic_link) {
            followed->next_due = client->topic_link.previous;
        }
        list_remove(&followed->followers, &client->topic_link);
        tend(followed);
    }
}

void topic_follow(lobby_client *client, const topic_kind *kind, const char *name, const void *subject) {
    lobby *self = client->lobby;
    topic_leave(client);
    topic *followed = table_get(&self->topics, name);
    if (!followed) {
        followed = system_allocate(sizeof *followed + kind->subject_size);
        text_copy(followed->name, sizeof followed->name, name);
        followed->lobby = self;
        followed->kind = kind;
        memcpy(followed->subject, subject, kind->subject_size);
        table_put(&self->topics, followed->name, followed);
    }
    followed->has_newcomer = true;
    client->topic = followed;
    list_append(&followed->followers, &client->topic_link);
    tend(followed);
}
