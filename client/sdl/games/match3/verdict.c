#include "client/sdl/games/match3/verdict.h"

#include "client/sdl/net/message.h"

static const gem_verdict KNOCKOUT = {"battle:verdict.knockout", "match3.knockoutWon", .won = true,
                                     .knockout = true};
static const gem_verdict KNOCKED_OUT = {"battle:verdict.knockedOut", "match3.knockoutLost", .knockout = true};
static const gem_verdict FORFEIT = {"battle:verdict.forfeit", "win", .won = true, .personal = true};
static const gem_verdict AHEAD = {"battle:verdict.ahead", "win", .won = true};
static const gem_verdict BEHIND = {"battle:verdict.behind", "gameOver", .won = false};
static const gem_verdict LEVEL = {"battle:verdict.level", "gameOver", .won = false};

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
