#include "client/sdl/ui/glyphs.h"

#include <pango/pangocairo.h>

int ui_glyphs_width(PangoLayoutLine *line) {
    PangoRectangle extent;
    pango_layout_line_get_extents(line, NULL, &extent);
    return PANGO_PIXELS_CEIL(extent.width);
}

static ui_ink ink_of(const PangoGlyphItem *run) {
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        if (run->glyphs->glyphs[i].attr.is_color) {
            return UI_INK_EMOJI;
        }
    }
    return UI_INK_LETTERS;
}

bool ui_glyphs_have_emoji(const PangoLayoutLine *line) {
    for (const GSList *run = line->runs; run; run = run->next) {
        if (ink_of(run->data) == UI_INK_EMOJI) {
            return true;
        }
    }
    return false;
}

// Letters are filled as outlines: Cairo would move each to a whole pixel, and space them unevenly.
static void draw_run(cairo_t *cairo, const PangoGlyphItem *run, ui_ink ink) {
    if (ink == UI_INK_EMOJI) {
        pango_cairo_show_glyph_string(cairo, run->item->analysis.font, run->glyphs);
    } else {
        pango_cairo_glyph_string_path(cairo, run->item->analysis.font, run->glyphs);
        cairo_fill(cairo);
    }
}

static void draw_runs(cairo_surface_t *image, const PangoLayoutLine *line, ui_ink ink, SDL_Point pen) {
    cairo_t *cairo = cairo_create(image);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    int advance = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        if (ink_of(run) == ink) {
            cairo_move_to(cairo, pen.x + pango_units_to_double(advance), pen.y);
            draw_run(cairo, run, ink);
        }
        advance += pango_glyph_string_get_width(run->glyphs);
    }
    cairo_destroy(cairo);
    cairo_surface_flush(image);
}

// Cairo's pixels are ARGB, with the colours multiplied by alpha.
static ui_color color_of(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    if (pixel == alpha * 0x01010101U) {
        return UI_CLEAR | alpha;
    }
    ui_color color = alpha;
    for (int shift = 0; shift < 24; shift += 8) {
        color |= SDL_min(255, (pixel >> shift & 0xff) * 255 / SDL_max(alpha, 1)) << (shift + 8);
    }
    return color;
}

// Room for what sticks out of a line, such as stacked marks, up to a font's size more.
static SDL_Point widened(SDL_Point margin, PangoLayoutLine *line, int font_size, int baseline) {
    PangoRectangle ink;
    pango_layout_line_get_pixel_extents(line, &ink, NULL);
    int across = SDL_max(-ink.x, ink.x + ink.width - ui_glyphs_width(line));
    int upright = SDL_max(-(baseline + ink.y), baseline + ink.y + ink.height);
    return (SDL_Point){SDL_clamp(across, margin.x, margin.x + font_size),
                       SDL_clamp(upright, margin.y, margin.y + font_size)};
}

SDL_Surface *ui_glyphs_paint(PangoLayoutLine *line, int font_size, ui_ink ink, SDL_Point margin) {
    // So far below the middle that capitals are centred.
    int baseline = (font_size * 36 + 50) / 100;
    margin = widened(margin, line, font_size, baseline);
    SDL_Surface *canvas = ui_canvas(ui_glyphs_width(line) + 2 * margin.x, 2 * margin.y);
    if (!canvas) {
        return NULL;
    }
    SDL_FillRect(canvas, NULL, 0);
    cairo_surface_t *image = cairo_image_surface_create_for_data(canvas->pixels, CAIRO_FORMAT_ARGB32,
                                                                 canvas->w, canvas->h, canvas->pitch);
    draw_runs(image, line, ink, (SDL_Point){margin.x, margin.y + baseline});
    cairo_surface_destroy(image);
    for (ui_color *pixel = canvas->pixels; pixel < ui_pixel(canvas, 0, canvas->h); pixel++) {
        *pixel = color_of(*pixel);
    }
    return canvas;
}
