#include "client/sdl/app/catalog.h"

#include "client/sdl/core/text.h"
#include "common/games/games.h"

enum {
    KINDS_OFFERED_MAX = 32,
    TAB_WIDTH_MIN = 120,
};

bool catalog_is_front(const view_kind *kind) {
    return kind == view_kind_at(0);
}

const game_def *catalog_rules_of(const view_kind *kind) {
    return games_find(kind->game);
}

const char *catalog_title(const char *game) {
    const game_def *known = games_find(game);
    return known ? translate(known->title) : game;
}

const char *catalog_mode_name(const char *game, const char *mode) {
    const game_def *known = games_find(game);
    const game_mode *played = games_find_mode(known ? known : games[0], mode);
    return played ? translate(played->title) : mode;
}

phrase_text catalog_mode_title(const char *game, const char *mode) {
    const game_def *known = games_find(game);
    if (!*game || catalog_is_front(view_kind_of(game))) {
        return phrase_of("%s", catalog_mode_name(game, mode));
    }
    if (known && games_find_mode(known, mode) == known->modes) {
        return phrase_of("%s", catalog_title(game));
    }
    return phrase_of("%s · %s", catalog_title(game), catalog_mode_name(game, mode));
}

bool catalog_is_duel(const char *game, const char *mode) {
    const game_def *known = games_find(game);
    const game_mode *played = known ? games_find_mode(known, mode) : NULL;
    return played && played->kind == MODE_BATTLE;
}

void catalog_draw_picture(ui_context *ui, const view_kind *kind, ui_rect area, float radius) {
    ui_image_cover(ui, phrase_of("%s/card.svg", kind->game).text, area, radius);
}

void catalog_draw_emblem(ui_context *ui, const view_kind *kind, ui_rect area) {
    ui_rect token = ui_around(ui_center(area), 1.6F * area.h, area.h);
    float radius = area.h / 5;
    ui_box(ui, ui_inset(token, -2, -2),
           (ui_box_style){radius + 2, kind->accent, .glow = ui_fade(kind->accent, 0.4F), .glow_size = 12});
    catalog_draw_picture(ui, kind, token, radius);
}

bool catalog_pick(desktop_app *app, ui_rect area) {
    const char *titles[KINDS_OFFERED_MAX] = {0};
    int count = 0;
    int chosen = 0;
    for (; count < KINDS_OFFERED_MAX && view_kind_at(count); count++) {
        titles[count] = catalog_title(view_kind_at(count)->game);
        chosen = view_kind_at(count) == app->game ? count : chosen;
    }
    if (area.w >= (float)(count * TAB_WIDTH_MIN)) {
        ui_tabs(app->ui, area, titles, count, &chosen);
    } else if (count > 0) {
        chosen = (chosen + count + ui_stepper(app->ui, area, tr("app:game"), titles[chosen])) % count;
    }
    bool changed = view_kind_at(chosen) != app->game;
    app_set_game(app, view_kind_at(chosen));
    return changed;
}
