#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/ui/context.h"

#define DISABLED_OPACITY 0.45F
#define PRESS_DEPTH 2.0F
#define HOVER_LIGHT 0xffffff20U
#define TOOL_CAPTION_HEIGHT 22.0F

static const ui_skin VIOLET = {
    .face = {{{0, UI_VIOLET}, {1, 0x4727a3ff}}},
    .radius = 13,
    .border = 0xc8aaff4d,
    .border_width = 1,
    .shine = 0xffffff61,
    .ledge = 0x25105fff,
    .ledge_depth = 3,
    .glow = 0x00000059,
    .glow_size = 8,
    .glow_drop = 5,
};

static const ui_skin GOLD = {
    .face = {{{0, 0xfff3b8ff}, {0.42F, 0xffd24dff}, {0.58F, 0xf6a81fff}, {1, 0xffc53dff}}},
    .radius = UI_ROUND,
    .border = 0xfffad7bf,
    .border_width = 1.5F,
    .ledge = 0xa1550aff,
    .ledge_depth = 4,
    .glow = 0xffa03246,
    .glow_size = 22,
    .glow_drop = 2,
};

static float radius_of(ui_button_kind kind) {
    switch (kind) {
    case UI_BUTTON_GOLD:
    case UI_BUTTON_ROUND:
    case UI_BUTTON_TOOL:
        return UI_ROUND;
    case UI_BUTTON_TILE:
        return 18;
    default:
        return kind == UI_BUTTON_VIOLET ? VIOLET.radius : 10;
    }
}

static ui_rect body_of(ui_rect area, ui_button_kind kind) {
    if (kind == UI_BUTTON_TOOL) {
        ui_cut_bottom(&area, TOOL_CAPTION_HEIGHT);
    }
    float side = fminf(area.w, area.h);
    return kind == UI_BUTTON_TOOL || kind == UI_BUTTON_ROUND ? ui_centered(area, side, side) : area;
}

static void draw_body(ui_context *ui, ui_rect body, ui_button_style style, ui_state state) {
    ui_skin skin = style.kind == UI_BUTTON_GOLD ? GOLD : VIOLET;
    skin.radius = radius_of(style.kind);
    if (style.kind == UI_BUTTON_TILE) {
        ui_glass(ui, body);
    } else if (style.kind != UI_BUTTON_LINK) {
        ui_draw_themed(ui, body, skin);
    }
    if (state.hover && style.kind != UI_BUTTON_LINK) {
        ui_fill(ui, body, skin.radius, HOVER_LIGHT);
    }
}

static void draw_symbol(ui_context *ui, const char *icon, ui_rect area, ui_color color) {
    if (icon && strstr(icon, ".svg")) {
        ui_image(ui, icon, area);
    } else {
        ui_icon(ui, icon, area, color);
    }
}

// Draws the icon of a centred pair of icon and words, and returns the words' place.
static ui_rect lead_with_icon(ui_context *ui, ui_rect room, const char *icon, float side, float words,
                              ui_color color) {
    if (!icon) {
        return room;
    }
    float gap = words > 0 ? side * 0.38F : 0;
    room = ui_centered(room, side + gap + words, room.h);
    draw_symbol(ui, icon, ui_centered(ui_cut_left(&room, side), side, side), color);
    ui_cut_left(&room, gap);
    return room;
}

static ui_color tile_tint(const char *icon) {
    static const struct {
        const char *icon;
        ui_color color;
    } tints[] = {{"target", 0xff9d5cff}, {"map", UI_GOLD},      {"friends", 0xff8ad4ff},
                 {"calendar", UI_GOOD},  {"flame", 0xffb13dff}, {"swords", UI_DANGER}};
    for (size_t i = 0; icon && i < SDL_arraysize(tints); i++) {
        if (strcmp(icon, tints[i].icon) == 0) {
            return tints[i].color;
        }
    }
    return UI_CYAN;
}

static void draw_tile_content(ui_context *ui, ui_rect body, const char *label, ui_button_style style) {
    ui_text_style name = {
        .size = 16, .bold = true, .shrink = true, .align = style.icon ? UI_LEFT : UI_CENTER};
    ui_text_style note = {.size = 12, .color = UI_SOFT, .align = name.align, .shrink = true};
    ui_color tint = tile_tint(style.icon);
    ui_rect room = ui_inset(body, 10, 4);
    float words = fmaxf(ui_text_width(ui, label, name), ui_text_width(ui, style.subtitle, note));
    float words_height = style.subtitle ? 38 : 20;
    if (style.icon && room.w < words + 40 && room.h >= words_height + 24) {
        room = ui_centered(room, room.w, words_height + 30);
        draw_symbol(ui, style.icon, ui_centered(ui_cut_top(&room, room.h - words_height), 26, 26), tint);
        name.align = note.align = UI_CENTER;
        name.size = 14;
    } else {
        room = lead_with_icon(ui, ui_centered(room, room.w, words_height), style.icon, fminf(28, room.w / 5),
                              words, tint);
    }
    ui_label(ui, ui_cut_top(&room, 20), label, name);
    ui_text(ui, room, style.subtitle, note);
}

static ui_text_style label_style(ui_rect body, ui_button_style style, ui_state state) {
    ui_text_style text = {.size = 14.5F, .color = UI_TEXT, .bold = true, .shrink = true, .align = UI_CENTER};
    if (style.kind == UI_BUTTON_GOLD) {
        text.size = ui_clamp(body.h * 0.37F, 14, 26);
        text.color = UI_INK;
    } else if (style.kind == UI_BUTTON_LINK && !state.hover) {
        text.color = UI_SOFT;
    }
    if (style.kind == UI_BUTTON_SMALL || style.kind == UI_BUTTON_LINK) {
        text.size = 13;
    }
    return text;
}

static void draw_content(ui_context *ui, ui_rect body, const char *label, ui_button_style style,
                         ui_state state) {
    ui_text_style text = label_style(body, style, state);
    if (style.kind == UI_BUTTON_TILE) {
        draw_tile_content(ui, body, label, style);
    } else if (style.icon && (style.kind == UI_BUTTON_ROUND || style.kind == UI_BUTTON_TOOL)) {
        draw_symbol(ui, style.icon, ui_centered(body, body.h / 2, body.h / 2), text.color);
    } else {
        ui_rect room = ui_inset(body, style.kind == UI_BUTTON_LINK ? 0 : 8, 0);
        room = lead_with_icon(ui, room, style.icon, text.size * 1.3F, ui_text_width(ui, label, text),
                              text.color);
        float width = ui_label(ui, room, label, text);
        if (style.kind == UI_BUTTON_LINK && !style.icon) {
            ui_fill(ui, ui_offset(ui_centered(room, width, 1), 0, text.size * 0.65F), 0,
                    ui_fade(text.color, 0.5F));
        }
    }
}

bool ui_button_ex(ui_context *ui, ui_rect area, const char *label, ui_button_style style) {
    ui_state state = ui_interact(ui, (ui_widget){.label = label,
                                                 .area = area,
                                                 .disabled = style.disabled,
                                                 .is_default = style.is_default,
                                                 .repeats = style.repeats});
    float opacity = ui->opacity;
    ui->opacity *= style.disabled ? DISABLED_OPACITY : 1;
    ui_rect body = ui_offset(body_of(area, style.kind), 0, state.held && state.hover ? PRESS_DEPTH : 0);
    draw_body(ui, body, style, state);
    draw_content(ui, body, style.caption ? style.caption : label, style, state);
    if (style.kind == UI_BUTTON_TOOL) {
        ui_label(ui, ui_offset(ui_cut_bottom(&area, TOOL_CAPTION_HEIGHT), 0, 3), label,
                 UI_STYLE(.size = 12, .color = UI_SOFT, .bold = true, .align = UI_CENTER, .shrink = true));
    }
    ui->opacity = opacity;
    ui_focus_ring(ui, state, body, radius_of(style.kind));
    if (state.clicked) {
        ui_click(ui);
    }
    return state.clicked;
}

bool ui_button(ui_context *ui, ui_rect area, const char *label) {
    return ui_button_ex(ui, area, label, UI_BUTTON(.kind = UI_BUTTON_VIOLET));
}

bool ui_primary(ui_context *ui, ui_rect area, const char *label) {
    return ui_button_ex(ui, area, label, UI_BUTTON(.kind = UI_BUTTON_GOLD, .is_default = true));
}

bool ui_tool(ui_context *ui, ui_rect area, const char *icon, const char *label) {
    return ui_button_ex(ui, area, label, UI_BUTTON(.kind = UI_BUTTON_TOOL, .icon = icon));
}

bool ui_link(ui_context *ui, ui_rect area, const char *label) {
    return ui_button_ex(ui, area, label, UI_BUTTON(.kind = UI_BUTTON_LINK));
}

bool ui_header(ui_context *ui, ui_rect *area, const char *title) {
    ui_rect row = ui_cut_top(area, UI_BUTTON_HEIGHT);
    ui_cut_top(area, 12);
    ui_title(ui, ui_inset(row, UI_BUTTON_HEIGHT + 8, 0), title);
    ui_rect button = ui_cut_left(&row, UI_BUTTON_HEIGHT);
    return ui_button_ex(ui, button, tr("common:back"), UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "back")) ||
           ui_back(ui);
}
