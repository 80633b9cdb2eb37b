#include "client/sdl/games/gears/places.h"

#include <math.h>

#include "client/sdl/games/gears/art.h"

#define GAP 8.0F
#define PLATE_HEIGHT 54.0F
#define RUN_HEIGHT 44.0F
#define VERDICT_HEIGHT 66.0F
#define TRAY_EDGE 4.0F
#define SLOT_MIN 52.0F
#define SLOT_MAX 80.0F

static void place_board(gears_places *places, ui_rect area, int side) {
    float size = fminf(area.w, area.h);
    places->wood = ui_centered(area, size, size);
    places->cell = size / ((float)side + 2 * GEARS_FRAME);
    places->field = ui_inset(places->wood, GEARS_FRAME * places->cell, GEARS_FRAME * places->cell);
}

static int rows_of(int sorts, int columns) {
    return (sorts + columns - 1) / columns;
}

static void place_slots(gears_places *places, int sorts, int columns) {
    ui_rect inside = ui_inset(places->tray, TRAY_EDGE, TRAY_EDGE);
    for (int index = 0; index < sorts; index++) {
        ui_rect row = ui_row(inside, index / columns, rows_of(sorts, columns), 0);
        ui_rect slot = ui_column(row, index % columns, columns, 0);
        places->slots[index] = ui_centered(slot, fminf(slot.w, slot.h), fminf(slot.w, slot.h));
    }
}

// Takes a strip, and the gap below it.
static ui_rect stack(ui_rect *area, float height) {
    ui_rect strip = ui_cut_top(area, height);
    ui_cut_top(area, height > 0 ? GAP : 0);
    return strip;
}

static void lay_out_wide(gears_places *places, int side, int sorts) {
    ui_rect stage = places->stage;
    float width = ui_clamp(0.25F * stage.w, 140, 210);
    ui_rect whole = ui_centered(stage, stage.h + GAP + width, stage.h);
    ui_rect column = ui_cut_right(&whole, width);
    ui_cut_right(&whole, GAP);
    place_board(places, whole, side);
    int columns = sorts > 6 ? 3 : 2;
    float rest = 2 * PLATE_HEIGHT + RUN_HEIGHT + VERDICT_HEIGHT + 4 * GAP;
    float tray =
        fminf((float)rows_of(sorts, columns) * fminf(SLOT_MAX, width / (float)columns), stage.h - rest);
    column = ui_centered(column, width, rest + tray);
    places->plates[0] = stack(&column, PLATE_HEIGHT);
    places->plates[1] = stack(&column, PLATE_HEIGHT);
    places->tray = stack(&column, tray);
    places->run = stack(&column, sorts ? RUN_HEIGHT : 0);
    places->verdict = stack(&column, VERDICT_HEIGHT);
    place_slots(places, sorts, columns);
}

static void lay_out_tall(gears_places *places, int side, int sorts) {
    ui_rect rest = places->stage;
    int rows = rows_of(sorts, SDL_max(1, (int)(rest.w / SLOT_MIN)));
    float roomy = fminf(rest.w / (float)SDL_max(1, sorts), rest.h / 9);
    float tray = rows ? (float)rows * ui_clamp(roomy, SLOT_MIN, SLOT_MAX) + 2 * TRAY_EDGE : 0;
    ui_rect plates = stack(&rest, PLATE_HEIGHT);
    places->plates[0] = ui_column(plates, 0, 2, GAP);
    places->plates[1] = ui_column(plates, 1, 2, GAP);
    place_board(places, stack(&rest, rest.h - tray - RUN_HEIGHT - 2 * GAP), side);
    places->verdict = stack(&rest, RUN_HEIGHT);
    places->run = ui_cut_right(&places->verdict, sorts ? 96 : 0);
    ui_cut_right(&places->verdict, sorts ? GAP : 0);
    places->tray = stack(&rest, tray);
    place_slots(places, sorts, rows ? rows_of(sorts, rows) : 1);
}

gears_places gears_lay_out(const gears_bench *bench, ui_rect stage, bool controls) {
    gears_places places = {.stage = stage};
    (stage.w > 1.1F * stage.h ? lay_out_wide : lay_out_tall)(&places, bench->side,
                                                             controls ? bench->sorts : 0);
    return places;
}

gears_places gears_lay_out_board(ui_rect area, int side) {
    gears_places places = {.stage = area};
    place_board(&places, area, side);
    return places;
}

ui_rect gears_square_of(const gears_places *places, int peg) {
    int row = peg / SIDE_MAX;
    float cell = places->cell;
    return (ui_rect){places->field.x + (float)(peg % SIDE_MAX) * cell, places->field.y + (float)row * cell,
                     cell, cell};
}

int gears_peg_under(const gears_places *places, const gears_bench *bench, ui_point point) {
    for (int peg = 0; peg < PEG_COUNT; peg++) {
        if (bench_has(bench, peg) && ui_contains(gears_square_of(places, peg), point)) {
            return peg;
        }
    }
    return -1;
}

int gears_slot_under(const gears_places *places, const gears_bench *bench, ui_point point) {
    for (int index = 0; index < bench->sorts; index++) {
        if (ui_contains(places->slots[index], point)) {
            return index;
        }
    }
    return -1;
}
