// Rounded boxes. A wide one is painted as two ends and a stretch of middle, which is repeated.
#include "client/sdl/ui/context.h"
#include "client/sdl/ui/pigment.h"

enum {
    MIDDLE_PIXELS = 96
};

// In pixels, with the skin's lengths scaled to match.
typedef struct box_shape {
    ui_skin skin;
    int w, h, margin;
} box_shape;

static float edge_distance(const box_shape *box, float x, float y) {
    const ui_point half = {(float)box->w / 2, (float)box->h / 2};
    return pigment_box_distance(x - half.x, y - half.y, half.x, half.y, box->skin.radius);
}

static ui_color outside_color(const box_shape *box, float x, float y) {
    const ui_skin *skin = &box->skin;
    ui_color color = 0;
    if (skin->glow_size > 0) {
        float nearness = ui_unit(1 - edge_distance(box, x, y - skin->glow_drop) / skin->glow_size);
        color = ui_fade(skin->glow, nearness * nearness);
    }
    return ui_over(color, skin->ledge, ui_coverage(edge_distance(box, x, y - skin->ledge_depth)));
}

static ui_color box_color(const box_shape *box, ui_color face, float x, float y) {
    const ui_skin *skin = &box->skin;
    float distance = edge_distance(box, x, y);
    if (distance < -3 * skin->border_width - 1) {
        return face;
    }
    face = ui_over(face, skin->shine, 1 - ui_coverage(edge_distance(box, x, y - 1.5F * skin->border_width)));
    face = ui_over(face, skin->border, 1 - ui_coverage(distance + skin->border_width));
    float cover = ui_coverage(distance);
    ui_color outside = cover < 1 ? outside_color(box, x, y) : 0;
    if (cover == 0) {
        return outside;
    }
    return ui_over(ui_fade(outside, (face & 0xff) == 0xff ? 1 : 1 - cover), face, cover);
}

static SDL_Surface *paint_box(const box_shape *box) {
    SDL_Surface *canvas = ui_canvas(box->w + 2 * box->margin, box->h + 2 * box->margin);
    for (int y = 0; canvas && y < canvas->h; y++) {
        float down = (float)(y - box->margin) + 0.5F;
        ui_color face = ui_gradient_at(&box->skin.face, down / (float)box->h);
        for (int x = 0; x < (canvas->w + 1) / 2; x++) {
            *ui_pixel(canvas, x, y) = *ui_pixel(canvas, canvas->w - 1 - x, y) =
                box_color(box, face, (float)(x - box->margin) + 0.5F, down);
        }
    }
    return canvas;
}

static box_shape shape_of(const ui_context *ui, SDL_Rect to, const ui_skin *skin) {
    box_shape box = {*skin, to.w, to.h, 0};
    box.skin.radius = ui_clamp(skin->radius * ui->scale, 0, (float)SDL_min(to.w, to.h) / 2);
    box.skin.border_width = fmaxf(1, skin->border_width * ui->scale);
    box.skin.glow_size *= ui->scale;
    box.skin.glow_drop *= ui->scale;
    box.skin.ledge_depth *= ui->scale;
    box.margin = (int)ceilf(fmaxf(box.skin.glow_size + box.skin.glow_drop, box.skin.ledge_depth));
    box.w = SDL_min(to.w, 2 * (int)ceilf(fmaxf(box.skin.radius, box.skin.border_width) + 1) + MIDDLE_PIXELS);
    return box;
}

static void blit_columns(ui_context *ui, const ui_picture *picture, int from, SDL_Rect to, ui_color tint) {
    ui_blit(ui, picture, &(SDL_Rect){from, 0, to.w, to.h}, to, tint);
}

void ui_draw_skin(ui_context *ui, ui_rect area, const ui_skin *skin, ui_color tint) {
    SDL_Rect to = ui_device_rect(ui, area);
    if (SDL_RectEmpty(&to) || to.w > 2 * UI_CANVAS_SIDE_MAX ||
        !ui_visible(ui, ui_inset(area, -skin->glow_size, -skin->glow_size))) {
        return;
    }
    box_shape box = shape_of(ui, to, skin);
    ui_picture *picture;
    if (!ui_cache_find(&ui->cache, ui_hash(0, &box, sizeof box), &picture)) {
        ui_cache_fill(&ui->cache, picture, paint_box(&box));
    }
    int x = to.x - box.margin;
    int y = to.y - box.margin;
    if (box.w == to.w) {
        ui_blit(ui, picture, NULL, (SDL_Rect){x, y, picture->w, picture->h}, tint);
        return;
    }
    int end = (box.w - MIDDLE_PIXELS) / 2 + box.margin;
    int right = to.x + to.w + box.margin - end;
    blit_columns(ui, picture, 0, (SDL_Rect){x, y, end, picture->h}, tint);
    for (x += end; x < right; x += MIDDLE_PIXELS) {
        blit_columns(ui, picture, end, (SDL_Rect){x, y, SDL_min(MIDDLE_PIXELS, right - x), picture->h}, tint);
    }
    blit_columns(ui, picture, end + MIDDLE_PIXELS, (SDL_Rect){right, y, end, picture->h}, tint);
}

void ui_box(ui_context *ui, ui_rect area, ui_box_style style) {
    ui_skin skin = {
        .face = {{{0, style.top}, {1, style.bottom ? style.bottom : style.top}}},
        .radius = style.radius,
        .border = style.border,
        .border_width = style.border_width > 0 ? style.border_width : 1,
        .glow = style.glow,
        .glow_size = style.glow ? ui_clamp(style.glow_size, 0, 200) : 0,
    };
    ui_draw_skin(ui, area, &skin, UI_WHITE);
}

void ui_fill(ui_context *ui, ui_rect area, float radius, ui_color color) {
    if (radius > 0 && area.w > MIDDLE_PIXELS && area.h < MIDDLE_PIXELS) {
        // A software renderer tints slowly, so rows, which are many and wide, have their colour painted in.
        ui_box(ui, area, (ui_box_style){.radius = radius, .top = color});
        return;
    }
    if (radius > 0) {
        ui_draw_skin(ui, area, &(ui_skin){.face = {{{0, UI_WHITE}}}, .radius = radius}, color);
        return;
    }
    SDL_Rect to = ui_device_rect(ui, area);
    if (area.w > 0 && area.h > 0) {
        SDL_SetRenderDrawBlendMode(ui->renderer, SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(ui->renderer, (uint8_t)(color >> 24), (uint8_t)(color >> 16),
                               (uint8_t)(color >> 8), (uint8_t)ui_fade(color, ui->opacity));
        SDL_RenderFillRect(ui->renderer, &(SDL_Rect){to.x, to.y, SDL_max(to.w, 1), SDL_max(to.h, 1)});
    }
}

void ui_panel(ui_context *ui, ui_rect area) {
    static const ui_skin panel = {
        .face = {{{0, 0x452798ff}, {0.3F, 0x271461ff}, {1, 0x170b3fff}}},
        .radius = 24,
        .border = 0xffd26e80,
        .border_width = 1.4F,
        .glow = 0x04001299,
        .glow_size = 26,
        .glow_drop = 8,
    };
    ui_draw_themed(ui, area, panel);
}

void ui_glass(ui_context *ui, ui_rect area) {
    static const ui_skin glass = {
        .face = {{{0, 0x4e309e9e}, {1, 0x1e0f4cc7}}},
        .radius = 18,
        .border = UI_LINE,
        .border_width = 1,
        .shine = 0xffffff28,
        .glow = 0x04001250,
        .glow_size = 10,
        .glow_drop = 4,
    };
    ui_draw_themed(ui, area, glass);
}

void ui_well(ui_context *ui, ui_rect area) {
    ui_box(ui, area,
           (ui_box_style){.radius = 13, .top = ui_themed(ui, UI_WELL), .border = ui_themed(ui, UI_LINE)});
}

void ui_highlight(ui_context *ui, ui_rect area) {
    ui_box(ui, area,
           (ui_box_style){.radius = 11, .top = ui_fade(UI_GOLD, 0.16F), .border = ui_fade(UI_GOLD, 0.6F)});
}
