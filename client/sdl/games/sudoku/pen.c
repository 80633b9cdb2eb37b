#include "client/sdl/games/sudoku/pen.h"

#include <cJSON.h>
#include <math.h>
#include <stdlib.h>

#include "client/sdl/core/assets.h"
#include "client/sdl/ui/paint.h"

enum {
    STROKE_BOX = 100,
    LINES_PER_CURVE = 10,
    LINES_MAX = 8 * LINES_PER_CURVE,
    WRITING_STAGES = 8, // Each is painted once.
};

#define NIB_RADIUS 3.5F

typedef struct handwriting {
    int digit;
    int stage;
} handwriting;

typedef struct pen_line {
    ui_point from, to;
} pen_line;

static ui_point read_point(char **text) {
    float x = (float)strtol(*text, text, 10);
    return (ui_point){x, (float)strtol(*text, text, 10)};
}

static ui_point curve_at(const ui_point p[4], float t) {
    float s = 1 - t;
    const float w[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    return (ui_point){w[0] * p[0].x + w[1] * p[1].x + w[2] * p[2].x + w[3] * p[3].x,
                      w[0] * p[0].y + w[1] * p[1].y + w[2] * p[2].y + w[3] * p[3].y};
}

// An SVG path of `M` and `C` alone.
static int flatten(char *path, pen_line lines[LINES_MAX]) {
    ui_point curve[4] = {0};
    int count = 0;
    while (*path && count < LINES_MAX) {
        char command = *path++;
        if (command == 'M') {
            curve[3] = read_point(&path);
        } else if (command == 'C') {
            curve[0] = curve[3];
            for (int i = 1; i < 4; i++) {
                curve[i] = read_point(&path);
            }
            for (int i = 0; i < LINES_PER_CURVE; i++) {
                lines[count++] = (pen_line){curve_at(curve, (float)i / LINES_PER_CURVE),
                                            curve_at(curve, (float)(i + 1) / LINES_PER_CURVE)};
            }
        }
    }
    return count;
}

static SDL_Surface *paint(const void *subject, int width_px, int height_px) {
    const handwriting *hand = subject;
    cJSON *digits = cJSON_Parse(asset_find("sudoku/digits.json", NULL));
    char *path = cJSON_GetStringValue(cJSON_GetArrayItem(digits, hand->digit - 1));
    pen_line lines[LINES_MAX] = {0};
    int count = path ? flatten(path, lines) * hand->stage / WRITING_STAGES : 0;
    cJSON_Delete(digits);
    SDL_Surface *canvas = ui_canvas(width_px, height_px);
    float scale = (float)width_px / STROKE_BOX;
    for (int i = 0; canvas && i < count; i++) {
        ui_paint_segment(canvas, (ui_point){lines[i].from.x * scale, lines[i].from.y * scale},
                         (ui_point){lines[i].to.x * scale, lines[i].to.y * scale}, NIB_RADIUS * scale);
    }
    return canvas;
}

void pen_write(ui_context *ui, ui_rect cell, int digit, float share, ui_color color) {
    handwriting hand = {digit, (int)ceilf(ui_unit(share) * WRITING_STAGES)};
    ui_sprite_art art = {
        .name = "sudoku digit", .paint = paint, .subject = &hand, .subject_size = sizeof hand};
    ui_sprite(ui, &art, cell, color, 0);
}
