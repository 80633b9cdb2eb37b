#include "client/bot/stage.h"

enum {
    WAIT_SLICE_MS = 100 // How soon a signal is noticed at the latest.
};

volatile sig_atomic_t stage_interruption;

static void print_json(char text[OUTCOME_TEXT_SIZE], const cJSON *json) {
    char *printed = json && !*text ? cJSON_PrintUnformatted(json) : NULL;
    if (printed && !text_copy(text, OUTCOME_TEXT_SIZE, printed)) {
        text_copy(text + OUTCOME_TEXT_SIZE - sizeof "...", sizeof "...", "...");
    }
    cJSON_free(printed);
}

bool stage_show(stage *self, const cJSON *expected, const cJSON *actual) {
    print_json(self->result->expected, expected);
    print_json(self->result->actual, actual);
    return false;
}

void stage_keep(stage *self, const char *name, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(self->values, name);
    cJSON_AddItemToObject(self->values, name, system_require(value));
}

void stage_set_matched(stage *self, cJSON *message) {
    cJSON_Delete(self->matched);
    self->matched = message;
}

int64_t stage_deadline_ms(const stage *self) {
    return system_monotonic_ms() + (int64_t)self->timeout_s * 1000;
}

bool stage_wait(stage *self, const actor *who, int64_t deadline_ms) {
    int64_t left_ms = deadline_ms - system_monotonic_ms();
    if (stage_interruption) {
        return STAGE_FAIL(self, "interrupted");
    }
    if (json_failed(&who->fault)) {
        return STAGE_FAIL(self, "%s", who->fault.message);
    }
    if (!actor_is_connected(who) || left_ms <= 0) {
        return false;
    }
    link_service(self->hub, (int)min_i64(left_ms, WAIT_SLICE_MS));
    return true;
}

bool stage_missed(stage *self, const actor *who, const char *awaited) {
    if (actor_is_connected(who)) {
        return STAGE_FAIL(self, "no %s came within %ld s", awaited, self->timeout_s);
    }
    return STAGE_FAIL(self, "no %s came: %s", awaited,
                      who->connection ? who->ending.message : "the client has dropped");
}

bool stage_connect(stage *self, actor *who) {
    actor_connect(who, self->hub, &self->address);
    int64_t deadline_ms = stage_deadline_ms(self);
    while (!who->opened && stage_wait(self, who, deadline_ms)) {
    }
    return who->opened || stage_missed(self, who, "handshake");
}

bool stage_send_text(stage *self, actor *who, const char *text) {
    size_t length = text_length(text);
    if (length > LINK_MESSAGE_MAX) {
        return STAGE_FAIL(self, "a message may have at most %d bytes", LINK_MESSAGE_MAX);
    }
    int64_t deadline_ms = stage_deadline_ms(self);
    while (!who->connection || !link_send(who->connection, text, length)) {
        if (!stage_wait(self, who, deadline_ms)) {
            return stage_missed(self, who, "chance to send");
        }
    }
    who->unconfirmed = true;
    return true;
}

bool stage_send(stage *self, actor *who, cJSON *message) {
    char *text = system_require(cJSON_PrintUnformatted(message));
    bool sent = stage_send_text(self, who, text);
    cJSON_free(text);
    cJSON_Delete(message);
    return sent;
}

cJSON *stage_request(const char *type) {
    cJSON *request = cJSON_CreateObject();
    cJSON_AddStringToObject(request, FIELD(type), type);
    cJSON_AddNumberToObject(request, FIELD(id), ACTOR_OWN_ID);
    return request;
}

static bool exchange(stage *self, actor *who, cJSON *request) {
    cJSON_Delete(who->reply);
    who->reply = NULL;
    int64_t deadline_ms = stage_deadline_ms(self);
    bool sent = stage_send(self, who, request);
    while (sent && !who->reply && stage_wait(self, who, deadline_ms)) {
    }
    who->unconfirmed = false;
    return who->reply != NULL;
}

const cJSON *stage_ask(stage *self, actor *who, cJSON *request, const char *reply_type) {
    if (!exchange(self, who, request)) {
        stage_missed(self, who, reply_type ? reply_type : "reply");
        return NULL;
    }
    if (reply_type && !message_is(who->reply, FIELD(type), reply_type)) {
        STAGE_FAIL(self, "the server sent something else in place of %s", reply_type);
        stage_show(self, NULL, who->reply);
        return NULL;
    }
    return who->reply;
}

// Requests are answered in order, so any answer to a ping will do, even a refusal; and so will a close.
bool stage_catch_up(stage *self, actor *who) {
    if (actor_is_connected(who) && !exchange(self, who, stage_request("ping")) && actor_is_connected(who)) {
        return stage_missed(self, who, "answer");
    }
    if (json_failed(&who->fault)) {
        STAGE_FAIL(self, "%s", who->fault.message);
    }
    return !json_failed(&self->result->cause);
}
