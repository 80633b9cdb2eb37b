#include "client/sdl/records/arena.h"

#include <math.h>

#include "client/sdl/games/match3/heat.h"
#include "client/sdl/records/parts.h"

static const float HEAD_HEIGHT = 30;
static const float LANE_GAP = 14;
static const float BAR_WIDTH_MIN = 340;
static const ui_color HEAT_COLOR = 0xffb13dffU;

static void draw_lane(desktop_app *app, const replay_viewer *viewer, int side, ui_rect lane) {
    ui_context *ui = app->ui;
    game_view *view = viewer->views[side];
    ui_rect head = ui_inset(ui_cut_top(&lane, HEAD_HEIGHT), 5, 0);
    view_frame(view, ui, lane, (int64_t)viewer->tape.clock_ms);
    viewer_draw_grade(ui, viewer, side, lane);
    ui_text_style score = {.size = 16, .color = UI_GOLD, .bold = true, .align = UI_RIGHT};
    ui_text_style heat = {.size = 13, .color = HEAT_COLOR, .bold = true, .align = UI_RIGHT};
    ui_cut_right(&head, ui_text(ui, head, format_number(view_score(view)).text, score) + 10);
    ui_cut_right(&head,
                 ui_text(ui, head, heat_factor(message_int(view_state(view), FIELD(heat))).text, heat));
    ui_icon(ui, "flame", ui_centered(ui_cut_right(&head, 18), 14, 14), HEAT_COLOR);
    records_name(app, &head, viewer->tape.playbacks[side], UI_STYLE(.size = 15, .bold = true));
}

static tug_side side_of(const replay_viewer *viewer, int side) {
    if (side >= viewer->tape.sides) {
        return (tug_side){tr("battle:rival"), message_long(tape_state(&viewer->tape, 0), FIELD(rivalScore))};
    }
    return (tug_side){message_text(viewer->tape.playbacks[side], FIELD(name)),
                      view_score(viewer->views[side])};
}

void arena_draw(desktop_app *app, const replay_viewer *viewer, tug_bar *bar, ui_rect area) {
    float count = (float)viewer->tape.sides;
    float room = area.h - TUG_HEIGHT;
    float abreast = fminf((area.w - ((count - 1) * LANE_GAP)) / count, room - HEAD_HEIGHT);
    float stacked = fminf(area.w, (room / count) - HEAD_HEIGHT);
    bool stacks = stacked > abreast;
    float board = fmaxf(stacked, abreast);
    float width = stacks ? board : (count * (board + LANE_GAP)) - LANE_GAP;
    float height = (stacks ? count : 1) * (board + HEAD_HEIGHT);
    area = ui_centered(area, fmaxf(width, BAR_WIDTH_MIN), height + TUG_HEIGHT);
    ui_rect top = ui_cut_top(&area, TUG_HEIGHT);
    area = ui_centered(area, width, height);
    for (int side = 0; side < viewer->tape.sides; side++) {
        draw_lane(app, viewer, side,
                  stacks ? ui_row(area, side, viewer->tape.sides, 0)
                         : ui_column(area, side, viewer->tape.sides, LANE_GAP));
    }
    tug_draw(app->ui, bar, top, side_of(viewer, 0), side_of(viewer, 1),
             message_long(viewer->rules, FIELD(lead)));
}
