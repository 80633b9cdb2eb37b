// What a game draws of its own: painted pictures, polygons and lines.
#include "client/sdl/ui/context.h"

enum {
    SPRITE_SIDE_MAX = 4096,
    POLYGON_POINTS_MAX = 256,
};

void ui_sprite(ui_context *ui, const ui_sprite_art *art, ui_rect area, ui_color tint, float degrees) {
    SDL_Rect to = ui_device_rect(ui, area);
    if (!ui_visible(ui, area) || to.w > SPRITE_SIDE_MAX || to.h > SPRITE_SIDE_MAX) {
        return;
    }
    uint64_t key = ui_hash(ui_hash_text(0, art->name), art->subject, art->subject_size);
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, UI_KEY(key, (float)to.w, (float)to.h), &picture)) {
        ui_cache_fill(&ui->cache, picture, art->paint(art->subject, to.w, to.h));
    }
    ui_place(ui, picture, ui_center(area), art->zoom > 0 ? ui_motion_share(ui, art->zoom) : 1, tint, degrees);
}

void ui_polygon(ui_context *ui, const ui_point *points, int count, ui_color color) {
    SDL_Vertex corners[POLYGON_POINTS_MAX];
    int fan[3 * POLYGON_POINTS_MAX];
    int used = 0;
    count = SDL_min(count, POLYGON_POINTS_MAX);
    color = ui_fade(color, ui->opacity);
    SDL_Color shade = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    for (int i = 0; i < count; i++) {
        corners[i] = (SDL_Vertex){{points[i].x * ui->scale, points[i].y * ui->scale}, shade, {0, 0}};
        if (i >= 2) {
            fan[used++] = 0;
            fan[used++] = i - 1;
            fan[used++] = i;
        }
    }
    if (used > 0) {
        SDL_SetRenderDrawBlendMode(ui->renderer, SDL_BLENDMODE_BLEND);
        SDL_RenderGeometry(ui->renderer, NULL, corners, count, fan, used);
    }
}

void ui_line(ui_context *ui, ui_point from, ui_point to, float width, ui_color color) {
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (length > 0) {
        ui_point side = {(from.y - to.y) * width / (2 * length), (to.x - from.x) * width / (2 * length)};
        const ui_point corners[] = {{from.x + side.x, from.y + side.y},
                                    {to.x + side.x, to.y + side.y},
                                    {to.x - side.x, to.y - side.y},
                                    {from.x - side.x, from.y - side.y}};
        ui_polygon(ui, corners, SDL_arraysize(corners), color);
    }
}
