#include "server/lobby/contests/arena/hourly.h"

#include "common/games/games.h"
#include "server/lobby/session/codes.h"

enum {
    MINUTES_AN_HOUR = 60,
    HOUR_MS = MINUTES_AN_HOUR * MINUTE_MS,
};

// It follows from the hour and the length, so it is the same after a restart. No other code has an A.
static void spell_code(int64_t hour, int32_t minutes, char code[TOURNAMENT_CODE_SIZE]) {
    static const char digits[] = "0123456789BCDFGHJKMNPQRSTVWXYZ";
    const int64_t base = sizeof digits - 1;
    int64_t number = hour * MINUTES_AN_HOUR + minutes - 1;
    code[0] = 'A';
    for (size_t i = TOURNAMENT_CODE_SIZE - 2; i > 0; i--, number /= base) {
        code[i] = digits[number % base];
    }
    code[TOURNAMENT_CODE_SIZE - 1] = '\0';
}

static bool choose_battle(tournament_record *record) {
    for (size_t i = 0; i < game_count; i++) {
        for (const game_mode *mode = games[i]->modes; mode < games[i]->modes + games[i]->mode_count; mode++) {
            if (mode->kind == MODE_BATTLE) {
                record->game = games[i];
                record->mode = mode;
                return true;
            }
        }
    }
    return false;
}

tournament *hourly_arena(lobby *self) {
    int32_t minutes = self->options.hourly_arena_minutes;
    if (minutes == 0) {
        return NULL;
    }
    int64_t now_ms = lobby_unix_ms(self);
    int64_t hour = now_ms / HOUR_MS + (now_ms % HOUR_MS >= (int64_t)minutes * MINUTE_MS);
    tournament_record record = {.format = FORMAT_ARENA,
                                .is_public = true,
                                .minutes = minutes,
                                .starts_at_ms = hour * HOUR_MS,
                                .active_at_ms = now_ms};
    spell_code(hour, minutes, record.code);
    tournament *found = tournament_find(self, record.code);
    if (found || self->stopping || !choose_battle(&record)) {
        return found;
    }
    code_generate(self, record.id, sizeof record.id);
    found = tournament_open(self, &record, false);
    if (record.starts_at_ms <= now_ms) {
        (void)found->policy->start(found);
    }
    return found;
}

void hourly_write(json_writer *out, const tournament *arena) {
    json_key(out, FIELD(arena));
    if (!arena || arena->is_closed) {
        json_null(out);
        return;
    }
    json_open(out, '{');
    tournament_write_summary_fields(out, &arena->record, (int64_t)arena->total);
    json_close(out, '}');
}
