// From points to pixels: clipping, opacity, and putting cached pictures on screen.
#include "client/sdl/ui/context.h"

#define COORDINATE_MAX 1e6F

int ui_pixels(const ui_context *ui, float points) {
    return (int)floorf(ui_clamp(points * ui->scale, -COORDINATE_MAX, COORDINATE_MAX) + 0.5F);
}

SDL_Rect ui_device_rect(const ui_context *ui, ui_rect area) {
    return (SDL_Rect){ui_pixels(ui, area.x), ui_pixels(ui, area.y), ui_pixels(ui, area.w),
                      ui_pixels(ui, area.h)};
}

ui_rect ui_clip(const ui_context *ui) {
    return ui->clips[ui_level(ui->clip_depth)];
}

bool ui_visible(const ui_context *ui, ui_rect area) {
    ui_rect seen = ui_intersect(area, ui_clip(ui));
    return seen.w > 0 && seen.h > 0;
}

static void apply_clip(ui_context *ui) {
    SDL_Rect clip = ui_device_rect(ui, ui_clip(ui));
    // SDL takes an empty clip for none.
    if (SDL_RectEmpty(&clip)) {
        clip = (SDL_Rect){-1, -1, 1, 1};
    }
    SDL_RenderSetClipRect(ui->renderer, ui->clip_depth > 0 ? &clip : NULL);
}

void ui_push_clip(ui_context *ui, ui_rect area) {
    area = ui_intersect(area, ui_clip(ui));
    ui->clips[ui_level(++ui->clip_depth)] = area;
    apply_clip(ui);
}

void ui_pop_clip(ui_context *ui) {
    ui->clip_depth--;
    apply_clip(ui);
}

void ui_set_opacity(ui_context *ui, float opacity) {
    ui->opacity = ui_unit(opacity);
}

static bool prepare(const ui_context *ui, const ui_picture *picture, ui_color tint) {
    uint8_t alpha = (uint8_t)ui_fade(tint, ui->opacity);
    if (!picture->texture || alpha == 0) {
        return false;
    }
    SDL_SetTextureColorMod(picture->texture, (uint8_t)(tint >> 24), (uint8_t)(tint >> 16),
                           (uint8_t)(tint >> 8));
    SDL_SetTextureAlphaMod(picture->texture, alpha);
    return true;
}

void ui_blit(ui_context *ui, const ui_picture *picture, const SDL_Rect *part, SDL_Rect to, ui_color tint) {
    if (prepare(ui, picture, tint)) {
        SDL_RenderCopy(ui->renderer, picture->texture, part, &to);
    }
}

void ui_place(ui_context *ui, const ui_picture *picture, ui_point center, float zoom, ui_color tint,
              float degrees) {
    zoom /= ui->scale;
    SDL_Rect to = ui_device_rect(ui, ui_around(center, (float)picture->w * zoom, (float)picture->h * zoom));
    if (degrees == 0) {
        ui_blit(ui, picture, NULL, to, tint);
    } else if (prepare(ui, picture, tint)) {
        // The software renderer ignores an exact quarter turn.
        double angle = fmodf(degrees, 90) == 0 ? degrees + 0.01 : degrees;
        SDL_RenderCopyEx(ui->renderer, picture->texture, NULL, &to, angle, NULL, SDL_FLIP_NONE);
    }
}
