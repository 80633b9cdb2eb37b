// The one list of games. It is alone in its file, so that a test can link a list of its own in its place.
#include "common/games/blocks/blocks.h"
#include "common/games/games.h"
#include "common/games/gears/gears.h"
#include "common/games/match3/match3.h"
#include "common/games/sudoku/sudoku.h"

const game_def *const games[] = {
    &match3_game,
    &sudoku_game,
    &blocks_game,
    &gears_game,
};
const size_t game_count = COUNT_OF(games);
