#include "client/sdl/play/hud.h"

#include <math.h>

#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/match3/heat.h"
#include "client/sdl/games/scores.h"

enum {
    LOW_MOVES = 5,
    PULSE_MS = 260,
    STOPWATCH_STEP_MS = 100,
    BANNER_MS = 2000,
    BANNER_FADE_MS = 300,
};

static const ui_color GOAL_PINK = 0xff9fdcffU;
static const ui_color DIAL_LOW = 0xff4d6affU;
static const ui_color PENALTY_RED = 0xd9203fffU;
static const char NO_LIMIT[] = "∞";

typedef struct hud_frame {
    ui_context *ui;
    const play_layout *layout;
    const play_tally *tally;
    float em;
    int64_t now_ms;
    int64_t score;
} hud_frame;

// A zoom that falls from `peak` to 1.
static float pulse(const hud_frame *hud, int64_t age_ms, float peak) {
    if (age_ms < 0 || age_ms >= PULSE_MS) {
        return 1;
    }
    ui_animate(hud->ui);
    float rest = 1 - ((float)age_ms / PULSE_MS);
    return 1 + ((peak - 1) * rest * rest);
}

static ui_text_style caption_style(const hud_frame *hud, ui_align align) {
    float size = fmaxf(8, (hud->layout->tall ? 0.62F : 0.76F) * hud->em);
    return UI_STYLE(.size = size, .color = UI_SOFT, .align = align, .bold = true, .caps = true,
                    .shrink = true);
}

// The style's size is in em.
static void draw_stat(const hud_frame *hud, ui_rect area, const char *caption, const char *value,
                      ui_text_style style) {
    style.size *= hud->em * (hud->layout->tall ? 0.8F : 1);
    style.size = fminf(style.size, area.h - (2.2F * hud->em));
    style.bold = style.shrink = true;
    style.align = UI_CENTER;
    ui_rect lines = ui_centered(area, area.w - hud->em, (1.15F * style.size) + hud->em);
    ui_text(hud->ui, ui_cut_top(&lines, hud->em), caption, caption_style(hud, UI_CENTER));
    ui_text(hud->ui, lines, value, style);
    ui_describe(hud->ui, phrase_of("%s: %s", caption, value).text, area);
}

static void draw_chief_stat(const hud_frame *hud, const char *caption, const char *value, float zoom) {
    ui_rect area = hud->layout->score;
    ui_glass(hud->ui, area);
    ui_box(hud->ui, area, (ui_box_style){.radius = 1.2F * hud->em, .border = ui_fade(UI_GOLD, 0.6F)});
    draw_stat(hud, area, caption, value, UI_STYLE(.size = 3.3F, .color = UI_GOLD, .zoom = zoom));
}

static void draw_score(const hud_frame *hud) {
    bool counting = tally_is_counting(hud->tally, hud->now_ms);
    float zoom = counting ? pulse(hud, hud->now_ms - hud->tally->count_start_ms, 1.14F) : 1;
    if (counting) {
        ui_animate(hud->ui);
    }
    draw_chief_stat(hud, tr("common:score"), format_number(hud->score).text, zoom);
}

static void draw_time(const hud_frame *hud) {
    const play_tally *tally = hud->tally;
    ui_rect area = hud->layout->time;
    int64_t seconds = tally_seconds(tally);
    bool limited = seconds != TALLY_NONE && tally->full_ms > 0;
    bool low = limited && seconds <= TALLY_LOW_SECONDS;
    float radius = (area.w / 2) - (0.35F * hud->em);
    ui_box(hud->ui, area,
           (ui_box_style){.radius = area.w / 2,
                          .top = ui_themed(hud->ui, 0x4e309e9eU),
                          .bottom = ui_themed(hud->ui, 0x1e0f4cc7U),
                          .border = ui_themed(hud->ui, UI_LINE)});
    ui_ring(hud->ui, ui_center(area), radius, 0.6F * hud->em, 1, ui_themed(hud->ui, UI_WELL));
    ui_ring(hud->ui, ui_center(area), radius, 0.6F * hud->em,
            limited ? (float)tally->left_ms / (float)tally->full_ms : 1, low ? DIAL_LOW : UI_CYAN);
    bool ticking = low && seconds > 0 && tally->running;
    float zoom = ticking ? pulse(hud, (seconds * 1000) - tally->left_ms, 1.35F) : 1;
    draw_stat(
        hud, area, tr("common:time"), limited ? format_seconds(seconds).text : NO_LIMIT,
        UI_STYLE(.size = seconds >= 100 ? 1.7F : 2.5F, .color = low ? UI_DANGER : UI_TEXT, .zoom = zoom));
}

static void draw_moves(const hud_frame *hud, int64_t moves_left) {
    bool limited = moves_left != TALLY_NONE;
    ui_glass(hud->ui, hud->layout->moves);
    draw_stat(hud, hud->layout->moves, tr("common:moves"),
              limited ? format_number(moves_left).text : NO_LIMIT,
              UI_STYLE(.size = 2.5F, .color = limited && moves_left <= LOW_MOVES ? UI_DANGER : UI_TEXT));
}

static void draw_goal(const hud_frame *hud, ui_rect area) {
    int64_t goal = hud->tally->goal;
    ui_glass(hud->ui, area);
    draw_stat(hud, area, tr("play:goal"), format_number(goal).text,
              UI_STYLE(.size = 1.8F, .color = hud->score >= goal ? UI_GOOD : GOAL_PINK));
}

// A goal takes the place of a limit that the rules leave out.
static void draw_limits(const hud_frame *hud, int64_t moves_left) {
    bool has_goal = hud->tally->goal != TALLY_NONE;
    if (has_goal && moves_left != TALLY_NONE && hud->tally->deadline_ms == TALLY_NONE) {
        draw_goal(hud, hud->layout->time);
    } else {
        draw_time(hud);
    }
    if (has_goal && moves_left == TALLY_NONE) {
        draw_goal(hud, hud->layout->moves);
    } else {
        draw_moves(hud, moves_left);
    }
}

static phrase_text what_is_left(const hud_frame *hud) {
    int64_t target = tally_target(hud->tally);
    const char *key = hud->tally->goal != TALLY_NONE ? "play:toGoal" : "play:toLevel";
    text_blank rest = WITH(count, max_i64(0, target - hud->score));
    return target > 0 ? TR(key, rest, WITH(level, hud->tally->level + 1)) : (phrase_text){0};
}

static void draw_level(const hud_frame *hud) {
    float em = hud->em;
    bool tall = hud->layout->tall;
    ui_glass(hud->ui, hud->layout->level);
    ui_rect line = ui_inset(hud->layout->level, em, tall ? 0 : 0.9F * em);
    ui_rect bar = tall ? ui_inset(line, 8 * em, 0.72F * em) : ui_cut_bottom(&line, 0.85F * em);
    ui_progress(hud->ui, bar, tally_level_share(hud->tally, hud->score), 0);
    if (!tall) {
        ui_cut_bottom(&line, 0.5F * em);
    }
    ui_cut_left(&line, ui_text(hud->ui, line, tr("common:level"), caption_style(hud, UI_LEFT)) + (0.5F * em));
    bool risen = hud->tally->level_up_ms != TALLY_NONE;
    float zoom = risen ? pulse(hud, hud->now_ms - hud->tally->level_up_ms, 1.8F) : 1;
    ui_text_style number = {.size = (tall ? 1.3F : 1.6F) * em, .bold = true, .zoom = zoom};
    ui_cut_left(&line, ui_text(hud->ui, line, format_number(hud->tally->level).text, number));
    ui_text(hud->ui, line, what_is_left(hud).text,
            UI_STYLE(.size = fmaxf(9, 0.76F * em), .color = UI_SOFT, .align = UI_RIGHT, .shrink = true));
}

static void draw_penalty(const hud_frame *hud) {
    ui_rect dial = hud->layout->time;
    ui_rect pill = {dial.x + dial.w - (3.2F * hud->em), dial.y - (0.3F * hud->em), 4 * hud->em, 2 * hud->em};
    ui_fill(hud->ui, pill, hud->em, PENALTY_RED);
    ui_text(hud->ui, pill, TR("play:shortPenalty", WITH(count, hud->tally->lost_seconds)).text,
            UI_STYLE(.size = 1.3F * hud->em, .align = UI_CENTER, .bold = true, .shrink = true));
}

// It sits on the top of the frame: play goes on, so it must hide no gem.
static void draw_banner(const hud_frame *hud) {
    const play_tally *tally = hud->tally;
    ui_rect board = hud->layout->board;
    float em = board.w / 40;
    phrase_text title = TR("common:levelNumber", WITH(level, tally->level));
    phrase_text news = {0};
    if (tally->lost_seconds > 0) {
        news = TR("play:penalty", WITH(count, tally->lost_seconds));
    } else if (tally->goal != TALLY_NONE) {
        news = TR("play:newGoal", WITH(score, tally->goal));
    }
    ui_text_style title_style = {.size = 1.8F * em, .bold = true, .gold = true};
    ui_text_style news_style = {
        .size = 1.25F * em, .color = tally->lost_seconds > 0 ? UI_DANGER : GOAL_PINK, .bold = true};
    float width = ui_text_width(hud->ui, title.text, title_style) + (3.2F * em);
    width += news.text[0] ? ui_text_width(hud->ui, news.text, news_style) + em : 0;
    ui_rect pill = ui_around((ui_point){ui_center(board).x, board.y + (0.7F * em)}, width, 2.9F * em);
    ui_box(hud->ui, pill,
           (ui_box_style){pill.h / 2, 0x45209cffU, 0x1d0b4dffU, UI_GOLD, 0.14F * em, 0xffbe46b3U, 1.6F * em});
    ui_cut_left(&pill, 1.6F * em);
    ui_cut_left(&pill, ui_text(hud->ui, pill, title.text, title_style) + em);
    ui_text(hud->ui, pill, news.text, news_style);
}

static void draw_level_up(const hud_frame *hud) {
    int64_t age_ms = hud->now_ms - hud->tally->level_up_ms;
    if (hud->tally->level_up_ms == TALLY_NONE || age_ms >= BANNER_MS) {
        return;
    }
    float opacity = fminf((float)age_ms, (float)(BANNER_MS - age_ms)) / BANNER_FADE_MS;
    if (opacity <= 1) {
        ui_animate(hud->ui);
    } else {
        ui_wake_at(hud->ui, hud->tally->level_up_ms + BANNER_MS - BANNER_FADE_MS);
    }
    ui_set_opacity(hud->ui, fminf(1, opacity));
    draw_banner(hud);
    if (hud->tally->lost_seconds > 0) {
        draw_penalty(hud);
    }
    ui_set_opacity(hud->ui, 1);
}

// With no deadline the time counts up.
static void draw_clock(const hud_frame *hud) {
    const play_tally *tally = hud->tally;
    ui_rect area = hud->layout->time;
    bool limited = tally->deadline_ms != TALLY_NONE;
    int64_t seconds = limited ? tally_seconds(tally) : tally->elapsed_ms / 1000;
    bool low = limited && seconds <= TALLY_LOW_SECONDS;
    ui_glass(hud->ui, area);
    draw_stat(hud, area, tr(limited ? "play:timeLeft" : "common:time"), format_minutes(seconds).text,
              UI_STYLE(.size = 2.1F, .color = low ? UI_DANGER : UI_TEXT));
}

static void draw_own_stat(const hud_frame *hud, ui_rect area, const view_stat *stat) {
    ui_color color = stat->alarming ? UI_DANGER : UI_TEXT;
    if (!hud->layout->tall) {
        draw_stat(hud, ui_inset(area, -0.3F * hud->em, 0), stat->label, stat->value,
                  UI_STYLE(.size = 1.55F, .color = color));
        return;
    }
    play_draw_pair(hud->ui, area, stat->label, caption_style(hud, UI_LEFT), stat->value,
                   UI_STYLE(.size = 1.1F * hud->em, .color = color, .bold = true));
    ui_describe(hud->ui, phrase_of("%s: %s", stat->label, stat->value).text, area);
}

static void draw_own_figures(const hud_frame *hud, const view_stat *stats, size_t count) {
    draw_clock(hud);
    ui_glass(hud->ui, hud->layout->moves);
    view_stat tile = view_stat_of("common:level", format_number(hud->tally->level).text, false);
    if (hud->tally->is_of_no_level && count == VIEW_STATS_MAX) {
        tile = stats[--count];
    }
    draw_stat(hud, hud->layout->moves, tile.label, tile.value, UI_STYLE(.size = 2.1F));
    if (count > 0) {
        ui_glass(hud->ui, hud->layout->level);
    }
    for (size_t i = 0; i < count; i++) {
        draw_own_stat(hud, ui_column(ui_inset(hud->layout->level, 0.3F * hud->em, 0), (int)i, (int)count, 0),
                      &stats[i]);
    }
}

// Its time takes the score's place, and its own figures those of the time and the level.
static void draw_time_trial(const hud_frame *hud, const char *time, const view_stat *stats, size_t count) {
    const ui_rect places[] = {hud->layout->time, hud->layout->moves};
    draw_chief_stat(hud, tr("common:time"), time, 1);
    for (size_t i = 0; i < count && i < COUNT_OF(places); i++) {
        ui_glass(hud->ui, places[i]);
        draw_stat(hud, places[i], stats[i].label, stats[i].value,
                  UI_STYLE(.size = 2.1F, .color = stats[i].alarming ? UI_DANGER : UI_TEXT));
    }
    if (hud->tally->running) {
        ui_wake_at(hud->ui, hud->now_ms + STOPWATCH_STEP_MS - (hud->tally->elapsed_ms % STOPWATCH_STEP_MS));
    }
}

static bool has_heat_for_levels(const cJSON *rules) {
    return message_int(rules, FIELD(heatStep)) > 0 && message_int(rules, FIELD(levelPoints)) == 0 &&
           message_int(rules, FIELD(baseGoal)) == 0 && message_int(rules, FIELD(targetScore)) == 0;
}

bool play_is_levelless(const char *game, const cJSON *rules) {
    return score_stopwatch(game, rules, 0, 0).text[0] ||
           (has_heat_for_levels(rules) && message_int(rules, FIELD(moves)) == 0);
}

// Heat takes the place of moves that have no limit, or else that of the level.
static void draw_heated(const hud_frame *hud, ease_glide *glide, const cJSON *state, const cJSON *rules) {
    const play_layout *layout = hud->layout;
    if (layout->time.w > 0) {
        draw_time(hud);
    }
    bool counts_moves = layout->level.w > 0 && message_int(rules, FIELD(moves)) > 0;
    if (counts_moves) {
        draw_moves(hud, message_whole(state, FIELD(movesLeft), TALLY_NONE));
    }
    heat_draw(hud->ui, glide, counts_moves ? layout->level : layout->moves, state, rules);
}

void play_draw_hud(const desktop_app *app, const play_layout *layout, play_tally *tally, const cJSON *state,
                   const cJSON *rules) {
    ui_context *ui = app->ui;
    hud_frame hud = {ui, layout, tally, layout->em, ui_now_ms(ui), tally_score(tally, ui_now_ms(ui))};
    view_stat stats[VIEW_STATS_MAX] = {0};
    size_t stat_count = app->game->stats && state ? app->game->stats(state, rules, stats) : 0;
    phrase_text time = score_stopwatch(app->game->game, rules, tally->count_to, tally->elapsed_ms);
    if (time.text[0]) {
        draw_time_trial(&hud, time.text, stats, stat_count);
        return;
    }
    if (layout->score.w > 0) {
        draw_score(&hud);
    }
    bool is_lesson = layout->time.w <= 0 && layout->moves.w > 0;
    if (has_heat_for_levels(rules) || is_lesson) {
        draw_heated(&hud, &tally->heat, state, rules);
    } else if (layout->level.w > 0 && app->game->classic_table) {
        draw_limits(&hud, message_whole(state, FIELD(movesLeft), TALLY_NONE));
        draw_level(&hud);
        draw_level_up(&hud);
    } else if (layout->level.w > 0) {
        draw_own_figures(&hud, stats, stat_count);
    }
}
