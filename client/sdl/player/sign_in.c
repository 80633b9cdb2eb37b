#include "client/sdl/player/sign_in.h"

#include "client/sdl/core/text.h"

static void send_code(desktop_app *app, sign_in_form *self) {
    self->stage = SIGN_IN_SENT;
    self->request = model_sign_in(app->model, self->code.text);
}

static void count_games(desktop_app *app, sign_in_form *self) {
    if (*model_player_id(app->model) && model_status(app->model) != MODEL_OFFLINE) {
        self->stage = SIGN_IN_COUNTING_GAMES;
        self->request = model_get(app->model, "players/%s", model_player_id(app->model));
    } else {
        send_code(app, self);
    }
}

void sign_in_submit(desktop_app *app, sign_in_form *self) {
    char server[LINK_URL_SIZE];
    if (!self->code.text[0] || model_is_pending(app->model, self->request)) {
        return;
    }
    self->code.note[0] = '\0';
    // A code that another server gave must not be told to this one.
    if (model_read_other_server(app->model, self->code.text, server)) {
        self->stage = SIGN_IN_ASKING_TO_MOVE;
    } else {
        count_games(app, self);
    }
    ui_animate(app->ui);
}

// Where that can't be told, they may have.
static bool has_games(const desktop_app *app, const cJSON *profile) {
    return message_whole(profile, FIELD(played), 1) > 0 ||
           message_first(model_welcome(app->model), FIELD(paused)) || model_is_playing(app->model);
}

static bool take_outcome(sign_in_form *self, const cJSON *reply) {
    self->stage = SIGN_IN_IDLE;
    if (message_is(reply, FIELD(type), "welcome")) {
        self->code = (text_form){0};
        form_note(&self->code, tr("player:welcomeBack"), false);
        return true;
    }
    bool unknown = message_is(reply, FIELD(code), "bad_token") &&
                   !message_is(reply, FIELD(reason), "bad_link_code") &&
                   !message_is(reply, FIELD(reason), "token_ended");
    form_note(&self->code, unknown ? tr("player:unknownCode") : message_text(reply, FIELD(message)), true);
    return false;
}

bool sign_in_message(desktop_app *app, sign_in_form *self, const cJSON *message) {
    bool answers = model_answers(message, self->request);
    bool has_arrived =
        message_is(message, FIELD(type), "welcome") || message_is(message, FIELD(type), "dismissed");
    if (self->stage == SIGN_IN_MOVING && has_arrived) {
        count_games(app, self);
    } else if (self->stage == SIGN_IN_COUNTING_GAMES && answers) {
        self->stage = SIGN_IN_ASKING_TO_SWITCH;
        if (!has_games(app, message_item(message, "body"))) {
            send_code(app, self);
        }
    } else if (self->stage == SIGN_IN_SENT && answers) {
        return take_outcome(self, message);
    }
    return false;
}

void sign_in_draw(desktop_app *app, sign_in_form *self, ui_rect *area, const char *hint) {
    const form_words words = {tr("player:otherCode"), tr("player:codePattern"), tr("player:useCode"), hint,
                              .is_secret = true};
    text_form before = self->code;
    if (form_draw(app->ui, area, &words, &self->code)) {
        sign_in_submit(app, self);
    } else if (self->stage != SIGN_IN_SENT && !text_equal(before.text, self->code.text)) {
        self->stage = SIGN_IN_IDLE; // What was checked is no longer what would be sent.
    }
}

static ui_answer ask_to_move(desktop_app *app, sign_in_form *self) {
    char server[LINK_URL_SIZE];
    model_read_other_server(app->model, self->code.text, server);
    ui_answer answer =
        ui_confirm_loss(app->ui, tr("desktop:moveTitle"), TR("desktop:moveCost", WITH(server, server)).text,
                        tr("app:changeServer"), tr("club:cancel"));
    if (answer == UI_YES) {
        self->stage = SIGN_IN_MOVING;
        model_set_server(app->model, server);
    }
    return answer;
}

static ui_answer ask_to_switch(desktop_app *app, sign_in_form *self) {
    phrase_text cost = TR("account:switchCost", WITH(name, phrase_name(model_player_name(app->model)).text));
    ui_answer answer = ui_confirm_loss(app->ui, tr("account:switchTitle"), cost.text, tr("account:switch"),
                                       tr("account:stay"));
    if (answer == UI_YES) {
        send_code(app, self);
    }
    return answer;
}

void sign_in_draw_question(desktop_app *app, sign_in_form *self) {
    ui_answer answer = self->stage == SIGN_IN_ASKING_TO_MOVE     ? ask_to_move(app, self)
                       : self->stage == SIGN_IN_ASKING_TO_SWITCH ? ask_to_switch(app, self)
                                                                 : UI_UNANSWERED;
    if (answer == UI_NO) {
        self->stage = SIGN_IN_IDLE;
    }
    if (answer != UI_UNANSWERED) {
        ui_clear_focus(app->ui);
        ui_animate(app->ui);
    }
}
