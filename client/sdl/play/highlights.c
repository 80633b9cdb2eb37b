#include "client/sdl/play/highlights.h"

#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/net/message.h"

static const float ICON_WIDTH = 20;
static const float SPACE = 5;
static const float GAP = 18;
static const ui_text_style LABEL = {.size = 13, .color = UI_SOFT, .shrink = true};
static const ui_text_style VALUE = {.size = 13, .bold = true};

typedef struct highlight {
    const char *icon;
    const char *label;
    phrase_text value;
} highlight;

static int list_highlights(const cJSON *result, highlight list[2]) {
    int count = 0;
    int chain = message_int(result, FIELD(longestChain));
    if (message_has(result, FIELD(bestMove))) {
        list[count++] = (highlight){"bolt", tr("play:bestMove"),
                                    format_change(message_int(result, FIELD(bestMove, points)))};
    }
    if (chain > 0) {
        list[count++] = (highlight){"link", tr("play:longestChain"), format_number(chain)};
    }
    return count;
}

bool play_has_highlights(const cJSON *result) {
    highlight list[2];
    return list_highlights(result, list) > 0;
}

void play_draw_highlights(ui_context *ui, ui_rect row, const cJSON *result) {
    highlight list[2];
    int count = list_highlights(result, list);
    float width = -GAP;
    for (int i = 0; i < count; i++) {
        width += ICON_WIDTH + ui_text_width(ui, list[i].label, LABEL) + SPACE +
                 ui_text_width(ui, list[i].value.text, VALUE) + GAP;
    }
    row = ui_centered(row, width + 2, row.h);
    for (int i = 0; i < count; i++) {
        ui_icon(ui, list[i].icon, ui_centered(ui_cut_left(&row, ICON_WIDTH), 14, 14), UI_GOLD);
        ui_cut_left(&row, ui_text(ui, row, list[i].label, LABEL) + SPACE);
        ui_cut_left(&row, ui_text(ui, row, list[i].value.text, VALUE) + GAP);
    }
}
