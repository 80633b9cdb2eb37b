#include "client/sdl/records/parts.h"

#include <math.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/games/scores.h"

#define LINK_SIZE 33.0F
#define CLICK_SLOP 8.0F

void records_stripe(ui_context *ui, ui_rect list, ui_rect row) {
    ui_push_clip(ui, row);
    ui_fill(ui, list, RECORDS_RADIUS, ui_themed(ui, RECORDS_STRIPE));
    ui_pop_clip(ui);
}

void records_crest(ui_context *ui, ui_rect area) {
    static const struct {
        const char *asset;
        float across, size, lift, degrees;
    } GEMS[] = {
        {"gems/green.svg", -2.03F, 0.8F, 0, -18}, {"gems/blue.svg", -1.17F, 0.98F, 0.18F, 0},
        {"gems/yellow.svg", 0, 1.42F, 0.3F, 0},   {"gems/red.svg", 1.17F, 0.98F, 0.18F, 0},
        {"gems/purple.svg", 2.03F, 0.8F, 0, 18},
    };
    float unit = area.h / 1.72F;
    for (size_t i = 0; unit > 0 && i < sizeof GEMS / sizeof *GEMS; i++) {
        float size = GEMS[i].size * unit;
        ui_point at = {ui_center(area).x + GEMS[i].across * unit,
                       area.y + area.h - GEMS[i].lift * unit - size / 2};
        ui_image_ex(ui, GEMS[i].asset, ui_around(at, size, size), UI_WHITE, GEMS[i].degrees);
    }
}

ui_rect records_absence(ui_context *ui, ui_rect area, const char *headline, const char *reason) {
    ui_text_style plain = UI_STYLE(.size = 15, .color = UI_SOFT, .align = UI_CENTER);
    float width = fminf(area.w - 32, 400);
    float reason_height = ui_paragraph_height(ui, width, reason, plain) + 16;
    float height = (headline ? 40.0F : 10.0F) + reason_height + UI_BUTTON_HEIGHT;
    float crest_height = area.h > height + 80 ? 72 : 0;
    ui_rect block = ui_centered(area, width, height + crest_height);
    records_crest(ui, ui_cut_top(&block, crest_height));
    ui_text(ui, ui_cut_top(&block, headline ? 40 : 10), headline,
            UI_STYLE(.size = 19, .bold = true, .align = UI_CENTER, .shrink = true));
    ui_paragraph(ui, ui_cut_top(&block, reason_height), reason, plain);
    return block;
}

bool records_is_click(ui_pointer pointer) {
    return pointer.released && pointer.hover && fabsf(pointer.at.y - pointer.origin.y) < CLICK_SLOP;
}

bool records_retry(ui_context *ui, ui_rect row) {
    ui_button_style style = UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "restart");
    return ui_button_ex(ui, ui_centered(row, 170, UI_BUTTON_HEIGHT), tr("common:tryAgain"), style);
}

bool records_await(desktop_app *app, ui_rect area, const records_fetch *fetch, const char *headline) {
    if (!fetch->failure) {
        ui_spinner(app->ui, ui_centered(area, 40, 40));
        ui_text(app->ui, ui_offset(ui_centered(area, 200, 20), 0, 40), tr("common:loading"),
                RECORDS_HINT(.align = UI_CENTER));
        return false;
    }
    const char *cause = message_text(fetch->failure, FIELD(message));
    ui_rect actions = records_absence(app->ui, area, headline, *cause ? cause : tr("records:notSent"));
    return records_retry(app->ui, actions);
}

phrase_text records_run_title(const cJSON *run) {
    phrase_text mode = catalog_mode_title(message_text(run, FIELD(game)), message_text(run, FIELD(mode)));
    int level = message_int(run, FIELD(level));
    return level > 0 ? phrase_of("%s · %s", mode.text, TR("common:levelNumber", WITH(level, level)).text)
                     : mode;
}

phrase_text records_age(const cJSON *record) {
    return format_age(message_text(record, FIELD(at)), model_unix_ms());
}

phrase_text records_tenure(const cJSON *player) {
    const char *since = message_flag(player, FIELD(bot)) ? "records:botSince" : "records:playingSince";
    phrase_text month = format_date(message_text(player, FIELD(since)), FORMAT_MONTH_YEAR);
    return TR(month.text[0] ? since : "records:houseBot", WITH(month, month.text));
}

void records_name(desktop_app *app, ui_rect *area, const cJSON *record, ui_text_style style) {
    const char *name = message_text(record, FIELD(name));
    const char *player_id = message_text(record, FIELD(playerId));
    float width = fminf(ui_text_width(app->ui, name, style) + 1, area->w);
    if (style.align == UI_CENTER) {
        ui_cut_left(area, (area->w - width) / 2);
    }
    ui_rect link = ui_centered(ui_cut_left(area, width), width, style.size + 12);
    bool leads_on = *player_id && model_status(app->model) != MODEL_OFFLINE;
    ui_state use = leads_on ? ui_hotspot(app->ui, ui_inset(link, -4, 0), name, 8) : (ui_state){0};
    ui_text(app->ui, link, name, style);
    if (use.hover) {
        ui_rect underline = {link.x, ui_center(link).y + style.size * 0.55F, width, 1};
        ui_fill(app->ui, underline, 0, style.color ? style.color : UI_TEXT);
    }
    if (use.clicked) {
        app_go(app, SCREEN_PROFILE, player_id);
    }
}

static bool icon_link(ui_context *ui, ui_rect area, const char *icon, const char *label) {
    area = ui_centered(area, LINK_SIZE, LINK_SIZE);
    ui_state use = ui_hotspot(ui, area, label, LINK_SIZE / 2);
    if (use.hover) {
        ui_circle(ui, ui_center(area), LINK_SIZE / 2, 0xbea0ff29U);
    }
    ui_icon(ui, icon, ui_centered(area, 20, 20), use.hover ? UI_GOLD : UI_SOFT);
    return use.clicked;
}

records_played records_played_in(const cJSON *run) {
    return (records_played){message_text(run, FIELD(game)), message_text(run, FIELD(mode))};
}

static phrase_text link_label(const char *family, const char *by, const cJSON *record,
                              records_played played) {
    phrase_text score = score_describe(played.game, played.mode, message_long(record, FIELD(score)));
    return TR(tr_key(family, by), WITH(name, message_text(record, FIELD(name))), WITH(score, score.text));
}

void records_run_links(desktop_app *app, ui_rect *area, const cJSON *record, records_played played,
                       const char *by) {
    ui_rect links = ui_cut_right(area, 2 * LINK_SIZE);
    if (!message_has(record, FIELD(runId))) {
        return;
    }
    if (icon_link(app->ui, ui_column(links, 0, 2, 0), "watch",
                  link_label("records:watch.", by, record, played).text)) {
        app_go(app, SCREEN_REPLAY, message_text(record, FIELD(runId)));
    }
    if (!catalog_is_duel(played.game, played.mode) &&
        icon_link(app->ui, ui_column(links, 1, 2, 0), "ghost",
                  link_label("records:ghost.", by, record, played).text)) {
        app_go(app, SCREEN_GHOST, message_text(record, FIELD(runId)));
    }
}

void records_score(ui_context *ui, ui_rect *area, const cJSON *record, records_played played) {
    phrase_text score = score_format(played.game, played.mode, message_long(record, FIELD(score)));
    ui_text_style style = UI_STYLE(.size = 15, .color = UI_GOLD, .bold = true, .align = UI_RIGHT);
    ui_cut_right(area, 8);
    ui_text(ui, ui_cut_right(area, ui_text_width(ui, score.text, style) + 8), score.text, style);
}
