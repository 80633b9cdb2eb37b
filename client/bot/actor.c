#include "client/bot/actor.h"

static void remember(cJSON **place, const cJSON *json) {
    cJSON_Delete(*place);
    *place = cJSON_Duplicate(json, true);
}

static void follow_along(actor *self, const cJSON *message) {
    if (message_is(message, FIELD(type), "welcome")) {
        remember(&self->welcome, message);
    } else if (message_is(message, FIELD(type), "started")) {
        remember(&self->started, message);
    }
    // An `over` has no state, and so ends the run. A `rival` is about another run.
    if (self->started && message_is(message, FIELD(runId), message_text(self->started, FIELD(runId)))) {
        remember(&self->state, json_field(message, FIELD(state)));
    }
}

static void on_message(void *user, const char *text, size_t length) {
    actor *self = user;
    json_fault syntax = {0};
    cJSON *message = json_parse(text, length, &syntax);
    int64_t id = 0;
    follow_along(self, message);
    if (!cJSON_IsObject(message)) {
        json_fail(&self->fault, "the server sent a message that is not a JSON object: %.100s", text);
    } else if (json_as_int(json_field(message, FIELD(id)), &id) && id == ACTOR_OWN_ID) {
        remember(&self->reply, message);
    } else if (self->unread_count < ACTOR_UNREAD_MAX && cJSON_AddItemToArray(self->unread, message)) {
        self->unread_count++;
        return;
    } else {
        json_fail(&self->fault, "more than %d messages are unread", ACTOR_UNREAD_MAX);
    }
    cJSON_Delete(message);
}

static void on_body(void *user, const char *text, size_t length) {
    json_fault syntax = {0};
    ((actor *)user)->reply = json_parse(text, length, &syntax);
}

static void on_opened(void *user) {
    ((actor *)user)->opened = true;
}

static void on_ended(void *user, int close_code, const char *cause) {
    actor *self = user;
    self->close_code = close_code;
    json_fail(&self->ending, "%s", *cause ? cause : "the connection ended");
}

void actor_connect(actor *self, link_hub *hub, const link_address *address) {
    static const link_handlers handlers = {.opened = on_opened, .received = on_message, .ended = on_ended};
    actor_drop(self);
    self->unread = system_require(cJSON_CreateArray());
    self->connection = link_open(hub, address, &handlers, self);
}

void actor_get(actor *self, link_hub *hub, const link_address *address, const char *path) {
    static const link_handlers handlers = {.received = on_body, .ended = on_ended};
    actor_drop(self);
    self->connection = link_get(hub, address, path, &handlers, self);
}

void actor_drop(actor *self) {
    if (self->connection) {
        link_close(self->connection);
    }
    cJSON_Delete(self->unread);
    cJSON_Delete(self->reply);
    cJSON_Delete(self->started);
    cJSON_Delete(self->state);
    *self = (actor){.welcome = self->welcome};
}

void actor_free(actor *self) {
    actor_drop(self);
    cJSON_Delete(self->welcome);
    self->welcome = NULL;
}

bool actor_is_connected(const actor *self) {
    return self->connection && !json_failed(&self->ending);
}

cJSON *actor_read(actor *self) {
    if (self->unread_count == 0) {
        return NULL;
    }
    self->unread_count--;
    return cJSON_DetachItemFromArray(self->unread, 0);
}
