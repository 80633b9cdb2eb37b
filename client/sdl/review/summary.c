#include "client/sdl/review/summary.h"

#include <math.h>

#include "client/sdl/records/chart.h"
#include "client/sdl/review/parts.h"
#include "generated/review_figures.h"

#define DASH 5.0F
#define RING_SIZE 74.0F

static const ui_color TINTS[READING_SIDES] = REVIEW_SIDES;

typedef struct score_plot {
    ui_rect field;
    plot_axis axis;
    int64_t end_ms;
} score_plot;

static void draw_accuracy(ui_context *ui, ui_rect area, int accuracy, ui_color tint) {
    ui_rect ring = ui_centered(area, RING_SIZE, RING_SIZE);
    phrase_text figure = accuracy == READING_NO_ACCURACY ? phrase_of("–") : format_number(accuracy);
    ui_ring(ui, ui_center(ring), RING_SIZE / 2, 5, 1, UI_LINE);
    if (accuracy > 0) {
        ui_ring(ui, ui_center(ring), RING_SIZE / 2, 5, (float)accuracy / 100, tint);
    }
    ui_text(ui, ui_offset(ring, 0, -6), figure.text, UI_STYLE(.size = 22, .bold = true, .align = UI_CENTER));
    ui_text(ui, ui_offset(ui_centered(ring, 48, 14), 0, 12), tr("review:accuracy"),
            UI_STYLE(.size = 10, .color = UI_SOFT, .align = UI_CENTER, .shrink = true));
    ui_describe(ui, phrase_of("%s: %s", tr("review:accuracy"), figure.text).text, ring);
}

static void draw_figure(ui_context *ui, ui_rect area, const char *key, phrase_text value, ui_color color) {
    ui_describe(ui, phrase_of("%s: %s", tr(key), value.text).text, area);
    ui_text(ui, ui_cut_top(&area, 16), tr(key), RECORDS_HINT(.shrink = true));
    ui_text(ui, area, value.text, UI_STYLE(.size = 18, .bold = true, .color = color, .shrink = true));
}

static void draw_grade_counts(ui_context *ui, ui_rect row, const review_reading *reading) {
    for (int i = 0; i < READING_GRADES; i++) {
        const review_grade *grade = review_grade_at(i);
        ui_rect cell = ui_column(row, i, READING_GRADES, 3);
        int count = reading->grade_counts[i];
        ui_describe(ui,
                    TR("review:gradeCount", WITH(grade, review_grade_word(grade)), WITH(count, count)).text,
                    cell);
        review_badge(ui, ui_centered(ui_cut_left(&cell, 16), 16, 16), grade);
        ui_cut_left(&cell, 4);
        ui_cut_left(&cell, 4 + ui_text(ui, cell, format_number(count).text,
                                       UI_STYLE(.size = 13, .bold = true, .shrink = true)));
        ui_text(ui, cell, review_grade_word(grade), RECORDS_HINT(.shrink = true));
    }
}

void summary_card(ui_context *ui, ui_rect area, const review_reading *reading, int side) {
    ui_fill(ui, area, RECORDS_RADIUS, RECORDS_LIST);
    area = ui_inset(area, 10, 8);
    draw_grade_counts(ui, ui_offset(ui_cut_bottom(&area, 20), 0, 3), reading);
    draw_accuracy(ui, ui_cut_left(&area, RING_SIZE), reading->accuracy, TINTS[side]);
    ui_cut_left(&area, 12);
    ui_text(ui, ui_cut_top(&area, 24), reading->name.text,
            UI_STYLE(.size = 15, .bold = true, .color = TINTS[side]));
    area = ui_inset(area, 0, 5);
    draw_figure(ui, ui_column(area, 0, 3, 4), "common:score", format_number(reading->score), 0);
    draw_figure(ui, ui_column(area, 1, 3, 4), "review:deserved", format_number(reading->deserved), 0);
    draw_figure(ui, ui_column(area, 2, 3, 4), "review:luck", format_change((int)reading->luck),
                reading->luck < 0 ? UI_DANGER : UI_GOOD);
}

static float across(const score_plot *plot, int64_t at_ms) {
    return plot->field.x + plot->field.w * (float)at_ms / (float)plot->end_ms;
}

static ui_point place(const score_plot *plot, int64_t at_ms, int64_t points) {
    return (ui_point){across(plot, at_ms), plot->field.y + plot->field.h * plot_down(plot->axis, points)};
}

// One smooth line, seen through slits.
static void draw_dashes(ui_context *ui, const ui_point *points, int count, ui_color color) {
    ui_rect screen = ui_screen(ui);
    int dashes = (int)ceilf((points[count - 1].x - points[0].x) / (2 * DASH));
    for (int i = 0; i < dashes; i++) {
        ui_push_clip(ui, (ui_rect){points[0].x + (float)i * 2 * DASH, screen.y, 1.2F * DASH, screen.h});
        ui_polyline(ui, points, count, 1.8F, color);
        ui_pop_clip(ui);
    }
}

static void draw_side(ui_context *ui, const score_plot *plot, const review_reading *reading, int side) {
    ui_point scored[READING_TURNS_MAX + 1] = {0};
    ui_point deserved[READING_TURNS_MAX + 1] = {0};
    if (reading->moves <= 0) {
        return;
    }
    for (int i = 0; i <= reading->moves; i++) {
        scored[i] = place(plot, reading->points[i].at_ms, reading->points[i].scored);
        deserved[i] = place(plot, reading->points[i].at_ms, reading->points[i].deserved);
    }
    chart_shade(ui, scored, deserved, reading->moves + 1, ui_fade(TINTS[side], 0.16F));
    draw_dashes(ui, deserved, reading->moves + 1, ui_fade(TINTS[side], 0.85F));
    ui_polyline(ui, scored, reading->moves + 1, 2.4F, TINTS[side]);
    ui_circle(ui, scored[reading->moves], 3.5F, TINTS[side]);
}

// So that colour is not needed to tell two lines apart.
static void name_line(ui_context *ui, const score_plot *plot, const review_reading *reading, int side,
                      bool is_higher) {
    const review_point *last = &reading->points[reading->moves];
    ui_point end = place(plot, last->at_ms, (is_higher ? max_i64 : min_i64)(last->scored, last->deserved));
    ui_rect field = plot->field;
    ui_rect label = {fmaxf(end.x - 100, field.x + 4), end.y + (is_higher ? -19.0F : 12.0F), 100, 16};
    bool is_beside = end.x + 108 < field.x + field.w;
    if (is_beside) {
        label = (ui_rect){end.x + 8, end.y - 8, 100, 16};
    }
    label.y = ui_clamp(label.y, field.y - 14, field.y + field.h - 16);
    ui_text(ui, label, reading->name.text,
            UI_STYLE(.size = 11.5F, .bold = true, .color = TINTS[side],
                     .align = is_beside ? UI_LEFT : UI_RIGHT, .outline = UI_NIGHT));
}

static void draw_legend(ui_context *ui, ui_rect line) {
    for (int dashed = 0; dashed < 2; dashed++) {
        ui_rect sample = ui_centered(ui_cut_left(&line, 26), 26, 2);
        for (int i = 0; i < (dashed ? 3 : 1); i++) {
            ui_fill(ui, (ui_rect){sample.x + 10 * (float)i, sample.y, dashed ? 6 : 26, 2}, 0, UI_TEXT);
        }
        ui_cut_left(&line, 6);
        ui_cut_left(&line, 14 + ui_text(ui, line, tr(dashed ? "review:deserved" : "common:score"),
                                        RECORDS_HINT(.shrink = true)));
    }
}

// Marks the move nearest to `x`, and gives its figures.
static phrase_text point_out(ui_context *ui, const score_plot *plot, const review_reading *reading, float x) {
    int move = 1;
    for (int i = 2; i <= reading->moves; i++) {
        float distance = fabsf(across(plot, reading->points[i].at_ms) - x);
        move = distance < fabsf(across(plot, reading->points[move].at_ms) - x) ? i : move;
    }
    const review_point *point = &reading->points[move];
    ui_fill(ui, (ui_rect){across(plot, point->at_ms), plot->field.y, 1, plot->field.h}, 0, UI_SOFT);
    ui_circle(ui, place(plot, point->at_ms, point->scored), 4.5F, TINTS[0]);
    return phrase_of("%s · %s %s · %s %s", TR("review:moveNumber", WITH(move, move)).text, tr("common:score"),
                     format_number(point->scored).text, tr("review:deserved"),
                     format_number(point->deserved).text);
}

void summary_plot(ui_context *ui, ui_rect area, const review_reading *readings, int count, bool is_mine) {
    score_plot plot = {.field = {area.x + 56, area.y + 16, area.w - 72, area.h - 46}, .end_ms = 1};
    int64_t most = 1;
    for (int side = 0; side < count; side++) {
        const review_point *last = &readings[side].points[readings[side].moves];
        most = max_i64(most, max_i64(last->scored, last->deserved));
        plot.end_ms = max_i64(plot.end_ms, last->at_ms);
    }
    plot.axis = plot_axis_over(0, most);
    int64_t scored = readings->points[readings->moves].scored;
    phrase_text words = TR(is_mine ? "review:plotMine" : "review:plotWords", WITH(name, readings->name.text),
                           WITH(score, scored), WITH(deserved, readings->deserved));
    ui_describe(ui, words.text, plot.field);
    ui_fill(ui, area, RECORDS_RADIUS, RECORDS_LIST);
    chart_grid(ui, plot.field, plot.axis, true);
    if (count > 1) {
        draw_side(ui, &plot, &readings[1], 1);
    }
    draw_side(ui, &plot, &readings[0], 0);
    if (count > 1) {
        bool leads = scored >= readings[1].points[readings[1].moves].scored;
        name_line(ui, &plot, &readings[0], 0, leads);
        name_line(ui, &plot, &readings[1], 1, !leads);
    }
    ui_rect line = {plot.field.x, plot.field.y + plot.field.h + 6, plot.field.w, 18};
    ui_pointer pointer = ui_claim_pointer(ui, plot.field);
    if (pointer.hover && readings->moves > 0) {
        ui_text(ui, line, point_out(ui, &plot, readings, pointer.at.x).text,
                RECORDS_HINT(.bold = true, .shrink = true));
        return;
    }
    ui_cut_right(&line,
                 ui_text(ui, line, format_minutes(plot.end_ms / 1000).text, RECORDS_HINT(.align = UI_RIGHT)));
    draw_legend(ui, line);
}
