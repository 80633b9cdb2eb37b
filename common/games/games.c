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
    for (size_t i = 0; i < game->mode_count; i++) {
        if (!id || text_equal(game->modes[i].id, id)) {
            return &game->modes[i];
        }
    }
    return id && text_equal(id, game->tutorial->mode.id) ? &game->tutorial->mode : NULL;
}
