// Turns a line that Pango has set into pixels, for fonts.c.
#pragma once

#include <pango/pango.h>

#include "client/sdl/ui/paint.h"

int ui_glyphs_width(PangoLayoutLine *line);
bool ui_glyphs_have_emoji(const PangoLayoutLine *line);
// As ui_fonts_paint.
SDL_Surface *ui_glyphs_paint(PangoLayoutLine *line, int font_size, ui_ink ink, SDL_Point margin);
