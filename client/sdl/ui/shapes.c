// Discs, glows, gauges and lines.
#include "client/sdl/ui/context.h"
#include "client/sdl/ui/easing.h"

enum {
    GLOW_SIDE = 128,
    LINE_TILE_SIDE = 256,
};

void ui_circle(ui_context *ui, ui_point center, float radius, ui_color color) {
    ui_fill(ui, ui_around(center, 2 * radius, 2 * radius), UI_ROUND, color);
}

static ui_point from_middle(const SDL_Surface *canvas, int x, int y) {
    return (ui_point){(float)x + 0.5F - (float)canvas->w / 2, (float)y + 0.5F - (float)canvas->h / 2};
}

static SDL_Surface *paint_glow(void) {
    SDL_Surface *canvas = ui_canvas(GLOW_SIDE, GLOW_SIDE);
    for (int i = 0; canvas && i < GLOW_SIDE * GLOW_SIDE; i++) {
        ui_point at = from_middle(canvas, i % GLOW_SIDE, i / GLOW_SIDE);
        *ui_pixel(canvas, i, 0) = ui_fade(UI_WHITE, ui_smooth(1 - 2 * hypotf(at.x, at.y) / GLOW_SIDE));
    }
    return canvas;
}

void ui_glow(ui_context *ui, ui_point center, float radius, ui_color color) {
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, ui_hash_text(0, __func__), &picture)) {
        ui_cache_fill(&ui->cache, picture, paint_glow());
    }
    ui_place(ui, picture, center, 2 * radius * ui->scale / GLOW_SIDE, color, 0);
}

static float arc_coverage(ui_point at, float distance, float sweep) {
    float angle = atan2f(-at.x, at.y) + FULL_TURN / 2;
    return sweep >= FULL_TURN ? 1 : ui_coverage((angle - sweep) * distance);
}

static SDL_Surface *paint_ring(int side, float width, float sweep) {
    SDL_Surface *canvas = ui_canvas(side, side);
    for (int y = 0; canvas && y < side; y++) {
        for (int x = 0; x < side; x++) {
            ui_point at = from_middle(canvas, x, y);
            float distance = sqrtf(at.x * at.x + at.y * at.y);
            float cover = ui_coverage(fabsf(distance - ((float)side - width) / 2) - width / 2);
            if (cover > 0) {
                *ui_pixel(canvas, x, y) = ui_fade(UI_WHITE, cover * arc_coverage(at, distance, sweep));
            }
        }
    }
    return canvas;
}

static void turned_ring(ui_context *ui, ui_rect area, float width, float share, ui_color color,
                        float degrees) {
    int side = ui_pixels(ui, area.w);
    if (side <= 0 || !ui_visible(ui, area)) {
        return;
    }
    // A step is about a pixel of the rim.
    float steps = 3 * (float)side;
    float sweep = roundf(ui_unit(share) * steps) / steps * FULL_TURN;
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, UI_OWN_KEY(steps, width * ui->scale, sweep), &picture)) {
        ui_cache_fill(&ui->cache, picture, paint_ring(side, width * ui->scale, sweep));
    }
    ui_place(ui, picture, ui_center(area), 1, color, degrees);
}

void ui_ring(ui_context *ui, ui_point center, float radius, float width, float share, ui_color color) {
    turned_ring(ui, ui_around(center, 2 * radius, 2 * radius), width, share, color, 0);
}

void ui_spinner(ui_context *ui, ui_rect area) {
    float side = fminf(fminf(area.w, area.h), 44);
    area = ui_centered(area, side, side);
    turned_ring(ui, area, side / 9, 1, UI_LINE, 0);
    turned_ring(ui, area, side / 9, 0.3F, UI_GOLD, (float)(ui->now_ms % 900) * 0.4F);
    if (ui_visible(ui, area)) {
        ui_animate(ui);
    }
}

static SDL_Surface *paint_bar(int width, int height, ui_color color) {
    SDL_Surface *canvas = ui_canvas(width, height);
    float radius = (float)height / 2;
    for (int y = 0; canvas && y < height; y++) {
        for (int x = 0; x < width; x++) {
            ui_point at = from_middle(canvas, x, y);
            float beyond = fmaxf(0, fabsf(at.x) - (float)width / 2 + radius);
            ui_color face = color ? color : ui_mix(UI_PINK, UI_GOLD, (float)x / (float)width);
            face = ui_over(face, UI_WHITE, 0.3F * ui_unit(-at.y / radius));
            *ui_pixel(canvas, x, y) = ui_fade(face, ui_coverage(hypotf(beyond, at.y) - radius));
        }
    }
    return canvas;
}

void ui_progress(ui_context *ui, ui_rect area, float share, ui_color color) {
    ui_fill(ui, area, UI_ROUND, UI_WELL);
    if (ui_unit(share) == 0 || !ui_visible(ui, area)) {
        return;
    }
    area.w = fminf(area.w, fmaxf(area.h, area.w * ui_unit(share)));
    SDL_Rect to = ui_device_rect(ui, area);
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, UI_KEY(ui_hash_text(color, __func__), (float)to.w, (float)to.h),
                       &picture)) {
        ui_cache_fill(&ui->cache, picture, paint_bar(to.w, to.h, color));
    }
    ui_blit(ui, picture, NULL, to, UI_WHITE);
}

// A line is painted in tiles counted from its first point, so that scrolling a long one repaints nothing.
typedef struct polyline {
    const ui_point *points;
    int count;
    float scale, radius;
} polyline;

static ui_point vertex(const polyline *line, int index, SDL_Point corner) {
    ui_point at = line->points[index];
    return (ui_point){roundf((at.x - line->points[0].x) * line->scale * 8) / 8 - (float)corner.x,
                      roundf((at.y - line->points[0].y) * line->scale * 8) / 8 - (float)corner.y};
}

static const ui_picture *line_tile(ui_context *ui, const polyline *line, uint64_t key, SDL_Point corner) {
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, ui_hash(key, &corner, sizeof corner), &picture)) {
        SDL_Surface *tile = ui_canvas(LINE_TILE_SIDE, LINE_TILE_SIDE);
        bool is_used = false;
        for (int i = 1; tile && i < line->count; i++) {
            is_used |=
                ui_paint_segment(tile, vertex(line, i - 1, corner), vertex(line, i, corner), line->radius);
        }
        ui_cache_fill(&ui->cache, picture, is_used ? tile : NULL);
        SDL_FreeSurface(is_used ? NULL : tile);
    }
    return picture;
}

static int tile_start(int pixel) {
    return (int)floorf((float)pixel / LINE_TILE_SIDE) * LINE_TILE_SIDE;
}

void ui_polyline(ui_context *ui, const ui_point *points, int count, float width, ui_color color) {
    if (count < 2) {
        return;
    }
    polyline line = {points, count, ui->scale, width * ui->scale / 2};
    uint64_t key = UI_OWN_KEY(line.radius);
    ui_point low = points[0];
    ui_point high = points[0];
    for (int i = 1; i < count; i++) {
        ui_point at = vertex(&line, i, (SDL_Point){0});
        key = UI_KEY(key, at.x, at.y);
        low = (ui_point){fminf(low.x, points[i].x), fminf(low.y, points[i].y)};
        high = (ui_point){fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y)};
    }
    ui_rect bounds =
        ui_inset((ui_rect){low.x, low.y, high.x - low.x, high.y - low.y}, -width - 1, -width - 1);
    SDL_Rect seen = ui_device_rect(ui, ui_intersect(bounds, ui_clip(ui)));
    SDL_Point origin = {ui_pixels(ui, points[0].x), ui_pixels(ui, points[0].y)};
    for (int y = tile_start(seen.y - origin.y); y + origin.y < seen.y + seen.h; y += LINE_TILE_SIDE) {
        for (int x = tile_start(seen.x - origin.x); x + origin.x < seen.x + seen.w; x += LINE_TILE_SIDE) {
            SDL_Rect to = {origin.x + x, origin.y + y, LINE_TILE_SIDE, LINE_TILE_SIDE};
            ui_blit(ui, line_tile(ui, &line, key, (SDL_Point){x, y}), NULL, to, color);
        }
    }
}
