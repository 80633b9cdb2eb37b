#include "client/sdl/tournament/card.h"

#include "client/sdl/app/browser.h"
#include "client/sdl/app/question.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/tournament/live.h"
#include "client/sdl/tournament/parts.h"
#include "client/sdl/tournament/session.h"
#include "client/sdl/tournament/table.h"

enum {
    WAYS_MAX = 5
};

static const float WAY_HEIGHT = 40;
static const float GAP = 8;
static const float STATS_HEIGHT = 58;
static const float LEADERS_HEIGHT_MIN = 140;
static const ui_text_style HEADLINE = {.size = 20, .bold = true, .color = UI_GOLD, .align = UI_CENTER};
static const ui_text_style LINE = {.size = 14.5F, .align = UI_CENTER};
static const ui_text_style ABOUT = {.size = 13, .color = UI_SOFT, .align = UI_CENTER};

typedef enum card_way {
    WAY_PRACTISE,
    WAY_RENAME,
    WAY_SHARE,
    WAY_MANAGE,
    WAY_LEAVE,
} card_way;

void tournament_card_message(tournament_card *card, const cJSON *message) {
    if (model_answers(message, card->entering_id)) {
        card->is_renaming = card->is_renaming && message_is(message, FIELD(type), "error");
        form_note(&card->name, message_text(message, FIELD(message)), true);
    }
}

static bool is_in(const tournament_stance *stance, const char *phase) {
    return message_is(stance->tournament, FIELD(phase), phase);
}

static bool has_form(const tournament_card *card, const tournament_stance *stance) {
    return !is_in(stance, "finished") && (!stance->entered || card->is_renaming);
}

static int list_ways(const desktop_app *app, const tournament_stance *stance, card_way ways[WAYS_MAX]) {
    const char *me = model_player_id(app->model);
    bool awaits_start = stance->entered && is_in(stance, "waiting");
    bool runs_it = message_is(stance->tournament, FIELD(hostId), me) ||
                   message_find(stance->tournament, FIELD(cohostIds), "", me);
    const bool offered[WAYS_MAX] = {
        [WAY_PRACTISE] = awaits_start && view_kind_of(message_text(stance->tournament, FIELD(game))),
        [WAY_RENAME] = awaits_start && !model_is_name_locked(app->model),
        [WAY_SHARE] = true,
        [WAY_MANAGE] = runs_it,
        [WAY_LEAVE] = stance->entered && model_can_leave_tournament(app->model),
    };
    int count = 0;
    for (card_way way = 0; way <= WAY_LEAVE; way++) {
        if (offered[way]) {
            ways[count++] = way;
        }
    }
    return count;
}

static void take_way(desktop_app *app, tournament_card *card, const tournament_stance *stance, card_way way) {
    const char *code = message_text(stance->tournament, FIELD(code));
    char link[MODEL_LINK_SIZE];
    if (way == WAY_PRACTISE) {
        tournament_practise(app, stance->tournament);
    } else if (way == WAY_RENAME) {
        card->is_renaming = !card->is_renaming;
        ui_animate(app->ui);
    } else if (way == WAY_SHARE) {
        app_copy(app, model_link(app->model, "t", code, link), tr("race:linkCopied"));
    } else if (way == WAY_MANAGE) {
        app_open_page(app, "t", code);
    } else if (message_int(stance->mine, FIELD(games)) == 0) {
        tournament_leave(app);
    } else {
        app_ask(app,
                (app_question){tr("tournament:leaveQuestion"), phrase_of("%s", tr("tournament:leaveCost")),
                               tr("app:leave"), tr("tournament:stay"), tournament_leave, false});
    }
}

static float ways_height(int count) {
    int rows = (count + 1) / 2;
    return (float)rows * WAY_HEIGHT;
}

static void draw_ways(desktop_app *app, tournament_card *card, const tournament_stance *stance,
                      ui_rect area) {
    static const char *const LABELS[WAYS_MAX] = {"tournament:practise", "tournament:changeName",
                                                 "tournament:share", "desktop:manage", "tournament:leave"};
    card_way ways[WAYS_MAX];
    int count = list_ways(app, stance, ways);
    for (int i = 0; i < count; i++) {
        ui_rect row = ui_inset(ui_row(area, i / 2, (count + 1) / 2, 0), 0, 3);
        bool is_alone = i == count - 1 && i % 2 == 0;
        ui_rect place = is_alone ? ui_centered(row, 200, row.h) : ui_column(row, i % 2, 2, 6);
        if (ui_button_ex(app->ui, place, tr(LABELS[ways[i]]), UI_BUTTON(.kind = UI_BUTTON_SMALL))) {
            take_way(app, card, stance, ways[i]);
        }
    }
}

// An empty name is the player's own, or the one that they have here already.
static void draw_form(desktop_app *app, tournament_card *card, const tournament_stance *stance,
                      ui_rect area) {
    bool locked = model_is_name_locked(app->model);
    const char *usual =
        stance->mine && !locked ? message_text(stance->mine, FIELD(name)) : model_player_name(app->model);
    const cJSON *shut = model_shut_out(app->model);
    shut =
        message_is(shut, FIELD(tournamentCode), message_text(stance->tournament, FIELD(code))) ? shut : NULL;
    if (message_flag(shut, "removed")) {
        app_note(app->ui, area, message_text(shut, FIELD(message)));
        return;
    }
    bool returns = !stance->entered && message_int(stance->mine, FIELD(games)) > 0;
    const char *button = stance->entered ? "common:save"
                         : returns       ? "tournament:enterAgain"
                                         : "tournament:enter";
    form_words words = {tr("tournament:name"),
                        usual,
                        tr(button),
                        returns && !shut ? tr("tournament:withdrawn") : message_text(shut, FIELD(message)),
                        .is_locked = locked,
                        .is_chief = true};
    if (!form_draw(app->ui, &area, &words, &card->name) || model_is_pending(app->model, card->entering_id)) {
        return;
    }
    if (!view_kind_of(message_text(stance->tournament, FIELD(game)))) {
        form_note(&card->name, tr("play:cantShow"), true);
        return;
    }
    card->entering_id = model_enter_tournament(app->model, message_text(stance->tournament, FIELD(code)),
                                               card->name.text[0] ? card->name.text : NULL);
    ui_clear_focus(app->ui);
}

// With `draws` false, it only measures.
static float tell(ui_context *ui, ui_rect area, const tournament_stance *stance, bool draws) {
    tournament_news news = tournament_news_of(stance);
    float top = area.y;
    for (int i = -1; i < news.count; i++) {
        const char *words = i < 0 ? news.headline.text : news.lines[i].text;
        ui_text_style style = i < 0 ? HEADLINE : LINE;
        area.y += 5 + (draws ? ui_paragraph(ui, area, words, style)
                             : ui_paragraph_height(ui, area.w, words, style));
    }
    return area.y - top + GAP;
}

static void draw_stats(ui_context *ui, ui_rect row, const tournament_stance *stance) {
    ui_stat(ui, ui_column(row, 0, 2, GAP), tr("common:rank"),
            format_number(message_int(stance->mine, FIELD(rank))).text);
    ui_stat(ui, ui_column(row, 1, 2, GAP), tr("club:points"),
            format_number(message_int(stance->mine, FIELD(points))).text);
}

// The rules, as far as there is room; a newcomer to the game is told its own too.
static void draw_about(desktop_app *app, ui_rect area, const tournament_stance *stance) {
    const cJSON *tournament = stance->tournament;
    bool has_played = message_int(stance->mine, FIELD(games)) > 0;
    const view_kind *kind = view_kind_of(message_text(tournament, FIELD(game)));
    const char *texts[] = {
        tr(tournament_is_arena(tournament) ? "tournament:about.arena" : "tournament:about.rounds"),
        kind && !has_played && !model_has_seen_tutorial(app->model, kind->game) ? tr(kind->how_to_play)
                                                                                : NULL,
    };
    for (size_t i = 0; i < COUNT_OF(texts) && texts[i]; i++) {
        if (ui_paragraph_height(app->ui, area.w, texts[i], ABOUT) + GAP <= area.h) {
            ui_cut_top(&area, ui_paragraph(app->ui, area, texts[i], ABOUT) + GAP);
        }
    }
}

static int64_t own_live_score(const desktop_app *app) {
    return model_is_in_round(app->model) ? message_long(model_state(app->model), FIELD(score)) : -1;
}

// What is left between the news and the controls.
static void draw_middle(desktop_app *app, const tournament_stance *stance, ui_rect area) {
    if (message_has(stance->tournament, FIELD(live)) && area.h >= LEADERS_HEIGHT_MIN) {
        ui_cut_bottom(&area, GAP);
        ui_well(app->ui, area);
        area = ui_inset(area, 6, 6);
        ui_caption(app->ui, ui_cut_top(&area, 22), tr("tournament:thisRound"));
        tournament_draw_leaders(app, area, stance->tournament, own_live_score(app));
        return;
    }
    if (message_int(stance->mine, FIELD(games)) > 0 && area.h >= STATS_HEIGHT + GAP) {
        draw_stats(app->ui, ui_cut_top(&area, STATS_HEIGHT), stance);
        ui_cut_top(&area, 2 * GAP);
    }
    if (!is_in(stance, "finished")) {
        draw_about(app, area, stance);
    }
}

float tournament_card_height(desktop_app *app, const tournament_card *card, const tournament_stance *stance,
                             float width) {
    card_way ways[WAYS_MAX];
    return tell(app->ui, (ui_rect){.w = width}, stance, false) +
           (has_form(card, stance) ? (float)FORM_HEIGHT : 0) +
           (tournament_has_podium(stance->tournament) ? TOURNAMENT_PODIUM_HEIGHT + GAP : 0) +
           ways_height(list_ways(app, stance, ways));
}

void tournament_card_draw(desktop_app *app, tournament_card *card, const tournament_stance *stance,
                          ui_rect area) {
    ui_context *ui = app->ui;
    card_way ways[WAYS_MAX];
    ui_rect controls = ui_cut_bottom(&area, ways_height(list_ways(app, stance, ways)));
    ui_rect form = ui_cut_bottom(&area, has_form(card, stance) ? FORM_HEIGHT : 0);
    ui_cut_top(&area, tell(ui, area, stance, true));
    tournament_tick(ui, stance->next_ms);
    if (tournament_has_podium(stance->tournament)) {
        if (!card->podium_at_ms && message_int(stance->mine, FIELD(rank)) == 1) {
            sound_play(app->sound, "win", 0);
        }
        card->podium_at_ms = card->podium_at_ms ? card->podium_at_ms : ui_now_ms(ui);
        tournament_draw_podium(ui, ui_cut_top(&area, TOURNAMENT_PODIUM_HEIGHT), stance->tournament,
                               ui_now_ms(ui) - card->podium_at_ms);
        ui_cut_top(&area, 2 * GAP);
    }
    draw_middle(app, stance, area);
    if (form.h > 0) {
        draw_form(app, card, stance, form);
    }
    draw_ways(app, card, stance, controls);
}
