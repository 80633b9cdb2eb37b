#include "client/sdl/ui/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>
#include <unicode/uchar.h>

#include "client/sdl/ui/edit.h"
#include "client/sdl/ui/paint.h"

enum {
    OPEN_FONTS_MAX = 48
};

#define FAMILIES "Avenir Next,Segoe UI,Roboto,Noto Sans,DejaVu Sans,sans\\-serif:scalable=true"
#define CAPS_SPACING_EM 0.14F

typedef struct open_font {
    const FcPattern *source;
    ui_face face;
    TTF_Font *font;
    uint64_t used;
} open_font;

struct ui_fonts {
    FcConfig *config;
    FcFontSet *by_weight[2];
    open_font open[OPEN_FONTS_MAX];
    uint64_t uses;
};

static FcFontSet *candidates(FcConfig *config, const char *name) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    if (!pattern) {
        return NULL;
    }
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *set = FcFontSort(config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    return set;
}

ui_fonts *ui_fonts_open(void) {
    ui_fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        free(fonts);
        return NULL;
    }
    fonts->config = FcInitLoadConfigAndFonts();
    for (int bold = 0; bold < 2; bold++) {
        fonts->by_weight[bold] = candidates(fonts->config, bold ? FAMILIES ":bold" : FAMILIES);
        if (!fonts->by_weight[bold] || fonts->by_weight[bold]->nfont == 0) {
            ui_fonts_close(fonts);
            return NULL;
        }
    }
    return fonts;
}

void ui_fonts_close(ui_fonts *fonts) {
    if (!fonts) {
        return;
    }
    for (int i = 0; i < OPEN_FONTS_MAX; i++) {
        TTF_CloseFont(fonts->open[i].font);
    }
    for (int bold = 0; bold < 2 && fonts->by_weight[bold]; bold++) {
        FcFontSetDestroy(fonts->by_weight[bold]);
    }
    if (fonts->config) {
        FcConfigDestroy(fonts->config);
    }
    TTF_Quit();
    free(fonts);
}

// Bitmap fonts are passed over: they come in one size.
static const FcPattern *source_of(const FcFontSet *set, uint32_t character) {
    for (int i = 0; i < set->nfont; i++) {
        FcCharSet *characters = NULL;
        FcBool outline = FcFalse;
        FcPatternGetBool(set->fonts[i], FC_OUTLINE, 0, &outline);
        if (outline && FcPatternGetCharSet(set->fonts[i], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character)) {
            return set->fonts[i];
        }
    }
    return set->fonts[0];
}

static TTF_Font *load(const FcPattern *source, ui_face face) {
    FcChar8 *file = NULL;
    int index = 0;
    int weight = FC_WEIGHT_BOLD;
    FcPatternGetString(source, FC_FILE, 0, &file);
    FcPatternGetInteger(source, FC_INDEX, 0, &index);
    FcPatternGetInteger(source, FC_WEIGHT, 0, &weight);
    TTF_Font *font = file ? TTF_OpenFontIndex((const char *)file, face.size, index) : NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
        TTF_SetFontStyle(font, face.bold && weight < FC_WEIGHT_DEMIBOLD ? TTF_STYLE_BOLD : TTF_STYLE_NORMAL);
    }
    return font;
}

static TTF_Font *font_of(ui_fonts *fonts, const FcPattern *source, ui_face face) {
    open_font *oldest = fonts->open;
    for (open_font *open = fonts->open; open < fonts->open + OPEN_FONTS_MAX; open++) {
        if (open->source == source && open->face.size == face.size && open->face.bold == face.bold) {
            open->used = ++fonts->uses;
            return open->font;
        }
        oldest = open->used < oldest->used ? open : oldest;
    }
    TTF_CloseFont(oldest->font);
    *oldest = (open_font){source, face, load(source, face), ++fonts->uses};
    return oldest->font;
}

static uint32_t shown_as(uint32_t character, bool caps) {
    bool lower = (character >= 'a' && character <= 'z') || (character >= 0x430 && character < 0x450) ||
                 (character >= 0xe0 && character < 0xff && character != 0xf7);
    if (character < ' ') {
        return ' ';
    }
    return caps && lower ? character - ('a' - 'A') : character;
}

// Gathers the characters from `*at` that one font draws in one go.
static const FcPattern *next_run(const FcFontSet *set, bool caps, const char *text, size_t *at, char *run) {
    const FcPattern *source = NULL;
    size_t length = 0;
    while (text[*at] != '\0' && length + UI_CHARACTER_BYTES_MAX < UI_LINE_BYTES_MAX) {
        size_t after = *at;
        uint32_t character = shown_as(ui_utf8_read(text, &after), caps);
        // A joiner or a selector works only in the same run as its neighbours.
        bool invisible = u_hasBinaryProperty((UChar32)character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
        const FcPattern *needed = source && invisible ? source : source_of(set, character);
        if (source && (caps || needed != source)) {
            break;
        }
        source = needed;
        length += ui_utf8_write(character, run + length);
        *at = after;
    }
    run[length] = '\0';
    return source;
}

static void write_run(TTF_Font *font, const char *run, SDL_Surface *canvas, SDL_Point pen) {
    SDL_Surface *glyphs = TTF_RenderUTF8_Blended(font, run, (SDL_Color){255, 255, 255, 255});
    if (!glyphs) {
        return;
    }
    int top = pen.y - TTF_FontAscent(font);
    for (int y = SDL_max(0, -top); y < SDL_min(glyphs->h, canvas->h - top); y++) {
        const uint32_t *row = (const uint32_t *)glyphs->pixels + (ptrdiff_t)y * glyphs->pitch / 4;
        for (int x = 0; x < SDL_min(glyphs->w, canvas->w - pen.x); x++) {
            ui_color *pixel = ui_pixel(canvas, pen.x + x, top + y);
            *pixel = SDL_max(*pixel, UI_CLEAR | row[x] >> 24);
        }
    }
    SDL_FreeSurface(glyphs);
}

int ui_fonts_write(ui_fonts *fonts, ui_face face, const char *text, SDL_Surface *canvas, SDL_Point pen) {
    int spacing = face.caps ? (int)SDL_lroundf((float)face.size * CAPS_SPACING_EM) : 0;
    int width = 0;
    for (size_t at = 0; text[at] != '\0';) {
        char run[UI_LINE_BYTES_MAX];
        TTF_Font *font =
            font_of(fonts, next_run(fonts->by_weight[face.bold], face.caps, text, &at, run), face);
        int run_width = 0;
        if (font && TTF_SizeUTF8(font, run, &run_width, NULL) == 0 && canvas) {
            write_run(font, run, canvas, (SDL_Point){pen.x + width, pen.y});
        }
        width += run_width + (text[at] != '\0' ? spacing : 0);
    }
    return width;
}
