#include "client/sdl/race/words.h"

#include <inttypes.h>
#include <stdlib.h>

const race_strength RACE_STRENGTHS[RACE_STRENGTH_COUNT] = {
    {"simple", "Simple"}, {"medium", "Medium"}, {"strong", "Strong"}};

phrase_text race_counted(int64_t count, const char *noun) {
    phrase_text groups = {0};
    int64_t rest = count;
    for (; rest >= 1000; rest /= 1000) {
        groups = phrase_of(",%03" PRId64 "%s", rest % 1000, groups.text);
    }
    return phrase_of("%" PRId64 "%s %s%s", rest, groups.text, noun, count == 1 ? "" : "s");
}

phrase_text race_rating(const cJSON *who, const char *key) {
    if (!message_has(who, key)) {
        return (phrase_text){0};
    }
    return phrase_of("%d%s", message_int(who, key), message_flag(who, "provisional") ? "?" : "");
}

phrase_text race_rating_change(const cJSON *place) {
    if (!message_has(place, "ratingBefore") || !message_has(place, "ratingAfter")) {
        return (phrase_text){0};
    }
    int change = message_int(place, "ratingAfter") - message_int(place, "ratingBefore");
    phrase_text rating = race_rating(place, "ratingAfter");
    return phrase_of("Rating %s (%s%d)", rating.text, change < 0 ? "−" : "+", abs(change));
}

phrase_text race_machine_label(const cJSON *who) {
    if (message_flag(who, "ghost")) {
        return phrase_of("Ghost");
    }
    for (int index = 0; index < RACE_STRENGTH_COUNT; index++) {
        if (message_is(who, "house", RACE_STRENGTHS[index].id)) {
            return phrase_of("%s bot", RACE_STRENGTHS[index].title);
        }
    }
    return phrase_of("%s", message_flag(who, "bot") || message_has(who, "house") ? "Bot" : "");
}

static const char *ending_of(const cJSON *state) {
    static const char *const ENDINGS[][2] = {
        {"resigned", "Resigned"}, {"lost", "Out"}, {"abandoned", "Stopped"}};
    for (size_t index = 0; index < sizeof ENDINGS / sizeof *ENDINGS; index++) {
        if (message_is(state, "over", ENDINGS[index][0])) {
            return ENDINGS[index][1];
        }
    }
    return "Finished";
}

phrase_text race_progress(const cJSON *state, int64_t clock_ms) {
    if (message_has(state, "over")) {
        return phrase_of("%s", ending_of(state));
    }
    phrase_text moves = {0};
    if (message_has(state, "movesLeft")) {
        moves = race_counted(message_int(state, "movesLeft"), "move");
    }
    if (!message_has(state, "deadlineMs")) {
        return moves;
    }
    int64_t left_ms = message_long(state, "deadlineMs") - clock_ms;
    phrase_text time = phrase_seconds(left_ms > 0 ? (left_ms + 999) / 1000 : 0, " s");
    return moves.text[0] ? phrase_of("%s · %s", moves.text, time.text) : time;
}

phrase_text race_waiting_for(const cJSON *room, const char *my_id) {
    if (!message_is(room, "phase", "lobby")) {
        return phrase_of("The race is on.");
    }
    if (message_count(room, "players") < 2) {
        return phrase_of("A race takes two: invite a friend, or seat a house bot.");
    }
    int count = 0;
    const cJSON *awaited = NULL;
    MESSAGE_EACH (seat, room, "players") {
        if (!message_flag(seat, "ready") && !message_is(seat, "id", my_id)) {
            awaited = seat;
            count++;
        }
    }
    if (count == 0) {
        return phrase_of("Everyone is waiting for you.");
    }
    if (count > 1) {
        return phrase_of("Waiting for %d players.", count);
    }
    return phrase_of("Waiting for %s%s.", phrase_name(message_text(awaited, "name")).text,
                     cJSON_IsFalse(message_item(awaited, "connected")) ? ", who is away" : "");
}

bool race_may_start_now(const cJSON *room, const char *my_id) {
    bool allowed = message_is(room, "hostId", my_id);
    bool some_ready = false;
    bool some_unready = false;
    MESSAGE_EACH (seat, room, "players") {
        bool ready = message_flag(seat, "ready");
        if (message_is(seat, "id", my_id)) {
            allowed |= ready && message_flag(room, "openStart");
        } else {
            some_ready |= ready;
            some_unready |= !ready;
        }
    }
    return message_is(room, "phase", "lobby") && allowed && some_ready && some_unready;
}

phrase_text race_finish_time(int64_t end_ms) {
    int64_t seconds = end_ms / 1000;
    int hundredths = (int)(end_ms % 1000 / 10);
    return seconds < 60 ? phrase_of("%d.%02d s", (int)seconds, hundredths)
                        : phrase_of("%" PRId64 ":%02d.%02d", seconds / 60, (int)(seconds % 60), hundredths);
}

const cJSON *race_closest_ghost(const cJSON *page, const char *my_id) {
    int64_t best = message_long(message_find(page, "entries", "playerId", my_id), "score");
    const cJSON *closest = message_first(page, "entries");
    MESSAGE_EACH (entry, page, "entries") {
        closest = message_long(entry, "score") > best ? entry : closest;
    }
    return closest;
}

phrase_text race_headline(const cJSON *standings, const char *my_id) {
    if (message_find(standings, "places", "reason", "aborted")) {
        return phrase_of("Race interrupted");
    }
    int mine = message_int(message_find(standings, "places", "playerId", my_id), "place");
    if (mine <= 1 && message_int(standings, "places.1.place") == 1) {
        return phrase_of("A dead heat!");
    }
    if (mine == 1) {
        return phrase_of("You win!");
    }
    if (mine > 1 && message_count(standings, "places") > 2) {
        const char *later = mine == 3 ? "rd" : "th";
        return phrase_of("You came %d%s", mine, mine == 2 ? "nd" : later);
    }
    return phrase_of("%s wins", phrase_name(message_text(standings, "places.0.name")).text);
}

phrase_text race_ghost_outcome(int64_t score, const cJSON *playback) {
    phrase_text name = phrase_name(message_text(playback, "name"));
    int64_t lead = score - message_long(playback, "score");
    phrase_text gap = race_counted(imaxabs(lead), "point");
    if (lead == 0) {
        return phrase_of("A dead heat with %s’s ghost!", name.text);
    }
    return lead > 0 ? phrase_of("You beat %s’s ghost by %s!", name.text, gap.text)
                    : phrase_of("%s’s ghost wins by %s.", name.text, gap.text);
}
