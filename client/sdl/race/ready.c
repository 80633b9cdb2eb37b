#include <math.h>

#include "client/sdl/race/emotes.h"
#include "client/sdl/race/room.h"

static const float READY_WIDTH = 208;
static const float START_WIDTH = 112;

static void offer_readiness(desktop_app *app, ui_rect button, const char *label) {
    const cJSON *room = model_room(app->model);
    const cJSON *seat = model_my_seat(app->model);
    bool ready = message_flag(seat, FIELD(ready));
    bool vacancy = !message_flag(room, FIELD(paired)) &&
                   message_count(room, FIELD(players)) < message_int(room, FIELD(seats));
    ui_button_style style = {.kind = ready ? UI_BUTTON_VIOLET : UI_BUTTON_GOLD, .is_default = true};
    style.disabled = !ready && !view_kind_of(message_text(room, FIELD(game)));
    if (seat && ui_button_ex(app->ui, button, ready ? tr("race:notReady") : label, style)) {
        race_expect(model_request(app->model, "ready", "ready:b", !ready));
    } else if (!seat && vacancy && ui_button_ex(app->ui, button, tr("race:takeSeat"), style)) {
        race_set_watching(app, false);
    }
}

void race_ready(desktop_app *app, ui_rect area, const char *label) {
    const cJSON *room = model_room(app->model);
    const char *my_id = model_player_id(app->model);
    bool may_start = race_may_start_now(room, my_id) && view_kind_of(message_text(room, FIELD(game)));
    bool seated = model_my_seat(app->model) != NULL;
    race_hint(app->ui, ui_cut_bottom(&area, 24),
              phrase_of("%s%s%s%s%s", seated ? "" : tr("race:youAreWatching"), seated ? "" : " ",
                        race_waiting_for(room, my_id).text, may_start ? " " : "",
                        may_start ? tr("race:startNowCost") : "")
                  .text);
    ui_rect button =
        ui_centered(area, may_start ? fminf(READY_WIDTH, area.w - 2 * START_WIDTH) : READY_WIDTH, 48);
    offer_readiness(app, button, label);
    race_emotes_button(
        app, (ui_rect){button.x - 10 - UI_BUTTON_HEIGHT, button.y + 2, UI_BUTTON_HEIGHT, UI_BUTTON_HEIGHT},
        UI_BUTTON_ROUND);
    // Beside the other, which so stays where it is.
    ui_rect beside = {button.x + button.w + 10, button.y + 2, START_WIDTH - 10, UI_BUTTON_HEIGHT};
    if (may_start && ui_button(app->ui, beside, tr("race:startNow"))) {
        race_expect(model_request(app->model, "start_race", ""));
    }
    race_emotes_tray(app, (ui_rect){area.x, 0, area.w, button.y - RACE_ROW_GAP});
}
