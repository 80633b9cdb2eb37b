// The running order on screen: a tile for each racer, with their board playing on it.
#pragma once

#include "client/sdl/core/phrase.h"
#include "client/sdl/games/match3/tug.h"
#include "client/sdl/games/view.h"
#include "client/sdl/race/layout.h"

typedef struct race_board {
    game_view *view;
    bool stale; // The view has yet to be shown the racer's state.
    int row;
    ui_point slide; // From its row to where the tile was when the order last changed.
    ui_point shown_at;
    int64_t slide_at_ms;
    int64_t scored_at_ms;
} race_board;

// Starts zeroed, and owns all that it points to.
typedef struct race_boards {
    const view_kind *kind; // Null for a game that can't be shown.
    phrase_text mode;
    cJSON *rules;
    race_field field;
    race_board boards[RACERS_MAX];
    int own; // -1 for a watcher.
    bool veiled;
    int64_t drawn_at_ms;
    tug_bar tug; // A battle's, over the gallery.
} race_boards;

// `race` is a `started` or a `watching`.
void race_boards_begin(race_boards *boards, const cJSON *race, const char *my_id);
void race_boards_clear(race_boards *boards);
// `news` has a `state`, and perhaps the move that led to it. An index of -1 is ignored.
void race_boards_report(race_boards *boards, int index, const cJSON *news, int64_t clock_ms);
// Takes in what a `started`, `moved`, `update` or `over` says of the player's own run.
void race_boards_report_own(race_boards *boards, const cJSON *message);
// False while a board that a watcher has on show has yet to play out its last move, finale or verdict.
bool race_boards_settled(const race_boards *boards);

void race_boards_draw_beside(race_boards *boards, ui_context *ui, ui_rect bounds, int64_t my_score);
void race_boards_draw_gallery(race_boards *boards, ui_context *ui, ui_rect bounds);
