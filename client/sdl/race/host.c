// The host's choice of game and mode, level, seats and house bots. A room needs no level unlocked.

#include "client/sdl/app/catalog.h"
#include "client/sdl/race/room.h"

enum {
    SEATS_MIN = 2,
    OFFERS_MAX = 64,
    LEVEL_LEAP = 10,
};

static const float SETTING_HEIGHT = 66;

typedef struct room_offer {
    const char *game;
    const char *mode;
} room_offer;

float race_host_height(const cJSON *room) {
    return SETTING_HEIGHT * (message_is(room, FIELD(mode), "campaign") ? 3.0F : 2.0F);
}

// Draws a setting's caption, and returns the room for its control.
static ui_rect captioned(ui_context *ui, ui_rect area, const char *caption) {
    ui_text(ui, ui_cut_top(&area, 24), caption,
            UI_STYLE(.size = 11, .bold = true, .caps = true, .color = UI_SOFT));
    return ui_cut_top(&area, 38);
}

// Every mode of every game, but for a daily one, whose gems are not to be scouted.
static int list_offers(room_offer offers[OFFERS_MAX]) {
    int count = 0;
    for (size_t index = 0; view_kind_at(index); index++) {
        const game_def *game = catalog_rules_of(view_kind_at(index));
        for (const game_mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
            if (mode->kind != MODE_DAILY && count < OFFERS_MAX) {
                offers[count++] = (room_offer){game->id, mode->id};
            }
        }
    }
    return count;
}

static void pick_game(desktop_app *app, ui_rect area) {
    const cJSON *room = model_room(app->model);
    room_offer offers[OFFERS_MAX];
    int count = list_offers(offers);
    int current = 0;
    for (int index = 0; index < count; index++) {
        bool same = message_is(room, FIELD(game), offers[index].game) &&
                    message_is(room, FIELD(mode), offers[index].mode);
        current = same ? index : current;
    }
    phrase_text title = catalog_mode_title(message_text(room, FIELD(game)), message_text(room, FIELD(mode)));
    int step = ui_stepper(app->ui, captioned(app->ui, area, tr("race:game")), tr("race:game"), title.text);
    if (step != 0 && count > 0) {
        const room_offer *offer = &offers[(current + step + count) % count];
        race_expect(model_request(app->model, "set_room", "game:s mode:s", offer->game, offer->mode));
    }
}

static void pick_seats(desktop_app *app, ui_rect area) {
    const cJSON *room = model_room(app->model);
    int seats = message_int(room, FIELD(seats));
    int wanted = seats + ui_stepper(app->ui, captioned(app->ui, area, tr("race:seats")), tr("race:seats"),
                                    format_number(seats).text);
    bool fits = wanted >= SEATS_MIN && wanted <= RACERS_MAX && wanted >= message_count(room, FIELD(players));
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
    ui_button_style style = {.disabled = message_count(model_room(app->model), FIELD(players)) >= RACERS_MAX};
    for (int index = 0; index < RACE_STRENGTH_COUNT; index++) {
        const char *strength = RACE_STRENGTHS[index];
        if (ui_button_ex(app->ui, ui_column(row, index, RACE_STRENGTH_COUNT, 6),
                         tr(tr_key("race:strength.", strength)), style)) {
            race_expect(model_request(app->model, "add_bot", "strength:s", strength));
        }
    }
}

void race_draw_host(desktop_app *app, race_room_view *view, ui_rect area) {
    ui_rect first = ui_cut_top(&area, SETTING_HEIGHT);
    ui_rect seats = ui_cut_right(&first, 112);
    ui_cut_right(&first, 8);
    pick_game(app, first);
    pick_seats(app, seats);
    if (message_is(model_room(app->model), FIELD(mode), "campaign")) {
        pick_level(app, view, ui_cut_top(&area, SETTING_HEIGHT));
    }
    offer_bots(app, area);
}
