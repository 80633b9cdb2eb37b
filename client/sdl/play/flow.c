#include "client/sdl/play/flow.h"

#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/app/question.h"
#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/play/words.h"
#include "client/sdl/race/race.h"

typedef struct play_choice {
    phrase_text game;
    phrase_text mode; // Empty for none.
    int level;
} play_choice;

// It outlasts every screen, because a game is asked for on one and starts on another.
static struct {
    int request;
    play_choice after_tutorial;
    play_choice after_welcome;
    screen_id asked_on;
    phrase_text resumed_game;
    cJSON *wanted; // The fields of a `play` that waits for a paused run to be given up.
} flow;

bool play_is_offline(const desktop_app *app) {
    return model_status(app->model) == MODEL_OFFLINE;
}

void play_ask_for_day(desktop_app *app, const cJSON *run) {
    if (message_has(run, FIELD(date))) {
        model_request(app->model, "daily", "game:s", message_text(run, FIELD(game)));
    }
}

static bool awaits_welcome(const desktop_app *app) {
    return flow.after_welcome.mode.text[0] && flow.asked_on == app_current(app);
}

bool play_is_starting(const desktop_app *app) {
    return model_is_pending(app->model, flow.request) || awaits_welcome(app);
}

static void request_wanted(desktop_app *app) {
    const cJSON *run = flow.wanted;
    flow.request = model_request(app->model, "play", "game:j mode:j level:j seed:j rules:j board:j",
                                 message_item(run, FIELD(game)), message_item(run, FIELD(mode)),
                                 message_item(run, FIELD(level)), message_item(run, FIELD(seed)),
                                 message_item(run, FIELD(rules)), message_item(run, FIELD(board)));
    ui_animate(app->ui);
}

static void replace_paused_run(desktop_app *app) {
    model_leave_run(app->model);
    model_give_up_paused_run(app->model, message_text(flow.wanted, FIELD(game)));
    request_wanted(app);
}

// Takes `run`. A game keeps one paused level, so another is not begun until that is given up.
static void request_run(desktop_app *app, cJSON *run) {
    cJSON_Delete(flow.wanted);
    flow.wanted = run;
    const cJSON *paused = model_paused_run(app->model, message_text(run, FIELD(game)));
    if (!paused || !message_is(run, FIELD(mode), "campaign")) {
        model_leave_run(app->model);
        request_wanted(app);
        return;
    }
    phrase_text cost = TR("app:cost.paused", WITH(level, message_int(paused, FIELD(level))),
                          WITH(game, catalog_title(message_text(run, FIELD(game)))));
    app_ask(app, (app_question){tr("app:giveUpPaused"), cost, tr("app:startNew"), tr("play:keepIt"),
                                replace_paused_run, false});
}

static void request_game(desktop_app *app, const play_choice *choice) {
    const char *fields = choice->level > 0 ? "game:s mode:s level:i" : "game:s mode:s";
    request_run(app, compose("play", fields, choice->game.text, choice->mode.text, choice->level));
}

void play_resume(desktop_app *app, const char *game) {
    if (!play_is_starting(app)) {
        flow.request = model_request(app->model, "resume", "game:s", game);
        flow.resumed_game = phrase_of("%s", game);
    }
}

void play_start_game(desktop_app *app, const char *game, const char *mode, int level) {
    if (model_is_pending(app->model, flow.request)) {
        return;
    }
    play_choice choice = {phrase_of("%s", game), phrase_of("%s", mode), level};
    flow.after_tutorial = flow.after_welcome = (play_choice){0};
    if (!model_is_ready(app->model)) {
        // Only the welcome tells whether a tutorial is due.
        flow.after_welcome = choice;
        flow.asked_on = app_current(app);
        return;
    }
    bool newcomer = model_offers(app->model, "tutorial") && !model_has_seen_tutorial(app->model, game);
    if (newcomer && strcmp(mode, "tutorial") != 0) {
        flow.after_tutorial = choice;
        choice = (play_choice){choice.game, phrase_of("tutorial"), 0};
    }
    request_game(app, &choice);
}

void play_start(desktop_app *app, const char *mode, int level) {
    play_start_game(app, app->game->game, mode, level);
}

void play_start_replay(desktop_app *app, const cJSON *replay) {
    if (!model_is_pending(app->model, flow.request)) {
        request_run(app, cJSON_Duplicate(replay, true));
    }
}

void play_leave(desktop_app *app, screen_id screen) {
    flow.after_welcome = (play_choice){0};
    model_leave_run(app->model);
    if (screen) {
        app_home(app, screen, NULL);
    } else {
        app_leave_game(app);
    }
}

void play_leave_game(desktop_app *app) {
    play_leave(app, SCREEN_NONE);
}

void play_leave_tutorial(desktop_app *app) {
    if (play_is_starting(app)) {
        return;
    }
    play_choice wanted = flow.after_tutorial;
    flow.after_tutorial = (play_choice){0};
    if (wanted.mode.text[0]) {
        request_game(app, &wanted);
    } else {
        play_leave(app, SCREEN_NONE);
    }
}

void play_again(desktop_app *app) {
    const cJSON *started = model_started(app->model);
    const cJSON *over = model_over(app->model);
    const cJSON *last = started ? started : over;
    if (!last || play_is_starting(app)) {
        return;
    }
    model_condemn_run(app->model);
    if (race_restart_ghost(app)) {
        return;
    }
    if (message_is(last, FIELD(mode), "daily")) {
        // That screen says whether another try would count, and goes straight on to more practice.
        const char *wish = message_flag(last, FIELD(ranked)) ? NULL : "practise";
        model_leave_run(app->model);
        app_home(app, SCREEN_DAILY, wish);
    } else if (!message_is(last, FIELD(mode), "campaign")) {
        play_start_game(app, message_text(last, FIELD(game)), message_text(last, FIELD(mode)), 0);
    } else if (over && play_sequel_of(over) == SEQUEL_MAP) {
        play_leave(app, SCREEN_CAMPAIGN);
    } else {
        play_start_game(app, message_text(last, FIELD(game)), "campaign",
                        over ? message_int(over, FIELD(nextLevel)) : message_int(started, FIELD(level)));
    }
}

static phrase_text ending_cost(const cJSON *started) {
    const char *ranked = message_has(started, FIELD(date)) ? "app:cost.daily" : "app:cost.ranked";
    const char *key = message_flag(started, FIELD(ranked)) ? ranked : "app:cost.unranked";
    return phrase_of("%s", tr(message_is(started, FIELD(mode), "campaign") ? "app:cost.level" : key));
}

void play_offer_leaving(desktop_app *app) {
    const cJSON *started = model_started(app->model);
    bool only_try = model_is_playing(app->model) && message_has(started, FIELD(date)) &&
                    message_flag(started, FIELD(ranked));
    if (message_flag(started, FIELD(pausable)) || !(only_try || model_has_work(app->model))) {
        play_leave_game(app);
        return;
    }
    app_ask(app, (app_question){tr("app:endGame"), ending_cost(started), tr("app:end"), tr("app:keepPlaying"),
                                play_leave_game, true});
}

void play_offer_restart(desktop_app *app) {
    if (model_has_work(app->model)) {
        app_ask(app, (app_question){tr("play:startAgainQuestion"), ending_cost(model_started(app->model)),
                                    tr("play:startAgain"), tr("app:keepPlaying"), play_again, true});
    } else {
        play_again(app);
    }
}

static void start_what_waited(desktop_app *app, const cJSON *welcome) {
    play_choice wanted = flow.after_welcome;
    bool still_wanted = awaits_welcome(app) && !message_has(welcome, FIELD(runId));
    flow.after_welcome = (play_choice){0};
    if (still_wanted) {
        play_start_game(app, wanted.game.text, wanted.mode.text, wanted.level);
    }
}

// It has expired, or was finished on another device.
static void drop_vanished_run(desktop_app *app) {
    model_condemn_run(app->model);
    model_leave_run(app->model);
    model_give_up_paused_run(app->model, flow.resumed_game.text);
}

void play_observe(desktop_app *app, const char *type, const cJSON *message) {
    if (strcmp(type, "welcome") == 0) {
        start_what_waited(app, message);
    } else if (strcmp(type, "error") == 0 && model_answers(message, flow.request)) {
        if (message_is(message, FIELD(code), "no_run")) {
            drop_vanished_run(app);
        }
        // A game that resumed first is on screen already.
        if (!model_is_playing(app->model)) {
            app_toast(app, message_text(message, FIELD(message)));
        }
    } else if (strcmp(type, "over") == 0 && !model_started(app->model) &&
               model_is_result_unseen(app->model)) {
        app_home(app, SCREEN_MISSED_RESULT, NULL);
    } else if (strcmp(type, "started") == 0 && model_started(app->model)) {
        if (!message_flag(message, FIELD(resumed))) {
            sound_play(app->sound, "go", 0);
        }
        if (app_current(app) != SCREEN_GAME) {
            app_home(app, SCREEN_GAME, NULL);
        }
    }
}
