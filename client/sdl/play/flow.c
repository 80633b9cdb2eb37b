#include "client/sdl/play/flow.h"

#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/app/question.h"
#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/play/words.h"
#include "client/sdl/race/race.h"
#include "common/games/games.h"

typedef struct play_choice {
    phrase_text game;
    phrase_text mode; // Empty for none.
    int level;
    phrase_text rival; // A house bot's strength, for an offline battle.
    screen_id screen;  // If a screen starts the game.
    phrase_text argument;
} play_choice;

// It outlasts every screen, because a game is asked for on one and starts on another.
static struct {
    int request;
    play_choice after_tutorial;
    play_choice after_welcome;
    screen_id asked_on;
    phrase_text resumed_game;
    cJSON *wanted; // The fields of a `play` that waits for a paused run to be given up.
    int64_t end_ms;
} flow;

bool play_is_offline(const desktop_app *app) {
    return model_status(app->model) == MODEL_OFFLINE;
}

void play_ask_for_day(desktop_app *app, const cJSON *run) {
    if (message_has(run, FIELD(date))) {
        model_request(app->model, "daily", "game:s", message_text(run, FIELD(game)));
    }
}

int64_t play_end_ms(void) {
    return flow.end_ms;
}

static bool awaits_welcome(const desktop_app *app) {
    return flow.after_welcome.mode.text[0] && flow.asked_on == app_current(app);
}

bool play_is_starting(const desktop_app *app) {
    return model_is_pending(app->model, flow.request) || awaits_welcome(app);
}

static void request_wanted(desktop_app *app) {
    const cJSON *run = flow.wanted;
    flow.request = model_request(
        app->model, "play", "game:j mode:j level:j seed:j rules:j board:j rival:j rulesVersion:j",
        message_item(run, FIELD(game)), message_item(run, FIELD(mode)), message_item(run, FIELD(level)),
        message_item(run, FIELD(seed)), message_item(run, FIELD(rules)), message_item(run, FIELD(board)),
        message_item(run, FIELD(rival)), message_item(run, FIELD(rulesVersion)));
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
    const char *fields = choice->level > 0 ? "game:s mode:s rival:s level:i" : "game:s mode:s rival:s";
    request_run(app, compose("play", fields, choice->game.text, choice->mode.text,
                             choice->rival.text[0] ? choice->rival.text : NULL, choice->level));
}

static const game_mode *find_mode(const char *game, const char *mode) {
    const game_def *known = games_find(game);
    return known ? games_find_mode(known, mode) : NULL;
}

const game_mode *play_lesson_of(const char *game, const char *mode) {
    return find_mode(game, phrase_of("%s-lesson", mode).text);
}

// The server keeps only which tutorials a player has seen.
static phrase_text seen_key(const char *lesson) {
    return phrase_of("seen-%s", lesson);
}

// Null if the mode has none, or it has been seen.
static const char *due_lesson(const desktop_app *app, const char *game, const char *mode) {
    const game_mode *lesson = play_lesson_of(game, mode);
    bool due = lesson && !message_flag(model_preferences(app->model), seen_key(lesson->id).text);
    return due ? lesson->id : NULL;
}

static void put_off(desktop_app *app, const play_choice *wanted, const char *first) {
    flow.after_tutorial = *wanted;
    request_game(app, &(play_choice){.game = wanted->game, .mode = phrase_of("%s", first)});
}

static void request_after_lesson(desktop_app *app, const play_choice *choice) {
    const char *lesson = due_lesson(app, choice->game.text, choice->mode.text);
    if (lesson) {
        put_off(app, choice, lesson);
    } else {
        request_game(app, choice);
    }
}

void play_resume(desktop_app *app, const char *game) {
    if (!play_is_starting(app)) {
        flow.request = model_request(app->model, "resume", "game:s", game);
        flow.resumed_game = phrase_of("%s", game);
    }
}

static void start_choice(desktop_app *app, play_choice choice) {
    if (model_is_pending(app->model, flow.request)) {
        return;
    }
    flow.after_tutorial = flow.after_welcome = (play_choice){0};
    if (!model_is_ready(app->model)) {
        // Only the welcome tells whether a tutorial is due.
        flow.after_welcome = choice;
        flow.asked_on = app_current(app);
        return;
    }
    const game_mode *mode = find_mode(choice.game.text, choice.mode.text);
    bool newcomer =
        model_offers(app->model, "tutorial") && !model_has_seen_tutorial(app->model, choice.game.text);
    if (newcomer && !(mode && mode->kind == MODE_TUTORIAL)) {
        put_off(app, &choice, "tutorial");
    } else {
        request_after_lesson(app, &choice);
    }
}

void play_start_game(desktop_app *app, const char *game, const char *mode, int level) {
    start_choice(app,
                 (play_choice){.game = phrase_of("%s", game), .mode = phrase_of("%s", mode), .level = level});
}

void play_start_battle(desktop_app *app, const char *strength) {
    start_choice(app, (play_choice){.game = phrase_of("%s", app->game->game),
                                    .mode = phrase_of("battle"),
                                    .rival = phrase_of("%s", strength)});
}

bool play_teach_first(desktop_app *app, const char *mode, screen_id screen, const char *argument) {
    const char *lesson = due_lesson(app, app->game->game, mode);
    if (!lesson || model_is_playing(app->model)) {
        return false;
    }
    if (!play_is_starting(app)) {
        play_choice wanted = {.game = phrase_of("%s", app->game->game),
                              .screen = screen,
                              .argument = phrase_of("%s", argument ? argument : "")};
        put_off(app, &wanted, lesson);
    }
    return true;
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
        request_after_lesson(app, &wanted);
    } else if (wanted.screen) {
        model_leave_run(app->model);
        app_home(app, wanted.screen, wanted.argument.text);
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
        bool is_done = message_flag(last, FIELD(ranked)) || play_sequel_of(over) == SEQUEL_LEADERS;
        const char *wish = is_done ? NULL : "practise";
        model_leave_run(app->model);
        app_home(app, SCREEN_DAILY, wish);
    } else if (play_house_rival(started)) {
        play_start_battle(app, message_text(play_house_rival(started), FIELD(house)));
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
        start_choice(app, wanted);
    }
}

// It has expired, or was finished on another device.
static void drop_vanished_run(desktop_app *app) {
    model_condemn_run(app->model);
    model_leave_run(app->model);
    model_give_up_paused_run(app->model, flow.resumed_game.text);
}

void play_observe(desktop_app *app, const char *type, const cJSON *message) {
    if (strcmp(type, "over") == 0) {
        flow.end_ms = model_clock_ms(app->model);
    }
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
        if (message_has(message, FIELD(tutorial)) && !message_is(message, FIELD(mode), "tutorial")) {
            model_set_preference(app->model, seen_key(message_text(message, FIELD(mode))).text,
                                 cJSON_CreateTrue());
        }
        if (!message_flag(message, FIELD(resumed))) {
            sound_play(app->sound, "go", 0);
        }
        if (app_current(app) != SCREEN_GAME) {
            app_home(app, SCREEN_GAME, NULL);
        }
    }
}
