#include "client/sdl/ui/fonts.h"

#include <pango/pangocairo.h>

#include "client/sdl/core/direction.h"
#include "client/sdl/ui/cache.h"
#include "client/sdl/ui/glyphs.h"
#include "common/protocol/utf8.h"

#define FAMILIES "Avenir Next,Segoe UI,Roboto,Noto Sans,DejaVu Sans,sans-serif"
#define CAPS_SPACING_EM 0.14F

struct ui_fonts {
    PangoFontMap *map;
    PangoContext *context;
    PangoFontDescription *font;
    // The latest passage, since one is asked about several times in a row.
    PangoLayout *layout;
    uint64_t layout_key;
};

// Letters snap to pixels only in height, so that a text's width is in proportion to its size.
static void hint_lightly(PangoContext *context) {
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
}

ui_fonts *ui_fonts_open(void) {
    ui_fonts *fonts = g_new0(ui_fonts, 1);
    fonts->map = pango_cairo_font_map_new();
    fonts->context = pango_font_map_create_context(fonts->map);
    fonts->font = pango_font_description_from_string(FAMILIES " 16px");
    hint_lightly(fonts->context);
    PangoFont *any = pango_context_load_font(fonts->context, fonts->font);
    if (!any) {
        ui_fonts_close(fonts);
        return NULL;
    }
    g_object_unref(any);
    return fonts;
}

void ui_fonts_close(ui_fonts *fonts) {
    if (!fonts) {
        return;
    }
    g_clear_object(&fonts->layout);
    pango_font_description_free(fonts->font);
    g_object_unref(fonts->context);
    g_object_unref(fonts->map);
    g_free(fonts);
}

ui_passage ui_passage_of(const char *text, ui_face face, ui_fitting fitting, int room) {
    uint64_t look = UI_KEY(0, (float)face.size, face.bold, face.caps, (float)fitting, (float)room);
    return (ui_passage){text ? text : "", face, fitting, room, ui_hash_text(look, text)};
}

static void set_text(PangoLayout *layout, const ui_passage *passage) {
    g_autofree char *text = g_strdup(passage->text);
    bool wraps = passage->fitting == UI_FIT_WRAP;
    utf8_make_printable(text, wraps ? '\n' : '\0');
    text = wraps ? g_strchomp(text) : text;
    g_autofree char *capitals = passage->face.caps ? g_utf8_strup(text, -1) : NULL;
    pango_layout_set_text(layout, capitals ? capitals : text, -1);
}

static void set_face(PangoLayout *layout, PangoFontDescription *font, ui_face face) {
    pango_font_description_set_absolute_size(font, face.size * PANGO_SCALE);
    pango_font_description_set_weight(font, face.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    PangoAttrList *attributes = pango_attr_list_new();
    // A hyphen in a wrapped address or seed would be taken for a part of it.
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    if (face.caps) {
        int spacing = (int)SDL_lroundf((float)face.size * CAPS_SPACING_EM);
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(spacing * PANGO_SCALE));
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

static void set_fitting(PangoLayout *layout, ui_fitting fitting, int room) {
    pango_layout_set_width(layout, fitting == UI_FIT_NONE ? -1 : SDL_max(room, 1) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout,
                               fitting == UI_FIT_ELLIPSIS ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
}

static PangoLayout *layout_of(ui_fonts *fonts, const ui_passage *passage) {
    if (fonts->layout && fonts->layout_key == passage->key) {
        return fonts->layout;
    }
    g_clear_object(&fonts->layout);
    bool leftwards = direction_is_leftward(passage->text);
    pango_context_set_base_dir(fonts->context, leftwards ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    fonts->layout = pango_layout_new(fonts->context);
    fonts->layout_key = passage->key;
    pango_layout_set_auto_dir(fonts->layout, FALSE);
    set_face(fonts->layout, fonts->font, passage->face);
    set_fitting(fonts->layout, passage->fitting, passage->room);
    set_text(fonts->layout, passage);
    return fonts->layout;
}

static PangoLayoutLine *line_of(ui_fonts *fonts, const ui_passage *passage, int line) {
    return pango_layout_get_line_readonly(layout_of(fonts, passage), line);
}

int ui_fonts_line_count(ui_fonts *fonts, const ui_passage *passage) {
    return passage->text[0] == '\0' ? 0 : pango_layout_get_line_count(layout_of(fonts, passage));
}

int ui_fonts_width(ui_fonts *fonts, const ui_passage *passage, int line) {
    return ui_glyphs_width(line_of(fonts, passage, line));
}

bool ui_fonts_has_emoji(ui_fonts *fonts, const ui_passage *passage, int line) {
    return ui_glyphs_have_emoji(line_of(fonts, passage, line));
}

SDL_Surface *ui_fonts_paint(ui_fonts *fonts, const ui_passage *passage, int line, ui_ink ink,
                            SDL_Point margin) {
    return ui_glyphs_paint(line_of(fonts, passage, line), passage->face.size, ink, margin);
}

float ui_fonts_caret(ui_fonts *fonts, const ui_passage *passage, size_t at) {
    PangoRectangle caret;
    pango_layout_get_cursor_pos(layout_of(fonts, passage), (int)at, &caret, NULL);
    return (float)caret.x / PANGO_SCALE;
}

int ui_fonts_spans(ui_fonts *fonts, const ui_passage *passage, size_t start, size_t end,
                   ui_span spans[UI_SPANS_MAX]) {
    g_autofree int *edges = NULL;
    int count = 0;
    if (start < end) {
        pango_layout_line_get_x_ranges(line_of(fonts, passage, 0), (int)start, (int)end, &edges, &count);
    }
    // Pango gives one for each change of font too.
    int joined = 0;
    for (const int *edge = edges; count > 0; count--, edge += 2) {
        ui_span span = {(float)edge[0] / PANGO_SCALE, (float)edge[1] / PANGO_SCALE};
        if (joined == UI_SPANS_MAX || (joined > 0 && edge[0] == edge[-1])) {
            spans[joined - 1].right = span.right;
        } else {
            spans[joined++] = span;
        }
    }
    return joined;
}
