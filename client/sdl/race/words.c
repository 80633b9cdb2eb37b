#include "client/sdl/race/words.h"

#include <inttypes.h>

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
    if (message_int(room, FIELD(bestOf)) <= 1) {
        return (phrase_text){0};
    }
    int played = message_flag(room, FIELD(series, over)) ? 0 : message_int(room, FIELD(series, played));
    return phrase_of("%s · %s", TR("race:bestOf", WITH(count, message_int(room, FIELD(bestOf)))).text,
                     TR("race:gameNumber", WITH(number, played + 1)).text);
}

phrase_text race_ghost_outcome(int64_t score, const cJSON *playback) {
    phrase_text name = phrase_name(message_text(playback, FIELD(name)));
    int64_t lead = score - message_long(playback, FIELD(score));
    const char *verdict = lead > 0 ? "race:ghostBeaten" : "race:ghostWins";
    return TR(lead == 0 ? "race:ghostTied" : verdict, WITH(name, name.text), WITH(count, imaxabs(lead)));
}
