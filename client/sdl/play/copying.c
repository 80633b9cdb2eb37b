#include "client/sdl/play/copying.h"

#include <stdio.h>
#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/core/text.h"
#include "client/sdl/play/words.h"

static const float LINE_HEIGHT = 22;

static const struct {
    const char *key;
    const char *icon;
    ui_color color;
} VERDICTS[] = {
    [PROOF_SECRET] = {"records:proof.secret", "lock", UI_SOFT},
    [PROOF_GOOD] = {"records:proof.good", "proved", UI_GOOD},
    [PROOF_BROKEN] = {"records:proof.broken", "broken", UI_DANGER},
};

static bool small_link(ui_context *ui, ui_rect bounds, const char *icon, const char *label, ui_color color) {
    ui_text_style style = {.size = 12, .color = color, .shrink = true};
    ui_rect line = ui_centered(bounds, ui_text_width(ui, label, style) + 24, bounds.h);
    bool clicked = ui_hotspot(ui, line, label, 8).clicked;
    ui_icon(ui, icon, ui_centered(ui_cut_left(&line, 22), 14, 14), color);
    float width = ui_text(ui, line, label, style);
    ui_fill(ui, (ui_rect){line.x, ui_center(line).y + 8, width, 1}, 0, ui_fade(color, 0.3F));
    return clicked;
}

void play_seed_proof(desktop_app *app, ui_rect bounds, const char *seed, const char *commitment) {
    play_proof proof = play_proof_of(seed, commitment);
    if (small_link(app->ui, bounds, VERDICTS[proof].icon, tr(VERDICTS[proof].key), VERDICTS[proof].color)) {
        const char *key = proof == PROOF_SECRET ? "play:proof.secret" : "play:proof.figures";
        app_copy(app, TR(key, WITH(seed, seed), WITH(commitment, commitment ? commitment : "")).text,
                 tr("play:proof.copied"));
    }
}

static bool is_unfolded(const play_fold *fold, bool open) {
    return open || play_proof_of(fold->seed, fold->commitment) == PROOF_BROKEN;
}

float play_fold_height(const play_fold *fold, bool open) {
    return LINE_HEIGHT * (is_unfolded(fold, open) ? 2.0F + (fold->lag.text[0] ? 1.0F : 0.0F) : 1.0F);
}

void play_draw_fold(desktop_app *app, ui_rect area, const play_fold *fold, bool *open) {
    bool unfolded = is_unfolded(fold, *open);
    const char *icon = VERDICTS[play_proof_of(fold->seed, fold->commitment)].icon;
    if (small_link(app->ui, ui_cut_top(&area, LINE_HEIGHT), icon, tr("play:fairPlay"), UI_SOFT)) {
        *open = !*open;
        ui_animate(app->ui);
    }
    if (unfolded) {
        play_seed_proof(app, ui_cut_top(&area, LINE_HEIGHT), fold->seed, fold->commitment);
        ui_text(app->ui, area, fold->lag.text,
                UI_STYLE(.size = 12, .color = UI_SOFT, .align = UI_CENTER, .shrink = true));
    }
}

static void share(desktop_app *app, const char *date, int64_t score, int64_t rank, const char *link) {
    char text[(2 * PHRASE_SIZE) + MODEL_LINK_SIZE];
    phrase_text title =
        TR(catalog_is_front(app->game) ? "records:dailyShare" : "records:dailyShareOf",
           WITH(game, catalog_title(app->game->game)), WITH(date, phrase_of("%.10s", date).text));
    phrase_text standing =
        TR(rank > 0 ? "records:shareRank" : "records:shareScore", WITH(count, score), WITH(rank, rank));
    (void)snprintf(text, sizeof text, "%s\n%s\n%s", title.text, standing.text, link);
    app_copy(app, text, tr("records:resultCopied"));
}

void play_share_daily(desktop_app *app, const char *date, int64_t score, int64_t rank) {
    char link[MODEL_LINK_SIZE];
    const char *game = catalog_is_front(app->game) ? "" : app->game->game;
    size_t length = strlen(model_link(app->model, "daily", game, link));
    if (length > 0 && link[length - 1] == '/') {
        link[length - 1] = '\0';
    }
    share(app, date, score, rank, link);
}

void play_share_try(desktop_app *app) {
    const cJSON *over = model_over(app->model);
    const char *date = message_text(over, FIELD(date));
    int64_t score = message_long(over, FIELD(score));
    int64_t rank = message_long(over, FIELD(rank));
    char link[MODEL_LINK_SIZE];
    if (play_day_has_passed(over, model_day(app->model))) {
        share(app, date, score, rank,
              model_link(app->model, "replay", message_text(over, FIELD(runId)), link));
    } else {
        play_share_daily(app, date, score, rank);
    }
}
