// Something in the store that clients follow, one at a time. It is read and encoded once a change, at most
// once a second, for all its followers.
#pragma once

#include "server/lobby/session/client.h"

enum {
    TOPIC_NAME_SIZE = 96
};

typedef struct topic_kind {
    size_t subject_size;
    // Fills in the job that reads the subject as it stands.
    void (*ask)(const lobby *self, const void *subject, store_job *job);
    // The closed message for what the job has read.
    json_writer (*write)(lobby *self, const store_job *job, int64_t request_id);
} topic_kind;

// For a client who has just been sent the subject, which is copied. A name stands for one subject.
void topic_follow(lobby_client *client, const topic_kind *kind, const char *name, const void *subject);
void topic_leave(lobby_client *client);
void topic_changed(lobby *self, const char *name);
// All whose names start so.
void topics_changed_under(lobby *self, const char *start);
void topics_all_changed(lobby *self);
