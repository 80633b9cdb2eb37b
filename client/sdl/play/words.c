#include "client/sdl/play/words.h"

#include <string.h>

#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/net/message.h"
#include "common/games/games.h"
#include "common/protocol/commitment.h"

const cJSON *play_house_rival(const cJSON *started) {
    MESSAGE_EACH (racer, started, FIELD(racers)) {
        if (message_has(racer, FIELD(house))) {
            return racer;
        }
    }
    return NULL;
}

static cJSON *place_of(const cJSON *racer, int place, int64_t score, const char *reason, int64_t end_ms) {
    return compose("place", "playerId:s name:s place:i score:l reason:s endMs:l",
                   message_text(racer, FIELD(playerId)), message_text(racer, FIELD(name)), place, score,
                   reason, end_ms);
}

int play_battle_lead(const cJSON *state, const cJSON *over) {
    if (!message_is(over, FIELD(reason), "time")) {
        return message_is(over, FIELD(reason), "won") ? 1 : -1;
    }
    int64_t lead = message_long(over, FIELD(score)) - message_long(state, FIELD(rivalScore));
    return (lead > 0) - (lead < 0);
}

race_verdict play_battle_verdict(const cJSON *started, const cJSON *state, const cJSON *over,
                                 int64_t end_ms) {
    const cJSON *bot = play_house_rival(started);
    const cJSON *first = message_first(started, FIELD(racers));
    const cJSON *me = first && first == bot ? first->next : first;
    const char *reason = message_text(over, FIELD(reason));
    int lead = play_battle_lead(state, over);
    const char *knockout = lead > 0 ? "lost" : "won";
    cJSON *mine = place_of(me, lead < 0 ? 2 : 1, message_long(over, FIELD(score)), reason, end_ms);
    cJSON *theirs = place_of(bot, lead > 0 ? 2 : 1, message_long(state, FIELD(rivalScore)),
                             strcmp(reason, "time") == 0 ? reason : knockout, end_ms);
    cJSON *standings = cJSON_CreateObject();
    cJSON *places = cJSON_AddArrayToObject(standings, FIELD(places));
    cJSON_AddItemToArray(places, lead < 0 ? theirs : mine);
    cJSON_AddItemToArray(places, lead < 0 ? mine : theirs);
    race_verdict verdict = race_battle_verdict(standings, message_text(me, FIELD(playerId)));
    cJSON_Delete(standings);
    return verdict;
}

static play_stakes stakes(const char *kind, const char *counts) {
    return (play_stakes){tr(kind), phrase_of("%s", tr(counts))};
}

play_stakes play_stakes_of(const cJSON *started, bool offline, bool ghost) {
    if (offline) {
        return stakes("play:kind.offline", "play:counts.offline");
    }
    if (message_flag(started, FIELD(warmUp))) {
        return stakes("tournament:warmUp", "tournament:warmUpCounts");
    }
    bool is_entrant = message_has(started, FIELD(tournamentCode));
    if (is_entrant || message_flag(started, FIELD(rated))) {
        const char *kind = is_entrant ? "tournament:one" : "play:kind.rated";
        int64_t cut_off_s = message_whole(started, FIELD(cutOffMs), 0) / 1000;
        phrase_text cut_off = TR("play:counts.cutOff", WITH(time, format_minutes(cut_off_s).text));
        return cut_off_s ? (play_stakes){tr(kind), cut_off}
                         : stakes(kind, is_entrant ? "tournament:counts" : "play:counts.rating");
    }
    if (message_flag(started, FIELD(ranked))) {
        bool daily = message_is(started, FIELD(mode), "daily");
        return stakes("play:kind.ranked", daily ? "play:counts.daily" : "play:counts.highScore");
    }
    if (message_flag(started, FIELD(gaveUpRank))) {
        return stakes("play:kind.paused", "play:counts.stars");
    }
    const char *alone = ghost ? "play:kind.ghost" : "play:kind.practice";
    return stakes(*message_text(started, FIELD(roomCode)) ? "play:kind.friendly" : alone,
                  "play:counts.nothing");
}

phrase_text play_pause_terms(const cJSON *started, bool offline) {
    bool costs_place =
        message_flag(started, FIELD(timeCounts)) && message_flag(started, FIELD(ranked)) && !offline;
    const char *terms = tr(offline ? "play:pauseTermsOffline" : "play:pauseTerms");
    return costs_place ? phrase_of("%s\n%s", terms, tr("play:pauseCost")) : phrase_of("%s", terms);
}

const char *play_resigning_cost(bool rated, int rivals, int resigned) {
    if (resigned > 0) {
        return tr(resigned == rivals ? "play:resigning.afterAll" : "play:resigning.afterSome");
    }
    return tr(rated ? "play:resigning.rated" : "play:resigning.last");
}

bool play_day_has_passed(const cJSON *run, const cJSON *day) {
    return message_has(run, FIELD(date)) &&
           strcmp(message_text(run, FIELD(date)), message_text(day, FIELD(date))) < 0;
}

phrase_text play_heading(const cJSON *over, const char *loss) {
    if (message_is(over, FIELD(mode), "campaign") && message_is(over, FIELD(reason), "won")) {
        return TR(play_sequel_of(over) == SEQUEL_MAP ? "play:campaignWon" : "play:levelWon",
                  WITH(level, message_whole(over, FIELD(level), 1)));
    }
    if (score_is_time(message_text(over, FIELD(game)), message_text(over, FIELD(mode)),
                      message_long(over, FIELD(score)))) {
        return phrase_of("%s", tr("play:trialDone"));
    }
    const char *key = tr_key("play:over.", message_text(over, FIELD(reason)));
    key = loss && message_is(over, FIELD(reason), "lost") ? loss : key;
    return phrase_of("%s", tr(key ? key : "play:gameOver"));
}

const char *play_remark(const cJSON *over, bool offline) {
    const char *unranked = tr_key("play:unranked.", message_text(over, FIELD(unranked)));
    if (offline) {
        return tr(unranked ? unranked : "play:offlineNote");
    }
    if (!message_flag(over, FIELD(saved))) {
        return tr("play:remark.unsaved");
    }
    if (message_is(over, FIELD(reason), "aborted")) {
        return tr("play:remark.aborted");
    }
    if (message_flag(over, FIELD(gaveUpRank))) {
        return tr("play:pauseCost");
    }
    if (unranked) {
        return tr(unranked);
    }
    if (!message_flag(over, FIELD(ranked))) {
        return tr(*message_text(over, FIELD(date)) ? "play:remark.dailyPractice" : "play:remark.practice");
    }
    if (message_flag(over, FIELD(moved))) {
        return tr("play:remark.moved");
    }
    if (message_flag(over, FIELD(hurried))) {
        return tr("play:remark.hurried");
    }
    return message_is(over, FIELD(leaderboard), "bots") ? tr("play:remark.bots") : "";
}

play_sequel play_sequel_of(const cJSON *over) {
    const game_def *game = games_find(message_text(over, FIELD(game)));
    // A puzzle is not worth solving twice.
    if (message_is(over, FIELD(mode), "daily") && game && game->is_puzzle) {
        return SEQUEL_LEADERS;
    }
    if (!message_is(over, FIELD(mode), "campaign")) {
        return SEQUEL_AGAIN;
    }
    if (message_whole(over, FIELD(nextLevel), 0) == 0) {
        return SEQUEL_MAP;
    }
    return message_is(over, FIELD(reason), "won") ? SEQUEL_NEXT_LEVEL : SEQUEL_RETRY;
}

play_proof play_proof_of(const char *seed, const char *commitment) {
    if (!seed || !*seed) {
        return PROOF_SECRET;
    }
    game_seed bytes;
    char expected[COMMITMENT_SIZE];
    if (!commitment || !seed_parse(seed, &bytes)) {
        return PROOF_BROKEN;
    }
    commitment_of(&bytes, expected);
    return strcmp(expected, commitment) == 0 ? PROOF_GOOD : PROOF_BROKEN;
}
