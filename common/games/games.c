#include "common/games/games.h"

const game_def *games_find(const char *id) {
    for (size_t i = 0; i < game_count; i++) {
        if (!id || text_equal(games[i]->id, id)) {
            return games[i];
        }
    }
    return NULL;
}

const game_mode *games_find_mode(const game_def *game, const char *id) {
    return game_mode_named(game, id);
}
