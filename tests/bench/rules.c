// Plays seeded classic games for callgrind, which is told to count only inside `measured_*`.
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/messages.h"
#include "common/games/games.h"

enum {
    GAMES = 1000,
    GAME_MOVES_MAX = 64,
    REPLY_SIZE = 32 * 1024,
    REQUEST_ID = 100,
};

typedef enum job {
    JOB_HINTED,
    JOB_STRONG,
    JOB_JSON,
    JOB_REPLY,
    JOB_COUNT
} job;

static const char *const JOB_NAMES[JOB_COUNT] = {"hinted", "strong", "json", "reply"};

static char reply[REPLY_SIZE];
static char nearest_reply[REPLY_SIZE];
static long wanted_bytes;

__attribute__((noinline)) static void measured_rules(game_run *run, const char *move, int64_t at_ms) {
    ENGINE_ASSERT(run->setup.game->move(run->state, move, at_ms, NULL) == ERROR_NONE);
}

__attribute__((noinline)) static void measured_reply(game_run *run, const char *move, int64_t at_ms) {
    const move_request request = {.text = move, .ply = -1, .made_at_ms = -1};
    json_writer out = json_writer_over(reply, sizeof reply);
    ENGINE_ASSERT(message_moved(&out, REQUEST_ID, run, &request, at_ms) == ERROR_NONE);
    json_close(&out, '}');
    json_finish(&out);
}

static void read_hint(const game_run *run, char move[MOVE_TEXT_SIZE]) {
    static const char key[] = "\"hint\":\"";
    json_writer out = json_writer_over(reply, sizeof reply);
    run->setup.game->write_state(run->state, false, &out);
    const char *hint = strstr(json_finish(&out), key);
    ENGINE_ASSERT(hint);
    hint += strlen(key);
    snprintf(move, MOVE_TEXT_SIZE, "%.*s", (int)strcspn(hint, "\""), hint);
}

static long bytes_off(const char *text) {
    return labs((long)strlen(text) - wanted_bytes);
}

static void play_move(game_run *run, job work) {
    char move[MOVE_TEXT_SIZE];
    game_status before = run_status(run);
    if (work == JOB_STRONG) {
        run->setup.game->suggest(run->state, BOT_STRONG, before.ply, move);
    } else {
        read_hint(run, move);
    }
    if (work == JOB_HINTED || work == JOB_STRONG) {
        measured_rules(run, move, before.ready_ms);
        return;
    }
    measured_reply(run, move, before.ready_ms);
    if (!run_status(run).over && bytes_off(reply) < bytes_off(nearest_reply)) {
        memcpy(nearest_reply, reply, strlen(reply) + 1);
    }
}

// Returns how many moves it took.
static int32_t play_game(uint32_t seed, job work) {
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    timed_move moves[GAME_MOVES_MAX];
    const game_def *game = games_find("match3");
    const game_mode *mode = games_find_mode(game, "classic");
    game_run run = {
        .id = "k3x9k3x9k3x9",
        .setup = {.game = game,
                  .mode = mode,
                  .rules = mode->rules,
                  .seed = {{(uint8_t)seed, (uint8_t)(seed >> 8)}}},
        .state = state,
        .log = {.moves = moves, .capacity = GAME_MOVES_MAX},
    };
    ENGINE_ASSERT(!run_start(&run, 0));
    while (!run_status(&run).over) {
        play_move(&run, work);
    }
    return run_status(&run).ply;
}

int main(int count, char **arguments) {
    job work = JOB_HINTED;
    while (work < JOB_COUNT && (count < 2 || strcmp(arguments[1], JOB_NAMES[work]) != 0)) {
        work++;
    }
    if (work == JOB_COUNT || count != 2 + (work == JOB_REPLY)) {
        fputs("usage: gemrace-rules hinted|strong   play the hint or the strong bot's move, with no JSON\n"
              "       gemrace-rules json            play the hint, and write each reply\n"
              "       gemrace-rules reply BYTES     print the reply that is nearest to that size\n",
              stderr);
        return 2;
    }
    wanted_bytes = work == JOB_REPLY ? strtol(arguments[2], NULL, 10) : 0;
    int32_t moves = 0;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        moves += play_game(seed, work);
    }
    if (work == JOB_REPLY) {
        puts(nearest_reply);
    } else {
        printf("{\"games\":%d,\"moves\":%d}\n", GAMES, moves);
    }
    return 0;
}
