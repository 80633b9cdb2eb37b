// What lies behind every screen: the night sky, or a game's own colours.
#include "client/sdl/ui/context.h"

enum {
    STAR_COUNT = 110,
    HORIZON_PERCENT = 46,
    // The sky is smooth, so one colour serves a square of this side.
    PATCH_SIDE = 4,
};

static float nearness(float dx, float dy) {
    return ui_unit(1 - sqrtf(dx * dx + dy * dy));
}

static ui_color sky_color(const ui_backdrop *look, float x, float y, float width, float height) {
    const ui_gradient sky = {{{0, look->middle},
                              {0.42F, ui_mix(look->middle, look->edge, 0.52F)},
                              {0.74F, ui_mix(look->middle, look->edge, 0.83F)},
                              {1, look->edge}}};
    float glow_width = 0.6F * fmaxf(width, height);
    float glow_height = glow_width * 2 / 3;
    ui_color color =
        ui_gradient_at(&sky, 1 - nearness((x / width - 0.5F) / 0.707F, (y / height - 0.42F) / 0.82F));
    color = ui_mix(color, look->high_glow ? look->high_glow : color,
                   0.2F * nearness(x / glow_width, (y + 0.05F * height) / glow_height));
    return ui_mix(color, look->low_glow ? look->low_glow : color,
                  0.2F * nearness((x - width) / glow_width, (y - 1.05F * height) / glow_height));
}

static float scatter(int star, int axis) {
    return (float)(UI_KEY(UI_KEY(0, (float)star), (float)axis) % 10007) / 10007;
}

static void paint_star(SDL_Surface *canvas, int star, float scale) {
    static const ui_color colors[] = {0xcbb8ff73, 0xcbb8ff73, 0xcbb8ff73, 0xffffff8c, 0xffffff8c, 0xffe6a099};
    size_t kind = (size_t)star % SDL_arraysize(colors);
    ui_point at = {scatter(star, 1), scatter(star, 2)};
    float shown = ui_unit((hypotf(at.x - 0.5F, at.y - 0.5F) - 0.1F) / 0.4F);
    float radius = (0.6F + 0.17F * (float)kind) * scale;
    at = (ui_point){at.x * (float)canvas->w, at.y * (float)canvas->h};
    int reach = (int)radius + 2;
    for (int y = SDL_max(0, (int)at.y - reach); y < SDL_min(canvas->h, (int)at.y + reach); y++) {
        for (int x = SDL_max(0, (int)at.x - reach); x < SDL_min(canvas->w, (int)at.x + reach); x++) {
            float cover = ui_coverage(hypotf((float)x - at.x, (float)y - at.y) - radius);
            *ui_pixel(canvas, x, y) = ui_over(*ui_pixel(canvas, x, y), colors[kind], cover * shown);
        }
    }
}

static void paint_horizon(SDL_Surface *canvas, const char *asset) {
    SDL_Surface *strip = ui_load_svg(asset, 0, canvas->h * HORIZON_PERCENT / 100);
    if (!strip) {
        return;
    }
    for (int x = (canvas->w - strip->w) / 2 % strip->w - strip->w; x < canvas->w; x += strip->w) {
        SDL_BlitSurface(strip, NULL, canvas, &(SDL_Rect){x, canvas->h - strip->h, 0, 0});
    }
    SDL_FreeSurface(strip);
}

static SDL_Surface *paint_sky(const ui_backdrop *look, int width, int height, float scale) {
    SDL_Surface *canvas = ui_canvas(width, height);
    if (!canvas) {
        return NULL;
    }
    for (int y = 0; y < height; y += PATCH_SIDE) {
        ui_color color = 0;
        for (int x = 0; x < width; x++) {
            color = x % PATCH_SIDE ? color : sky_color(look, (float)x, (float)y, (float)width, (float)height);
            for (int row = y; row < SDL_min(height, y + PATCH_SIDE); row++) {
                *ui_pixel(canvas, x, row) = color;
            }
        }
    }
    for (int star = 0; look->stars && star < STAR_COUNT; star++) {
        paint_star(canvas, star, scale);
    }
    if (look->horizon) {
        paint_horizon(canvas, look->horizon);
    }
    // Without alpha it is copied, not blended.
    SDL_Surface *opaque = SDL_ConvertSurfaceFormat(canvas, SDL_PIXELFORMAT_RGB888, 0);
    SDL_FreeSurface(canvas);
    return opaque;
}

void ui_background(ui_context *ui, ui_backdrop backdrop) {
    static const ui_backdrop night = {0x4a2399ff, UI_NIGHT, 0x285affff, 0xbe28aaff, true, NULL};
    ui->backdrop = backdrop;
    const ui_backdrop *look = backdrop.middle ? &backdrop : &night;
    const ui_color colors[] = {look->middle, look->edge, look->high_glow, look->low_glow, look->stars};
    uint64_t key = ui_hash(ui_hash_text(0, look->horizon ? look->horizon : __func__), colors, sizeof colors);
    SDL_Rect to = ui_device_rect(ui, ui->screen);
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, UI_KEY(key, (float)to.w, (float)to.h), &picture)) {
        ui_cache_fill(&ui->cache, picture, paint_sky(look, to.w, to.h, ui->scale));
    }
    if (!picture->texture) {
        ui_fill(ui, ui->screen, 0, look->edge);
    }
    ui_blit(ui, picture, NULL, to, UI_WHITE);
}
