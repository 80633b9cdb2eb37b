#include "client/sdl/race/boards.h"

#include <math.h>

#include "client/sdl/games/match3/heat.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/race/emotes.h"
#include "client/sdl/race/parts.h"

enum {
    FLAKES_MAX = 12,
    TICK_MS = 250,
    UNSEEN_AFTER_MS = 1000,
    SLIDE_MS = 300,
    PULSE_MS = 250,
};

static const float NARROW_WIDTH = 100;
static const float TUG_WIDTH_MIN = 340;

void race_boards_begin(race_boards *boards, const cJSON *race, const char *my_id) {
    race_boards_clear(boards);
    race_field_begin(&boards->field, race, model_now_ms());
    boards->own = race_field_find(&boards->field, "playerId", my_id);
    boards->veiled = race_is_veiled(race);
    boards->kind = view_kind_of(message_text(race, FIELD(game)));
    boards->mode = phrase_of("%s", message_text(race, FIELD(mode)));
    boards->rules = cJSON_Duplicate(message_item(race, FIELD(rules)), true);
    view_options options = {.game = message_text(race, FIELD(game)),
                            .rules = message_item(race, FIELD(rules)),
                            .rules_version = message_int(race, FIELD(rulesVersion)),
                            .compact = true};
    for (int index = 0; index < boards->field.count; index++) {
        boards->boards[index] = (race_board){.view = view_create(&options), .stale = true, .row = -1};
    }
}

void race_boards_clear(race_boards *boards) {
    for (int index = 0; index < boards->field.count; index++) {
        if (boards->boards[index].view) {
            view_destroy(boards->boards[index].view);
        }
    }
    race_field_clear(&boards->field);
    cJSON_Delete(boards->rules);
    *boards = (race_boards){.own = -1};
}

static bool is_current(const race_boards *boards, int index) {
    bool on_show = index != boards->own && model_now_ms() - boards->drawn_at_ms < UNSEEN_AFTER_MS;
    return on_show && boards->boards[index].view && !boards->boards[index].stale;
}

bool race_boards_settled(const race_boards *boards) {
    for (int index = 0; index < boards->field.count && boards->own < 0; index++) {
        if (is_current(boards, index) && !view_is_settled(boards->boards[index].view)) {
            return false;
        }
    }
    return true;
}

void race_boards_report(race_boards *boards, int index, const cJSON *news, int64_t clock_ms) {
    if (index < 0 || index >= boards->field.count) {
        return;
    }
    race_racer *racer = &boards->field.racers[index];
    race_board *board = &boards->boards[index];
    int64_t now_ms = model_now_ms();
    bool unmoved = message_has(racer->state, FIELD(board)) &&
                   message_int(racer->state, FIELD(ply)) == message_int(news, FIELD(state, ply));
    int64_t score = racer->score;
    bool follows = race_racer_report(racer, news, clock_ms, now_ms);
    // Moves that nobody is looking at would pile up.
    bool current = is_current(boards, index);
    if (racer->score > score) {
        board->scored_at_ms = now_ms;
    }
    if (current && follows) {
        view_play(board->view, news, 1);
    } else if (current && unmoved) {
        view_update(board->view, racer->state);
    } else {
        board->stale = true;
    }
}

void race_boards_report_own(race_boards *boards, const cJSON *message) {
    if (boards->own < 0 || boards->own >= boards->field.count) {
        return;
    }
    race_boards_report(boards, boards->own, message, message_long(message, FIELD(clockMs)));
    if (message_is(message, FIELD(type), "over")) {
        race_racer *racer = &boards->field.racers[boards->own];
        racer->clock_ms = race_racer_clock_ms(racer, model_now_ms());
        race_racer_finish(racer, message_text(message, FIELD(reason)));
        racer->score = message_long(message, FIELD(score));
    }
}

// How much of an effect that began at `since_ms` is still to come, from 1 to 0.
static float share_left(ui_context *ui, int64_t since_ms, int length_ms) {
    float left =
        1 - ui_motion_share(ui, ui_clamp((float)(model_now_ms() - since_ms) / (float)length_ms, 0, 1));
    if (left > 0) {
        ui_animate(ui);
    }
    return left;
}

static void draw_veil(ui_context *ui, ui_rect area, bool on_purpose) {
    ui_fill(ui, area, area.w / 18, ui_themed(ui, 0x160a3cffU));
    for (int square = 0; square < 64; square++) {
        if ((square + square / 8) % 2 == 0) {
            ui_rect row = ui_row(ui_inset(area, 3, 3), square / 8, 8, 0);
            ui_fill(ui, ui_column(row, square % 8, 8, 0), area.w / 60, 0xffffff0aU);
        }
    }
    if (on_purpose) {
        ui_rect middle = ui_centered(area, area.w - 12, 54);
        ui_icon(ui, "veil", ui_centered(ui_cut_top(&middle, 30), 24, 24), UI_SOFT);
        ui_paragraph(ui, middle, tr("race:veiled"),
                     UI_STYLE(.size = 12, .color = UI_SOFT, .align = UI_CENTER));
    }
}

// What a veiled state still tells: the heat, and how much frost is on its way.
static void draw_veiled_news(ui_context *ui, ui_rect area, const cJSON *state) {
    int flakes = (int)min_i64(message_count(state, FIELD(incoming)), FLAKES_MAX);
    float side = fminf(area.w / 5, (area.w - 8) / (float)max_i64(1, flakes));
    ui_rect row = ui_around((ui_point){ui_center(area).x, area.y + 4 + side / 2}, (float)flakes * side, side);
    for (int index = 0; index < flakes; index++) {
        ui_image(ui, "gems/flake.svg", ui_column(row, index, flakes, 0));
    }
    heat_draw_badge(ui, area, message_int(state, FIELD(heat)));
}

static void draw_board(race_boards *boards, ui_context *ui, int index, ui_rect area) {
    const race_racer *racer = &boards->field.racers[index];
    race_board *board = &boards->boards[index];
    if (!board->view || !(message_has(racer->state, FIELD(board)) || boards->kind->draws_veiled)) {
        draw_veil(ui, area, boards->veiled);
        draw_veiled_news(ui, area, racer->state);
        return;
    }
    if (board->stale) {
        view_show(board->view, racer->state, false);
        board->stale = false;
    }
    view_frame(board->view, ui, area, race_racer_clock_ms(racer, model_now_ms()));
    if (message_has(racer->state, FIELD(over)) && view_is_settled(board->view)) {
        ui_fill(ui, area, area.w / 24, ui_themed(ui, 0x24125673U));
    }
}

typedef struct tile_facts {
    const char *name;
    int place;
    phrase_text score;
    const char *machine;
    bool house;
    phrase_text progress;
    ui_text_style style;
    float pulse;
} tile_facts;

static float draw_score(ui_context *ui, ui_rect area, const tile_facts *facts, float size, ui_align align) {
    ui_text_style style = facts->style;
    style.size = size;
    style.align = align;
    style.shrink = true;
    style.zoom = 1 + 0.15F * facts->pulse;
    return ui_text(ui, area, facts->score.text, style);
}

// At the right of `line`. Where space is short, a house bot's strength is left out.
static void draw_machine_chip(ui_context *ui, ui_rect *line, const tile_facts *facts) {
    bool brief = facts->house && race_chip_width(ui, facts->machine) > line->w;
    const char *label = brief ? tr("race:bot") : facts->machine;
    race_chip(ui, ui_cut_right(line, race_chip_width(ui, label)), label, RACE_MACHINE_COLOR);
}

static void draw_name(ui_context *ui, ui_rect line, const tile_facts *facts, bool with_chip) {
    ui_medal(ui, ui_centered(ui_cut_left(&line, 20), 20, 20), facts->place);
    ui_cut_left(&line, 5);
    if (with_chip) {
        draw_machine_chip(ui, &line, facts);
    }
    ui_text_style style = facts->style;
    style.size = ui_clamp(line.w / 8, 10.5F, style.size);
    ui_text(ui, line, facts->name, style);
}

// In a narrow tile the medal moves to the card's corner.
static void draw_narrow_facts(ui_context *ui, race_tile tile, tile_facts facts) {
    ui_rect area = ui_centered(tile.facts, tile.facts.w, 44);
    ui_medal(ui, (ui_rect){tile.card.x, tile.card.y - 3, 17, 17}, facts.place);
    facts.style.size = area.h > 40 ? 13 : 10;
    facts.style.align = UI_CENTER;
    facts.style.color = facts.machine[0] ? RACE_MACHINE_COLOR : facts.style.color;
    ui_text(ui, ui_cut_top(&area, area.h * 0.45F), facts.name, facts.style);
    draw_score(ui, area, &facts, facts.style.size * 1.4F, UI_CENTER);
}

static void draw_facts(ui_context *ui, race_tile tile, const tile_facts *facts) {
    ui_rect area = ui_centered(tile.facts, tile.facts.w - 4, 62);
    ui_text_style small = {.size = 11.5F, .color = UI_SOFT, .shrink = true};
    if (area.h < 36 && tile.board.w <= 0) {
        ui_cut_right(&area, draw_score(ui, area, facts, 20, UI_RIGHT) + 4);
        draw_name(ui, area, facts, false);
        return;
    }
    bool three_lines = area.h > 58;
    bool wide = area.w > 190;
    draw_name(ui, ui_cut_top(&area, area.h * (three_lines ? 0.34F : 0.48F)), facts, wide);
    if (three_lines) {
        ui_text(ui, ui_cut_bottom(&area, 18), facts->progress.text, small);
    }
    ui_cut_left(&area, draw_score(ui, area, facts, wide ? 21 : 17, UI_LEFT) + 5);
    if (!wide && facts->machine[0]) {
        draw_machine_chip(ui, &area, facts);
    } else if (!three_lines) {
        small.align = UI_RIGHT;
        ui_text(ui, area, facts->progress.text, small);
    }
}

// Where the game sets no limit, its own first figure tells how far a racer is.
static phrase_text progress_of(const race_boards *boards, const race_racer *racer) {
    phrase_text progress = race_progress(racer->state, race_racer_clock_ms(racer, model_now_ms()));
    view_stat stats[VIEW_STATS_MAX] = {0};
    bool has_stats = !progress.text[0] && racer->state && boards->kind && boards->kind->stats &&
                     boards->kind->stats(racer->state, boards->rules, stats) > 0;
    return has_stats ? phrase_of("%s %s", stats[0].label, stats[0].value) : progress;
}

static tile_facts facts_of(const race_boards *boards, ui_context *ui, int index) {
    const race_racer *racer = &boards->field.racers[index];
    bool own = index == boards->own;
    return (tile_facts){
        .name = own ? tr("common:you") : message_text(racer->who, FIELD(name)),
        .place = race_field_place(&boards->field, index),
        .score = score_format(boards->kind ? boards->kind->game : "", boards->mode.text, racer->score),
        .machine = race_machine_label(racer->who),
        .house = message_has(racer->who, FIELD(house)),
        .progress = progress_of(boards, racer),
        .style = {.size = 14, .bold = true, .color = own ? UI_GOLD : UI_TEXT},
        .pulse = share_left(ui, boards->boards[index].scored_at_ms, PULSE_MS),
    };
}

static void draw_absence(ui_context *ui, ui_rect board, const char *name) {
    ui_fill(ui, board, board.w / 24, ui_fade(UI_NIGHT, 0.8F));
    ui_text(ui, board, tr("race:away"),
            UI_STYLE(.size = 15, .color = UI_DANGER, .bold = true, .align = UI_CENTER, .shrink = true));
    ui_describe(ui, TR("race:isAway", WITH(name, name)).text, board);
}

static void draw_tile(race_boards *boards, ui_context *ui, int index, race_tile tile) {
    tile_facts facts = facts_of(boards, ui, index);
    ui_color border = index == boards->own ? ui_fade(UI_GOLD, 0.65F) : ui_themed(ui, UI_LINE);
    ui_box(ui, tile.card,
           (ui_box_style){.radius = 13,
                          .top = ui_themed(ui, 0x4e309e9eU),
                          .bottom = ui_themed(ui, 0x1e0f4cc7U),
                          .border = border});
    ui_describe(
        ui,
        TR("race:racer", WITH(place, facts.place), WITH(name, facts.name), WITH(score, facts.score.text))
            .text,
        tile.card);
    if (tile.board.w > 0) {
        draw_board(boards, ui, index, tile.board);
    }
    if (tile.board.w > 0 && boards->field.racers[index].away) {
        draw_absence(ui, tile.board, facts.name);
    }
    if (tile.facts.w < NARROW_WIDTH && tile.card.w < tile.facts.w + 30) {
        draw_narrow_facts(ui, tile, facts);
    } else {
        draw_facts(ui, tile, &facts);
    }
    race_emote_bubble(ui, ui_inset(tile.card, 2, 2),
                      message_text(boards->field.racers[index].who, FIELD(playerId)));
}

// A tile whose row has changed slides there from where it was.
static race_tile slid(race_board *board, ui_context *ui, race_tile tile, int row) {
    if (board->row >= 0 && board->row != row) {
        board->slide = (ui_point){board->shown_at.x - tile.card.x, board->shown_at.y - tile.card.y};
        board->slide_at_ms = model_now_ms();
    }
    float left = powf(share_left(ui, board->slide_at_ms, SLIDE_MS), 2);
    float dx = board->slide.x * left;
    float dy = board->slide.y * left;
    board->row = row;
    board->shown_at = (ui_point){tile.card.x + dx, tile.card.y + dy};
    return (race_tile){ui_offset(tile.card, dx, dy), ui_offset(tile.board, dx, dy),
                       ui_offset(tile.facts, dx, dy)};
}

static void keep_ticking(race_boards *boards, ui_context *ui) {
    boards->drawn_at_ms = model_now_ms();
    for (int index = 0; index < boards->field.count; index++) {
        if (!message_has(boards->field.racers[index].state, FIELD(over))) {
            ui_wake_at(ui, ui_now_ms(ui) + TICK_MS);
        }
    }
}

// Only two boards are easier to follow if they stay put.
static int row_of(const race_boards *boards, int index) {
    bool duel = boards->field.count == 2 && boards->own >= 0;
    return duel ? index == boards->own : race_field_row(&boards->field, index);
}

void race_boards_draw_beside(race_boards *boards, ui_context *ui, ui_rect bounds, int64_t my_score) {
    if (boards->own < 0 || boards->own >= boards->field.count) {
        return;
    }
    race_racer *own = &boards->field.racers[boards->own];
    int64_t true_score = own->score;
    own->score = my_score;
    race_tile tiles[RACERS_MAX];
    race_lay_out_beside(bounds, boards->field.count, row_of(boards, boards->own), tiles);
    for (int index = 0; index < boards->field.count; index++) {
        int row = row_of(boards, index);
        draw_tile(boards, ui, index, slid(&boards->boards[index], ui, tiles[row], row));
    }
    own->score = true_score;
    keep_ticking(boards, ui);
}

static tug_side side_of(const race_boards *boards, int index) {
    const race_racer *racer = &boards->field.racers[index];
    return (tug_side){message_text(racer->who, FIELD(name)),
                      is_current(boards, index) ? view_score(boards->boards[index].view) : racer->score};
}

// Over the two tiles, which it moves down to make room.
static void draw_tug(race_boards *boards, ui_context *ui, ui_rect bounds, race_tile *tiles, int64_t lead) {
    ui_cut_top(&bounds, TUG_HEIGHT + TUG_GAP);
    race_lay_out_gallery(bounds, 2, tiles);
    float width = fmaxf(tiles[1].card.x + tiles[1].card.w - tiles[0].card.x, fminf(bounds.w, TUG_WIDTH_MIN));
    ui_rect bar = {ui_center(bounds).x - width / 2, tiles[0].card.y - TUG_HEIGHT - TUG_GAP, width,
                   TUG_HEIGHT};
    tug_draw(ui, &boards->tug, bar, side_of(boards, 0), side_of(boards, 1), lead);
}

void race_boards_draw_gallery(race_boards *boards, ui_context *ui, ui_rect bounds) {
    if (boards->field.count == 0) {
        return;
    }
    race_tile tiles[RACERS_MAX];
    int64_t lead = message_whole(boards->rules, FIELD(lead), 0);
    if (lead > 0 && boards->field.count == 2) {
        draw_tug(boards, ui, bounds, tiles, lead);
    } else {
        race_lay_out_gallery(bounds, boards->field.count, tiles);
    }
    for (int index = 0; index < boards->field.count; index++) {
        draw_tile(boards, ui, index, tiles[index]);
    }
    keep_ticking(boards, ui);
}
