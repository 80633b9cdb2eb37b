// The steps that a named client takes.
#include <stdio.h>
#include <stdlib.h>

#include "client/bot/pattern.h"
#include "client/bot/steps.h"

enum {
    HINTS_MAX = 10000,
    CLOSE_PROTOCOL_ERROR = 1002,
    CLOSE_RESTARTING = 1012,
};

static bool is_error(const cJSON *message) {
    return message_is(message, FIELD(type), "error");
}

static bool refuse_error(stage *self, int client, const cJSON *error) {
    STAGE_FAIL(self, "%s got an error that no step expects", self->script->clients[client]);
    return stage_show(self, NULL, error);
}

bool steps_check_unread(stage *self, int client) {
    const cJSON *message = NULL;
    cJSON_ArrayForEach(message, self->clients[client].unread) {
        if (is_error(message)) {
            return refuse_error(self, client, message);
        }
    }
    return true;
}

// Keeps ${ada.id} and the like, once the client has been welcomed.
static void keep_identity(stage *self, int client) {
    static const char *const fields[][2] = {
        {"id", "player.id"}, {"name", "player.name"}, {"token", "token"}, {"recoveryCode", "recoveryCode"}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        char name[SCRIPT_VALUE_NAME_SIZE];
        snprintf(name, sizeof name, "%s.%s", self->script->clients[client], fields[i][0]);
        const cJSON *value = pattern_find(self->clients[client].welcome, fields[i][1]);
        if (value) {
            stage_keep(self, name, cJSON_Duplicate(value, true));
        }
    }
}

static bool join(stage *self, const script_step *step, actor *who, const cJSON *fields) {
    if (!stage_connect(self, who)) {
        return false;
    }
    char name[SCRIPT_VALUE_NAME_SIZE];
    snprintf(name, sizeof name, "%s-%s", self->script->clients[step->client],
             message_text(self->values, "unique"));
    cJSON *hello = steps_hello();
    cJSON_AddStringToObject(hello, "name", name);
    const cJSON *field = NULL;
    cJSON_ArrayForEach(field, fields) {
        cJSON_DeleteItemFromObjectCaseSensitive(hello, field->string);
        cJSON_AddItemToObject(hello, field->string, cJSON_Duplicate(field, true));
    }
    const cJSON *welcome = stage_ask(self, who, hello, "welcome");
    stage_set_matched(self, cJSON_Duplicate(welcome, true));
    return welcome != NULL;
}

static bool reconnect(stage *self, actor *who) {
    if (!who->welcome) {
        return STAGE_FAIL(self, "a client that was never welcomed has no token to reconnect with");
    }
    if (!stage_connect(self, who)) {
        return false;
    }
    cJSON *hello = steps_hello();
    cJSON_DeleteItemFromObjectCaseSensitive(hello, FIELD(id));
    cJSON_AddStringToObject(hello, FIELD(token), message_text(who->welcome, FIELD(token)));
    return stage_send(self, who, hello);
}

static bool drop(stage *self, actor *who) {
    actor_drop(who);
    // One round gives the connection up, and the next closes it.
    link_service(self->hub, 0);
    link_service(self->hub, 0);
    return true;
}

static bool send_text(stage *self, const script_step *step, actor *who) {
    char *text = pattern_fill_text(step->text, self->values, &self->result->cause);
    bool sent = text && stage_send_text(self, who, text);
    free(text);
    return sent;
}

// Of the messages passed over, a failure shows the last of the expected type, or else the last.
static cJSON *nearer(const cJSON *pattern, cJSON *earlier, cJSON *later) {
    const char *type = message_text(pattern, FIELD(type));
    bool stays = earlier && message_is(earlier, FIELD(type), type) && !message_is(later, FIELD(type), type);
    cJSON_Delete(stays ? later : earlier);
    return stays ? earlier : later;
}

static bool explain_miss(stage *self, const script_step *step, const cJSON *pattern, const cJSON *nearest) {
    char path[PATTERN_PATH_SIZE];
    if (nearest && !pattern_matches(pattern, nearest, path)) {
        STAGE_FAIL(self, "%s got no such message; the nearest differs at \"%s\"",
                   self->script->clients[step->client], path);
    }
    stage_missed(self, &self->clients[step->client], "message");
    return stage_show(self, pattern, nearest);
}

static bool expect(stage *self, const script_step *step, actor *who, const cJSON *pattern) {
    int64_t deadline_ms = stage_deadline_ms(self);
    char path[PATTERN_PATH_SIZE];
    cJSON *nearest = NULL;
    cJSON *message = NULL;
    while ((message = actor_read(who)) || stage_wait(self, who, deadline_ms)) {
        if (message && (pattern_matches(pattern, message, path) || is_error(message))) {
            break;
        }
        nearest = message ? nearer(pattern, nearest, message) : nearest;
    }
    bool found = message && pattern_matches(pattern, message, path);
    if (!found && message) {
        refuse_error(self, step->client, message);
        stage_show(self, pattern, NULL);
    } else if (!found) {
        explain_miss(self, step, pattern, nearest);
    }
    cJSON_Delete(nearest);
    stage_set_matched(self, message);
    return found;
}

static bool expect_nothing(stage *self, const script_step *step, actor *who, const cJSON *pattern) {
    int64_t until_ms = system_monotonic_ms() + step->number;
    while (stage_wait(self, who, until_ms)) {
    }
    if (!stage_catch_up(self, who)) {
        return false;
    }
    char path[PATTERN_PATH_SIZE];
    const cJSON *message = NULL;
    cJSON_ArrayForEach(message, who->unread) {
        if (!pattern || pattern_matches(pattern, message, path)) {
            STAGE_FAIL(self, "%s got a message", self->script->clients[step->client]);
            text_copy(self->result->expected, OUTCOME_TEXT_SIZE, pattern ? "nothing like it" : "nothing");
            return stage_show(self, NULL, message);
        }
    }
    return actor_is_connected(who) || STAGE_FAIL(self, "the connection has ended. %s", who->ending.message);
}

static bool expect_close(stage *self, const script_step *step, actor *who) {
    int64_t deadline_ms = stage_deadline_ms(self);
    while (stage_wait(self, who, deadline_ms)) {
    }
    // See link_handlers.
    bool disguised = step->number == CLOSE_RESTARTING && who->close_code == CLOSE_PROTOCOL_ERROR;
    if (who->close_code == step->number || disguised) {
        return steps_check_unread(self, step->client);
    }
    snprintf(self->result->expected, OUTCOME_TEXT_SIZE, "close %d", (int)step->number);
    if (who->close_code) {
        snprintf(self->result->actual, OUTCOME_TEXT_SIZE, "close %d", who->close_code);
    }
    return stage_missed(self, who, "such close");
}

static bool is_playing(const actor *who) {
    return who->state && !json_field(who->state, FIELD(over));
}

// Lets the last move's animation play, as a person would.
static bool pass_animation(stage *self, actor *who) {
    int64_t ready_ms = 0;
    int64_t clock_ms = 0;
    json_as_int(json_field(who->state, FIELD(readyMs)), &ready_ms);
    const cJSON *pong = stage_ask(self, who, stage_request("ping"), "pong");
    json_as_int(json_field(pong, FIELD(clockMs)), &clock_ms);
    return pong && steps_advance(self, max_i64(0, ready_ms - clock_ms));
}

static bool play_hint(stage *self, actor *who) {
    int64_t ply = 0;
    json_as_int(json_field(who->state, FIELD(ply)), &ply);
    const cJSON *lesson = cJSON_GetArrayItem(json_field(who->started, FIELD(tutorial)), (int)ply);
    cJSON *move = stage_request("move");
    cJSON_AddStringToObject(move, FIELD(move),
                            lesson ? message_text(lesson, FIELD(move))
                                   : message_text(who->state, FIELD(hint)));
    const cJSON *reply = stage_ask(self, who, move, NULL);
    // The deadline may pass between two moves.
    if (!reply || message_is(reply, FIELD(type), "moved") || message_is(reply, FIELD(code), "no_run")) {
        return reply != NULL;
    }
    STAGE_FAIL(self, "the hint was refused");
    return stage_show(self, NULL, reply);
}

static bool follow_hints(stage *self, const script_step *step, actor *who) {
    int64_t deadline_ms = stage_deadline_ms(self);
    while (!is_playing(who)) {
        if (!steps_check_unread(self, step->client) || !stage_wait(self, who, deadline_ms)) {
            return stage_missed(self, who, "run to play");
        }
    }
    for (int made = 0; is_playing(who); made++) {
        if (made == HINTS_MAX) {
            return STAGE_FAIL(self, "the run is not over after %d moves", HINTS_MAX);
        }
        if ((step->kind == STEP_FOLLOW_PATIENTLY && !pass_animation(self, who)) || !play_hint(self, who)) {
            return false;
        }
    }
    return true;
}

static bool ban(stage *self, const actor *who) {
    const char *id = message_text(json_field(who->welcome, FIELD(player)), FIELD(id));
    return *id ? scratch_server_command(&self->server, self->hub, "ban", id, &self->result->cause)
               : STAGE_FAIL(self, "a client that was never welcomed has no player to ban");
}

static bool act(stage *self, const script_step *step, actor *who, const cJSON *json) {
    switch (step->kind) {
    case STEP_SEND:
        return stage_send(self, who, cJSON_Duplicate(json, true));
    case STEP_SEND_TEXT:
        return send_text(self, step, who);
    case STEP_EXPECT:
        return expect(self, step, who, json);
    case STEP_EXPECT_NOTHING:
        return expect_nothing(self, step, who, json);
    case STEP_EXPECT_CLOSE:
        return expect_close(self, step, who);
    default:
        break;
    }
    if (who->unconfirmed && !stage_catch_up(self, who)) {
        return false;
    }
    switch (step->kind) {
    case STEP_CONNECT:
        return stage_connect(self, who);
    case STEP_JOIN:
        return join(self, step, who, json);
    case STEP_RECONNECT:
        return reconnect(self, who);
    case STEP_DROP:
        return drop(self, who);
    case STEP_BAN:
        return ban(self, who);
    default:
        return follow_hints(self, step, who);
    }
}

bool steps_play_client(stage *self, const script_step *step) {
    bool wildcards = step->kind == STEP_EXPECT || step->kind == STEP_EXPECT_NOTHING;
    cJSON *json = step->json ? pattern_fill(step->json, self->values, wildcards, &self->result->cause) : NULL;
    bool done = (json || !step->json) && act(self, step, &self->clients[step->client], json);
    cJSON_Delete(json);
    keep_identity(self, step->client);
    return done;
}
