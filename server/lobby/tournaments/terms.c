#include "server/lobby/tournaments/terms.h"

#include <stdio.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "common/protocol/setup_reader.h"

enum {
    MINUTES_MAX = 720,
    DAYS_AHEAD_MAX = 90,
    LATE_MAX_MS = 2 * MINUTE_MS, // A form shows whole minutes, and its clock may be a little off.
    MINUTE_LENGTH = 16,          // "2026-01-31T23:59"
};

static const char DIGITS[] = "0123456789";

static int two_digits(const char *text) {
    return (10 * (text[0] - '0')) + (text[1] - '0');
}

// Reads "Z", "+01", "+0100" or "+01:00", as how far ahead of UTC that is.
static bool read_offset(const char *text, int64_t *offset_ms) {
    *offset_ms = 0;
    if ((text[0] != '+' && text[0] != '-') || strspn(text + 1, DIGITS) < 2) {
        return text_equal(text, "Z");
    }
    const char *rest = text + 3 + (text[3] == ':');
    bool has_minutes = strspn(rest, DIGITS) == 2 && !rest[2];
    int hours = two_digits(text + 1);
    int minutes = has_minutes ? two_digits(rest) : 0;
    *offset_ms = (text[0] == '-' ? -1 : 1) * (int64_t)((hours * 60) + minutes) * MINUTE_MS;
    return (has_minutes || !text[3]) && hours < 24 && minutes < 60;
}

// ISO 8601, where the seconds and their fraction are optional.
static bool read_time(const char *text, int64_t *unix_ms) {
    if (strlen(text) <= MINUTE_LENGTH) {
        return false;
    }
    const char *rest = text + MINUTE_LENGTH;
    const char *seconds = "00";
    char fraction[] = "000";
    if (rest[0] == ':' && strspn(rest + 1, DIGITS) == 2) {
        seconds = rest + 1;
        rest += 3;
        size_t length = rest[0] == '.' ? strspn(rest + 1, DIGITS) : 0;
        memcpy(fraction, rest + (length > 0), length < 3 ? length : 3);
        rest += length + (length > 0);
    }
    char in_utc[CALENDAR_TIME_SIZE];
    (void)snprintf(in_utc, sizeof in_utc, "%.16s:%.2s.%sZ", text, seconds, fraction);
    int64_t offset_ms = 0;
    if (!read_offset(rest, &offset_ms) || !calendar_parse(in_utc, unix_ms)) {
        return false;
    }
    *unix_ms -= offset_ms;
    return true;
}

// An empty text takes the time away.
static void read_start(lobby_request *request, tournament_record *record) {
    const char *text = json_read_string(request->message, FIELD(startsAt), &request->fault);
    int64_t now_ms = lobby_unix_ms(request->lobby);
    int64_t at_ms = 0;
    if (!text) {
        return;
    }
    if (text[0] && !read_time(text, &at_ms)) {
        json_fail(&request->fault, "\"startsAt\" must be a time such as 2026-01-31T19:00:00+01:00");
    } else if (text[0] && at_ms != record->starts_at_ms &&
               (at_ms < now_ms - LATE_MAX_MS ||
                at_ms > now_ms + ((int64_t)DAYS_AHEAD_MAX * CALENDAR_DAY_MS))) {
        json_fail(&request->fault, "\"startsAt\" must be within the next %d days", DAYS_AHEAD_MAX);
    }
    record->starts_at_ms = at_ms;
}

static void read_game(lobby_request *request, tournament_record *record) {
    const cJSON *message = request->message;
    const game_mode *before = record->mode;
    const char *game = json_read_string(message, FIELD(game), &request->fault);
    const char *mode = json_read_string(message, FIELD(mode), &request->fault);
    if (!record->game || (game && games_find(game) != record->game)) {
        setup_read_mode(message, &record->game, &record->mode, &request->fault);
    } else if (mode && !(record->mode = games_find_mode(record->game, mode))) {
        json_fail(&request->fault, "that game has no such mode");
    }
    record->level = (int32_t)json_read_int(message, FIELD(level), 1, INT32_MAX,
                                           record->mode == before ? record->level : 0, &request->fault);
}

static void read_flag(lobby_request *request, const char *key, bool *flag) {
    if (json_field(request->message, key)) {
        *flag = json_read_bool(request->message, key, &request->fault);
    }
}

bool terms_accept(lobby_request *request, const tournament_policy *policy, tournament_record *record) {
    const cJSON *message = request->message;
    read_game(request, record);
    read_start(request, record);
    read_flag(request, FIELD(auto), &record->is_auto);
    read_flag(request, FIELD(locked), &record->is_locked);
    int64_t rounds =
        json_read_int(message, FIELD(rounds), 1, TOURNAMENT_ROUNDS_MAX, record->rounds, &request->fault);
    record->rounds = record->format == FORMAT_ROUNDS ? (int32_t)rounds : 0;
    record->minutes =
        (int32_t)json_read_int(message, FIELD(minutes), 1, MINUTES_MAX, record->minutes, &request->fault);
    game_run planned;
    if (request_is_malformed(request) ||
        (policy->check_mode &&
         request_fails(request, (error_cause){.reason = policy->check_mode(record->mode)})) ||
        request_fails(request, tournament_plan(request->lobby, record, 1, &planned))) {
        return false;
    }
    record->level = planned.setup.level;
    return true;
}
