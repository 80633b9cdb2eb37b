// Lines and paragraphs: measuring, fitting and drawing.
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/sdl/ui/context.h"

enum {
    FONT_PIXELS_MAX = 600,
    PARAGRAPH_LINES_MAX = 200,
};

#define ELLIPSIS "\u2026"
#define LINE_HEIGHT_EM 1.35F
#define SHRINK_MIN 0.55F
#define TEXT_BYTES_MAX (UI_LINE_BYTES_MAX - sizeof ELLIPSIS)

static float size_of(ui_text_style style) {
    return style.size > 0 ? style.size : 16;
}

static ui_face face_of(const ui_context *ui, ui_text_style style) {
    int size = ui_pixels(ui, size_of(style));
    return (ui_face){SDL_clamp(size, 1, FONT_PIXELS_MAX), style.bold || style.gold, style.caps};
}

static uint64_t key_of(ui_face face, const char *text) {
    return ui_hash_text(UI_KEY(0, (float)face.size, face.bold, face.caps), text);
}

static int width_in_pixels(ui_context *ui, ui_face face, const char *text) {
    ui_picture *measure;
    if (!ui_cache_find(&ui->cache, key_of(face, text), &measure)) {
        measure->w = ui_fonts_write(ui->fonts, face, text, NULL, (SDL_Point){0});
    }
    return measure->w;
}

float ui_text_width(ui_context *ui, const char *text, ui_text_style style) {
    return text ? (float)width_in_pixels(ui, face_of(ui, style), text) / ui->scale : 0;
}

static void copy_prefix(char line[UI_LINE_BYTES_MAX], const char *text, size_t length, const char *ending) {
    snprintf(line, UI_LINE_BYTES_MAX, "%.*s%s", (int)SDL_min(length, TEXT_BYTES_MAX), text, ending);
}

float ui_prefix_width(ui_context *ui, const char *text, size_t length, ui_text_style style) {
    char line[UI_LINE_BYTES_MAX];
    copy_prefix(line, text, length, "");
    return ui_text_width(ui, line, style);
}

// How many bytes, of at most `length`, make whole characters no wider than `width`.
static size_t fitting_length(ui_context *ui, const char *text, size_t length, float width,
                             ui_text_style style) {
    size_t places[UI_LINE_BYTES_MAX];
    size_t count = 1;
    places[0] = 0;
    for (size_t at = 0; at < SDL_min(length, TEXT_BYTES_MAX);) {
        places[count++] = at = ui_utf8_next(text, at);
    }
    size_t fits = 0;
    while (fits + 1 < count) {
        size_t middle = (fits + count) / 2;
        *(ui_prefix_width(ui, text, places[middle], style) <= width ? &fits : &count) = middle;
    }
    return places[fits];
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

// Plain text is cached in white and tinted; decorated text has its colours painted in.
static void draw_line(ui_context *ui, ui_point center, const char *text, ui_text_style style) {
    ui_face face = face_of(ui, style);
    ui_color color = style.color ? style.color : UI_TEXT;
    color = color == UI_SOFT ? ui_themed(ui, color) : color;
    bool decorated = style.gold || style.outline;
    ui_color look[] = {style.gold, style.outline, decorated ? color | 0xff : 0};
    int width = width_in_pixels(ui, face, text);
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, ui_hash(key_of(face, text), look, sizeof look), &picture)) {
        int margin = decorated ? face.size / 5 + 1 : 1;
        SDL_Surface *canvas = ui_canvas(width + 2 * margin, 2 * (face.size * 4 / 5 + 1));
        if (canvas) {
            SDL_Point pen = {margin, canvas->h / 2 + (face.size * 36 + 50) / 100};
            ui_fonts_write(ui->fonts, face, text, canvas, pen);
        }
        if (canvas && decorated) {
            decorate(canvas, face, style, color | 0xff);
        }
        ui_cache_fill(&ui->cache, picture, ui->renderer, canvas);
    }
    ui_place(ui, picture, center, style.zoom > 0 ? ui_motion_share(ui, style.zoom) : 1,
             decorated ? color | UI_CLEAR : color, 0);
}

static ui_rect fit_line(ui_context *ui, ui_rect area, const char *text, ui_text_style style) {
    char line[UI_LINE_BYTES_MAX];
    copy_prefix(line, text ? text : "", TEXT_BYTES_MAX, "");
    float room = area.w + 0.5F;
    float width = ui_text_width(ui, line, style);
    float least = size_of(style) * SHRINK_MIN;
    while (style.shrink && width > room && size_of(style) > least) {
        style.size = fmaxf(least, fminf(size_of(style) - 0.5F, size_of(style) * room / width));
        width = ui_text_width(ui, line, style);
    }
    if (text && width > room) {
        room -= ui_text_width(ui, ELLIPSIS, style);
        copy_prefix(line, text, fitting_length(ui, text, strlen(line), room, style), ELLIPSIS);
        width = ui_text_width(ui, line, style);
    }
    float x = area.x + (area.w - width) * (float)style.align / 2;
    ui_rect drawn =
        ui_around((ui_point){x + width / 2, ui_center(area).y}, width, size_of(style) * LINE_HEIGHT_EM);
    if (ui_visible(ui, drawn)) {
        draw_line(ui, ui_center(drawn), line, style);
    }
    return drawn;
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

// Breaks after a word, or inside one that is wider than the line.
static size_t line_length(ui_context *ui, const char *text, float width, ui_text_style style) {
    size_t length = strcspn(text, "\n");
    size_t fits = fitting_length(ui, text, length, width, style);
    if (fits >= length) {
        return length;
    }
    for (size_t at = fits; at > 0; at--) {
        if (text[at] == ' ') {
            return at;
        }
    }
    return fits > 0 ? fits : ui_utf8_next(text, 0);
}

static float flow(ui_context *ui, ui_rect area, const char *text, ui_text_style style, bool draw) {
    area.h = size_of(style) * LINE_HEIGHT_EM;
    int lines = 0;
    for (; text && *text != '\0' && lines < PARAGRAPH_LINES_MAX; lines++) {
        size_t length = line_length(ui, text, area.w, style);
        if (draw) {
            char line[UI_LINE_BYTES_MAX];
            copy_prefix(line, text, length, "");
            fit_line(ui, ui_offset(area, 0, area.h * (float)lines), line, style);
        }
        text += length + strspn(text + length, " ");
        text += *text == '\n';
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

ui_digits ui_number(int64_t value) {
    char plain[sizeof(ui_digits)];
    int length = snprintf(plain, sizeof plain, "%" PRId64, value);
    ui_digits digits = {{0}};
    char *out = digits.text;
    for (int i = 0; i < length; i++) {
        if (i > (value < 0) && (length - i) % 3 == 0) {
            *out++ = ',';
        }
        *out++ = plain[i];
    }
    return digits;
}
