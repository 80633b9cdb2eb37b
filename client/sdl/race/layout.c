#include "client/sdl/race/layout.h"

#include <math.h>

static const float GAP = 6;
static const float PADDING = 5;
static const float FACTS_HEIGHT = 54;
static const float FACTS_WIDTH_MIN = 96;
static const float OWN_HEIGHT = 38;
static const float ROW_HEIGHT_MAX = 122;
static const float STRIP_FACTS_HEIGHT = 32;

static race_tile plain(ui_rect card) {
    return (race_tile){.card = card, .facts = ui_inset(card, 2 * PADDING, PADDING)};
}

static race_tile board_at_left(ui_rect card) {
    ui_rect inside = ui_inset(card, PADDING, PADDING);
    float side = fmaxf(0, fminf(inside.h, inside.w - FACTS_WIDTH_MIN));
    ui_rect board = ui_centered(ui_cut_left(&inside, side), side, side);
    return (race_tile){card, board, ui_inset(inside, PADDING, 0)};
}

static race_tile board_on_top(ui_rect card, float facts_height) {
    ui_rect inside = ui_inset(card, PADDING, PADDING);
    ui_rect facts = ui_cut_bottom(&inside, facts_height);
    float side = fminf(inside.w, inside.h);
    return (race_tile){card, ui_centered(inside, side, side), facts};
}

static void lay_out_wing(ui_rect bounds, int count, int own, race_tile *tiles) {
    float rivals = (float)count - 1;
    float height = (bounds.h - OWN_HEIGHT) / fmaxf(1, rivals) - GAP;
    float row_max = fminf(ROW_HEIGHT_MAX, fmaxf(bounds.w - FACTS_WIDTH_MIN, FACTS_HEIGHT));
    height = fmaxf(0, fminf(height, count == 2 ? bounds.w + FACTS_HEIGHT : row_max));
    bounds = ui_centered(bounds, bounds.w, OWN_HEIGHT + rivals * (height + GAP));
    for (int index = 0; index < count; index++) {
        ui_rect card = ui_cut_top(&bounds, index == own ? OWN_HEIGHT : height);
        ui_cut_top(&bounds, GAP);
        race_tile rival = count == 2 ? board_on_top(card, FACTS_HEIGHT) : board_at_left(card);
        tiles[index] = index == own ? plain(card) : rival;
    }
}

static void lay_out_strip(ui_rect bounds, int count, int own, race_tile *tiles) {
    if (count == 2 && own >= 0) {
        tiles[own] = plain(ui_cut_left(&bounds, bounds.w / 4));
        ui_cut_left(&bounds, GAP);
        tiles[1 - own] = board_at_left(bounds);
        return;
    }
    for (int index = 0; index < count; index++) {
        ui_rect card = ui_column(bounds, index, count, GAP / 2);
        card.h = fminf(card.h, card.w + STRIP_FACTS_HEIGHT);
        race_tile bare = {.card = card, .facts = ui_inset(card, PADDING, PADDING)};
        tiles[index] = index == own ? bare : board_on_top(card, STRIP_FACTS_HEIGHT);
    }
}

void race_lay_out_beside(ui_rect bounds, int count, int own, race_tile tiles[RACERS_MAX]) {
    if (bounds.h > bounds.w) {
        lay_out_wing(bounds, count, own, tiles);
    } else {
        lay_out_strip(bounds, count, own, tiles);
    }
}

static int rows_for(int count, int across) {
    return (count + across - 1) / across;
}

static float gallery_card_width(ui_rect bounds, int count, int across) {
    float down = (float)rows_for(count, across);
    return fmaxf(0, fminf(bounds.w / (float)across, bounds.h / down - FACTS_HEIGHT) - GAP);
}

void race_lay_out_gallery(ui_rect bounds, int count, race_tile tiles[RACERS_MAX]) {
    int across = 1;
    for (int other = 2; other <= count; other++) {
        if (gallery_card_width(bounds, count, other) > gallery_card_width(bounds, count, across)) {
            across = other;
        }
    }
    int down = rows_for(count, across);
    float width = gallery_card_width(bounds, count, across);
    ui_rect grid = ui_centered(bounds, (width + GAP) * (float)across - GAP,
                               (width + FACTS_HEIGHT + GAP) * (float)down - GAP);
    for (int index = 0; index < count; index++) {
        ui_rect card = ui_column(ui_row(grid, index / across, down, GAP), index % across, across, GAP);
        tiles[index] = board_on_top(card, FACTS_HEIGHT);
    }
}
