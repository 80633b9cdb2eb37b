#include "client/sdl/records/streak.h"

#include "client/sdl/core/text.h"
#include "client/sdl/net/message.h"

void records_streak(ui_context *ui, ui_point center, const cJSON *day) {
    int days = message_int(day, FIELD(streak));
    if (days <= 0) {
        return;
    }
    phrase_text words = TR("records:streak", WITH(count, days));
    ui_text_style style = {.size = 11, .color = UI_INK, .bold = true, .align = UI_CENTER};
    ui_rect chip = ui_around(center, ui_text_width(ui, words.text, style) + 18, 17);
    ui_box(ui, chip, (ui_box_style){.radius = chip.h / 2, .top = 0xffe98cffU, .bottom = 0xf5a21cffU});
    ui_text(ui, chip, words.text, style);
}
