// Lines and paragraphs: measuring, fitting and drawing.
#include <stdarg.h>
#include <stdio.h>

#include "client/sdl/ui/context.h"

enum {
    FONT_PIXELS_MAX = 600,
    PARAGRAPH_LINES_MAX = 200,
};

#define LINE_HEIGHT_EM 1.35F
#define SHRINK_MIN 0.55F

// One line of a passage, measured.
typedef struct text_line {
    ui_passage passage;
    int index;
    uint64_t key;
    float width;
    bool has_emoji;
} text_line;

static float size_of(ui_text_style style) {
    return style.size > 0 ? style.size : 16;
}

static ui_face face_of(const ui_context *ui, ui_text_style style) {
    int size = ui_pixels(ui, size_of(style));
    return (ui_face){SDL_clamp(size, 1, FONT_PIXELS_MAX), style.bold || style.gold, style.caps};
}

static text_line line_of(ui_context *ui, ui_passage passage, int index) {
    uint64_t key = UI_KEY(passage.key, (float)index);
    ui_picture *measure;
    if (!ui_cache_find(&ui->cache, key, &measure)) {
        measure->w = ui_fonts_width(ui->fonts, &passage, index);
        measure->has_emoji = ui_fonts_has_emoji(ui->fonts, &passage, index);
    }
    return (text_line){passage, index, key, (float)measure->w / ui->scale, measure->has_emoji};
}

static text_line whole_line(ui_context *ui, const char *text, ui_text_style style) {
    return line_of(ui, ui_passage_of(text, face_of(ui, style), UI_FIT_NONE, 0), 0);
}

float ui_text_width(ui_context *ui, const char *text, ui_text_style style) {
    return whole_line(ui, text, style).width;
}

static void decorate(SDL_Surface *canvas, ui_face face, ui_text_style style, ui_color color) {
    const ui_layer shadow = {0.08F, 0, 0.14F, 0x00000060};
    const ui_layer outlined[] = {{0.06F, 0.085F, 0, style.outline}, {0, 0.085F, 0, style.outline}};
    const ui_layer raised[] = {shadow, {0.06F, 0, 0, 0x7a3a06ff}};
    ui_lettering lettering = {
        .layers = style.outline ? outlined : raised, .layer_count = 2, .face = {{{0, color}}}};
    if (style.gold) {
        lettering.face = (ui_gradient){{{0.15F, 0xfffbe3ff}, {0.52F, 0xffd95eff}, {0.9F, 0xf5a01cff}}};
    }
    ui_decorate(canvas, (float)face.size, &lettering);
}

static SDL_Surface *paint(ui_context *ui, const text_line *line, ui_ink ink, bool decorated) {
    int size = line->passage.face.size;
    SDL_Point margin = {decorated ? size / 5 + 1 : 1, size * 4 / 5 + 1};
    return ui_fonts_paint(ui->fonts, &line->passage, line->index, ink, margin);
}

// Plain letters are cached in white and tinted; decorated ones have their colours painted in.
static void draw_letters(ui_context *ui, ui_point center, const text_line *line, ui_text_style style) {
    bool decorated = style.gold || style.outline;
    ui_color look[] = {style.gold, style.outline, decorated ? style.color | 0xff : 0};
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, ui_hash(line->key, look, sizeof look), &picture)) {
        SDL_Surface *canvas = paint(ui, line, UI_INK_LETTERS, decorated);
        if (canvas && decorated) {
            decorate(canvas, line->passage.face, style, style.color | 0xff);
        }
        ui_cache_fill(&ui->cache, picture, canvas);
    }
    ui_place(ui, picture, center, style.zoom, decorated ? style.color | UI_CLEAR : style.color, 0);
}

// They fade with the letters, but keep their colours.
static void draw_emoji(ui_context *ui, ui_point center, const text_line *line, ui_text_style style) {
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, ui_hash_text(line->key, "emoji"), &picture)) {
        ui_cache_fill(&ui->cache, picture, paint(ui, line, UI_INK_EMOJI, false));
    }
    ui_place(ui, picture, center, style.zoom, style.color | UI_CLEAR, 0);
}

static ui_rect draw_line(ui_context *ui, ui_rect area, const text_line *line, ui_text_style style) {
    float x = area.x + (area.w - line->width) * (float)style.align / 2;
    ui_point center = {x + line->width / 2, ui_center(area).y};
    ui_rect drawn = ui_around(center, line->width, size_of(style) * LINE_HEIGHT_EM);
    if (ui_visible(ui, drawn)) {
        if (ui->log_drawn) {
            cJSON_AddItemToArray(ui->log_drawn, cJSON_CreateString(line->passage.text));
        }
        style.color = style.color == UI_SOFT ? ui_themed(ui, UI_SOFT) : style.color ? style.color : UI_TEXT;
        style.zoom = style.zoom > 0 ? ui_motion_share(ui, style.zoom) : 1;
        draw_letters(ui, center, line, style);
        if (line->has_emoji) {
            draw_emoji(ui, center, line, style);
        }
    }
    return drawn;
}

static ui_rect fit_line(ui_context *ui, ui_rect area, const char *text, ui_text_style style) {
    float room = area.w + 0.5F;
    float least = size_of(style) * SHRINK_MIN;
    text_line line = whole_line(ui, text, style);
    while (style.shrink && line.width > room && size_of(style) > least) {
        style.size = fmaxf(least, fminf(size_of(style) - 0.5F, size_of(style) * room / line.width));
        line = whole_line(ui, text, style);
    }
    if (line.width > room) {
        line = line_of(ui, ui_passage_of(text, line.passage.face, UI_FIT_ELLIPSIS, ui_pixels(ui, area.w)), 0);
    }
    return draw_line(ui, area, &line, style);
}

float ui_label(ui_context *ui, ui_rect area, const char *text, ui_text_style style) {
    return fit_line(ui, area, text, style).w;
}

float ui_text(ui_context *ui, ui_rect area, const char *text, ui_text_style style) {
    ui_rect drawn = fit_line(ui, area, text, style);
    ui_describe(ui, text, drawn);
    return drawn.w;
}

float ui_textf(ui_context *ui, ui_rect area, ui_text_style style, const char *format, ...) {
    char line[UI_LINE_BYTES_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return ui_text(ui, area, line, style);
}

static int line_count(ui_context *ui, const ui_passage *passage) {
    ui_picture *measure;
    if (!ui_cache_find(&ui->cache, passage->key, &measure)) {
        measure->h = ui_fonts_line_count(ui->fonts, passage);
    }
    return SDL_min(measure->h, PARAGRAPH_LINES_MAX);
}

static float flow(ui_context *ui, ui_rect area, const char *text, ui_text_style style, bool draw) {
    ui_passage passage = ui_passage_of(text, face_of(ui, style), UI_FIT_WRAP, ui_pixels(ui, area.w));
    int lines = line_count(ui, &passage);
    area.h = size_of(style) * LINE_HEIGHT_EM;
    for (int i = 0; draw && i < lines; i++) {
        text_line line = line_of(ui, passage, i);
        draw_line(ui, ui_offset(area, 0, area.h * (float)i), &line, style);
    }
    return area.h * (float)lines;
}

float ui_paragraph(ui_context *ui, ui_rect area, const char *text, ui_text_style style) {
    area.h = flow(ui, area, text, style, true);
    ui_describe(ui, text, area);
    return area.h;
}

float ui_paragraph_height(ui_context *ui, float width, const char *text, ui_text_style style) {
    return flow(ui, (ui_rect){.w = width}, text, style, false);
}

void ui_title(ui_context *ui, ui_rect area, const char *text) {
    ui_text(ui, area, text, UI_STYLE(.size = 28, .gold = true, .align = UI_CENTER, .shrink = true));
}

void ui_caption(ui_context *ui, ui_rect area, const char *text) {
    ui_text(ui, area, text,
            UI_STYLE(.size = 12, .color = UI_SOFT, .bold = true, .caps = true, .align = UI_CENTER,
                     .shrink = true));
}
