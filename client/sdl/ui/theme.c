// Gives the toolkit's violets the hue of a game's backdrop.
#include "client/sdl/ui/context.h"

static float channel(ui_color color, int shift) {
    return (float)(color >> shift & 0xffU);
}

static float lightness(ui_color color) {
    return 0.3F * channel(color, 24) + 0.55F * channel(color, 16) + 0.15F * channel(color, 8);
}

ui_color ui_recolor(ui_color violet, ui_backdrop backdrop) {
    if (!backdrop.middle || !violet) {
        return violet;
    }
    float wanted = lightness(violet);
    float had = lightness(backdrop.middle);
    // A dark colour keeps its proportions as it is raised, up to twice itself; after that it pales.
    float gain = fminf(wanted / fmaxf(had, 1), 2);
    float pale = wanted - had * gain;
    ui_color color = violet & 0xffU;
    for (int shift = 8; shift <= 24; shift += 8) {
        color |= (ui_color)ui_clamp(channel(backdrop.middle, shift) * gain + pale, 0, 255) << shift;
    }
    return color;
}

ui_color ui_themed(const ui_context *ui, ui_color violet) {
    return ui_recolor(violet, ui->backdrop);
}

static void theme_if_violet(const ui_context *ui, ui_color *color) {
    if (channel(*color, 8) > channel(*color, 24) && channel(*color, 24) > channel(*color, 16)) {
        *color = ui_themed(ui, *color);
    }
}

void ui_draw_themed(ui_context *ui, ui_rect area, ui_skin skin) {
    for (int i = 0; i < UI_STOPS_MAX; i++) {
        theme_if_violet(ui, &skin.face.stops[i].color);
    }
    theme_if_violet(ui, &skin.border);
    theme_if_violet(ui, &skin.ledge);
    theme_if_violet(ui, &skin.glow);
    ui_draw_skin(ui, area, &skin, UI_WHITE);
}
