#include "client/sdl/review/parts.h"

#include "client/sdl/core/text.h"
#include "common/games/games.h"

bool review_is_offered(const desktop_app *app, const char *game) {
    const game_def *known = games_find(game);
    return known && known->reviewer && model_offers(app->model, "review");
}

int review_request(desktop_app *app, const char *run_id) {
    return model_request(app->model, "review", "runId:s", run_id);
}

int review_request_playback(desktop_app *app, const char *run_id) {
    return model_status(app->model) == MODEL_OFFLINE
               ? model_request(app->model, "playback", "runId:s", run_id)
               : model_get(app->model, "runs/%s/playback", run_id);
}

void review_button(desktop_app *app, ui_rect area, ui_button_kind kind, const char *run_id) {
    if (ui_button_ex(app->ui, area, tr("review:title"), UI_BUTTON(.kind = kind, .icon = "review"))) {
        app_go_or_back(app, SCREEN_REVIEW, run_id);
    }
}

bool review_takes_better_key(ui_context *ui) {
    return ui_key_at(ui, SDL_SCANCODE_B) || ui_take_pad(ui, SDL_CONTROLLER_BUTTON_Y);
}

void review_badge(ui_context *ui, ui_rect area, const review_grade *grade) {
    ui_circle(ui, ui_center(area), area.h / 2, grade->tint);
    ui_icon(ui, grade->icon, ui_centered(area, 0.72F * area.h, 0.72F * area.h), UI_NIGHT);
}

void review_chip(ui_context *ui, ui_rect area, const cJSON *turn, bool costed) {
    const review_grade *grade = review_grade_of(turn);
    if (!grade) {
        return;
    }
    phrase_text loss = costed && grade != review_grade_at(0) ? review_loss(turn) : (phrase_text){0};
    phrase_text words = phrase_of("%s%s%s", review_grade_word(grade), loss.text[0] ? " · " : "", loss.text);
    ui_text_style style = {.size = 12.5F, .color = grade->tint, .bold = true, .shrink = true};
    ui_rect pill = ui_centered(area, ui_text_width(ui, words.text, style) + 38, REVIEW_CHIP_HEIGHT);
    ui_box(ui, pill,
           (ui_box_style){.radius = pill.h / 2, .top = UI_NIGHT, .border = ui_fade(grade->tint, 0.6F)});
    review_badge(ui, ui_centered(ui_cut_left(&pill, pill.h), 18, 18), grade);
    ui_text(ui, ui_inset(pill, 3, 0), words.text, style);
}

void review_swap_legend(ui_context *ui, ui_rect line) {
    ui_text_style style = {.size = 12.5F, .color = UI_SOFT, .align = UI_RIGHT};
    for (int played = 0; played < 2; played++) {
        ui_color color = played ? UI_DANGER : UI_GOOD;
        ui_cut_right(&line, ui_text(ui, line, tr(played ? "review:played" : "review:better"), style) + 5);
        ui_rect ring = ui_centered(ui_cut_right(&line, 26), 26, 16);
        ui_box(ui, ring, (ui_box_style){.radius = 4, .border = color, .border_width = 2});
        ui_icon(ui, played ? "close" : "forward", ui_centered(ring, 11, 11), color);
        ui_cut_right(&line, 10);
    }
}
