#include "client/sdl/app/notices.h"

#include "client/sdl/app/question.h"
#include "client/sdl/core/text.h"

// A first try at connecting is not worth a word until it has failed.
float notices_height(const desktop_app *app) {
    model_line_status status = model_status(app->model);
    bool troubled = status == MODEL_RECONNECTING || status == MODEL_REPLACED || status == MODEL_BANNED ||
                    (status == MODEL_CONNECTING && model_status_cause(app->model)[0]);
    if (!troubled || app_current(app) == SCREEN_BAN) {
        return 0;
    }
    return ui_portrait(app->ui) ? 96 : 56;
}

static bool small_button(desktop_app *app, ui_rect *row, const char *label) {
    ui_rect area = ui_centered(ui_cut_right(row, 128), 120, 32);
    return ui_button_ex(app->ui, area, label, UI_BUTTON(.kind = UI_BUTTON_SMALL));
}

static void go_offline(desktop_app *app) {
    model_go_offline(app->model);
    app_home(app, SCREEN_NONE, NULL);
}

static void offer_offline(desktop_app *app) {
    if (!model_is_playing(app->model)) {
        go_offline(app);
        return;
    }
    const char *cost = tr(model_can_pause(app->model) ? "app:cost.awayPaused" : "app:cost.away");
    app_ask(app, (app_question){tr("app:leaveGame"), phrase_of("%s", cost), tr("app:leave"),
                                tr("app:waitForServer"), go_offline, true});
}

static void offer_ways_on(desktop_app *app, ui_rect *row) {
    if (model_status(app->model) == MODEL_REPLACED) {
        if (small_button(app, row, tr("app:playHere"))) {
            model_reconnect(app->model);
        }
        return;
    }
    if (small_button(app, row, tr("common:playOffline"))) {
        offer_offline(app);
    }
    if (model_status(app->model) == MODEL_BANNED) {
        if (small_button(app, row, tr("desktop:banDetails"))) {
            app_home(app, SCREEN_BAN, NULL);
        }
        return;
    }
    bool may_change = app_current(app) != SCREEN_SERVER && !model_is_playing(app->model);
    if (may_change && small_button(app, row, tr("app:changeServer"))) {
        app_home(app, SCREEN_SERVER, NULL);
    }
}

static void draw_connection(desktop_app *app, ui_rect strip) {
    ui_rect area = ui_centered(ui_inset(strip, 8, 4), 860, strip.h);
    ui_panel(app->ui, area);
    area = ui_inset(area, 14, 4);
    if (ui_portrait(app->ui)) {
        ui_rect row = ui_cut_bottom(&area, 40);
        offer_ways_on(app, &row);
    } else {
        offer_ways_on(app, &area);
    }
    const char *cause = model_status_cause(app->model);
    ui_rect heading = cause[0] ? ui_cut_top(&area, area.h / 2) : area;
    ui_text(app->ui, heading, model_status_text(app->model),
            UI_STYLE(.size = 14, .bold = true, .color = UI_GOLD));
    ui_text(app->ui, area, cause, UI_STYLE(.size = 12, .color = UI_SOFT, .shrink = true));
}

static void draw_toast(desktop_app *app) {
    ui_text_style style = {.size = 15, .align = UI_CENTER};
    ui_rect screen = ui_inset(ui_screen(app->ui), 28, 28);
    float width = SDL_min(ui_text_width(app->ui, app->toast, style) + 2, SDL_min(screen.w, 560));
    float height = ui_paragraph_height(app->ui, width, app->toast, style);
    ui_rect area = ui_centered(ui_cut_bottom(&screen, height), width, height);
    ui_panel(app->ui, ui_inset(area, -18, -12));
    ui_paragraph(app->ui, area, app->toast, style);
    ui_wake_at(app->ui, app->toast_until_ms);
}

void notices_draw(desktop_app *app, ui_rect strip) {
    if (strip.h > 0) {
        draw_connection(app, strip);
    }
    app_draw_question(app);
    if (ui_now_ms(app->ui) < app->toast_until_ms) {
        draw_toast(app);
    }
}
