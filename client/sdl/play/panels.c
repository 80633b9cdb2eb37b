#include <inttypes.h>
#include <math.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/play/hud.h"
#include "client/sdl/play/words.h"
#include "client/sdl/race/race.h"
#include "client/sdl/race/words.h"

enum {
    CHASE_ROWS = 6,
    SLOW_PING_MS = 300, // Beyond this, the server no longer gives a move's whole delay back.
};

static const ui_color VACANT = 0xbea0ff17U;

void play_draw_pair(ui_context *ui, ui_rect line, const char *first, ui_text_style first_style,
                    const char *second, ui_text_style second_style) {
    float gap = *second ? 0.7F * first_style.size : 0;
    float width = ui_text_width(ui, first, first_style) + gap + ui_text_width(ui, second, second_style);
    if (width > line.w) {
        first_style.size = floorf(2 * first_style.size * line.w / width) / 2;
        second_style.size = floorf(2 * second_style.size * line.w / width) / 2;
        width = ui_text_width(ui, first, first_style) + gap + ui_text_width(ui, second, second_style);
    }
    line = ui_around(ui_center(line), width + 2, line.h);
    ui_cut_left(&line, ui_text(ui, line, first, first_style) + gap);
    ui_text(ui, line, second, second_style);
}

static void draw_badge(desktop_app *app, const play_layout *layout, const cJSON *started) {
    play_stakes stakes = play_stakes_of(started, play_is_offline(app), race_has_ghost(app));
    ui_text_style soft = {.size = fmaxf(10, 0.78F * layout->em), .color = UI_SOFT};
    ui_rect lines = ui_centered(layout->badge, layout->badge.w, 2.9F * soft.size);
    phrase_text series =
        race_series_line(message_has(started, FIELD(roomCode)) ? model_room(app->model) : NULL);
    play_draw_pair(app->ui, ui_row(lines, 0, 2, 0),
                   catalog_mode_name(app->game->game, message_text(started, FIELD(mode))),
                   UI_STYLE(.size = soft.size, .color = UI_GOLD, .bold = true),
                   series.text[0] ? series.text : stakes.kind, soft);
    int ping_ms = play_is_offline(app) ? -1 : model_ping_ms(app->model);
    phrase_text ping = ping_ms >= 0 ? TR("play:milliseconds", WITH(count, ping_ms)) : (phrase_text){0};
    play_draw_pair(app->ui, ui_row(lines, 1, 2, 0), stakes.counts.text, soft, ping.text,
                   UI_STYLE(.size = soft.size, .color = ping_ms > SLOW_PING_MS ? UI_DANGER : UI_GOOD));
}

// In the middle of `area`, and smaller if it would not fit.
static void draw_fitted(ui_context *ui, ui_rect area, const char *text, ui_text_style style) {
    if (ui_paragraph_height(ui, area.w, text, style) > area.h) {
        style.size *= 0.8F;
    }
    ui_push_clip(ui, area);
    ui_paragraph(ui, ui_centered(area, area.w, ui_paragraph_height(ui, area.w, text, style)), text, style);
    ui_pop_clip(ui);
}

void play_draw_brand(desktop_app *app, const play_layout *layout, const cJSON *started) {
    if (layout->logo.w > 0 && catalog_is_front(app->game)) {
        ui_logo(app->ui, layout->logo, false);
    } else if (layout->logo.w > 0) {
        ui_text(app->ui, layout->logo, catalog_title(app->game->game),
                UI_STYLE(.size = 2.5F * layout->em, .color = app->game->accent, .align = UI_CENTER,
                         .bold = true, .shrink = true, .outline = ui_themed(app->ui, UI_NIGHT)));
    }
    // What a paused run counts for is said in place of its board.
    if (layout->badge.w > 0 && !model_is_put_aside(app->model)) {
        draw_badge(app, layout, started);
    }
    if (layout->brief.w > 0) {
        draw_fitted(app->ui, layout->brief, translate(message_text(started, FIELD(description))),
                    UI_STYLE(.size = fmaxf(10.5F, 0.92F * layout->em), .align = UI_CENTER));
    }
}

bool play_draw_coach(ui_context *ui, const play_layout *layout, const cJSON *started, int64_t ply) {
    int count = message_count(started, FIELD(tutorial));
    phrase_text step =
        TR(ply < count ? "play:coach.step" : "play:coach.done", WITH(step, ply + 1), WITH(count, count));
    const char *lesson = message_text(started, phrase_of("tutorial.%" PRId64 ".text", ply).text);
    const char *line = ply < count ? translate(lesson) : tr("play:coach.farewell");
    ui_align align = layout->tall ? UI_LEFT : UI_CENTER;
    ui_panel(ui, layout->coach);
    ui_rect inside = ui_inset(layout->coach, layout->em, (layout->tall ? 0.7F : 1.1F) * layout->em);
    ui_rect head = ui_cut_top(&inside, layout->tall ? UI_BUTTON_HEIGHT : 1.4F * layout->em);
    ui_rect skip = layout->tall ? ui_cut_right(&head, 96) : ui_cut_bottom(&inside, UI_BUTTON_HEIGHT);
    ui_text(ui, head, step.text,
            UI_STYLE(.size = 12, .color = UI_GOLD, .align = align, .bold = true, .caps = true));
    draw_fitted(ui, inside, line,
                UI_STYLE(.size = fmaxf(12, 1.15F * layout->em), .align = align, .bold = true));
    return ui_button(ui, ui_centered(skip, 96, UI_BUTTON_HEIGHT), tr("play:coach.skip"));
}

static void draw_chase_row(ui_context *ui, ui_rect row, const cJSON *entry, const char *score, bool mine) {
    float size = fmaxf(10, row.h / 3);
    if (mine) {
        ui_highlight(ui, row);
    }
    row = ui_inset(row, 0.5F * size, 0);
    ui_rect place = ui_centered(ui_cut_left(&row, 1.7F * size), 1.7F * size, 1.7F * size);
    ui_cut_left(&row, 0.5F * size);
    if (!mine && !entry) {
        ui_fill(ui, place, place.w / 2, ui_themed(ui, VACANT));
        ui_fill(ui, ui_centered(row, row.w, 0.6F * size), 0.3F * size, ui_themed(ui, VACANT));
        return;
    }
    if (mine) {
        ui_icon(ui, "play", ui_centered(place, 0.8F * size, 0.8F * size), UI_GOLD);
    } else {
        ui_medal(ui, place, message_long(entry, FIELD(rank)));
    }
    ui_color color = mine ? UI_GOLD : UI_TEXT;
    float taken =
        ui_text(ui, row, score, UI_STYLE(.size = size, .color = color, .align = UI_RIGHT, .bold = true));
    ui_cut_right(&row, taken + (0.5F * size));
    ui_text(ui, row, mine ? tr("play:thisGame") : message_text(entry, FIELD(name)),
            UI_STYLE(.size = size, .color = color, .bold = mine));
}

static void draw_chase_title(ui_context *ui, ui_rect line, const char *title, float size) {
    ui_text_style style = {.size = size, .color = UI_SOFT, .bold = true, .caps = true};
    line = ui_centered(line, ui_text_width(ui, title, style) + (2 * size) + 1, line.h);
    ui_icon(ui, "trophy", ui_centered(ui_cut_left(&line, 2 * size), 1.2F * size, 1.2F * size), UI_GOLD);
    ui_text(ui, line, title, style);
}

void play_draw_chase(ui_context *ui, const play_layout *layout, const cJSON *started, const cJSON *entries,
                     int64_t score) {
    ui_glass(ui, layout->chase);
    ui_rect list = ui_inset(layout->chase, 0.6F * layout->em, 0.6F * layout->em);
    const char *game = message_text(started, FIELD(game));
    const char *mode = message_text(started, FIELD(mode));
    const char *title = tr(score_is_time_trial(game, mode) ? "games:timesToBeat" : "play:scoresToBeat");
    draw_chase_title(ui, ui_cut_top(&list, 2.2F * layout->em), title, fmaxf(9, 0.76F * layout->em));
    // An equal score was there first, so it stays above.
    int ahead = 0;
    MESSAGE_EACH (entry, entries, "") {
        ahead += message_long(entry, FIELD(score)) >= score;
    }
    int my_row = ahead < CHASE_ROWS ? ahead : CHASE_ROWS - 1;
    for (int row = 0; row < CHASE_ROWS; row++) {
        const cJSON *entry = cJSON_GetArrayItem(entries, ahead - my_row + row - (row > my_row));
        phrase_text figure =
            score_format(game, mode, row == my_row ? score : message_long(entry, FIELD(score)));
        draw_chase_row(ui, ui_row(list, row, CHASE_ROWS, 0), entry, figure.text, row == my_row);
    }
}
