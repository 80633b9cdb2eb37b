#include "client/sdl/screens/play_flow.h"

#include <string.h>

#include "client/sdl/screens/play.h"
#include "client/sdl/screens/play_words.h"
#include "client/sdl/screens/race.h"
#include "client/sdl/screens/screens.h"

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
    const app_screen *asked_on;
} flow;

bool play_is_offline(const desktop_app *app) {
    return model_status(app->model) == MODEL_OFFLINE;
}

static bool awaits_welcome(const desktop_app *app) {
    return flow.after_welcome.mode.text[0] && flow.asked_on == app_current(app);
}

bool play_is_starting(const desktop_app *app) {
    return model_is_pending(app->model, flow.request) || awaits_welcome(app);
}

static void request_game(desktop_app *app, const play_choice *choice) {
    model_leave_run(app->model);
    const char *fields = choice->level > 0 ? "game:s mode:s level:i" : "game:s mode:s";
    flow.request =
        model_request(app->model, "play", fields, choice->game.text, choice->mode.text, choice->level);
    ui_animate(app->ui);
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
    if (model_is_pending(app->model, flow.request)) {
        return;
    }
    model_leave_run(app->model);
    flow.request = model_request(app->model, "play", "game:j mode:j level:j seed:j rules:j board:j",
                                 message_item(replay, "game"), message_item(replay, "mode"),
                                 message_item(replay, "level"), message_item(replay, "seed"),
                                 message_item(replay, "rules"), message_item(replay, "board"));
}

void play_leave(desktop_app *app, const app_screen *screen) {
    flow.after_welcome = (play_choice){0};
    model_leave_run(app->model);
    if (screen) {
        app_home(app, screen, NULL);
    } else {
        app_leave_game(app);
    }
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
        play_leave(app, NULL);
    }
}

void play_again(desktop_app *app) {
    const cJSON *started = model_started(app->model);
    const cJSON *over = model_over(app->model);
    const cJSON *last = started ? started : over;
    if (!last || play_is_starting(app) || race_restart_ghost(app)) {
        return;
    }
    if (message_is(last, "mode", "daily")) {
        // That screen says whether another try would count.
        play_leave(app, &daily_screen);
    } else if (!message_is(last, "mode", "campaign")) {
        play_start_game(app, message_text(last, "game"), message_text(last, "mode"), 0);
    } else if (over && play_sequel_of(over) == SEQUEL_MAP) {
        play_leave(app, &campaign_screen);
    } else {
        play_start_game(app, message_text(last, "game"), "campaign",
                        over ? message_int(over, "nextLevel") : message_int(started, "level"));
    }
}

static void start_what_waited(desktop_app *app, const cJSON *welcome) {
    play_choice wanted = flow.after_welcome;
    bool still_wanted = awaits_welcome(app) && !message_has(welcome, "runId");
    flow.after_welcome = (play_choice){0};
    if (still_wanted) {
        play_start_game(app, wanted.game.text, wanted.mode.text, wanted.level);
    }
}

void play_observe(desktop_app *app, const char *type, const cJSON *message) {
    if (strcmp(type, "welcome") == 0) {
        start_what_waited(app, message);
    } else if (strcmp(type, "error") == 0 && model_answers(message, flow.request)) {
        // A game that resumed first is on screen already.
        if (!model_is_playing(app->model)) {
            app_toast(app, message_text(message, "message"));
        }
    } else if (strcmp(type, "over") == 0 && !model_started(app->model) &&
               model_is_result_unseen(app->model)) {
        app_home(app, &missed_result_screen, NULL);
    } else if (strcmp(type, "started") == 0 && model_started(app->model)) {
        if (!message_flag(message, "resumed")) {
            sound_play(app->sound, "go", 0);
        }
        if (app_current(app) != &game_screen) {
            app_home(app, &game_screen, NULL);
        }
    }
}
