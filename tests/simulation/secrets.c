// No seed, replay or board may reach anyone while it could still help someone to a result.
#include <ctype.h>
#include <string.h>

#include "common/protocol/commitment.h"
#include "tests/simulation/parts.h"

static bool is_in_play(simulation *sim, const char *commitment) {
    size_t cursor = 0;
    for (const known_player *player; (player = table_next(&sim->players, &cursor));) {
        if (player->run && player->run->for_a_result && text_equal(player->run->commitment, commitment)) {
            return true;
        }
    }
    return false;
}

static void check_seed(simulation *sim, const char *digits) {
    char text[SEED_TEXT_SIZE] = {0};
    memcpy(text, digits, sizeof text - 1);
    game_seed seed;
    if (text_equal(text, PRACTICE_SEED) || !seed_parse(text, &seed)) {
        return;
    }
    char commitment[COMMITMENT_SIZE];
    commitment_of(&seed, commitment);
    REQUIRE(!is_in_play(sim, commitment), "Seed %s was sent while it is being played for a result", text);
    REQUIRE(!sql_scalar(&sim->reader, "SELECT 1 FROM daily_seeds WHERE seed = ? AND day >= ?",
                        SQL_VALUES(sql_text(text), sql_int(calendar_day(simulation_unix_ms(sim))))),
            "Today's daily seed %s was sent", text);
    tally("checked", "revealed seed");
}

// It looks for a seed's shape, so a leak under any field's name is found.
void secrets_check_text(simulation *sim, const char *text, size_t length) {
    size_t digits = 0;
    for (size_t i = 0; i < length; i++) {
        if (isxdigit((unsigned char)text[i])) {
            digits++;
            continue;
        }
        if (digits == SEED_TEXT_SIZE - 1) {
            check_seed(sim, text + i - digits);
        }
        digits = 0;
    }
}

void secrets_check_view(const connection *link, const char *type, const cJSON *message) {
    const known_run *run = link->player ? link->player->run : NULL;
    if (!run || !(run->rated || (run->tournament_code[0] && !run->warm_up))) {
        return;
    }
    REQUIRE(!text_equal(type, "watching") || !text_equal(text_of(message, "commitment"), run->commitment),
            "Run %s, still in play, was shown every board on its seed", run->id);
    const known_run *shown =
        text_equal(type, "rival") ? table_get(&link->sim->runs, text_of(message, "runId")) : NULL;
    if (text_equal(type, "rival") && (!shown || text_equal(shown->commitment, run->commitment))) {
        const cJSON *state = json_field(message, "state");
        REQUIRE(!json_field(state, "board") && !json_field(state, "hint") && !json_field(message, "move") &&
                    !json_field(message, "steps"),
                "Run %s, still in play, was shown its rival's board or move", run->id);
        tally("checked", "veiled rival");
    }
}

// What the route for replays asks before it gives one out.
void secrets_check_replay(simulation *sim, const store_result *result, const char *commitment) {
    if (is_in_play(sim, commitment)) {
        REQUIRE(lobby_is_secret(sim->lobby, result->race_id, result->outcome.game, result->outcome.day),
                "The replay of run %s is public while its seed is in play", result->outcome.run_id);
        tally("checked", "secret replay");
    }
}
