#include <stdio.h>
#include <string.h>

#include "client/sdl/core/format.h"
#include "client/sdl/play/play.h"
#include "client/sdl/play/words.h"

void play_seed_proof(desktop_app *app, ui_rect bounds, const char *seed, const char *commitment) {
    static const struct {
        const char *text;
        const char *icon;
        ui_color color;
    } verdicts[] = {
        [PROOF_SECRET] = {"Seed still secret", "lock", UI_SOFT},
        [PROOF_GOOD] = {"Seed matches its commitment", "proved", UI_GOOD},
        [PROOF_BROKEN] = {"Seed does not match its commitment", "broken", UI_DANGER},
    };
    play_proof proof = play_proof_of(seed, commitment);
    ui_text_style style = {.size = 12, .color = verdicts[proof].color, .shrink = true};
    ui_rect line = ui_centered(bounds, ui_text_width(app->ui, verdicts[proof].text, style) + 24, bounds.h);
    if (ui_hotspot(app->ui, line, "Copy the seed’s proof", 8).clicked) {
        phrase_text figures = phrase_of("Seed %s\nCommitment %s", proof == PROOF_SECRET ? "secret" : seed,
                                        commitment ? commitment : "");
        app_copy(app, figures.text, "Copied. The commitment must be the SHA-256 of the seed’s bytes.");
    }
    ui_icon(app->ui, verdicts[proof].icon, ui_centered(ui_cut_left(&line, 22), 14, 14), style.color);
    ui_text(app->ui, line, verdicts[proof].text, style);
}

static void share(desktop_app *app, const char *date, int64_t score, int64_t rank, const char *link) {
    char text[2 * MODEL_LINK_SIZE];
    phrase_text place = rank > 0 ? phrase_of(" · #%s", format_number(rank).text) : (phrase_text){0};
    (void)snprintf(text, sizeof text, "Gemrace daily %.10s\n💎 %s points%s\n%s", date,
                   format_number(score).text, place.text, link);
    app_copy(app, text, "Result copied. Paste it anywhere.");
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
    const char *date = message_text(over, "date");
    int64_t score = message_long(over, "score");
    int64_t rank = message_long(over, "rank");
    char link[MODEL_LINK_SIZE];
    if (play_day_has_passed(over, model_day(app->model))) {
        share(app, date, score, rank, model_link(app->model, "replay", message_text(over, "runId"), link));
    } else {
        play_share_daily(app, date, score, rank);
    }
}
