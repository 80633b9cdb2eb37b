#include "client/sdl/tournament/words.h"

#include <stdlib.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/records/parts.h"

enum {
    HOUR_S = 3600,
    DAY_MS = 24 * HOUR_S * 1000,
    LAST_PAIRING_MS = 20000, // An arena pairs nobody after this.
};

bool tournament_is_arena(const cJSON *summary) {
    return message_is(summary, FIELD(format), "arena");
}

phrase_text tournament_title(const cJSON *summary) {
    if (message_has(summary, FIELD(name))) {
        return phrase_of("%s", message_text(summary, FIELD(name)));
    }
    if (message_flag(summary, FIELD(public))) {
        return phrase_of("%s", tr("tournament:hourly"));
    }
    const char *game = message_text(summary, FIELD(game));
    const char *played = catalog_is_front(view_kind_of(game))
                             ? catalog_mode_name(game, message_text(summary, FIELD(mode)))
                             : catalog_title(game);
    return TR(tournament_is_arena(summary) ? "tournament:unnamed.arena" : "tournament:unnamed.rounds",
              WITH(game, played));
}

phrase_text tournament_terms(const cJSON *tournament) {
    bool is_arena = tournament_is_arena(tournament);
    int length = message_int(tournament, is_arena ? FIELD(minutes) : FIELD(rounds));
    phrase_text terms = records_run_title(tournament);
    race_list_add(&terms, tr(is_arena ? "tournament:format.arena" : "tournament:format.rounds"));
    if (length > 0) {
        race_list_add(&terms,
                      TR(is_arena ? "tournament:minutes" : "tournament:rounds", WITH(count, length)).text);
    }
    return terms;
}

// "" unless it is waiting for a set time.
static phrase_text start_of(const cJSON *summary) {
    phrase_text moment = format_date(message_text(summary, FIELD(startsAt)), FORMAT_MOMENT);
    return moment.text[0] && message_is(summary, FIELD(phase), "waiting")
               ? TR("tournament:startsAt", WITH(time, moment.text))
               : (phrase_text){""};
}

static const char *phase_of(const cJSON *summary) {
    const char *key = tr_key("tournament:phase.", message_text(summary, FIELD(phase)));
    return key ? tr(key) : "";
}

phrase_text tournament_status(const cJSON *summary) {
    phrase_text status = start_of(summary);
    int total = message_int(summary, FIELD(total));
    race_list_add(&status, status.text[0] ? "" : phase_of(summary));
    race_list_add(&status, total > 0 ? TR("records:playerCount", WITH(count, total)).text : "");
    return status;
}

phrase_text tournament_time_left(int64_t left_ms) {
    int64_t seconds = format_seconds_left(left_ms);
    return seconds < HOUR_S ? format_minutes(seconds) : format_hours(seconds);
}

static phrase_text round_in(const char *key, const cJSON *tournament) {
    return TR(key, WITH(round, message_int(tournament, FIELD(round))),
              WITH(rounds, message_int(tournament, FIELD(rounds))));
}

phrase_text tournament_round(const cJSON *tournament) {
    return round_in("tournament:roundOf", tournament);
}

phrase_text tournament_live_place(const cJSON *tournament) {
    int place = message_int(tournament, FIELD(livePlace));
    int total =
        message_int(tournament, FIELD(live, playing)) + message_int(tournament, FIELD(live, finished));
    return place > 0 ? TR("tournament:livePlace", WITH(place, place), WITH(total, total)) : (phrase_text){""};
}

phrase_text tournament_streak(const cJSON *entrant) {
    int streak = message_int(entrant, FIELD(streak));
    return streak >= TOURNAMENT_DOUBLING_STREAK ? TR("tournament:streak", WITH(count, streak))
                                                : (phrase_text){""};
}

// The first is the headline. Empty words are left out.
static void say(tournament_news *news, const char *words) {
    if (!news->headline.text[0]) {
        news->headline = phrase_of("%s", words);
    } else if (*words && news->count < TOURNAMENT_LINES_MAX) {
        news->lines[news->count++] = phrase_of("%s", words);
    }
}

static void say_when(tournament_news *news, const char *key, int64_t next_ms) {
    if (next_ms >= 0 && next_ms < DAY_MS) {
        say(news, TR(key, WITH(time, tournament_time_left(next_ms).text)).text);
    }
}

static void tell_of_wait(tournament_news *news, const tournament_stance *stance) {
    phrase_text name = phrase_name(message_text(stance->mine, FIELD(name)));
    phrase_text start = start_of(stance->tournament);
    say(news, stance->entered ? TR("tournament:youAreIn", WITH(name, name.text)).text : "");
    say(news, start.text[0] || stance->entered ? start.text : phase_of(stance->tournament));
    say(news, start.text[0] ? "" : tr("tournament:waitingForHost"));
    say_when(news, "race:nextGameIn", stance->next_ms);
}

static void tell_of_round(tournament_news *news, const tournament_stance *stance) {
    const cJSON *tournament = stance->tournament;
    int playing = message_int(tournament, FIELD(live, playing));
    bool is_last = message_int(tournament, FIELD(round)) == message_int(tournament, FIELD(rounds));
    say(news, tournament_live_place(tournament).text);
    say(news, tournament_round(tournament).text);
    if (message_is(tournament, FIELD(step), "countdown")) {
        say(news, stance->entered ? tr("tournament:getReady") : "");
        return;
    }
    if (stance->entered && !message_has(tournament, FIELD(livePlace)) && playing > 0) {
        say(news, tr(is_last ? "tournament:tooLate" : "tournament:joinNext"));
    }
    say(news,
        playing > 0 ? TR("tournament:stillPlaying", WITH(count, playing)).text : tr("tournament:adding"));
}

static void tell_of_last_round(tournament_news *news, const tournament_stance *stance) {
    const cJSON *last = message_item(stance->mine, FIELD(last));
    int round = message_int(stance->tournament, FIELD(round));
    int points = message_int(last, FIELD(points));
    int rise = message_int(stance->mine, FIELD(rise));
    if (!last) {
        say(news, round_in("tournament:afterRound", stance->tournament).text);
        say(news, stance->entered ? TR("tournament:missedRound", WITH(round, round)).text : "");
        return;
    }
    say(news, TR("tournament:roundPlace", WITH(round, round), WITH(place, message_int(last, FIELD(place))),
                 WITH(total, message_int(stance->tournament, FIELD(lastRound, players))))
                  .text);
    phrase_text gain = TR(points > 0 ? "tournament:gained" : "tournament:noPoints", WITH(count, points));
    race_list_add(
        &gain, rise ? TR(rise > 0 ? "tournament:rise" : "tournament:fall", WITH(count, abs(rise))).text : "");
    say(news, gain.text);
}

static void tell_of_break(tournament_news *news, const tournament_stance *stance) {
    // A crash in the first round leaves none that was played.
    if (message_int(stance->tournament, FIELD(round)) > 0) {
        tell_of_last_round(news, stance);
    } else {
        say(news, phase_of(stance->tournament));
    }
    say(news, stance->next_ms < 0 ? tr("tournament:waitingForNext") : "");
    say_when(news, "tournament:nextRoundIn", stance->next_ms);
}

static void tell_of_arena(tournament_news *news, const tournament_stance *stance) {
    phrase_text streak = tournament_streak(stance->mine);
    bool pairs = stance->next_ms > LAST_PAIRING_MS;
    say(news, !pairs            ? tr("tournament:lastGames")
              : stance->entered ? tr("tournament:pairing")
                                : phase_of(stance->tournament));
    say(news, streak.text);
    say(news, streak.text[0] && stance->entered && pairs ? tr("tournament:doubled") : "");
    say_when(news, "tournament:endsIn", stance->next_ms);
}

static void tell_of_end(tournament_news *news, const tournament_stance *stance) {
    int rank = message_int(stance->mine, FIELD(rank));
    int total = message_int(stance->tournament, FIELD(total));
    bool played = message_int(stance->mine, FIELD(games)) > 0;
    if (played && rank == 1 && message_int(stance->mine, FIELD(points)) > 0) {
        say(news, tr("tournament:youWon"));
    } else if (played) {
        say(news, TR("tournament:youFinished", WITH(place, rank), WITH(total, total)).text);
    } else {
        say(news, phase_of(stance->tournament));
    }
    bool any_played = played;
    MESSAGE_EACH (entrant, stance->tournament, FIELD(entries)) {
        any_played = any_played || message_int(entrant, FIELD(games)) > 0;
    }
    say(news, any_played ? "" : tr("tournament:noGames"));
}

tournament_news tournament_news_of(const tournament_stance *stance) {
    tournament_news news = {0};
    const cJSON *tournament = stance->tournament;
    if (message_is(tournament, FIELD(phase), "finished")) {
        tell_of_end(&news, stance);
        return news;
    }
    if (message_is(tournament, FIELD(phase), "waiting")) {
        tell_of_wait(&news, stance);
    } else if (tournament_is_arena(tournament)) {
        tell_of_arena(&news, stance);
    } else if (message_is(tournament, FIELD(step), "break")) {
        tell_of_break(&news, stance);
    } else {
        tell_of_round(&news, stance);
    }
    if (!stance->entered && !stance->mine && message_flag(tournament, FIELD(locked))) {
        say(&news, tr("tournament:locked"));
    }
    return news;
}
