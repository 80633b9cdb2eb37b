#include "client/sdl/net/tournaments.h"

#include "client/sdl/core/text.h"
#include "client/sdl/net/clock.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/net/parts.h"
#include "common/engine/base.h"

const cJSON *model_tournament(const client_model *model) {
    return model->state.parts[STATE_TOURNAMENT];
}

bool model_is_entered(const client_model *model) {
    const cJSON *tournament = model_tournament(model);
    return message_flag(tournament, FIELD(entered)) && !message_is(tournament, FIELD(phase), "finished");
}

int64_t model_tournament_next_ms(const client_model *model) {
    int64_t in_ms = message_whole(model_tournament(model), FIELD(nextInMs), -1);
    return in_ms < 0 ? -1 : max_i64(0, model->state.tournament_heard_ms + in_ms - model_now_ms());
}

bool model_is_in_round(const client_model *model) {
    const cJSON *started = model_started(model);
    return message_has(started, FIELD(tournamentCode)) && !message_has(started, FIELD(roomCode));
}

int model_enter_tournament(client_model *model, const char *code, const char *name) {
    return model_ask(model, compose("join_tournament", "code:s name:s", code, name), false);
}

bool model_can_leave_tournament(const client_model *model) {
    const cJSON *room = model_room(model);
    return model_is_entered(model) && !model_is_pending(model, model->leaving_id) && !model_queued(model) &&
           (!room || message_has(room, FIELD(tournamentCode)));
}

void model_leave_tournament(client_model *model) {
    if (model_can_leave_tournament(model)) {
        model->leaving_id = model_ask(model, compose("leave", ""), false);
    }
}

void model_follow_tournament(client_model *model, const char *code) {
    if (!message_is(model_tournament(model), FIELD(code), code)) {
        text_copy(model->following_code, MODEL_ID_SIZE, code);
        model->following_id =
            model_ask(model, compose("join_tournament", "code:s watch:b", code, true), false);
    }
}

const cJSON *model_shut_out(const client_model *model) {
    return model->state.parts[STATE_SHUT];
}

static void shut(client_model *model, const char *code, const char *words, bool removed) {
    state_put(&model->state, STATE_SHUT,
              compose("shut", "tournamentCode:s message:s removed:b", code, words, removed));
}

void tournaments_follow(client_model *model, const cJSON *message) {
    const char *type = message_text(message, FIELD(type));
    const char *code = message_text(message, FIELD(tournamentCode));
    if (text_equal(type, "left") && *code && message_is(message, FIELD(reason), "removed")) {
        shut(model, code, tr("error:entrant_removed"), true);
        compose_toast(model->queue, tr("error:entrant_removed"));
    } else if (text_equal(type, "error") && model_answers(message, model->following_id)) {
        shut(model, model->following_code, message_text(message, FIELD(message)), false);
    } else if (text_equal(type, "tournament") && message_flag(message, FIELD(entered))) {
        state_put(&model->state, STATE_SHUT, NULL);
    }
}
