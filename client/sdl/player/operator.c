#include "client/sdl/player/operator.h"

#include "client/sdl/app/browser.h"
#include "client/sdl/core/text.h"

static const float LINE_HEIGHT = 28;
static const float PADDING = 10;
static const ui_text_style WORDS = {.size = 13, .color = UI_SOFT, .align = UI_CENTER};

static phrase_text contact_line(const cJSON *details) {
    return TR("server:contact", WITH(contact, phrase_name(message_text(details, FIELD(contact))).text));
}

static float contact_height(ui_context *ui, const cJSON *details, float width) {
    char link[MODEL_LINK_SIZE];
    const char *contact = message_text(details, FIELD(contact));
    if (link_of_contact(contact, link)) {
        return LINE_HEIGHT;
    }
    return *contact ? ui_paragraph_height(ui, width, contact_line(details).text, WORDS) + 10 : 0;
}

float operator_height(ui_context *ui, const cJSON *details, float width) {
    int lines = message_has(details, FIELD(name)) + link_is_safe(message_text(details, FIELD(privacyUrl)));
    float height = (LINE_HEIGHT * (float)lines) + contact_height(ui, details, width - (2 * PADDING));
    return height > 0 ? height + (3 * PADDING) : 0;
}

static void draw_link(desktop_app *app, ui_rect line, const char *label, const char *link) {
    float width = ui_text_width(app->ui, label, UI_STYLE(.size = 13, .bold = true)) + 16;
    if (ui_link(app->ui, ui_centered(line, width, line.h), label)) {
        app_open_link(app, link, NULL);
    }
}

void operator_draw(desktop_app *app, const cJSON *details, ui_rect *area) {
    ui_context *ui = app->ui;
    ui_rect card = ui_cut_top(area, operator_height(ui, details, area->w));
    if (card.h <= 0) {
        return;
    }
    ui_cut_bottom(&card, PADDING);
    ui_well(ui, card);
    card = ui_inset(card, PADDING, PADDING);
    if (message_has(details, FIELD(name))) {
        ui_text(ui, ui_cut_top(&card, LINE_HEIGHT), message_text(details, FIELD(name)),
                UI_STYLE(.size = 18, .bold = true, .color = UI_GOLD, .align = UI_CENTER, .shrink = true));
    }
    char link[MODEL_LINK_SIZE];
    ui_rect contact = ui_cut_top(&card, contact_height(ui, details, card.w));
    if (link_of_contact(message_text(details, FIELD(contact)), link)) {
        draw_link(app, contact, contact_line(details).text, link);
    } else if (contact.h > 0) {
        ui_paragraph(ui, ui_offset(contact, 0, 5), contact_line(details).text, WORDS);
    }
    if (link_is_safe(message_text(details, FIELD(privacyUrl)))) {
        draw_link(app, card, tr("server:privacy"), message_text(details, FIELD(privacyUrl)));
    }
}
