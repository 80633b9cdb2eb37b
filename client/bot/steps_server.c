// The steps that belong to no client: what the server must offer, its routes and its clock, and kept values.
#include <stdlib.h>

#include "client/bot/pattern.h"
#include "client/bot/steps.h"

enum {
    PROBE_MESSAGES = 1500 // Three times what a connection may send at once.
};

cJSON *steps_hello(void) {
    cJSON *hello = stage_request("hello");
    cJSON_AddNumberToObject(hello, "protocol", 1);
    return hello;
}

// The round trip also lets the server notice a client that has just dropped.
static bool call_director(stage *self) {
    actor *director = &self->director;
    if (!stage_catch_up(self, director)) {
        return false;
    }
    return actor_is_connected(director) ||
           (stage_connect(self, director) && stage_ask(self, director, steps_hello(), "welcome"));
}

static bool direct(stage *self, const char *type, const char *key, cJSON *value) {
    cJSON *request = stage_request(type);
    cJSON_AddItemToObject(request, key, value);
    if (!call_director(self)) {
        cJSON_Delete(request);
        return false;
    }
    return stage_ask(self, &self->director, request, "test_clock") != NULL;
}

bool steps_advance(stage *self, int64_t ms) {
    return direct(self, "test_advance", "ms", cJSON_CreateNumber((double)ms));
}

static bool require_test_mode(stage *self) {
    if (!call_director(self)) {
        return false;
    }
    return message_find(self->director.welcome, FIELD(features), "", "test-mode") ||
           STAGE_FAIL(self, "this file needs a server started with --test-mode");
}

// A server doesn't say whether it has limits, so one connection goes past them.
static bool require_rate_limits(stage *self) {
    actor *probe = &self->errand;
    bool sent = stage_connect(self, probe);
    for (int i = 0; sent && i < PROBE_MESSAGES; i++) {
        sent = stage_send_text(self, probe, "{\"type\":\"ping\"}");
    }
    if (!sent || !stage_catch_up(self, probe)) {
        return false;
    }
    return message_find(probe->unread, "", FIELD(code), "rate_limited") ||
           STAGE_FAIL(self, "this file needs a server started without --no-rate-limits");
}

static bool fetch(stage *self, const char *route) {
    for (const char *at = route; *at; at++) {
        if (*at <= ' ' || *at > '~' || at - route >= LINK_PATH_SIZE - 1) {
            return STAGE_FAIL(self, "a route is up to %d visible ASCII characters; write a space as %%20",
                              LINK_PATH_SIZE - 1);
        }
    }
    actor_get(&self->errand, self->hub, &self->address, route + 1);
    int64_t deadline_ms = stage_deadline_ms(self);
    while (stage_wait(self, &self->errand, deadline_ms)) {
    }
    stage_set_matched(self, cJSON_Duplicate(self->errand.reply, true));
    return self->errand.close_code || stage_missed(self, &self->errand, "response");
}

static bool get(stage *self, const script_step *step, const char *route) {
    json_fault *fault = &self->result->cause;
    cJSON *pattern = step->json ? pattern_fill(step->json, self->values, true, fault) : NULL;
    char path[PATTERN_PATH_SIZE];
    if (!json_failed(fault) && fetch(self, route)) {
        if (self->errand.close_code != step->number) {
            json_fail(fault, "%.100s gave status %d, not %d", route, self->errand.close_code,
                      (int)step->number);
        } else if (pattern && !self->matched) {
            json_fail(fault, "%.100s gave no JSON", route);
        } else if (pattern && !pattern_matches(pattern, self->matched, path)) {
            json_fail(fault, "the response differs at \"%s\"", path);
        }
        if (json_failed(fault)) {
            stage_show(self, pattern, self->matched);
        }
    }
    cJSON_Delete(pattern);
    return !json_failed(fault);
}

static bool keep(stage *self, const char *name, const char *path) {
    const cJSON *value = pattern_find(self->matched, path);
    if (!value) {
        STAGE_FAIL(self, "the last match has no field \"%s\"", path);
        return stage_show(self, NULL, self->matched);
    }
    stage_keep(self, name, cJSON_Duplicate(value, true));
    return true;
}

static bool restart(stage *self) {
    actor_drop(&self->director);
    bool started = scratch_server_stop(&self->server, self->hub, &self->result->cause) &&
                   scratch_server_start(&self->server, &self->result->cause);
    self->address = self->server.address;
    return started;
}

static bool act(stage *self, const script_step *step, const char *text) {
    switch (step->kind) {
    case STEP_NEEDS_TEST_MODE:
        return require_test_mode(self);
    case STEP_NEEDS_RATE_LIMITS:
        return self->server.pid || require_rate_limits(self);
    case STEP_NEEDS_OWN_SERVER:
        return self->server.pid || STAGE_FAIL(self, "this file needs a server of its own; leave out --url");
    case STEP_GET:
        return get(self, step, text);
    case STEP_KEEP:
        return keep(self, step->name, text);
    case STEP_ADVANCE:
        return steps_advance(self, step->number);
    case STEP_DATE:
        return direct(self, "test_date", "at", cJSON_CreateString(text));
    case STEP_SEEDS:
        return direct(self, "test_seeds", "from", cJSON_CreateNumber((double)step->number));
    case STEP_ANNOUNCE:
        return scratch_server_command(&self->server, self->hub, "announce", text, &self->result->cause);
    default:
        return restart(self);
    }
}

bool steps_play_server(stage *self, const script_step *step) {
    char *text = pattern_fill_text(step->text ? step->text : "", self->values, &self->result->cause);
    bool done = text && act(self, step, text);
    free(text);
    actor_drop(&self->errand);
    return done;
}
