// The console's actions on reports, suspects, clubs and blocked words, and its funnel.
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/protocol/name_words.h"
#include "server/bodies/complaints.h"
#include "server/bodies/staff.h"
#include "server/lobby/console/console.h"
#include "server/lobby/session/ids.h"
#include "server/lobby/session/topics.h"

enum {
    ESCAPED_BYTE_MAX = sizeof "\\u0000",
    CLOSING_BYTES = 16,
};

typedef struct words_errand {
    errand task;
    char words[TEXT_SIZE];
} words_errand;

static json_writer open_list(const errand *task, const char *key) {
    lobby_request request = errand_request(task);
    json_writer out = console_reply(&request);
    json_open_field(&out, key, '[');
    return out;
}

static bool send_list(const errand *task, json_writer *out) {
    json_close(out, ']');
    client_send(task->client, out);
    return true;
}

// Null, with the request refused, if it has no such field.
static errand *errand_about(lobby_request *request, const char *field, store_kind kind,
                            bool (*finish)(errand *done)) {
    char id[ID_SIZE];
    request_read_id(request, field, id);
    if (request_is_malformed(request)) {
        return NULL;
    }
    errand *task = console_errand(request, kind, sizeof *task, finish);
    text_copy(task->job.complaint.subject_id, ID_SIZE, id);
    return task;
}

// The queue

static bool send_queue(errand *task) {
    const store_complaint *queue = &task->job.complaint;
    json_writer out = open_list(task, FIELD(items));
    for (size_t i = 0; i < queue->count; i++) {
        complaints_write_item(&out, &queue->items[i]);
    }
    json_close(&out, ']');
    json_int_field(&out, FIELD(total), queue->total);
    client_send(task->client, &out);
    return true;
}

static void on_queue(lobby_request *request) {
    errand_start(console_errand(request, STORE_READ_QUEUE, sizeof(errand), send_queue));
}

static void on_dismiss(lobby_request *request) {
    errand *task = errand_about(request, FIELD(itemId), STORE_DISMISS_ITEM, NULL);
    if (task) {
        errand_start(task);
    }
}

// Clubs

static void tell_followers(lobby *self, const store_job *job) {
    if (job->status == STORE_OK && !self->stopping) {
        topics_changed_under(self, job->complaint.subject_id);
    }
}

static bool finish_disbanding(errand *task) {
    lobby_request request = errand_request(task);
    console_acknowledge(&request);
    tell_followers(task->lobby, &task->job);
    return true;
}

static void on_close_club(lobby_request *request) {
    errand *task = errand_about(request, FIELD(clubId), STORE_DISBAND_CLUB, finish_disbanding);
    if (task) {
        task->unclaimed = tell_followers;
        errand_start(task);
    }
}

// Blocked words

// The shell takes words of any length, so the list may not fit.
static bool send_words(errand *task) {
    const store_complaint *listed = &task->job.complaint;
    json_writer out = open_list(task, FIELD(words));
    for (size_t i = 0; i < listed->count; i++) {
        if (out.length + ESCAPED_BYTE_MAX * strlen(listed->words[i]) + CLOSING_BYTES < out.capacity) {
            json_string(&out, listed->words[i]);
        }
    }
    return send_list(task, &out);
}

static void on_words(lobby_request *request) {
    errand_start(console_errand(request, STORE_READ_WORDS, sizeof(errand), send_words));
}

// The search follows the block in short jobs, between which the store serves others.
static bool finish_block(errand *task) {
    store_complaint *search = &task->job.complaint;
    if (task->job.kind == STORE_BLOCK) {
        task->job.kind = STORE_FIND_MATCHING;
        *search = (store_complaint){.text = system_copy_text(CONTAINER_OF(task, words_errand, task)->words)};
    }
    if (!search->is_done) {
        return false;
    }
    json_writer out = open_list(task, FIELD(players));
    for (size_t i = 0; i < search->count; i++) {
        staff_write_listed(&out, &search->players[i]);
    }
    return send_list(task, &out);
}

static void change_words(lobby_request *request, store_kind kind, size_t size, bool (*finish)(errand *done)) {
    const char *typed = json_require_string(request->message, FIELD(words), &request->fault);
    char words[TEXT_SIZE];
    if (request_is_malformed(request) || request_fails(request, text_take(typed, words, size))) {
        return;
    }
    char *pattern = name_words_pattern(words);
    if (!pattern[0]) {
        json_fail(&request->fault, "the words must have more in them than spaces and punctuation");
    }
    free(pattern);
    if (!request_is_malformed(request)) {
        errand *task = console_errand(request, kind, sizeof(words_errand), finish);
        char *kept = CONTAINER_OF(task, words_errand, task)->words;
        text_copy(kept, TEXT_SIZE, words);
        task->job.command.subject = kept;
        errand_start(task);
    }
}

// No name or title has room for more.
static void on_block(lobby_request *request) {
    change_words(request, STORE_BLOCK, TEXT_SIZE_FOR(TITLE_CHARACTERS_MAX), finish_block);
}

static void on_unblock(lobby_request *request) {
    change_words(request, STORE_UNBLOCK, TEXT_SIZE, NULL);
}

// The funnel

static bool send_funnel(errand *task) {
    const store_complaint *funnel = &task->job.complaint;
    json_writer out = open_list(task, FIELD(levels));
    for (const funnel_level *each = funnel->levels; each < funnel->levels + funnel->count; each++) {
        json_open(&out, '{');
        json_string_field(&out, FIELD(game), each->game);
        json_string_field(&out, FIELD(mode), each->mode);
        json_int_field(&out, FIELD(level), each->level);
        json_int_field(&out, FIELD(starts), each->starts);
        json_int_field(&out, FIELD(wins), each->wins);
        json_int_field(&out, FIELD(losses), each->losses);
        json_close(&out, '}');
    }
    return send_list(task, &out);
}

static void on_funnel(lobby_request *request) {
    errand_start(console_errand(request, STORE_READ_FUNNEL, sizeof(errand), send_funnel));
}

const console_action console_queue_actions[] = {
    {"queue", STAFF_MODERATOR, on_queue},     {"dismiss", STAFF_MODERATOR, on_dismiss},
    {"words", STAFF_MODERATOR, on_words},     {"block", STAFF_MODERATOR, on_block},
    {"unblock", STAFF_MODERATOR, on_unblock}, {"close_club", STAFF_MODERATOR, on_close_club},
    {"funnel", STAFF_MODERATOR, on_funnel},   {0},
};
