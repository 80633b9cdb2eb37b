#include "client/sdl/records/viewer.h"

#include <math.h>

#include "client/sdl/records/parts.h"
#include "client/sdl/review/parts.h"

enum {
    JUMP_MS = 5000,
    CLOCK_STEP_MS = 50, // Between moves only the clock and the slider change.
};

static const char *const SPEEDS[TAPE_SPEEDS] = {"0.5×", "1×", "2×", "4×"};

static const cJSON *latest_judgement(const replay_viewer *viewer, int side) {
    return tape_judgement(&viewer->tape, tape_latest_move(&viewer->tape, side), viewer->reviews[side]);
}

static void show_state(replay_viewer *viewer) {
    const replay_tape *tape = &viewer->tape;
    for (int side = 0; side < tape->sides; side++) {
        const cJSON *judged = viewer->comparing ? latest_judgement(viewer, side) : NULL;
        const cJSON *state =
            judged ? tape_state_after(tape, side, tape_latest_move(tape, side)) : tape_state(tape, side);
        const char *played = message_text(judged, FIELD(move));
        view_show(viewer->views[side], state, false);
        bool was_best = review_grade_of(judged) == review_grade_at(0);
        view_compare(viewer->views[side], was_best ? NULL : played,
                     was_best ? played : message_text(judged, FIELD(best)));
        if (side == 0) {
            tally_reset(&viewer->tally, viewer->rules, state);
        }
    }
}

// The turns that the tape has just passed, and at its end what time alone did, as in a finale.
static void animate_since(replay_viewer *viewer, int made) {
    const replay_tape *tape = &viewer->tape;
    for (; made < tape->made; made++) {
        view_play(viewer->views[tape->turns[made].side], tape->turns[made].turn, tape_rate(tape));
    }
    for (int side = 0; tape_has_ended(tape) && side < tape->sides; side++) {
        view_update(viewer->views[side], tape_state(tape, side));
    }
}

static int moves_made(const replay_tape *tape) {
    return tape_moves_among(tape, tape->made);
}

static void seek(replay_viewer *viewer, double clock_ms) {
    tape_seek(&viewer->tape, clock_ms);
    show_state(viewer);
}

static void step_to(replay_viewer *viewer, int moves) {
    tape_step_to(&viewer->tape, moves);
    show_state(viewer);
}

static void step_on(replay_viewer *viewer) {
    int made = viewer->tape.made;
    if (viewer->comparing) {
        step_to(viewer, moves_made(&viewer->tape) + 1);
        return;
    }
    show_state(viewer);
    if (!tape_has_ended(&viewer->tape)) {
        tape_step_to(&viewer->tape, moves_made(&viewer->tape) + 1);
        animate_since(viewer, made);
    }
}

static void toggle(ui_context *ui, replay_viewer *viewer) {
    bool starts_again = tape_has_ended(&viewer->tape);
    tape_set_playing(&viewer->tape, !viewer->tape.playing);
    viewer->drawn_ms = ui_now_ms(ui);
    if (starts_again || viewer->comparing) {
        viewer->comparing = false;
        show_state(viewer);
    }
}

bool viewer_open(desktop_app *app, replay_viewer *viewer, const cJSON *playback, const cJSON *rival) {
    viewer->rules = message_item(playback, FIELD(rules));
    bool is_open = tape_open(&viewer->tape, playback, rival);
    for (int side = 0; is_open && side < viewer->tape.sides; side++) {
        viewer->views[side] =
            view_create(&(view_options){.game = message_text(playback, FIELD(game)),
                                        .watching = true,
                                        .sound = side == 0 ? app->sound : NULL,
                                        .rules = viewer->rules,
                                        .rules_version = message_int(playback, FIELD(rulesVersion))});
    }
    if (!viewer->views[0]) {
        viewer_close(viewer);
        return false;
    }
    app_set_game(app, view_kind_of(message_text(playback, FIELD(game))));
    show_state(viewer);
    toggle(app->ui, viewer);
    return true;
}

void viewer_close(replay_viewer *viewer) {
    for (int side = 0; side < TAPE_SIDES_MAX && viewer->views[side]; side++) {
        view_destroy(viewer->views[side]);
    }
    tape_close(&viewer->tape);
    *viewer = (replay_viewer){0};
}

static void take_input(ui_context *ui, replay_viewer *viewer) {
    replay_tape *tape = &viewer->tape;
    ui_action action = ui_take_action(ui);
    if (action == UI_ACTION_ACCEPT) {
        toggle(ui, viewer);
    } else if (action == UI_ACTION_LEFT) {
        step_to(viewer, moves_made(tape) - 1);
    } else if (action == UI_ACTION_RIGHT) {
        step_on(viewer);
    } else if (action == UI_ACTION_UP || action == UI_ACTION_DOWN) {
        tape_change_speed(tape, action == UI_ACTION_UP ? 1 : -1);
    } else if (ui_key(ui, SDLK_PAGEUP)) {
        seek(viewer, tape->clock_ms + JUMP_MS);
    } else if (ui_key(ui, SDLK_PAGEDOWN)) {
        seek(viewer, tape->clock_ms - JUMP_MS);
    } else if (ui_key(ui, SDLK_HOME)) {
        step_to(viewer, 0);
    } else if (ui_key(ui, SDLK_END)) {
        step_to(viewer, tape->count + 1);
    }
}

void viewer_advance(ui_context *ui, replay_viewer *viewer) {
    take_input(ui, viewer);
    int made = viewer->tape.made;
    bool was_playing = viewer->tape.playing;
    tape_advance(&viewer->tape, (double)(ui_now_ms(ui) - viewer->drawn_ms));
    if (was_playing) {
        animate_since(viewer, made);
    }
    viewer->drawn_ms = ui_now_ms(ui);
    if (viewer->tape.playing) {
        ui_wake_at(ui, ui_now_ms(ui) + CLOCK_STEP_MS);
    }
}

static void follow_board(desktop_app *app, replay_viewer *viewer) {
    int64_t now_ms = ui_now_ms(app->ui);
    if (!app->game->classic_table) {
        tally_follow(&viewer->tally, view_state(viewer->views[0]), view_score(viewer->views[0]), now_ms);
        return;
    }
    tally_count_to(&viewer->tally, view_score(viewer->views[0]), now_ms);
    if (tally_reach(&viewer->tally, view_state(viewer->views[0]), now_ms)) {
        sound_play(app->sound, "levelUp", 0);
    }
}

void viewer_draw(desktop_app *app, replay_viewer *viewer, const play_layout *layout) {
    play_tally *tally = &viewer->tally;
    int64_t clock_ms = (int64_t)viewer->tape.clock_ms;
    view_frame(viewer->views[0], app->ui, layout->board, clock_ms);
    follow_board(app, viewer);
    tally->running = viewer->tape.playing;
    if (tally_set_clock(tally, clock_ms) && tally->running) {
        sound_play(app->sound, "tick", 0);
    }
    play_draw_hud(app, layout, tally, tape_state(&viewer->tape, 0), viewer->rules);
    viewer_draw_grade(app->ui, viewer, 0, layout->board);
}

void viewer_draw_grade(ui_context *ui, const replay_viewer *viewer, int side, ui_rect board) {
    ui_rect edge = {board.x, board.y + board.h - ui_clamp(0.025F * board.h, 5, 15), board.w,
                    REVIEW_CHIP_HEIGHT};
    review_chip(ui, edge, latest_judgement(viewer, side), board.w >= 190);
}

void viewer_offer_better(ui_context *ui, replay_viewer *viewer, ui_rect area) {
    ui_button_style style = {.kind = viewer->comparing ? UI_BUTTON_GOLD : UI_BUTTON_SMALL,
                             .icon = viewer->comparing ? "check" : "eye",
                             .caption = tr("review:better"),
                             .disabled = !viewer->reviews[0] && !viewer->reviews[1]};
    if (!ui_button_ex(ui, area, tr("review:showBetter"), style) &&
        (style.disabled || !review_takes_better_key(ui))) {
        return;
    }
    viewer->comparing = !viewer->comparing;
    step_to(viewer, SDL_max(moves_made(&viewer->tape), viewer->comparing));
    ui_animate(ui);
    if (!ui_using_keys(ui)) {
        ui_clear_focus(ui);
    }
}

// A worse move's mark is longer. A battle's second side has its marks below the track.
static void draw_grade_marks(ui_context *ui, const replay_viewer *viewer, ui_rect slider) {
    const replay_tape *tape = &viewer->tape;
    ui_rect track = ui_centered(slider, slider.w - 18, 10);
    for (int at = 0; at < tape->count; at++) {
        const tape_turn *turn = &tape->turns[at];
        const cJSON *judged =
            turn->own <= READING_TURNS_MAX ? tape_judgement(tape, at, viewer->reviews[turn->side]) : NULL;
        const review_grade *grade = review_grade_of(judged);
        if (grade) {
            float share = (float)message_long(turn->turn, FIELD(atMs)) / fmaxf(1, (float)tape->end_ms);
            float height = 2 + 2.4F * (float)(grade - review_grade_at(0));
            ui_fill(ui,
                    (ui_rect){track.x + track.w * ui_clamp(share, 0, 1) - 1,
                              turn->side == 0 ? track.y - height : track.y + track.h, 2, height},
                    0, grade->tint);
        }
    }
}

static bool draw_position(ui_context *ui, replay_viewer *viewer, ui_rect *area) {
    const replay_tape *tape = &viewer->tape;
    double end_ms = fmax((double)tape->end_ms, 1);
    ui_rect line = ui_cut_top(area, 18);
    phrase_text move =
        TR("records:moveOf", WITH(move, moves_made(tape)), WITH(count, tape_moves_among(tape, tape->count)));
    ui_text(ui, ui_cut_left(&line, line.w / 2), move.text, RECORDS_HINT(.shrink = true));
    ui_textf(ui, line, RECORDS_HINT(.align = UI_RIGHT, .shrink = true), "%s / %s",
             format_minutes((int64_t)tape->clock_ms / 1000).text, format_minutes(tape->end_ms / 1000).text);
    float share = (float)(tape->clock_ms / end_ms);
    ui_rect slider = ui_cut_top(area, 28);
    draw_grade_marks(ui, viewer, slider);
    bool used = ui_slider(ui, slider, tr("records:position"), &share, (float)fmin(JUMP_MS / end_ms, 0.1));
    if (used) {
        seek(viewer, share * end_ms);
    }
    return used;
}

static bool round_button(ui_context *ui, ui_rect row, int index, const char *icon, const char *label) {
    ui_rect area = ui_centered(ui_column(row, index, 3, 0), UI_BUTTON_HEIGHT, UI_BUTTON_HEIGHT);
    return ui_button_ex(ui, area, label, UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = icon, .repeats = true));
}

// One widget for both, so that it keeps the focus.
static bool toggle_button(ui_context *ui, ui_rect row, bool playing) {
    ui_rect area = ui_centered(row, UI_BUTTON_HEIGHT, UI_BUTTON_HEIGHT);
    ui_state use = ui_hotspot(ui, area, tr("records:playOrPause"), area.h / 2);
    ui_fill(ui, ui_offset(area, 0, 3), area.h / 2, 0xa1550affU);
    area = ui_offset(area, 0, use.held ? 2 : 0);
    ui_box(ui, area,
           (ui_box_style){
               .radius = area.h / 2, .top = use.hover ? 0xfff6c8ffU : 0xffe98cffU, .bottom = 0xf5a21cffU});
    ui_icon(ui, playing ? "pause" : "play", ui_centered(area, 22, 22), UI_INK);
    ui_describe(ui, playing ? tr("records:playing") : tr("records:paused"), area);
    return use.clicked;
}

static bool draw_buttons(ui_context *ui, replay_viewer *viewer, ui_rect row) {
    bool back = round_button(ui, row, 0, "previous", tr("records:previousMove"));
    bool toggled = toggle_button(ui, row, viewer->tape.playing);
    bool on = round_button(ui, row, 2, "next", tr("records:nextMove"));
    if (back) {
        step_to(viewer, moves_made(&viewer->tape) - 1);
    } else if (toggled) {
        toggle(ui, viewer);
    } else if (on) {
        step_on(viewer);
    }
    return back || toggled || on;
}

void viewer_controls(ui_context *ui, replay_viewer *viewer, ui_rect area, bool tall) {
    ui_glass(ui, area);
    area = ui_inset(area, 10, 10);
    bool used = draw_position(ui, viewer, &area);
    ui_rect buttons = tall ? ui_cut_left(&area, 156) : ui_cut_top(&area, 62);
    used |= draw_buttons(ui, viewer, ui_centered(buttons, tall ? 148 : 165, UI_BUTTON_HEIGHT));
    used |= ui_tabs(ui, ui_centered(area, area.w, 38), SPEEDS, TAPE_SPEEDS, &viewer->tape.speed);
    if (used) {
        ui_animate(ui);
    }
    // After a click, Space and the arrows are still the replay's.
    if (used && !ui_using_keys(ui)) {
        ui_clear_focus(ui);
    }
}
