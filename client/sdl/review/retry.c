#include "client/sdl/review/retry.h"

#include <math.h>

#include "client/sdl/records/parts.h"
#include "client/sdl/review/parts.h"

#define GAP 10.0F
#define CARD_HEAD_HEIGHT 40.0F
#define CARD_FOOT_HEIGHT 20.0F
#define WING_WIDTH 270.0F
#define WORDS_HEIGHT 104.0F
#define WAY_HEIGHT 40.0F

static game_view *create_view(const cJSON *review, view_options options) {
    options.game = message_text(review, FIELD(game));
    options.rules = message_item(review, FIELD(rules));
    options.rules_version = message_int(review, FIELD(rulesVersion));
    return view_create(&options);
}

// The game's own hint would mislead here, and its end is not this board's to announce.
static void strip(cJSON *state) {
    cJSON_DeleteItemFromObjectCaseSensitive(state, FIELD(hint));
    cJSON_DeleteItemFromObjectCaseSensitive(state, FIELD(over));
}

static void show_position(game_view *view, const retry_position *position, bool compared) {
    cJSON *state = cJSON_Duplicate(message_item(position->position, FIELD(state)), true);
    strip(state);
    view_show(view, state, false);
    cJSON_Delete(state);
    if (compared) {
        view_compare(view, message_text(position->turn, FIELD(move)),
                     message_text(position->turn, FIELD(best)));
    }
}

void retry_open(retry_set *set, const cJSON *review) {
    retry_close(set);
    set->review = review;
    MESSAGE_EACH (position, review, FIELD(costliest)) {
        const cJSON *turn = review_turn_of(review, position);
        bool fits = turn && set->count < RETRY_POSITIONS_MAX;
        game_view *thumbnail = fits ? create_view(review, (view_options){.compact = true}) : NULL;
        if (thumbnail) {
            set->positions[set->count] = (retry_position){position, turn, thumbnail};
            show_position(thumbnail, &set->positions[set->count++], true);
        }
    }
}

void retry_close(retry_set *set) {
    for (int i = 0; i < set->count; i++) {
        view_destroy(set->positions[i].thumbnail);
    }
    view_destroy(set->board);
    *set = (retry_set){0};
}

static void set_up(desktop_app *app, retry_set *set, int index, bool revealed) {
    if (!set->board) {
        set->board = create_view(set->review, (view_options){.sound = app->sound});
    }
    set->current = index;
    set->tried = NULL;
    set->revealed = revealed;
    show_position(set->board, &set->positions[index], revealed);
    ui_clear_focus(app->ui);
    ui_animate(app->ui);
}

static int64_t clock_of(const retry_position *position) {
    return max_i64(message_long(position->turn, FIELD(atMs)),
                   message_long(position->position, FIELD(state, readyMs)));
}

static phrase_text title_of(const retry_position *position) {
    return TR("review:moveNumber", WITH(move, message_int(position->position, FIELD(turn)) + 1));
}

void retry_card(desktop_app *app, retry_set *set, int index, ui_rect area) {
    ui_context *ui = app->ui;
    const retry_position *position = &set->positions[index];
    ui_fill(ui, area, RECORDS_RADIUS, RECORDS_LIST);
    area = ui_inset(area, 8, 8);
    ui_rect board = ui_centered(ui_offset(area, 0, (CARD_HEAD_HEIGHT - CARD_FOOT_HEIGHT) / 2), area.w,
                                area.h - CARD_HEAD_HEIGHT - CARD_FOOT_HEIGHT);
    board = ui_centered(board, board.h, board.w);
    if (ui_visible(ui, board)) {
        view_frame(position->thumbnail, ui, board, clock_of(position));
    }
    review_chip(ui, ui_cut_bottom(&area, REVIEW_CHIP_HEIGHT), position->turn, true);
    ui_rect head = ui_centered(ui_cut_top(&area, 32), fmaxf(board.w, 200), 32);
    ui_rect button = ui_cut_right(&head, 100);
    ui_text(ui, ui_inset(head, 4, 0), title_of(position).text, UI_STYLE(.bold = true, .shrink = true));
    ui_button_style style = {.kind = index == 0 ? UI_BUTTON_GOLD : UI_BUTTON_VIOLET,
                             .icon = "play",
                             .caption = tr("review:tryIt"),
                             .is_default = index == 0};
    if (ui_button_ex(ui, button, phrase_of("%s · %s", style.caption, title_of(position).text).text, style) ||
        records_is_click(ui_claim_pointer(ui, board))) {
        set_up(app, set, index, false);
    }
}

static void take_swap(desktop_app *app, retry_set *set) {
    timed_move move;
    if (!view_take_move(set->board, &move)) {
        return;
    }
    set->tried = review_choice(set->positions[set->current].position, move.text);
    if (!set->tried) {
        view_refuse(set->board);
        return;
    }
    cJSON *outcome = cJSON_Duplicate(set->tried, true);
    strip(cJSON_GetObjectItemCaseSensitive(outcome, FIELD(state)));
    view_play(set->board, outcome, 1);
    cJSON_Delete(outcome);
    ui_animate(app->ui);
}

static bool is_solved(const retry_set *set) {
    return review_grade_of(set->tried) == review_grade_at(0);
}

static phrase_text swaps_of(const cJSON *turn) {
    const char *played = message_text(turn, FIELD(move));
    const char *better = message_text(turn, FIELD(best));
    return TR("review:swaps", WITH(from, phrase_of("%.2s", played).text),
              WITH(to, played + SDL_min(2, SDL_strlen(played))),
              WITH(betterFrom, phrase_of("%.2s", better).text),
              WITH(betterTo, better + SDL_min(2, SDL_strlen(better))));
}

static void draw_words(ui_context *ui, const retry_set *set, ui_rect area) {
    const retry_position *position = &set->positions[set->current];
    const review_grade *grade = review_grade_of(set->tried);
    ui_fill(ui, area, RECORDS_RADIUS, RECORDS_LIST);
    area = ui_inset(area, 10, 8);
    ui_text_style headline = {.bold = true, .align = UI_CENTER, .shrink = true};
    if (!grade) {
        area = ui_centered(area, area.w, 56);
        ui_text(ui, ui_cut_top(&area, 28), tr("review:tryPrompt"), headline);
        if (set->revealed) {
            ui_describe(ui, swaps_of(position->turn).text, area);
            review_swap_legend(ui, ui_centered(area, 170, area.h));
        } else {
            ui_text(ui, area, review_loss(position->turn).text, RECORDS_HINT(.align = UI_CENTER));
        }
        return;
    }
    bool same = set->tried == review_choice(position->position, message_text(position->turn, FIELD(move)));
    headline.color = grade->tint;
    ui_text(ui, ui_cut_top(&area, 24), tr(tr_key("review:tried.", grade->name)), headline);
    review_chip(ui, ui_cut_top(&area, 30), set->tried, true);
    ui_paragraph(ui, area, tr(same ? "review:triedSame" : "review:triedGems"),
                 RECORDS_HINT(.align = UI_CENTER));
}

static void put_away(desktop_app *app, retry_set *set) {
    view_destroy(set->board);
    set->board = NULL;
    ui_reset(app->ui);
}

static ui_button_style way_style(const char *icon, bool is_usual, bool disabled) {
    return UI_BUTTON(.kind = is_usual ? UI_BUTTON_GOLD : UI_BUTTON_VIOLET, .icon = icon,
                     .is_default = is_usual, .disabled = disabled);
}

// In a column, or the first across the top of the other two.
static void draw_ways(desktop_app *app, retry_set *set, ui_rect area, bool in_column) {
    ui_context *ui = app->ui;
    ui_rect reveal = ui_cut_top(&area, WAY_HEIGHT);
    ui_cut_top(&area, GAP);
    ui_rect again = in_column ? ui_row(area, 0, 2, GAP) : ui_column(area, 0, 2, GAP);
    ui_rect onward = in_column ? ui_row(area, 1, 2, GAP) : ui_column(area, 1, 2, GAP);
    bool is_last = set->current + 1 == set->count;
    bool is_shown = set->revealed && !set->tried;
    bool reveals = ui_button_ex(ui, reveal, tr("review:showBetter"), way_style("eye", false, is_shown));
    bool repeats = ui_button_ex(ui, again, tr("common:tryAgain"),
                                way_style("restart", set->tried && !is_solved(set), !set->tried));
    bool goes_on = ui_button_ex(ui, onward, tr(is_last ? "review:backToReview" : "review:nextPosition"),
                                way_style(is_last ? NULL : "next", is_solved(set), false));
    if (reveals || repeats || review_takes_better_key(ui)) {
        set_up(app, set, set->current, !repeats);
    } else if (goes_on && is_last) {
        put_away(app, set);
    } else if (goes_on) {
        set_up(app, set, set->current + 1, false);
    }
}

void retry_frame(desktop_app *app, retry_set *set, ui_rect bounds) {
    ui_context *ui = app->ui;
    ui_rect area = ui_inset(bounds, 14, 12);
    bool wide = area.w > area.h;
    float header_height = UI_BUTTON_HEIGHT + 12;
    float deck_height = WORDS_HEIGHT + (wide ? 3.0F : 2.0F) * (WAY_HEIGHT + GAP);
    float side = wide ? fminf(area.h, area.w - WING_WIDTH - 2 * GAP)
                      : fminf(area.w, area.h - header_height - deck_height - GAP);
    area = wide ? ui_centered(area, side + 2 * GAP + WING_WIDTH, side)
                : ui_centered(area, fmaxf(side, 352), header_height + side + GAP + deck_height);
    ui_rect wing =
        ui_centered(ui_cut_right(&area, wide ? WING_WIDTH : 0), WING_WIDTH, header_height + deck_height);
    ui_rect header = ui_cut_top(wide ? &wing : &area, header_height);
    ui_rect board = wide ? ui_cut_left(&area, side) : ui_cut_top(&area, side);
    ui_rect deck = wide ? wing : ui_cut_bottom(&area, deck_height);

    // The board comes first, so that Escape lets go of a gem before it leaves.
    view_set_input(set->board, !set->tried);
    view_frame(set->board, ui, board, clock_of(&set->positions[set->current]));
    take_swap(app, set);
    draw_words(ui, set, ui_cut_top(&deck, WORDS_HEIGHT));
    ui_cut_top(&deck, GAP);
    draw_ways(app, set, deck, wide);
    ui_rect mute = {header.x + header.w - UI_BUTTON_HEIGHT, header.y, UI_BUTTON_HEIGHT, UI_BUTTON_HEIGHT};
    bool leaving = ui_header(ui, &header, title_of(&set->positions[set->current]).text);
    app_mute_button(app, mute, false);
    if (leaving) {
        put_away(app, set);
    }
}
