#include "client/sdl/race/words.h"

#include "client/sdl/games/scores.h"
#include "client/sdl/race/choices.h"
#include "common/engine/base.h"

const char *const RACE_STRENGTHS[RACE_STRENGTH_COUNT] = {"simple", "medium", "strong"};

phrase_text race_rating(const cJSON *who, const char *key) {
    if (!message_has(who, key)) {
        return (phrase_text){0};
    }
    return phrase_of("%d%s", message_int(who, key), message_flag(who, FIELD(provisional)) ? "?" : "");
}

phrase_text race_rating_change(const cJSON *place) {
    if (!message_has(place, FIELD(ratingBefore)) || !message_has(place, FIELD(ratingAfter))) {
        return (phrase_text){0};
    }
    int change = message_int(place, FIELD(ratingAfter)) - message_int(place, FIELD(ratingBefore));
    phrase_text rating = race_rating(place, FIELD(ratingAfter));
    return TR("race:ratingChange", WITH(rating, rating.text), WITH(change, format_change(change).text));
}

const char *race_machine_label(const cJSON *who) {
    const char *strength = tr_key("race:houseBot.", message_text(who, FIELD(house)));
    if (message_flag(who, "ghost") || strength) {
        return tr(message_flag(who, "ghost") ? "race:ghost" : strength);
    }
    return message_flag(who, FIELD(bot)) || message_has(who, FIELD(house)) ? tr("race:bot") : "";
}

phrase_text race_progress(const cJSON *state, int64_t clock_ms) {
    if (message_has(state, FIELD(over))) {
        const char *ending = tr_key("race:over.", message_text(state, FIELD(over)));
        return phrase_of("%s", tr(ending ? ending : "race:finished"));
    }
    phrase_text moves = {0};
    if (message_has(state, FIELD(movesLeft))) {
        moves = TR("common:moveCount", WITH(count, message_int(state, FIELD(movesLeft))));
    }
    if (!message_has(state, FIELD(deadlineMs))) {
        return moves;
    }
    phrase_text time =
        format_duration(format_seconds_left(message_long(state, FIELD(deadlineMs)) - clock_ms));
    return moves.text[0] ? phrase_of("%s · %s", moves.text, time.text) : time;
}

phrase_text race_waiting_for(const cJSON *room, const char *my_id) {
    if (!message_is(room, FIELD(phase), "lobby")) {
        return phrase_of("%s", tr("race:raceIsOn"));
    }
    if (message_count(room, FIELD(players)) < 2) {
        return phrase_of("%s", tr("race:takesTwo"));
    }
    int count = 0;
    const cJSON *awaited = NULL;
    MESSAGE_EACH (seat, room, FIELD(players)) {
        if (!message_flag(seat, FIELD(ready)) && !message_is(seat, FIELD(id), my_id)) {
            awaited = seat;
            count++;
        }
    }
    if (count == 0) {
        return phrase_of("%s", tr("race:waitingForYou"));
    }
    if (count > 1) {
        return TR("race:waitingFor", WITH(count, count));
    }
    return TR(cJSON_IsFalse(message_item(awaited, FIELD(connected))) ? "race:waitingForAbsent"
                                                                     : "race:waitingForOne",
              WITH(name, phrase_name(message_text(awaited, FIELD(name))).text));
}

bool race_may_start_now(const cJSON *room, const char *my_id) {
    bool allowed = message_is(room, FIELD(hostId), my_id);
    bool some_ready = false;
    bool some_unready = false;
    MESSAGE_EACH (seat, room, FIELD(players)) {
        bool ready = message_flag(seat, FIELD(ready));
        if (message_is(seat, FIELD(id), my_id)) {
            allowed |= ready && message_flag(room, FIELD(openStart));
        } else {
            some_ready |= ready;
            some_unready |= !ready;
        }
    }
    return message_is(room, FIELD(phase), "lobby") && allowed && some_ready && some_unready;
}

phrase_text race_headline(const cJSON *standings, const char *my_id) {
    if (message_find(standings, FIELD(places), FIELD(reason), "aborted")) {
        return phrase_of("%s", tr("race:interrupted"));
    }
    int mine = message_int(message_find(standings, FIELD(places), FIELD(playerId), my_id), FIELD(place));
    if (mine <= 1 && message_int(standings, FIELD(places, 1, place)) == 1) {
        return phrase_of("%s", tr("race:deadHeat"));
    }
    if (mine == 1) {
        return phrase_of("%s", tr("play:over.won"));
    }
    const char *came = tr_key("race:youCame.", phrase_of("%d", mine).text);
    return TR(came && message_count(standings, FIELD(places)) > 2 ? came : "race:winner",
              WITH(name, phrase_name(message_text(standings, FIELD(places, 0, name))).text));
}

race_verdict race_forfeit_verdict(const cJSON *standings, const char *my_id) {
    const cJSON *last = message_item(standings, FIELD(places, 1));
    if (!message_flag(last, FIELD(forfeit))) {
        return (race_verdict){0};
    }
    if (message_flag(standings, FIELD(places, 0, forfeit))) {
        return (race_verdict){phrase_of("%s", tr("race:noContest")),
                              phrase_of("%s", tr("race:forfeited.both"))};
    }
    bool mine = message_is(last, FIELD(playerId), my_id);
    return (race_verdict){race_headline(standings, my_id),
                          TR(mine ? "race:forfeited.mine" : "race:forfeited.other",
                             WITH(name, phrase_name(message_text(last, FIELD(name))).text))};
}

const char *race_unrated_key(const cJSON *race) {
    bool is_spent = message_is(race, FIELD(unrated), "pair_limit") ||
                    (message_flag(race, FIELD(paired)) && !message_flag(race, FIELD(rated)));
    const char *key = tr_key("race:unrated.", message_text(race, FIELD(unrated)));
    return !key && is_spent ? "race:duelsSpent" : key;
}

typedef enum battle_side {
    SIDE_WON,
    SIDE_LOST,
    SIDE_SEEN,
    SIDE_COUNT
} battle_side;

static race_verdict verdict_of(battle_side side, const cJSON *winner, const cJSON *loser) {
    static const char *const KEYS[][SIDE_COUNT][2] = {
        {{"battle:verdict.ahead", "race:story.time.won"},
         {"battle:verdict.behind", "race:story.time.lost"},
         {"race:winsOnPoints", "race:story.time.seen"}},
        {{"battle:verdict.knockout", "race:story.knockout.won"},
         {"battle:verdict.knockedOut", "race:story.knockout.lost"},
         {"race:winsByKnockout", "race:story.knockout.seen"}},
    };
    const char *const *keys = KEYS[message_is(loser, FIELD(reason), "lost")][side];
    phrase_text name = phrase_name(message_text(side == SIDE_WON ? loser : winner, FIELD(name)));
    phrase_text time = format_duration(max_i64(1, (message_long(winner, FIELD(endMs)) + 500) / 1000));
    int64_t margin = message_long(winner, FIELD(score)) - message_long(loser, FIELD(score));
    return (race_verdict){TR(keys[0], WITH(name, name.text)),
                          TR(keys[1], WITH(name, name.text), WITH(time, time.text), WITH(count, margin))};
}

race_verdict race_battle_verdict(const cJSON *standings, const char *my_id) {
    const cJSON *winner = message_item(standings, FIELD(places, 0));
    const cJSON *loser = message_item(standings, FIELD(places, 1));
    bool lost = message_is(loser, FIELD(playerId), my_id);
    bool fought_out = message_is(loser, FIELD(reason), "lost") || message_is(loser, FIELD(reason), "time");
    race_verdict plain = {.title = race_headline(standings, my_id)};
    if (message_int(loser, FIELD(place)) == 1) {
        plain.line = phrase_of("%s", fought_out ? tr("race:story.level") : "");
    } else if (fought_out) {
        battle_side side = message_is(winner, FIELD(playerId), my_id) ? SIDE_WON : SIDE_SEEN;
        return verdict_of(lost ? SIDE_LOST : side, winner, loser);
    } else if (message_is(loser, FIELD(reason), "resigned") && !lost) {
        plain.line = TR("race:story.gaveUp", WITH(name, phrase_name(message_text(loser, FIELD(name))).text));
    }
    return plain;
}

phrase_text race_series_line(const cJSON *room) {
    int best_of = message_int(room, FIELD(bestOf));
    int played = message_flag(room, FIELD(series, over)) ? 0 : message_int(room, FIELD(series, played));
    if (best_of <= 1) {
        return (phrase_text){0};
    }
    return phrase_of(
        "%s · %s", TR("race:bestOf", WITH(count, best_of)).text,
        TR(played < best_of ? "race:gameNumber" : "race:decider", WITH(number, played + 1)).text);
}

static const char *name_of(const char *player_id, const cJSON *room, const cJSON *standings) {
    const cJSON *who = message_find(room, FIELD(players), FIELD(id), player_id);
    who = who ? who : message_find(standings, FIELD(places), FIELD(playerId), player_id);
    return who ? message_text(who, FIELD(name)) : tr("battle:rival");
}

race_verdict race_series_verdict(const cJSON *series, const cJSON *room, const cJSON *standings,
                                 const char *my_id) {
    const cJSON *wins = message_item(series, FIELD(wins));
    const char *ahead = "";
    int most = 0;
    int next = 0;
    for (const cJSON *entry = cJSON_IsObject(wins) ? wins->child : NULL; entry; entry = entry->next) {
        int count = message_int(entry, "");
        ahead = count > most ? entry->string : ahead;
        next = (int)max_i64(next, min_i64(count, most));
        most = (int)max_i64(most, count);
    }
    bool over = message_flag(series, FIELD(over));
    const char *winner = message_text(series, FIELD(winnerId));
    bool forfeit = winner[0] && (most == next || !text_equal(winner, ahead));
    ahead = most > next ? ahead : "";
    ahead = over ? winner : ahead;
    const char *whose = text_equal(ahead, my_id) ? "mine" : "other";
    whose = ahead[0] ? whose : "level";
    phrase_text name = phrase_name(name_of(ahead, room, standings));
    return (race_verdict){
        over ? TR(tr_key("race:seriesWon.", whose), WITH(name, name.text)) : (phrase_text){0},
        TR(tr_key(over ? "race:seriesEnded." : "race:seriesStands.", forfeit && over ? "forfeit" : whose),
           WITH(name, name.text), WITH(score, phrase_of("%d–%d", most, next).text))};
}

phrase_text race_limit_text(const char *rule, int value) {
    return text_equal(rule, "seconds") ? format_duration(value) : TR("common:moveCount", WITH(count, value));
}

void race_list_add(phrase_text *list, const char *label) {
    *list = phrase_of("%s%s%s", list->text, list->text[0] && label[0] ? " · " : "", label);
}

phrase_text race_terms(const cJSON *room) {
    phrase_text terms = {0};
    for (const cJSON *limit = race_first_limit(); limit; limit = limit->next) {
        int value = message_int(message_item(room, FIELD(rules)), limit->string);
        race_list_add(&terms, value > 0 ? race_limit_text(limit->string, value).text : "");
    }
    race_list_add(&terms, race_series_line(room).text);
    race_list_add(&terms, message_flag(room, FIELD(public)) ? tr("race:public") : "");
    return terms;
}

phrase_text race_ghost_outcome(int64_t score, const cJSON *playback) {
    phrase_text name = phrase_name(message_text(playback, FIELD(name)));
    int64_t its = message_long(playback, FIELD(score));
    phrase_text margin = score_describe_margin(message_text(playback, FIELD(game)),
                                               message_text(playback, FIELD(mode)), score, its);
    const char *by_margin = score > its ? "race:ghostBeaten" : "race:ghostWins";
    const char *outright = score > its ? "race:ghostOutlasted" : "race:ghostOutlasts";
    const char *verdict = margin.text[0] ? by_margin : outright;
    return TR(score == its ? "race:ghostTied" : verdict, WITH(name, name.text), WITH(margin, margin.text));
}
