#include "client/sdl/games/blocks/buttons.h"

#include <math.h>

#include "client/sdl/core/phrase.h"
#include "client/sdl/games/blocks/tiles.h"
#include "client/sdl/ui/bindings.h"

static void draw_face(ui_context *ui, ui_rect area, blocks_key key, ui_color color) {
    float em = fminf(area.w, area.h) / 4;
    ui_rect face = ui_centered(area, area.w, 2.8F * em);
    phrase_text icon = phrase_of("blocks/keys/%s.svg", blocks_key_name(key));
    ui_image_ex(ui, icon.text, ui_centered(ui_cut_top(&face, 1.9F * em), 1.9F * em, 1.9F * em), color, 0);
    ui_text(ui, face, key_label(blocks_bound_keys(ui, key)[0]).text,
            UI_STYLE(.size = fmaxf(9, 0.66F * em), .color = ui_fade(0xa9c4f2ffU, (float)(color & 0xff) / 255),
                     .align = UI_CENTER, .shrink = true));
    ui_describe(ui, phrase_of("button %s", blocks_key_name(key)).text, area);
}

void blocks_draw_buttons(ui_context *ui, const blocks_layout *layout, const blocks_input *input,
                         blocks_key wanted) {
    for (blocks_key key = 0; key < BLOCKS_KEY_COUNT; key++) {
        ui_rect area = layout->buttons[key];
        float em = fminf(area.w, area.h) / 4;
        ui_color neon = key == BLOCKS_DROP || key == BLOCKS_HOLD ? 0xff7dbdffU : BLOCKS_RIM;
        neon = key == wanted ? UI_GOLD : ui_fade(neon, wanted == BLOCKS_KEY_COUNT ? 1 : 0.35F);
        bool lit = key == wanted || input->pressed_ms[key];
        ui_box(ui, area,
               (ui_box_style){0.7F * em, 0x101a48f0U, 0x05081ef0U,
                              ui_fade(neon, lit || ui_claim_pointer(ui, area).hover ? 1 : 0.5F), lit ? 2 : 1,
                              lit ? ui_fade(neon, 0.7F) : 0, lit ? 0.8F * em : 0});
        draw_face(ui, area, key, lit ? UI_WHITE : neon);
    }
}
