#include "client/sdl/screens/race_words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PLAIN_SECONDS_MAX = 99
};

const race_strength RACE_STRENGTHS[RACE_STRENGTH_COUNT] = {
    {"simple", "Simple"}, {"medium", "Medium"}, {"strong", "Strong"}};

race_line race_format(const char *format, ...) {
    race_line line;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}

race_line race_counted(int64_t count, const char *noun) {
    race_line groups = {0};
    int64_t rest = count;
    for (; rest >= 1000; rest /= 1000) {
        groups = race_format(",%03" PRId64 "%s", rest % 1000, groups.text);
    }
    return race_format("%" PRId64 "%s %s%s", rest, groups.text, noun, count == 1 ? "" : "s");
}

race_line race_seconds(int64_t seconds) {
    if (seconds <= PLAIN_SECONDS_MAX) {
        return race_format("%" PRId64 " s", seconds);
    }
    return race_format("%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
}

race_line race_rating(const cJSON *who, const char *key) {
    if (!message_has(who, key)) {
        return (race_line){0};
    }
    return race_format("%d%s", message_int(who, key), message_flag(who, "provisional") ? "?" : "");
}

race_line race_rating_change(const cJSON *place) {
    if (!message_has(place, "ratingBefore") || !message_has(place, "ratingAfter")) {
        return (race_line){0};
    }
    int change = message_int(place, "ratingAfter") - message_int(place, "ratingBefore");
    race_line rating = race_rating(place, "ratingAfter");
    return race_format("Rating %s (%s%d)", rating.text, change < 0 ? "−" : "+", abs(change));
}

race_line race_machine_label(const cJSON *who) {
    if (message_flag(who, "ghost")) {
        return race_format("Ghost");
    }
    for (int index = 0; index < RACE_STRENGTH_COUNT; index++) {
        if (message_is(who, "house", RACE_STRENGTHS[index].id)) {
            return race_format("%s bot", RACE_STRENGTHS[index].title);
        }
    }
    return race_format("%s", message_flag(who, "bot") || message_has(who, "house") ? "Bot" : "");
}

race_line race_progress(const cJSON *state, int64_t clock_ms) {
    if (message_has(state, "over")) {
        return race_format("%s", message_is(state, "over", "resigned") ? "Resigned" : "Finished");
    }
    race_line moves = {0};
    if (message_has(state, "movesLeft")) {
        moves = race_counted(message_int(state, "movesLeft"), "move");
    }
    if (!message_has(state, "deadlineMs")) {
        return moves;
    }
    int64_t left_ms = message_long(state, "deadlineMs") - clock_ms;
    race_line time = race_seconds(left_ms > 0 ? (left_ms + 999) / 1000 : 0);
    return moves.text[0] ? race_format("%s · %s", moves.text, time.text) : time;
}

race_line race_waiting_for(const cJSON *room, const char *my_id) {
    if (!message_is(room, "phase", "lobby")) {
        return race_format("The race is on.");
    }
    if (message_count(room, "players") < 2) {
        return race_format("A race takes two: invite a friend, or seat a house bot.");
    }
    int count = 0;
    const char *name = "";
    MESSAGE_EACH (seat, room, "players") {
        if (!message_flag(seat, "ready") && !message_is(seat, "id", my_id)) {
            name = message_text(seat, "name");
            count++;
        }
    }
    if (count == 0) {
        return race_format("Everyone is waiting for you.");
    }
    return count == 1 ? race_format("Waiting for %s.", name) : race_format("Waiting for %d players.", count);
}

race_line race_headline(const cJSON *standings, const char *my_id) {
    if (message_find(standings, "places", "reason", "aborted")) {
        return race_format("Race interrupted");
    }
    int mine = message_int(message_find(standings, "places", "playerId", my_id), "place");
    if (mine <= 1 && message_int(standings, "places.1.place") == 1) {
        return race_format("A dead heat!");
    }
    if (mine == 1) {
        return race_format("You win!");
    }
    if (mine > 1 && message_count(standings, "places") > 2) {
        const char *later = mine == 3 ? "rd" : "th";
        return race_format("You came %d%s", mine, mine == 2 ? "nd" : later);
    }
    return race_format("%s wins", message_text(standings, "places.0.name"));
}

race_line race_ghost_outcome(int64_t score, const cJSON *playback) {
    const char *name = message_text(playback, "name");
    int64_t lead = score - message_long(playback, "score");
    race_line gap = race_counted(imaxabs(lead), "point");
    if (lead == 0) {
        return race_format("A dead heat with %s’s ghost!", name);
    }
    return lead > 0 ? race_format("You beat %s’s ghost by %s!", name, gap.text)
                    : race_format("%s’s ghost wins by %s.", name, gap.text);
}
