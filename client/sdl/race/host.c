// The host's controls: what the room plays, for how long, and with whom. A room needs no level unlocked.

#include "client/sdl/app/catalog.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/race/choices.h"
#include "client/sdl/race/room.h"
#include "common/engine/base.h"

enum {
    LEVEL_LEAP = 10,
    USUAL = -1, // A limit that the host has not set.
};

static const float GAP = 8;

static bool offers_limit(const cJSON *room, const char *rule) {
    // A battle ends by its bar or its clock.
    return message_has(message_item(room, FIELD(rules)), rule) &&
           !(race_is_battle(room) && text_equal(rule, "moves"));
}

static int limit_count(const cJSON *room) {
    int count = 0;
    for (const cJSON *limit = race_first_limit(); limit; limit = limit->next) {
        count += offers_limit(room, limit->string);
    }
    return count;
}

float race_host_height(const cJSON *room) {
    return RACE_SETTING_HEIGHT *
           (float)(2 + message_is(room, FIELD(mode), "campaign") + (limit_count(room) > 0));
}

// Draws a setting's caption, and returns the room for its control.
static ui_rect captioned(ui_context *ui, ui_rect area, const char *caption) {
    ui_text(ui, ui_cut_top(&area, 24), caption,
            UI_STYLE(.size = 11, .bold = true, .caps = true, .color = UI_SOFT));
    return ui_cut_top(&area, 36);
}

static int setting_step(ui_context *ui, ui_rect area, const char *label, const char *value) {
    return ui_stepper(ui, captioned(ui, area, label), label, value);
}

// The seats that a battle took away come back after it.
static void choose_mode(desktop_app *app, const game_def *game, const game_mode *mode) {
    bool widens = race_is_battle(model_room(app->model)) && mode->kind != MODE_BATTLE;
    race_expect(model_request(app->model, "set_room", widens ? "game:s mode:s seats:i" : "game:s mode:s",
                              game->id, mode->id, RACE_NEW_ROOM_SEATS));
}

static void pick_game(desktop_app *app, ui_rect area) {
    int step = setting_step(app->ui, area, tr("race:game"),
                            catalog_title(message_text(model_room(app->model), FIELD(game))));
    size_t count = 0;
    size_t current = 0;
    for (; view_kind_at(count); count++) {
        current = view_kind_at(count) == app->game ? count : current;
    }
    if (step != 0 && count > 0) {
        const game_def *game = catalog_rules_of(view_kind_at((current + (step > 0 ? 1 : count - 1)) % count));
        choose_mode(app, game, game->modes);
    }
}

// A daily board's gems are not to be scouted, and a battle is for two.
static bool offers_mode(const cJSON *room, const game_mode *mode) {
    return mode->kind != MODE_DAILY &&
           (mode->kind != MODE_BATTLE || message_count(room, FIELD(players)) <= RACE_SEATS_MIN);
}

static void pick_mode(desktop_app *app, ui_rect area) {
    const cJSON *room = model_room(app->model);
    const game_def *game = catalog_rules_of(app->game);
    const char *current = message_text(room, FIELD(mode));
    int step = setting_step(app->ui, area, tr("race:mode"), catalog_mode_name(game->id, current));
    size_t at = 0;
    for (size_t index = 0; index < game->mode_count; index++) {
        at = text_equal(game->modes[index].id, current) ? index : at;
    }
    for (size_t tried = 1; step != 0 && tried < game->mode_count; tried++) {
        at = (at + (step > 0 ? 1 : game->mode_count - 1)) % game->mode_count;
        if (offers_mode(room, &game->modes[at])) {
            choose_mode(app, game, &game->modes[at]);
            return;
        }
    }
}

// The value after or before `current` in a rising list, round from its end through `USUAL`.
static int neighbour(const cJSON *values, int current, int step) {
    int found = USUAL;
    MESSAGE_EACH (item, values, "") {
        int value = message_int(item, "");
        bool is_next = step > 0 ? value > current && found == USUAL : value < current || current == USUAL;
        found = is_next ? value : found;
    }
    return found;
}

static void pick_limit(desktop_app *app, ui_rect area, const cJSON *values) {
    const char *rule = values->string;
    const cJSON *changes = message_item(model_room(app->model), FIELD(changes));
    int current = (int)message_whole(changes, rule, USUAL);
    phrase_text words = current > 0 ? race_limit_text(rule, current)
                                    : phrase_of("%s", tr(current == USUAL ? "race:usual" : "race:noLimit"));
    int step = setting_step(app->ui, area, tr(tr_key("race:limit.", rule)), words.text);
    if (step == 0) {
        return;
    }
    int wanted = neighbour(values, current, step);
    cJSON *rules = cJSON_IsObject(changes) ? cJSON_Duplicate(changes, true) : cJSON_CreateObject();
    compose_set(rules, rule, wanted == USUAL ? NULL : cJSON_CreateNumber(wanted));
    race_expect(model_request(app->model, "set_room", "rules:j", rules));
    cJSON_Delete(rules);
}

static void pick_limits(desktop_app *app, ui_rect row) {
    const cJSON *room = model_room(app->model);
    int column = 0;
    for (const cJSON *limit = race_first_limit(); limit; limit = limit->next) {
        if (offers_limit(room, limit->string)) {
            pick_limit(app, ui_column(row, column++, 2, GAP), limit);
        }
    }
}

static void pick_series(desktop_app *app, ui_rect area) {
    const cJSON *lengths = message_item(race_choices(), "bestOf");
    int current = (int)max_i64(1, message_int(model_room(app->model), FIELD(bestOf)));
    phrase_text words = TR(current > 1 ? "race:bestOf" : "race:oneGame", WITH(count, current));
    int step = setting_step(app->ui, area, tr("race:series"), words.text);
    if (step != 0) {
        int wanted = neighbour(lengths, current, step);
        race_expect(model_request(app->model, "set_room", "bestOf:i",
                                  wanted == USUAL ? neighbour(lengths, USUAL, step) : wanted));
    }
}

static void pick_listing(desktop_app *app, ui_rect area) {
    int listed = message_flag(model_room(app->model), FIELD(public));
    const char *labels[] = {tr("race:private"), tr("race:public")};
    if (ui_tabs(app->ui, captioned(app->ui, area, tr("race:listing")), labels, 2, &listed)) {
        race_expect(model_request(app->model, "set_room", "public:b", listed));
    }
}

static void pick_seats(desktop_app *app, ui_rect area) {
    const cJSON *room = model_room(app->model);
    int seats = message_int(room, FIELD(seats));
    int wanted = seats + setting_step(app->ui, area, tr("race:seats"), format_number(seats).text);
    bool fits =
        wanted >= RACE_SEATS_MIN && wanted <= RACERS_MAX && wanted >= message_count(room, FIELD(players));
    if (wanted != seats && fits) {
        race_expect(model_request(app->model, "set_room", "seats:i", wanted));
    }
}

static void pick_level(desktop_app *app, race_room_view *view, ui_rect area) {
    if (view->levels_request_id == 0 || view->levels_game != app->game) {
        view->levels_request_id = model_request(app->model, "progress", "game:s",
                                                message_text(model_room(app->model), FIELD(game)));
        view->levels_game = app->game;
        view->level_count = 0;
    }
    int level = message_int(model_room(app->model), FIELD(level));
    ui_rect row = captioned(app->ui, area, tr("common:level"));
    ui_button_style leap = {.kind = UI_BUTTON_SMALL, .repeats = true};
    int step = ui_button_ex(app->ui, ui_cut_left(&row, 52), "−10", leap) ? -LEVEL_LEAP : 0;
    ui_rect onward = ui_cut_right(&row, 52);
    step += ui_stepper(app->ui, ui_inset(row, 6, 0), tr("common:level"),
                       TR("common:levelNumber", WITH(level, level)).text);
    step += ui_button_ex(app->ui, onward, "+10", leap) ? LEVEL_LEAP : 0;
    int wanted = level + step > view->level_count ? view->level_count : level + step;
    wanted = wanted < 1 ? 1 : wanted;
    if (step != 0 && view->level_count > 0 && wanted != level) {
        race_expect(model_request(app->model, "set_room", "level:i", wanted));
    }
}

static void offer_bots(desktop_app *app, ui_rect area) {
    ui_rect row = captioned(app->ui, area, tr("race:addHouseBot"));
    const cJSON *room = model_room(app->model);
    int seats_max = race_is_battle(room) ? RACE_SEATS_MIN : RACERS_MAX;
    ui_button_style style = {.kind = UI_BUTTON_SMALL,
                             .disabled = message_count(room, FIELD(players)) >= seats_max};
    for (int index = 0; index < RACE_STRENGTH_COUNT; index++) {
        const char *strength = RACE_STRENGTHS[index];
        if (ui_button_ex(app->ui, ui_column(row, index, RACE_STRENGTH_COUNT, 6),
                         tr(tr_key("race:strength.", strength)), style)) {
            race_expect(model_request(app->model, "add_bot", "strength:s", strength));
        }
    }
}

void race_draw_host(desktop_app *app, race_room_view *view, ui_rect area) {
    ui_rect row = ui_cut_top(&area, RACE_SETTING_HEIGHT);
    pick_game(app, ui_column(row, 0, 2, GAP));
    pick_mode(app, ui_column(row, 1, 2, GAP));
    row = ui_cut_top(&area, RACE_SETTING_HEIGHT);
    pick_series(app, ui_column(row, 0, 2, GAP));
    pick_listing(app, ui_column(row, 1, 2, GAP));
    if (limit_count(model_room(app->model)) > 0) {
        pick_limits(app, ui_cut_top(&area, RACE_SETTING_HEIGHT));
    }
    if (message_is(model_room(app->model), FIELD(mode), "campaign")) {
        pick_level(app, view, area);
    }
}

void race_draw_seating(desktop_app *app, ui_rect area) {
    if (!race_is_battle(model_room(app->model))) {
        pick_seats(app, ui_cut_left(&area, 104));
        ui_cut_left(&area, GAP);
    }
    offer_bots(app, area);
}
