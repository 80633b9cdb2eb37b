// The system's fonts, with a fallback for each character. Sizes are in pixels.
#pragma once

#include "client/sdl/ui/ui.h"

enum {
    UI_LINE_BYTES_MAX = 1024
};

typedef struct ui_fonts ui_fonts;

typedef struct ui_face {
    int size;
    bool bold, caps;
} ui_face;

// Null if no font is installed.
ui_fonts *ui_fonts_open(void);
void ui_fonts_close(ui_fonts *fonts);
// Returns the line's width. With a canvas, writes it there in white, from `pen` on the baseline.
int ui_fonts_write(ui_fonts *fonts, ui_face face, const char *text, SDL_Surface *canvas, SDL_Point pen);
