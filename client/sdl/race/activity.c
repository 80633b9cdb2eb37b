#include "client/sdl/race/activity.h"

#include "client/sdl/race/choices.h"
#include "client/sdl/race/words.h"
#include "common/engine/base.h"

static const float DOT_WIDTH = 18;

static struct {
    cJSON *latest;
    int64_t due_ms;
} activity;

static bool is_offered(const desktop_app *app) {
    return model_status(app->model) == MODEL_ONLINE && model_offers(app->model, "activity");
}

const cJSON *race_activity(desktop_app *app) {
    if (!is_offered(app) || ui_is_hidden(app->ui)) {
        return NULL;
    }
    if (ui_now_ms(app->ui) >= activity.due_ms) {
        activity.due_ms = ui_now_ms(app->ui) + message_int(race_choices(), "activityEveryMs");
        model_request(app->model, "activity", "");
    }
    ui_wake_at(app->ui, activity.due_ms);
    return activity.latest;
}

void race_refresh_activity(void) {
    activity.due_ms = 0;
}

phrase_text race_headcount(const cJSON *latest) {
    phrase_text words = TR("race:online", WITH(count, message_int(latest, FIELD(online))));
    int64_t searching = 0;
    MESSAGE_EACH (queue, latest, FIELD(searching)) {
        searching += message_int(queue, FIELD(count));
    }
    race_list_add(&words, searching > 0 ? TR("race:searchers", WITH(count, searching)).text : "");
    return words;
}

ui_rect race_draw_live_line(ui_context *ui, ui_rect line, const char *words) {
    ui_text_style style = {.size = 13.5F, .bold = true, .shrink = true};
    ui_rect taken = ui_centered(line, DOT_WIDTH + ui_text_width(ui, words, style) + 1, line.h);
    ui_rect rest = taken;
    ui_point dot = ui_center(ui_cut_left(&rest, DOT_WIDTH));
    ui_glow(ui, dot, 9, ui_fade(UI_GOOD, 0.6F));
    ui_circle(ui, dot, 4, UI_GOOD);
    ui_text(ui, rest, words, style);
    return taken;
}

void race_draw_pulse(desktop_app *app, ui_rect line) {
    const cJSON *latest = race_activity(app);
    if (!is_offered(app)) {
        return;
    }
    phrase_text words = latest ? race_headcount(latest) : phrase_of("%s", tr("race:live"));
    int rooms = message_count(latest, FIELD(rooms));
    if (message_has(latest, FIELD(duel))) {
        race_list_add(&words, tr("race:duelIsOn"));
    } else if (rooms > 0) {
        race_list_add(&words, TR("race:openRooms", WITH(count, rooms)).text);
    }
    ui_rect taken = race_draw_live_line(app->ui, ui_inset(line, DOT_WIDTH, 0), words.text);
    ui_state link = ui_hotspot(app->ui, ui_inset(taken, -DOT_WIDTH, 0), tr("race:live"), line.h / 2);
    ui_rect arrow = {taken.x + taken.w, line.y, DOT_WIDTH, line.h};
    ui_icon(app->ui, "forward", ui_centered(arrow, 11, 11), link.hover ? UI_GOLD : UI_SOFT);
    if (link.clicked) {
        app_go(app, SCREEN_LIVE, NULL);
    }
}

void race_forget_activity(void) {
    cJSON_Delete(activity.latest);
    activity.latest = NULL;
}

void race_activity_observe(desktop_app *app, const char *type, const cJSON *message) {
    (void)app;
    if (text_equal(type, "activity")) {
        race_forget_activity();
        activity.latest = cJSON_Duplicate(message, true);
    } else if (text_equal(type, "welcome") || text_equal(type, "left")) {
        race_forget_activity();
        race_refresh_activity();
    }
}
