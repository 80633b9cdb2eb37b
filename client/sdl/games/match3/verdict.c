#include "client/sdl/games/match3/verdict.h"

#include "client/sdl/net/message.h"

static const gem_verdict KNOCKOUT = {"battle:verdict.knockout", "match3.knockoutWon", true, true};
static const gem_verdict KNOCKED_OUT = {"battle:verdict.knockedOut", "match3.knockoutLost", false, true};
static const gem_verdict FORFEIT = {"battle:verdict.forfeit", "win", true, false};
static const gem_verdict AHEAD = {"battle:verdict.ahead", "win", true, false};
static const gem_verdict BEHIND = {"battle:verdict.behind", "gameOver", false, false};
static const gem_verdict LEVEL = {"battle:verdict.level", "gameOver", false, false};

const gem_verdict *verdict_of(const cJSON *state, int64_t lead) {
    const int64_t ahead = message_long(state, FIELD(score)) - message_long(state, FIELD(rivalScore));
    if (lead <= 0) {
        return NULL;
    }
    if (message_is(state, FIELD(over), "won")) {
        return ahead >= lead ? &KNOCKOUT : &FORFEIT;
    }
    if (message_is(state, FIELD(over), "time")) {
        return ahead > 0 ? &AHEAD : ahead < 0 ? &BEHIND : &LEVEL;
    }
    return message_is(state, FIELD(over), "lost") ? &KNOCKED_OUT : NULL;
}
