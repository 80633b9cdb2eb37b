#include "common/games/match3/battle.h"

#include "common/games/match3/frost.h"
#include "common/games/match3/rule.h"

static bool applies(const game_rules *rules) {
    return rules->values[MATCH3_LEAD] > 0;
}

// No move scores 100,000,000, so it fits.
static void send(const void *state, char arrival[MOVE_TEXT_SIZE]) {
    const match3_state *game = state;
    json_writer out = json_writer_over(arrival, MOVE_TEXT_SIZE);
    json_append(&out, (char[]){ARRIVAL_MARK, (char)('0' + game->last_frost), ':'}, 3);
    json_int(&out, game->last_points);
    ENGINE_ASSERT(!out.overflowed);
    json_finish(&out);
}

static bool parse(const char *arrival, unsigned *frost, int64_t *points) {
    *frost = (unsigned)(arrival[1] - '0');
    if (*frost > MATCH3_FROST_MAX || arrival[2] != ':') {
        return false;
    }
    const char *digit = arrival + 3;
    for (*points = 0; *digit >= '0' && *digit <= '9'; digit++) {
        *points = 10 * *points + (*digit - '0');
    }
    return !*digit && *points > 0;
}

static bool receive(void *state, const char *arrival, int64_t at_ms) {
    match3_state *game = state;
    bool has_left = text_equal(arrival, ARRIVAL_LEFT);
    unsigned frost = 0;
    int64_t points = 0;
    if (!game->rules.lead || !(has_left || parse(arrival, &frost, &points))) {
        return false;
    }
    game->rival_score += points;
    if (has_left || game->rival_score - game->score >= game->rules.lead) {
        game->over = has_left ? END_WON : END_LOST;
    } else {
        match3_warn(game, frost, at_ms);
    }
    return true;
}

const game_battle match3_battle = {.applies = applies, .send = send, .receive = receive};
