#include "client/sdl/play/copying.h"

#include <stdio.h>
#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/play/words.h"

void play_seed_proof(desktop_app *app, ui_rect bounds, const char *seed, const char *commitment) {
    static const struct {
        const char *key;
        const char *icon;
        ui_color color;
    } verdicts[] = {
        [PROOF_SECRET] = {"records:proof.secret", "lock", UI_SOFT},
        [PROOF_GOOD] = {"records:proof.good", "proved", UI_GOOD},
        [PROOF_BROKEN] = {"records:proof.broken", "broken", UI_DANGER},
    };
    play_proof proof = play_proof_of(seed, commitment);
    const char *verdict = tr(verdicts[proof].key);
    ui_text_style style = {.size = 12, .color = verdicts[proof].color, .shrink = true};
    ui_rect line = ui_centered(bounds, ui_text_width(app->ui, verdict, style) + 24, bounds.h);
    if (ui_hotspot(app->ui, line, verdict, 8).clicked) {
        const char *key = proof == PROOF_SECRET ? "play:proof.secret" : "play:proof.figures";
        app_copy(app, TR(key, WITH(seed, seed), WITH(commitment, commitment ? commitment : "")).text,
                 tr("play:proof.copied"));
    }
    ui_icon(app->ui, verdicts[proof].icon, ui_centered(ui_cut_left(&line, 22), 14, 14), style.color);
    ui_text(app->ui, line, verdict, style);
}

static void share(desktop_app *app, const char *date, int64_t score, int64_t rank, const char *link) {
    char text[(2 * PHRASE_SIZE) + MODEL_LINK_SIZE];
    phrase_text title = TR("records:dailyShare", WITH(date, phrase_of("%.10s", date).text));
    phrase_text standing =
        TR(rank > 0 ? "records:shareRank" : "records:shareScore", WITH(count, score), WITH(rank, rank));
    (void)snprintf(text, sizeof text, "%s\n%s\n%s", title.text, standing.text, link);
    app_copy(app, text, tr("records:resultCopied"));
}

void play_share_daily(desktop_app *app, const char *date, int64_t score, int64_t rank) {
    char link[MODEL_LINK_SIZE];
    size_t length = strlen(model_link(app->model, "daily", "", link));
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
