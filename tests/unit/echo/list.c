// Takes the place of common/games/list.c in the test that links it.
#include "common/games/games.h"
#include "tests/unit/echo/echo.h"

const game_def *const games[] = {
    &echo_game,
};
const size_t game_count = COUNT_OF(games);
