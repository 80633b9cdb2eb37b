// Text set by Pango in the system's fonts: shaped, ordered, and cut or wrapped. Sizes are in pixels.
#pragma once

#include "client/sdl/ui/paint.h"

enum {
    UI_LINE_BYTES_MAX = 1024,
    UI_SPANS_MAX = 16,
};

typedef struct ui_fonts ui_fonts;

typedef struct ui_face {
    int size;
    bool bold, caps;
} ui_face;

typedef enum ui_fitting {
    UI_FIT_NONE,
    UI_FIT_ELLIPSIS,
    UI_FIT_WRAP // Only this makes more than one line.
} ui_fitting;

// Borrows its text, which is plain: nothing in it is markup.
typedef struct ui_passage {
    const char *text;
    ui_face face;
    ui_fitting fitting;
    int room;
    uint64_t key; // A hash of the rest.
} ui_passage;

typedef struct ui_span {
    float left, right;
} ui_span;

// Null if no font is installed.
ui_fonts *ui_fonts_open(void);
void ui_fonts_close(ui_fonts *fonts);

ui_passage ui_passage_of(const char *text, ui_face face, ui_fitting fitting, int room);
int ui_fonts_line_count(ui_fonts *fonts, const ui_passage *passage);
int ui_fonts_width(ui_fonts *fonts, const ui_passage *passage, int line);
bool ui_fonts_has_emoji(ui_fonts *fonts, const ui_passage *passage, int line);
// A canvas with the line at its middle, or null. It reaches at least `margin.x` beyond the line's ends, and
// `margin.y` above and below its middle.
SDL_Surface *ui_fonts_paint(ui_fonts *fonts, const ui_passage *passage, int line, ui_ink ink,
                            SDL_Point margin);

// For a passage that is not fitted and not in capitals. Places in it are byte offsets.
float ui_fonts_caret(ui_fonts *fonts, const ui_passage *passage, size_t at);
// Where the text between two places is drawn: in several spans if its direction changes. Returns how many.
int ui_fonts_spans(ui_fonts *fonts, const ui_passage *passage, size_t start, size_t end,
                   ui_span spans[UI_SPANS_MAX]);
