#include <math.h>

#include "client/sdl/tournament/table.h"

enum {
    STEPS = 3,
    RISE_MS = 500,
};

static const float NAME_HEIGHT = 24;
static const float CROWN_HEIGHT = 30;

static bool has_step(const cJSON *tournament, const cJSON *entrant) {
    return message_int(entrant, FIELD(points)) > 0 &&
           !(message_flag(tournament, FIELD(public)) && message_flag(entrant, FIELD(bot)));
}

bool tournament_has_podium(const cJSON *tournament) {
    int played = 0;
    MESSAGE_EACH (entrant, tournament, FIELD(entries)) {
        played += message_int(entrant, FIELD(games)) > 0;
    }
    return message_is(tournament, FIELD(phase), "finished") && played >= 2 &&
           has_step(tournament, message_first(tournament, FIELD(entries)));
}

// Those who share a rank stand as high as each other.
static void draw_step(ui_context *ui, ui_rect column, const cJSON *entrant, float risen) {
    static const ui_color METALS[STEPS] = {UI_GOLD, 0xd5dcf0ffU, 0xf0a070ffU};
    int rank = SDL_clamp(message_int(entrant, FIELD(rank)), 1, STEPS);
    ui_color metal = METALS[rank - 1];
    float height = (column.h - NAME_HEIGHT - CROWN_HEIGHT) * (1.2F - (0.2F * (float)rank));
    ui_rect step = ui_cut_bottom(&column, height * (0.6F + (0.4F * risen)));
    ui_set_opacity(ui, risen);
    ui_box(ui, step,
           (ui_box_style){12, ui_fade(metal, 0.4F), ui_fade(metal, 0.08F), .border = ui_fade(metal, 0.7F)});
    ui_rect face = ui_centered(step, step.w - 8, 52);
    ui_medal(ui, ui_centered(ui_cut_top(&face, 32), 30, 30), rank);
    ui_text(ui, face, TR("common:points", WITH(count, message_int(entrant, FIELD(points)))).text,
            UI_STYLE(.size = 12.5F, .bold = true, .align = UI_CENTER, .shrink = true));
    ui_text(ui, ui_cut_bottom(&column, NAME_HEIGHT), message_text(entrant, FIELD(name)),
            UI_STYLE(.size = 15, .bold = true, .color = metal, .align = UI_CENTER, .shrink = true));
    if (rank == 1) {
        ui_rect crown = ui_centered(ui_cut_bottom(&column, CROWN_HEIGHT), 28, 28);
        ui_glow(ui, ui_center(crown), 34, ui_fade(UI_GOLD, 0.35F));
        ui_icon(ui, "crown", crown, UI_GOLD);
    }
    ui_set_opacity(ui, 1);
}

void tournament_draw_podium(ui_context *ui, ui_rect area, const cJSON *tournament, int64_t shown_ms) {
    static const int COLUMNS[STEPS] = {1, 0, 2};
    ui_describe(ui, tr("tournament:podium"), area);
    const cJSON *entrant = message_first(tournament, FIELD(entries));
    const cJSON *second = entrant ? entrant->next : NULL;
    if (second && has_step(tournament, second) && !has_step(tournament, second->next)) {
        area.x += area.w / (2 * STEPS); // Two stand in the middle.
    }
    for (int step = 0; step < STEPS && entrant && has_step(tournament, entrant);
         step++, entrant = entrant->next) {
        // The winner's is the last to rise.
        float due = ((float)shown_ms / RISE_MS) - (0.3F * (float)(STEPS - 1 - step));
        float risen = ui_motion_share(ui, 1 - powf(1 - ui_clamp(due, 0, 1), 3));
        draw_step(ui, ui_column(area, COLUMNS[step], STEPS, 6), entrant, risen);
        if (risen < 1) {
            ui_animate(ui);
        }
    }
}
