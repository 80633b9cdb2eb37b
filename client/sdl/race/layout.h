// Where the racers' tiles go: beside the player's own board, or as a watcher's gallery.
#pragma once

#include "client/sdl/race/field.h"
#include "client/sdl/ui/layout.h"

typedef struct race_tile {
    ui_rect card;
    ui_rect board; // Empty for the player's own tile beside their board.
    ui_rect facts;
} race_tile;

// Each fills `count` tiles, in reading order. `own` is the index of the one with no board.
void race_lay_out_beside(ui_rect bounds, int count, int own, race_tile tiles[RACERS_MAX]);
void race_lay_out_gallery(ui_rect bounds, int count, race_tile tiles[RACERS_MAX]);
