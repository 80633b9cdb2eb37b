// Opening a room, or finding one by its code or link.

#include "client/sdl/app/catalog.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/race/session.h"
#include "client/sdl/tournament/parts.h"

typedef struct friends {
    char typed[MODEL_LINK_SIZE];
    bool mistyped;
} friends;

static void draw_gems(ui_context *ui, ui_rect area) {
    static const char *const GEMS[] = {"gems/blue.svg", "gems/red.svg", "gems/yellow.svg"};
    for (int index = 0; index < 3; index++) {
        ui_image(ui, GEMS[index], ui_column(ui_centered(area, 184, 58), index, 3, 5));
    }
}

static void draw_form(desktop_app *app, friends *self, ui_rect area) {
    ui_context *ui = app->ui;
    ui_fill(ui, ui_cut_top(&area, 1), 0, UI_LINE);
    ui_cut_top(&area, 10);
    ui_caption(ui, ui_cut_top(&area, 28), tr("race:orEnterCode"));
    ui_rect row = ui_cut_top(&area, UI_BUTTON_HEIGHT);
    ui_rect button = ui_cut_right(&row, 84);
    ui_cut_right(&row, 8);
    ui_field_event event =
        ui_field(ui, row, tr("race:roomCode"), tr("race:codeOrLink"), self->typed, sizeof self->typed);
    self->mistyped = self->mistyped && event != UI_FIELD_CHANGED;
    if (ui_button(ui, button, tr("race:join")) || event == UI_FIELD_SUBMITTED) {
        self->mistyped = !tournament_follow_code(app, self->typed);
    }
    if (self->mistyped) {
        ui_text(ui, ui_cut_top(&area, 28), tr("tournament:badCode"),
                UI_STYLE(.size = 13, .color = UI_DANGER, .align = UI_CENTER));
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    float height = 310 + RACE_SHEET_TRIM;
    ui_rect area = app_sheet(app, bounds, tr("race:friendsHeading"), RACE_SHEET_WIDTH, height, NULL);
    ui_rect picture = ui_cut_top(&area, 74);
    if (catalog_is_front(app->game)) {
        draw_gems(app->ui, picture);
    } else {
        catalog_draw_emblem(app->ui, app->game, ui_inset(picture, 0, 8));
    }
    race_prose(app->ui, &area, tr("race:friendsIntro"));
    ui_button_style style = {.kind = UI_BUTTON_GOLD, .icon = "friends"};
    if (race_button(app->ui, ui_cut_top(&area, 48), tr("race:newRoom"), style)) {
        race_open_room(app);
    }
    ui_cut_top(&area, 18);
    draw_form(app, state, ui_centered(area, 320, area.h));
}

const app_screen friends_screen = {
    .title = "common:playWithFriends", .state_size = sizeof(friends), .frame = frame};
