// SVG assets, icons and the logo.
#include "client/sdl/ui/context.h"
#include "client/sdl/ui/pigment.h"

#define LOGO_TEXT "MATCH-3"
// In ems of the logo's letters.
#define LOGO_WIDTH 5.5F
#define LOGO_HEIGHT 1.6F
#define CREST_HEIGHT 1.0F
#define LOGO_TILT 0.052F

void ui_image_ex(ui_context *ui, const char *asset, ui_rect area, ui_color tint, float degrees) {
    if (!asset || !ui_visible(ui, area)) {
        return;
    }
    SDL_Rect to = ui_device_rect(ui, area);
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, UI_KEY(ui_hash_text(0, asset), (float)to.w, (float)to.h), &picture)) {
        ui_cache_fill(&ui->cache, picture, SDL_RectEmpty(&to) ? NULL : ui_load_svg(asset, to.w, to.h));
    }
    ui_place(ui, picture, ui_center(area), 1, tint, degrees);
}

// The picture is as large as it must be to cover the canvas.
static SDL_Surface *paint_cover(const char *asset, int width, int height, float radius) {
    SDL_Surface *fitted = ui_load_svg(asset, width, 0);
    if (fitted && fitted->h < height) {
        SDL_FreeSurface(fitted);
        fitted = ui_load_svg(asset, 0, height);
    }
    SDL_Surface *canvas = fitted ? ui_canvas(width, height) : NULL;
    if (canvas) {
        SDL_SetSurfaceBlendMode(fitted, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(fitted, NULL, canvas,
                        &(SDL_Rect){(width - fitted->w) / 2, (height - fitted->h) / 2, 0, 0});
    }
    const ui_point half = {(float)width / 2, (float)height / 2};
    for (int y = 0; canvas && y < height; y++) {
        for (int x = 0; x < width; x++) {
            float outside = pigment_box_distance((float)x + 0.5F - half.x, (float)y + 0.5F - half.y, half.x,
                                                 half.y, radius);
            *ui_pixel(canvas, x, y) = ui_fade(*ui_pixel(canvas, x, y), ui_coverage(outside));
        }
    }
    SDL_FreeSurface(fitted);
    return canvas;
}

void ui_image_cover(ui_context *ui, const char *asset, ui_rect area, float radius) {
    if (!ui_visible(ui, area)) {
        return;
    }
    SDL_Rect to = ui_device_rect(ui, area);
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, UI_KEY(ui_hash_text(0, asset), (float)to.w, (float)to.h, radius),
                       &picture)) {
        ui_cache_fill(&ui->cache, picture, paint_cover(asset, to.w, to.h, radius * ui->scale));
    }
    ui_blit(ui, picture, NULL, to, UI_WHITE);
}

void ui_image(ui_context *ui, const char *asset, ui_rect area) {
    ui_image_ex(ui, asset, area, UI_WHITE, 0);
}

void ui_icon(ui_context *ui, const char *name, ui_rect area, ui_color color) {
    ui_image_ex(ui, phrase_of("icons/%s.svg", name).text, area,
                color == UI_SOFT ? ui_themed(ui, color) : color, 0);
}

static SDL_Surface *paint_logo(ui_context *ui, int size) {
    static const ui_layer layers[] = {
        {0.08F, 0.05F, 0.36F, 0x9a5cff58}, {0.13F, 0.125F, 0, 0x8d55f0ff},  {-0.01F, 0.125F, 0, 0xb48affff},
        {0.12F, 0.11F, 0, 0x1b0742ff},     {0, 0.11F, 0, 0x2a0c5eff},       {0.075F, 0.004F, 0, 0x732e04ff},
        {0.05F, 0.004F, 0, 0xa84e06ff},    {0.025F, 0.004F, 0, 0xd9770bff},
    };
    static const ui_lettering lettering = {
        layers,
        SDL_arraysize(layers),
        {{{0.14F, 0xfffef2ff},
          {0.38F, 0xffe680ff},
          {0.51F, 0xffcf3dff},
          {0.54F, 0xf59a12ff},
          {0.74F, 0xffbe33ff},
          {0.9F, 0xffe98cff}}},
        0.123F,
        LOGO_TILT,
    };
    ui_passage word = ui_passage_of(LOGO_TEXT, (ui_face){.size = size, .bold = true}, UI_FIT_NONE, 0);
    SDL_Surface *canvas =
        ui_fonts_paint(ui->fonts, &word, 0, UI_INK_LETTERS, (SDL_Point){size / 2, size + size / 10});
    if (canvas) {
        ui_decorate(canvas, (float)size, &lettering);
    }
    return canvas;
}

// `foot` is the middle of the line that the gems stand on.
static void draw_crest(ui_context *ui, ui_point foot, float em) {
    static const struct {
        const char *asset;
        float x, lift, size, degrees;
    } gems[] = {
        {"gems/green.svg", -3.1F, 0, 0.8F, -18},    {"gems/blue.svg", -2.26F, 0.18F, 0.98F, 0},
        {"gems/red.svg", -1.24F, 0.3F, 1.14F, 0},   {"gems/cube.svg", 0, 0.3F, 1.42F, 0},
        {"gems/yellow.svg", 1.24F, 0.3F, 1.14F, 0}, {"gems/purple.svg", 2.26F, 0.18F, 0.98F, 0},
        {"gems/orange.svg", 3.1F, 0, 0.8F, 18},
    };
    for (size_t i = 0; i < SDL_arraysize(gems); i++) {
        float x = gems[i].x;
        ui_point at = {foot.x + x * em, foot.y - (gems[i].lift + gems[i].size / 2 + x * LOGO_TILT) * em};
        ui_image_ex(ui, gems[i].asset, ui_around(at, gems[i].size * em, gems[i].size * em), UI_WHITE,
                    gems[i].degrees);
    }
}

void ui_logo(ui_context *ui, ui_rect area, bool with_gems) {
    float crest = with_gems ? CREST_HEIGHT : 0;
    float em = fminf(area.w / LOGO_WIDTH, area.h / (LOGO_HEIGHT + crest));
    ui_point center = ui_center(ui_offset(area, 0, crest * em / 2));
    int size = ui_pixels(ui, em);
    if (size <= 0) {
        return;
    }
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, UI_OWN_KEY((float)size), &picture)) {
        ui_cache_fill(&ui->cache, picture, paint_logo(ui, size));
    }
    ui_place(ui, picture, center, 1, UI_WHITE, 0);
    if (with_gems) {
        draw_crest(ui, (ui_point){center.x, center.y - 0.55F * em}, 0.66F * em);
    }
    ui_describe(ui, LOGO_TEXT, area);
}
