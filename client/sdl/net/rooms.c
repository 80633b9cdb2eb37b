#include "client/sdl/net/rooms.h"

#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/net/parts.h"
#include "client/sdl/net/pausing.h"
#include "client/sdl/net/preferences.h"
#include "client/sdl/net/tournaments.h"
#include "common/engine/base.h"

#define STANDINGS_NOTE "standings"
// Standings can come again. They are known by their first run.
#define FIRST_RUN "places.0.runId"

const cJSON *model_my_seat(const client_model *model) {
    return message_find(model_room(model), FIELD(players), FIELD(id), model_player_id(model));
}

const cJSON *model_standings(const client_model *model) {
    return model->state.parts[STATE_STANDINGS];
}

// Takes them.
static void keep_standings(client_model *model, cJSON *standings) {
    char *text = cJSON_PrintUnformatted(standings);
    state_put(&model->state, STATE_STANDINGS, standings);
    model_set_note(model, STANDINGS_NOTE, text);
    cJSON_free(text);
}

void model_dismiss_standings(client_model *model) {
    if (model_standings(model)) {
        text_copy(model->dismissed_run_id, MODEL_ID_SIZE, message_text(model_standings(model), FIRST_RUN));
        keep_standings(model, NULL);
    }
}

const cJSON *model_barred(const client_model *model) {
    return model->state.parts[STATE_BARRED];
}

static void bar(client_model *model, const char *room_code, const char *code, const char *words) {
    state_put(&model->state, STATE_BARRED,
              compose("barred", "roomCode:s code:s message:s", room_code, code, words));
}

void model_unbar(client_model *model) {
    state_put(&model->state, STATE_BARRED, NULL);
}

static void approach(client_model *model, const char *code) {
    text_copy(model->entering_code, MODEL_ID_SIZE, code);
    model->entering_id = 0;
    model_unbar(model);
    model_dismiss_standings(model);
}

void model_open_room(client_model *model, const char *game, const char *mode, int seats, bool listed) {
    model_leave_run(model);
    approach(model, "");
    model->entering_id = model_ask(
        model, compose("create_room", "game:s mode:s seats:i public:b", game, mode, seats, listed), false);
}

void model_join_room(client_model *model, const char *code, bool watch) {
    approach(model, code);
    if (!message_is(model_room(model), FIELD(code), code)) {
        model->entering_id = model_ask(model, compose("join_room", "code:s watch:b", code, watch), false);
    }
}

bool model_is_entering(const client_model *model) {
    return model_is_pending(model, model->entering_id);
}

int model_queue(client_model *model, const char *game, const char *mode) {
    model->queuing_id = model_ask(model, compose("queue", "game:s mode:s", game, mode), false);
    return model->queuing_id;
}

void model_leave_room(client_model *model) {
    model_dismiss_standings(model);
    model_leave_run(model);
    // With no room or queue to leave, the server would take it to mean the tournament.
    if (!model_is_entered(model) || model_room(model) || model_queued(model) || model_is_entering(model) ||
        model_is_pending(model, model->queuing_id)) {
        model->leaving_id = model_ask(model, compose("leave", ""), false);
    }
}

bool model_is_leaving(const client_model *model) {
    return model_is_pending(model, model->leaving_id);
}

const cJSON *model_closest_ghost(const client_model *model, const cJSON *page) {
    const cJSON *mine = message_find(page, FIELD(entries), FIELD(playerId), model_player_id(model));
    int64_t unlisted_best = message_is(page, FIELD(mode), "classic") ? model_best(model) : 0;
    int64_t best = mine ? message_long(mine, FIELD(score)) : unlisted_best;
    const cJSON *closest = message_first(page, FIELD(entries));
    MESSAGE_EACH (entry, page, FIELD(entries)) {
        closest = message_long(entry, FIELD(score)) > best ? entry : closest;
    }
    return closest;
}

// Standings are of interest until the room's next race counts down.
static bool are_current(const cJSON *standings, const cJSON *room) {
    int rounds_since = message_int(room, FIELD(round)) - message_int(standings, FIELD(round));
    return !room || rounds_since <= (message_is(room, FIELD(phase), "lobby") ? 1 : 0);
}

static void take_standings(client_model *model, const cJSON *message) {
    const char *first_run = message_text(message, FIRST_RUN);
    const cJSON *earlier = model_standings(model);
    const cJSON *race = message_is(earlier, FIRST_RUN, first_run) ? earlier : model->state.parts[STATE_RACED];
    // On resuming they come before the room does, or after the place in it has lapsed.
    const char *code = model_room(model) ? message_text(model_room(model), FIELD(code))
                                         : message_text(model_welcome(model), FIELD(roomCode));
    code = code[0] ? code : message_text(model->state.parts[STATE_RACED], FIELD(code));
    if (!code[0] || !are_current(message, model_room(model)) || model_is_leaving(model) ||
        text_equal(first_run, model->dismissed_run_id)) {
        return;
    }
    cJSON *standings = cJSON_Duplicate(message, true);
    compose_set(standings, FIELD(roomCode), cJSON_CreateString(code));
    compose_set(standings, FIELD(level), cJSON_CreateNumber(message_int(race, FIELD(level))));
    compose_set(standings, FIELD(rules), cJSON_Duplicate(message_item(race, FIELD(rules)), true));
    compose_set(standings, FIELD(paired), cJSON_CreateBool(message_flag(race, FIELD(paired))));
    keep_standings(model, standings);
}

static void take_room(client_model *model, const cJSON *room, const cJSON *before) {
    const char *code = message_text(room, FIELD(code));
    if (!message_is(model_standings(model), FIELD(roomCode), code) ||
        !are_current(model_standings(model), room)) {
        model_dismiss_standings(model);
    }
    if (message_is(room, FIELD(phase), "playing")) {
        state_put(&model->state, STATE_RACED, cJSON_Duplicate(room, true));
    }
    bool was_starting =
        message_is(before, FIELD(code), code) && message_is(before, FIELD(phase), "countdown");
    bool rival_left = message_flag(before, FIELD(paired)) && !message_flag(room, FIELD(paired));
    if (was_starting && rival_left && !message_has(room, FIELD(tournamentCode)) && model_my_seat(model) &&
        !model_is_leaving(model)) {
        cJSON_AddItemToArray(model->queue, compose("deserted", "game:s", message_text(room, FIELD(game))));
    }
}

// A `left` or a `queued`.
static void take_left(client_model *model, const cJSON *left, const cJSON *before) {
    const char *reason = message_text(left, FIELD(reason));
    const char *key =
        message_flag(left, FIELD(byModerator)) ? "net:roomClosedByModerator" : tr_key("net:left.", reason);
    if (before && key && !message_has(before, FIELD(tournamentCode))) {
        bar(model, message_text(before, FIELD(code)), reason, tr(key));
    }
    state_put(&model->state, STATE_RACED, NULL);
    // Racers who leave at once must not snatch the standings from those who watched.
    if (!text_equal(reason, "closed")) {
        model_dismiss_standings(model);
    }
}

void rooms_follow(client_model *model, const cJSON *message, const cJSON *before) {
    const char *type = message_text(message, FIELD(type));
    if (text_equal(type, "welcome") && !model->offline) {
        state_put(&model->state, STATE_STANDINGS, cJSON_Parse(model_note(model, STANDINGS_NOTE)));
    } else if (text_equal(type, "room")) {
        take_room(model, message, before);
    } else if (text_equal(type, "countdown")) {
        model_dismiss_standings(model);
    } else if (text_equal(type, "standings")) {
        take_standings(model, message);
    } else if ((text_equal(type, "left") || text_equal(type, "queued")) && !model_room(model)) {
        take_left(model, message, before);
    } else if (text_equal(type, "error") && model_answers(message, model->entering_id)) {
        bar(model, model->entering_code, message_text(message, FIELD(code)),
            message_text(message, FIELD(message)));
    }
}
