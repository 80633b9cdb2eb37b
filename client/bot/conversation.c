#include "client/bot/conversation.h"

#include "common/engine/messages.h"

enum {
    PAUSE_FIRST_MS = 100,
    PAUSE_MAX_MS = 5000,
    ATTEMPTS_MAX = 30, // About two minutes of pauses.
};

// Where a message is kept; null for one that is of no interest.
static cJSON **place_for(conversation *talk, const cJSON *message) {
    int64_t id = 0;
    if (json_as_int(json_field(message, FIELD(id)), &id)) {
        return id == talk->request_id && !talk->reply ? &talk->reply : NULL;
    }
    // The server may refuse a request without having read its id.
    if (message_is(message, FIELD(type), "error")) {
        return talk->reply ? NULL : &talk->reply;
    }
    if (message_is(message, FIELD(type), "started")) {
        return &talk->started;
    }
    return message_is(message, FIELD(type), "over") ? &talk->over : NULL;
}

static void on_received(void *user, const char *text, size_t length) {
    conversation *talk = user;
    json_fault syntax = {0};
    cJSON *message = json_parse(text, length, &syntax);
    cJSON **place = NULL;
    if (cJSON_IsObject(message)) {
        place = place_for(talk, message);
    } else {
        json_fail(&talk->fault, "the server sent a message that is not a JSON object");
    }
    cJSON_Delete(place ? *place : message);
    if (place) {
        *place = message;
    }
}

static void on_opened(void *user) {
    conversation *talk = user;
    talk->opened = true;
}

static void on_ended(void *user, int close_code, const char *cause) {
    (void)close_code;
    conversation *talk = user;
    json_fail(&talk->ending, "%s", cause);
}

static int64_t answer_deadline_ms(const conversation *talk) {
    return system_monotonic_ms() + (int64_t)talk->timeout_s * 1000;
}

// Waits for something to happen. False if nothing more can, or the deadline has come.
static bool wait_once(conversation *talk, int64_t deadline_ms) {
    int64_t left_ms = deadline_ms - system_monotonic_ms();
    if (json_failed(&talk->ending)) {
        json_fail(&talk->fault, "%s", talk->ending.message);
    }
    if (json_failed(&talk->fault) || left_ms <= 0) {
        return false;
    }
    link_service(talk->hub, (int)left_ms);
    return true;
}

static bool wait_for_answer(conversation *talk, int64_t deadline_ms, const char *awaited) {
    return wait_once(talk, deadline_ms) ||
           json_fail(&talk->fault, "the server sent no %s within %ld s", awaited, talk->timeout_s);
}

bool conversation_open(conversation *talk, const link_address *address, long timeout_s) {
    static const link_handlers handlers = {.opened = on_opened, .received = on_received, .ended = on_ended};
    *talk = (conversation){.timeout_s = timeout_s, .hub = link_hub_create(1)};
    talk->connection = talk->hub ? link_open(talk->hub, address, &handlers, talk) : NULL;
    if (!talk->connection) {
        return json_fail(&talk->fault, "out of memory or file descriptors");
    }
    int64_t deadline_ms = answer_deadline_ms(talk);
    while (!talk->opened) {
        if (!wait_for_answer(talk, deadline_ms, "handshake")) {
            return false;
        }
    }
    return true;
}

void conversation_close(conversation *talk) {
    if (talk->connection) {
        link_close(talk->connection);
    }
    if (talk->hub) {
        link_hub_destroy(talk->hub);
    }
    cJSON_Delete(talk->reply);
    cJSON_Delete(talk->started);
    cJSON_Delete(talk->over);
}

json_writer *conversation_begin(conversation *talk, const char *type) {
    talk->request = json_writer_over(talk->request_text, sizeof talk->request_text);
    message_open(&talk->request, type, ++talk->request_id);
    return &talk->request;
}

static bool exchange(conversation *talk, const char *reply_type) {
    cJSON_Delete(talk->reply);
    talk->reply = NULL;
    // If this fails the connection has ended, and the wait will say why.
    link_send(talk->connection, talk->request.data, talk->request.length);
    int64_t deadline_ms = answer_deadline_ms(talk);
    while (!talk->reply) {
        if (!wait_for_answer(talk, deadline_ms, reply_type)) {
            return false;
        }
    }
    return !json_failed(&talk->fault);
}

static bool exchange_patiently(conversation *talk, const char *reply_type) {
    int64_t pause_ms = PAUSE_FIRST_MS;
    for (int attempt = 1; exchange(talk, reply_type); attempt++) {
        if (attempt == ATTEMPTS_MAX ||
            !message_is(talk->reply, FIELD(code), error_name(ERROR_RATE_LIMITED))) {
            return true;
        }
        // Not a sleep, so that the server's pings are answered meanwhile.
        int64_t until_ms = system_monotonic_ms() + pause_ms;
        while (wait_once(talk, until_ms)) {
        }
        pause_ms = min_i64(2 * pause_ms, PAUSE_MAX_MS);
    }
    return false;
}

const cJSON *conversation_ask(conversation *talk, const char *reply_type, const char *expected_error) {
    json_close(&talk->request, '}');
    if (talk->request.overflowed) {
        json_fail(&talk->fault, "the name or token is too long to send");
    }
    if (json_failed(&talk->fault) || !exchange_patiently(talk, reply_type)) {
        return NULL;
    }
    const cJSON *reply = talk->reply;
    if (message_is(reply, FIELD(type), reply_type)) {
        return reply;
    }
    if (!message_is(reply, FIELD(type), "error")) {
        json_fail(&talk->fault, "the server sent \"%.40s\" in place of %s", message_text(reply, FIELD(type)),
                  reply_type);
    } else if (!expected_error || !message_is(reply, FIELD(code), expected_error)) {
        json_fail(&talk->fault, "%.40s: %s", message_text(reply, FIELD(code)),
                  message_text(reply, FIELD(message)));
    }
    return NULL;
}

static const cJSON *await_about_run(conversation *talk, cJSON *const *place, const char *type,
                                    const char *run_id) {
    int64_t deadline_ms = answer_deadline_ms(talk);
    while (!*place || !message_is(*place, FIELD(runId), run_id)) {
        if (!wait_for_answer(talk, deadline_ms, type)) {
            return NULL;
        }
    }
    return json_failed(&talk->fault) ? NULL : *place;
}

const cJSON *conversation_await_started(conversation *talk, const char *run_id) {
    return await_about_run(talk, &talk->started, "started", run_id);
}

const cJSON *conversation_await_over(conversation *talk, const char *run_id) {
    return await_about_run(talk, &talk->over, "over", run_id);
}
