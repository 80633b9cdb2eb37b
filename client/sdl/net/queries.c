#include "client/sdl/net/queries.h"

#include "client/sdl/core/text.h"
#include "client/sdl/net/clock.h"
#include "client/sdl/net/parts.h"
#include "common/engine/base.h"

model_line_status model_status(const client_model *model) {
    return model->line.status;
}

const char *model_status_text(const client_model *model) {
    static const char *const keys[] = {
        [MODEL_CONNECTING] = "net:connecting",
        [MODEL_ONLINE] = "net:online",
        [MODEL_RECONNECTING] = "net:reconnecting",
        [MODEL_REPLACED] = "error:replaced",
        [MODEL_BANNED] = "net:banned",
        [MODEL_OFFLINE] = "net:offline",
    };
    return tr(keys[model->line.status]);
}

bool model_is_pending(const client_model *model, int id) {
    MESSAGE_EACH (message, model->queue, "") {
        if (model_answers(message, id)) {
            return true;
        }
    }
    return requests_find(&model->line.requests, id) >= 0;
}

bool model_answers(const cJSON *message, int id) {
    return id != 0 && message_int(message, FIELD(id)) == id;
}

const char *model_status_cause(const client_model *model) {
    return model->line.cause;
}

bool model_is_ready(const client_model *model) {
    return model_welcome(model) && (model->offline || model->line.status == MODEL_ONLINE);
}

int model_ping_ms(const client_model *model) {
    return model->line.ping_ms;
}

bool model_offers(const client_model *model, const char *feature) {
    return message_find(model_welcome(model), FIELD(features), "", feature) != NULL;
}

const char *model_server(const client_model *model) {
    return model->server;
}

const char *model_player_id(const client_model *model) {
    return message_text(model_welcome(model), FIELD(player, id));
}

const char *model_player_name(const client_model *model) {
    return message_text(model_welcome(model), FIELD(player, name));
}

bool model_has_seen_tutorial(const client_model *model, const char *game) {
    return message_find(model_welcome(model), FIELD(tutorialsSeen), "", game) != NULL;
}

const cJSON *model_welcome(const client_model *model) {
    return model->state.parts[STATE_WELCOME];
}

const cJSON *model_started(const client_model *model) {
    return model->state.parts[STATE_STARTED];
}

const cJSON *model_state(const client_model *model) {
    return model->state.parts[STATE_GAME];
}

const cJSON *model_over(const client_model *model) {
    return model->state.parts[STATE_OVER];
}

const cJSON *model_room(const client_model *model) {
    return model->state.parts[STATE_ROOM];
}

const cJSON *model_queued(const client_model *model) {
    return model->state.parts[STATE_QUEUED];
}

const cJSON *model_watching(const client_model *model) {
    return model->state.parts[STATE_WATCHING];
}

bool model_is_playing(const client_model *model) {
    return state_is_playing(&model->state);
}

bool model_can_move(const client_model *model) {
    return model->state.move_count < MOVES_UNANSWERED_MAX;
}

bool model_refuses_moves(const client_model *model, const cJSON *message) {
    return model_answers(message, model->refused_move_id);
}

bool model_is_paused(const client_model *model) {
    return model_is_playing(model) && model->state.paused;
}

bool model_clocks_are_held(const client_model *model) {
    return model->state.clock_held;
}

int64_t model_clock_ms(const client_model *model) {
    return model_started(model) ? state_clock_ms(&model->state, model_now_ms()) : 0;
}

int64_t model_countdown_ms(const client_model *model) {
    return model->state.parts[STATE_COUNTDOWN] ? max_i64(0, model->state.countdown_end_ms - model_now_ms())
                                               : -1;
}

int64_t model_best(const client_model *model) {
    return model->state.best;
}

const cJSON *model_day(const client_model *model) {
    return model->state.parts[STATE_DAY];
}
