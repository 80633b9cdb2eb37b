// A room between races: its code, who is here, and who is ready.

#include <math.h>

#include "client/sdl/core/text.h"
#include "client/sdl/race/emotes.h"
#include "client/sdl/race/room.h"

enum {
    COPIED_MS = 2500
};

// The sheet keeps its size, so that no control moves as seats and settings change.
static const float WIDE_HEIGHT = 640;
static const float UPRIGHT_HEIGHT = 780;
static const float INVITE_HEIGHT = 156;
static const float COUNT_HEIGHT = 32;
static const float SEAT_HEIGHT = 53;
static const float OPEN_SEAT_HEIGHT = 34;

static void draw_code(ui_context *ui, ui_rect area, const char *code) {
    ui_rect row = ui_centered(area, 280, area.h);
    ui_describe(ui, TR("race:codeIs", WITH(code, code)).text, row);
    for (int index = 0; index < RACE_CODE_LENGTH && code[index]; index++) {
        ui_rect box = ui_column(row, index, RACE_CODE_LENGTH, 6);
        ui_box(
            ui, box,
            (ui_box_style){.radius = 11, .top = ui_themed(ui, UI_WELL), .border = ui_fade(UI_GOLD, 0.55F)});
        ui_text(ui, box, (char[]){code[index], '\0'},
                UI_STYLE(.size = 38, .bold = true, .gold = true, .align = UI_CENTER));
    }
}

static void draw_invite(desktop_app *app, race_room_view *view, ui_rect area) {
    ui_context *ui = app->ui;
    const char *code = message_text(model_room(app->model), FIELD(code));
    char link[MODEL_LINK_SIZE];
    model_link(app->model, "room", code, link);
    ui_caption(ui, ui_cut_top(&area, 22), tr("race:roomCode"));
    draw_code(ui, ui_cut_top(&area, 58), code);
    race_hint(ui, ui_cut_top(&area, 28), link);
    bool copied = ui_now_ms(ui) < view->copied_until_ms;
    if (copied) {
        ui_wake_at(ui, view->copied_until_ms);
    }
    if (ui_button_ex(ui, ui_centered(ui_cut_top(&area, 42), 200, 42),
                     copied ? tr("race:linkCopied") : tr("race:invite"),
                     UI_BUTTON(.icon = copied ? "check" : "share"))) {
        ui_copy(link);
        view->copied_until_ms = ui_now_ms(ui) + COPIED_MS;
        ui_animate(ui);
    }
}

static bool is_host(desktop_app *app) {
    return message_is(model_room(app->model), FIELD(hostId), model_player_id(app->model));
}

static void draw_tags(desktop_app *app, ui_rect line, const cJSON *seat) {
    ui_context *ui = app->ui;
    if (seat == model_my_seat(app->model)) {
        const char *label = tr("race:rename");
        if (ui_hotspot(ui, (ui_rect){line.x, line.y, race_chip_width(ui, label), line.h}, label, 9).clicked) {
            app_go(app, SCREEN_PLAYER, NULL);
        }
        race_tag(ui, &line, label, UI_GOLD);
    }
    race_tag_wins(ui, &line, race_series(app), message_text(seat, FIELD(id)), message_int(seat, FIELD(wins)));
    if (message_is(model_room(app->model), FIELD(hostId), message_text(seat, FIELD(id)))) {
        race_tag(ui, &line, tr("race:host"), UI_SOFT);
    }
    race_tag(ui, &line, race_machine_label(seat), RACE_MACHINE_COLOR);
    race_tag(ui, &line, race_rating(seat, FIELD(rating)).text, UI_SOFT);
}

static void offer_removal(desktop_app *app, ui_rect area, const cJSON *seat) {
    phrase_text label = TR("race:remove", WITH(name, message_text(seat, FIELD(name))));
    ui_state cross = ui_hotspot(app->ui, area, label.text, area.w / 2);
    ui_icon(app->ui, "close", ui_centered(area, 16, 16), cross.hover ? UI_DANGER : UI_SOFT);
    if (cross.clicked) {
        race_expect(model_request(app->model, "remove_player", "playerId:s", message_text(seat, FIELD(id))));
    }
}

static void draw_seat(desktop_app *app, ui_rect row, const cJSON *seat) {
    ui_context *ui = app->ui;
    bool own = seat == model_my_seat(app->model);
    bool ready = message_flag(seat, FIELD(ready));
    race_row_ground(ui, row, own);
    row = ui_inset(row, 10, 6);
    ui_rect mark = ui_cut_left(&row, 30);
    ui_circle(ui, ui_center(mark), 15, ready ? UI_GOOD : UI_LINE);
    ui_icon(ui, ready ? "check" : "player", ui_centered(mark, 17, 17), ready ? 0x06361cffU : UI_SOFT);
    ui_cut_left(&row, 10);
    if (is_host(app) && !own) {
        offer_removal(app, ui_offset(ui_centered(ui_cut_right(&row, 32), 32, 32), 4, 0), seat);
    }
    const char *readiness = ready ? tr("race:ready") : tr("race:notReady");
    ui_text_style state = {.size = 12, .bold = true, .align = UI_RIGHT, .color = ready ? UI_GOOD : UI_SOFT};
    if (!message_flag(seat, FIELD(connected))) {
        readiness = tr("race:away");
        state.color = UI_DANGER;
    }
    ui_cut_right(&row, ui_text(ui, row, readiness, state) + 4);
    bool tagged = own || race_series(app) || message_int(seat, FIELD(wins)) > 0 ||
                  message_has(seat, FIELD(rating)) || race_machine_label(seat)[0] ||
                  message_is(model_room(app->model), FIELD(hostId), message_text(seat, FIELD(id)));
    draw_tags(app, ui_cut_bottom(&row, tagged ? 19 : 0), seat);
    ui_text(ui, row, message_text(seat, FIELD(name)), UI_STYLE(.size = 15, .bold = true));
    race_emote_bubble(ui, ui_centered((ui_rect){row.x, mark.y, row.w - 6, mark.h}, row.w, RACE_BUBBLE_HEIGHT),
                      message_text(seat, FIELD(id)));
}

// Upright, the host's controls need the space; the count still tells of open seats.
static int open_seats(desktop_app *app) {
    const cJSON *room = model_room(app->model);
    int seats = message_int(room, FIELD(seats));
    int open = (seats < RACERS_MAX ? seats : RACERS_MAX) - message_count(room, FIELD(players));
    return open > 0 && !ui_portrait(app->ui) ? open : 0;
}

static float people_height(desktop_app *app) {
    const cJSON *room = model_room(app->model);
    return RACE_TERMS_HEIGHT + race_series_height(app) + COUNT_HEIGHT +
           (float)message_count(room, FIELD(players)) * (SEAT_HEIGHT + RACE_ROW_GAP) +
           (float)open_seats(app) * (OPEN_SEAT_HEIGHT + RACE_ROW_GAP);
}

static void draw_count(desktop_app *app, ui_rect line) {
    const cJSON *room = model_room(app->model);
    int people = 0;
    MESSAGE_EACH (seat, room, FIELD(players)) {
        people += !message_has(seat, FIELD(house));
    }
    if (model_my_seat(app->model) && !message_flag(room, FIELD(paired)) && people > 1 &&
        ui_button_ex(app->ui, ui_inset(ui_cut_right(&line, 112), 0, 3), tr("race:justWatch"),
                     UI_BUTTON(.kind = UI_BUTTON_SMALL, .icon = "eye"))) {
        race_set_watching(app, true);
    }
    phrase_text count = TR("race:seated", WITH(count, message_count(room, FIELD(players))),
                           WITH(seats, message_int(room, FIELD(seats))));
    if (message_int(room, FIELD(watchers)) > 0) {
        count = phrase_of("%s · %s", count.text,
                          TR("race:watcherCount", WITH(count, message_int(room, FIELD(watchers)))).text);
    }
    ui_text(app->ui, line, count.text,
            UI_STYLE(.size = 11, .bold = true, .caps = true, .color = UI_SOFT, .shrink = true));
}

static void draw_people(desktop_app *app, ui_rect area) {
    const cJSON *room = model_room(app->model);
    race_draw_terms(app, ui_cut_top(&area, RACE_TERMS_HEIGHT));
    race_draw_series(app, ui_cut_top(&area, race_series_height(app)));
    draw_count(app, ui_cut_top(&area, COUNT_HEIGHT));
    MESSAGE_EACH (seat, room, FIELD(players)) {
        draw_seat(app, ui_cut_top(&area, SEAT_HEIGHT), seat);
        ui_cut_top(&area, RACE_ROW_GAP);
    }
    for (int index = open_seats(app); index > 0; index--) {
        ui_rect row = ui_cut_top(&area, OPEN_SEAT_HEIGHT);
        ui_box(app->ui, row, (ui_box_style){.radius = 14, .top = 0x08031c20U, .border = UI_LINE});
        race_hint(app->ui, row, tr("race:openSeat"));
        ui_cut_top(&area, RACE_ROW_GAP);
    }
}

static float controls_height(desktop_app *app) {
    return INVITE_HEIGHT + (is_host(app) ? race_host_height(model_room(app->model)) : 0);
}

static void draw_controls(desktop_app *app, race_room_view *view, ui_rect area) {
    draw_invite(app, view, ui_cut_top(&area, INVITE_HEIGHT));
    if (is_host(app)) {
        race_draw_host(app, view, area);
    }
}

static ui_rect begin_column(ui_context *ui, ui_rect area, ui_scroll *scroll, float height) {
    return ui_inset(ui_begin_scroll(ui, area, scroll, height), 3, 0);
}

static void draw_upright(desktop_app *app, race_room_view *view, ui_rect area) {
    float seating = is_host(app) ? RACE_SETTING_HEIGHT + RACE_ROW_GAP : 0;
    area =
        begin_column(app->ui, area, &view->lobby_scroll, controls_height(app) + seating + people_height(app));
    draw_invite(app, view, ui_cut_top(&area, INVITE_HEIGHT));
    draw_people(app, ui_cut_top(&area, people_height(app)));
    if (is_host(app)) {
        race_draw_seating(app, ui_cut_top(&area, RACE_SETTING_HEIGHT));
        race_draw_host(app, view, area);
    }
    ui_end_scroll(app->ui);
}

static void draw_wide(desktop_app *app, race_room_view *view, ui_rect area) {
    ui_rect people = ui_cut_right(&area, area.w * 0.5F);
    ui_cut_right(&area, 18);
    draw_controls(app, view, begin_column(app->ui, area, &view->lobby_scroll, controls_height(app)));
    ui_end_scroll(app->ui);
    ui_rect seating = ui_cut_bottom(&people, is_host(app) ? RACE_SETTING_HEIGHT + RACE_ROW_GAP : 0);
    draw_people(app, begin_column(app->ui, people, &view->seats_scroll, people_height(app)));
    ui_end_scroll(app->ui);
    if (is_host(app)) {
        race_draw_seating(app, ui_inset(seating, 3, 0));
    }
}

// What a player who may not have met the room's game or mode is told, if anything.
static phrase_text lesson_for(desktop_app *app) {
    const cJSON *room = model_room(app->model);
    const view_kind *kind = view_kind_of(message_text(room, FIELD(game)));
    if (!kind) {
        return phrase_of("%s", tr("race:programLacksRoomGame"));
    }
    bool newcomer = model_my_seat(app->model) && !model_has_seen_tutorial(app->model, kind->game);
    bool first_battle = race_is_battle(room) && message_int(room, FIELD(round)) <= 1;
    return phrase_of("%s%s%s", newcomer ? tr(kind->how_to_play) : "", newcomer && first_battle ? " " : "",
                     first_battle ? tr("race:battleBrief") : "");
}

void race_draw_lobby(desktop_app *app, race_room_view *view, ui_rect bounds) {
    const cJSON *room = model_room(app->model);
    int round = message_int(room, FIELD(round));
    phrase_text title = TR(round > 1 ? "race:round" : "race:room", WITH(round, round));
    phrase_text lesson = lesson_for(app);
    float width = fminf(bounds.w - 20, ui_portrait(app->ui) ? RACE_SHEET_WIDTH : 832);
    ui_text_style lesson_style = {.size = 13, .color = UI_GOLD, .align = UI_CENTER};
    float lesson_height =
        lesson.text[0] ? ui_paragraph_height(app->ui, width - 32, lesson.text, lesson_style) + 8 : 0;
    float foot = RACE_STAKES_HEIGHT + RACE_READY_HEIGHT + RACE_ROW_GAP;
    float height = ui_portrait(app->ui) ? UPRIGHT_HEIGHT : WIDE_HEIGHT;
    bool back = false;
    ui_rect area = app_sheet(app, bounds, title.text, width, height, &back);
    ui_rect footer = ui_cut_bottom(&area, foot);
    ui_paragraph(app->ui, ui_offset(ui_cut_bottom(&area, lesson_height), 0, 4), lesson.text, lesson_style);
    (ui_portrait(app->ui) ? draw_upright : draw_wide)(app, view, area);
    race_room_stakes(app->ui, ui_cut_top(&footer, foot - RACE_READY_HEIGHT), model_room(app->model));
    race_ready(app, footer, tr("race:ready"));
    if (back) {
        race_go_home(app);
    }
}
