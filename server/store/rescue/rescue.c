#include "server/store/rescue/rescue.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "server/store/jobs/recall.h"
#include "server/store/rescue/job_text.h"

enum {
    CHECKSUM_BYTES = crypto_generichash_BYTES_MIN,
    HEAD_LENGTH = 2 * CHECKSUM_BYTES + 1, // The checksum in hex, and a space.
    BATCH_MAX = 256,
};

#define LAST_LINE "{}"

typedef struct line_reader {
    const char *next;
    const char *end;
    const char *json; // Of the latest sound line; not terminated.
    size_t length;
    bool skipped_some;
    bool saw_last;
} line_reader;

typedef struct job_batch {
    store_job jobs[BATCH_MAX];
    cJSON *lines[BATCH_MAX]; // From which the jobs borrow.
    size_t count;
} job_batch;

static void write_head(const char *json, size_t length, char head[HEAD_LENGTH]) {
    unsigned char checksum[CHECKSUM_BYTES];
    crypto_generichash(checksum, sizeof checksum, (const unsigned char *)json, length, NULL, 0);
    sodium_bin2hex(head, HEAD_LENGTH, checksum, sizeof checksum);
    head[HEAD_LENGTH - 1] = ' ';
}

static void add_line(void *context, const char *json) {
    rescue_text *text = context;
    size_t length = strlen(json);
    size_t needed = text->length + HEAD_LENGTH + length + 1;
    if (needed > text->capacity) {
        text->capacity = 2 * needed;
        text->bytes = system_reallocate(text->bytes, text->capacity);
    }
    write_head(json, length, text->bytes + text->length);
    memcpy(text->bytes + text->length + HEAD_LENGTH, json, length + 1);
    text->bytes[needed - 1] = '\n';
    text->length = needed;
}

static bool is_result(const store_job *job) {
    return job->kind == STORE_SAVE_RESULT || job->kind == STORE_SAVE_RACE || job->kind == STORE_SAVE_ROUND ||
           job->kind == STORE_SAVE_ARENA_GAME;
}

size_t rescue_size_max(const store_job *job) {
    return job_text_size_max(job) + HEAD_LENGTH * (job->kind == STORE_SUSPEND ? job->suspended.count : 1);
}

void rescue_add(rescue_text *text, const store_job *job) {
    job_text_write(job, add_line, text);
    text->results += is_result(job);
    text->games += job->kind == STORE_SUSPEND ? job->suspended.count : 0;
}

void rescue_end(rescue_text *text) {
    add_line(text, LAST_LINE);
}

static bool is_sound(const char *line, size_t length) {
    char head[HEAD_LENGTH];
    if (length <= HEAD_LENGTH) {
        return false;
    }
    write_head(line + HEAD_LENGTH, length - HEAD_LENGTH, head);
    return memcmp(head, line, HEAD_LENGTH) == 0;
}

// Zeros are space that was never written: what is left of the reserve, or a hole that a power cut left.
static bool next_line(line_reader *reader) {
    while (reader->next < reader->end) {
        const char *line = reader->next;
        while (reader->next < reader->end && *reader->next && *reader->next != '\n') {
            reader->next++;
        }
        size_t length = (size_t)(reader->next - line);
        reader->next += reader->next < reader->end;
        if (!is_sound(line, length)) {
            reader->skipped_some |= length > 0 || !reader->saw_last;
            continue;
        }
        reader->json = line + HEAD_LENGTH;
        reader->length = length - HEAD_LENGTH;
        reader->saw_last = reader->length == strlen(LAST_LINE);
        if (!reader->saw_last) {
            return true;
        }
    }
    return false;
}

// Ids are random, so one that the database knows shows that the text is its own, or that of a copy of it.
static bool is_foreign(database *db, line_reader reader) {
    bool mentions_any = false;
    bool knows_any = false;
    while (!knows_any && next_line(&reader)) {
        char *json = memcpy(system_allocate(reader.length + 1), reader.json, reader.length);
        char id[ID_SIZE];
        bool is_house = false;
        for (const char *rest = json; (rest = recall_next_player(rest, id, &is_house));) {
            mentions_any |= !is_house;
            knows_any |= !is_house && recall_has_known(db, id);
        }
        free(json);
    }
    return mentions_any && !knows_any;
}

static void empty_batch(job_batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        store_job_release(&batch->jobs[i]);
        cJSON_Delete(batch->lines[i]);
    }
    memset(batch, 0, sizeof *batch);
}

static bool fill_batch(job_batch *batch, line_reader *reader, file_fault *fault) {
    json_fault cause = {0};
    while (batch->count < BATCH_MAX && !json_failed(&cause) && next_line(reader)) {
        batch->lines[batch->count] = json_parse(reader->json, reader->length, &cause);
        job_text_read(batch->lines[batch->count], &batch->jobs[batch->count], &cause);
        batch->count++;
    }
    return !json_failed(&cause) || files_fail(fault, "%s", cause.message);
}

static bool run(database *db, store_job **jobs, size_t count, file_fault *fault) {
    database_verdict verdict = count > 0 ? DATABASE_BUSY : DATABASE_DONE;
    for (int tries = 0; verdict == DATABASE_BUSY && tries < RECALL_LOCK_TRIES; tries++) {
        verdict = database_run(db, jobs, count);
    }
    return verdict == DATABASE_DONE || files_fail(fault, "%s", database_message(db));
}

// The games are set aside, since they are stored all at once.
static bool store_batch(database *db, job_batch *batch, store_suspended *games, rescue_intake *intake,
                        file_fault *fault) {
    store_job *missing[BATCH_MAX];
    size_t count = 0;
    for (store_job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        intake->results += is_result(job);
        if (job->kind == STORE_SUSPEND) {
            store_suspended_add(games, job->suspended.texts[0]);
        } else if (!recall_is_stored(db, job)) {
            missing[count++] = job;
        }
    }
    return recall_went_well(db, fault) && run(db, missing, count, fault);
}

bool rescue_take_in(database *db, const char *bytes, size_t size, rescue_intake *intake, file_fault *fault) {
    line_reader reader = {.next = bytes, .end = bytes + size};
    *intake = (rescue_intake){.foreign = is_foreign(db, reader)};
    bool going_well = recall_went_well(db, fault);
    if (!going_well || intake->foreign) {
        return going_well;
    }
    job_batch *batch = system_allocate(sizeof *batch);
    store_job games = {.kind = STORE_SUSPEND};
    while (going_well && reader.next < reader.end) {
        going_well =
            fill_batch(batch, &reader, fault) && store_batch(db, batch, &games.suspended, intake, fault);
        empty_batch(batch);
    }
    free(batch);
    intake->games = games.suspended.count;
    intake->damaged = reader.skipped_some || !reader.saw_last;
    going_well = going_well && run(db, (store_job *[]){&games}, intake->games > 0, fault);
    store_job_release(&games);
    return going_well;
}
