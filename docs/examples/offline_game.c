// Plays a classic game of Match-3 on a given seed, with no server, and prints each move and the last state.
#include <inttypes.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/engine/run.h"
#include "common/games/games.h"

enum {
    STATE_TEXT_SIZE = 4096
};

// Makes the strong strategy's move, at the earliest time that the rules allow.
static error_code play_move(const game_def *game, void *state) {
    game_status before = game->status(state);
    char move[MOVE_TEXT_SIZE];
    game->suggest(state, BOT_STRONG, (uint64_t)before.ply, move);
    error_code error = game->move(state, move, before.ready_ms, NULL);
    if (!error) {
        printf("%s at %" PRId64 " ms: %" PRId64 "\n", move, before.ready_ms, game->status(state).score);
    }
    return error;
}

static void print_state(const game_def *game, const void *state) {
    char text[STATE_TEXT_SIZE];
    json_writer out = json_writer_over(text, sizeof text);
    game->write_state(state, false, &out);
    puts(out.overflowed ? "The state is too long to show." : json_finish(&out));
}

static int fail(const char *cause) {
    fprintf(stderr, "%s\n", cause);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    const game_def *game = games_find("match3");
    const game_mode *mode = games_find_mode(game, "classic");
    run_setup setup = {.game = game, .mode = mode, .rules = mode->rules};
    if (argc != 2 || !seed_parse(argv[1], &setup.seed)) {
        return fail("usage: offline-game SEED (32 hex digits)");
    }
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    const char *fault = run_deal(&setup, state);
    if (fault) {
        return fail(fault);
    }
    while (!game->status(state).over) {
        error_code error = play_move(game, state);
        if (error) {
            return fail(error_message(error));
        }
    }
    print_state(game, state);
    game->destroy(state);
    return EXIT_SUCCESS;
}
