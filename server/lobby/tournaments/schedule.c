#include "server/lobby/tournaments/schedule.h"

#include <stdlib.h>

#include "common/engine/calendar.h"
#include "common/protocol/message.h"
#include "server/lobby/session/suspension.h"
#include "server/lobby/tournaments/entrants.h"
#include "server/lobby/tournaments/following.h"

enum {
    WAITING_KEPT_MS = 7 * CALENDAR_DAY_MS,
    PLAYING_KEPT_MS = CALENDAR_DAY_MS,
    START_AGAIN_MS = 10 * 1000,
    LOOK_AGAIN_MS = 60 * 1000, // Its times are dates, which may drift from the lobby's clock.
};

typedef struct schedule_state {
    table registry; // First, for tournament_registry.
    size_t unfinished;
} schedule_state;

extern const lobby_part schedule_part;

static schedule_state *state_of(const lobby *self) {
    return lobby_state(self, &schedule_part);
}

size_t schedule_count_unfinished(const lobby *self) {
    return state_of(self)->unfinished;
}

const tournament_policy *schedule_policy(const lobby *self, tournament_format format) {
    EACH_PART (part, self) {
        if (part->tournament_policy && part->tournament_policy->format == format) {
            return part->tournament_policy;
        }
    }
    return NULL;
}

static int64_t expiry_ms(const tournament_record *record) {
    return record->phase == TOURNAMENT_WAITING
               ? max_i64(record->active_at_ms, record->starts_at_ms) + WAITING_KEPT_MS
               : record->active_at_ms + PLAYING_KEPT_MS;
}

// When it is to begin, or to end, by itself; else INT64_MAX.
static int64_t appointment_ms(const tournament_record *record) {
    int64_t at_ms = record->phase == TOURNAMENT_WAITING ? record->starts_at_ms : record->ends_at_ms;
    return at_ms ? at_ms : INT64_MAX;
}

static void on_due(timer *fired);

static void look_again(tournament *self, int64_t least_ms) {
    const tournament_record *record = &self->record;
    int64_t wait_ms = min_i64(appointment_ms(record), expiry_ms(record)) - lobby_unix_ms(self->lobby);
    wait_ms = record->phase == TOURNAMENT_FINISHED ? LOOK_AGAIN_MS : min_i64(wait_ms, LOOK_AGAIN_MS);
    lobby_after(self->lobby, &self->due, wait_ms > 0 ? wait_ms : least_ms, on_due);
}

void schedule_review(tournament *self) {
    tournament_record *record = &self->record;
    if (record->format == FORMAT_ARENA && record->phase != TOURNAMENT_FINISHED) {
        record->ends_at_ms = record->starts_at_ms ? record->starts_at_ms + record->minutes * MINUTE_MS : 0;
    }
    look_again(self, 0);
}

// The server's own arena would be opened afresh if it went before its time was up.
static bool is_needed(const tournament *self, int64_t now_ms) {
    const tournament_record *record = &self->record;
    return self->players.count + self->watchers.count + self->unsaved > 0 ||
           (record->is_public && now_ms < record->starts_at_ms + record->minutes * MINUTE_MS);
}

static void on_due(timer *fired) {
    tournament *self = CONTAINER_OF(fired, tournament, due);
    const tournament_record *record = &self->record;
    int64_t now_ms = lobby_unix_ms(self->lobby);
    if (record->phase == TOURNAMENT_FINISHED) {
        if (!is_needed(self, now_ms)) {
            tournament_free(self);
            return;
        }
    } else if (now_ms >= expiry_ms(record)) {
        self->has_expired = true;
        schedule_end(self);
    } else if (now_ms >= appointment_ms(record) && record->phase == TOURNAMENT_PLAYING) {
        schedule_end(self);
    } else if (now_ms >= appointment_ms(record)) {
        self->policy->start(self);
    }
    look_again(self, START_AGAIN_MS);
}

tournament *tournament_open(lobby *self, const tournament_record *record, bool is_stored) {
    tournament *opened = system_allocate(sizeof *opened);
    opened->record = *record;
    opened->lobby = self;
    opened->policy = schedule_policy(self, record->format);
    opened->contest = system_allocate(opened->policy->state_size);
    opened->is_stored = is_stored;
    if (!is_stored) {
        opened->record.active_at_ms = lobby_unix_ms(self);
    }
    table_put(tournament_registry(self), opened->record.code, opened);
    state_of(self)->unfinished += record->phase != TOURNAMENT_FINISHED;
    schedule_review(opened);
    return opened;
}

tournament *schedule_restore(lobby *self, const tournament_table *stored) {
    tournament *opened = tournament_open(self, &stored->record, true);
    for (size_t i = 0; i < stored->count; i++) {
        entrants_restore(opened, &stored->entrants[i]);
    }
    if (stored->record.host.id[0]) {
        entrants_obtain(opened, &stored->record.host)->is_following = tournament_is_at_hand(opened);
    }
    return opened;
}

void tournament_free(tournament *self) {
    lobby *owner = self->lobby;
    self->policy->release(self);
    entrants_free_all(self);
    timer_cancel(&owner->timers, &self->due);
    timer_cancel(&owner->timers, &self->news);
    table_remove(tournament_registry(owner), self->record.code);
    state_of(owner)->unfinished -= self->record.phase != TOURNAMENT_FINISHED;
    payer_release(self->payer);
    free(self->contest);
    free(self);
}

// Someone who is playing in another stays there.
static void gather(tournament *self) {
    for (size_t i = self->total; i-- > 0;) {
        tournament_entrant *entrant = entrant_of(self->rows[i]);
        if (entrant_is_in(entrant) && entrants_playing(self->lobby, entrant->record.player.id, self)) {
            entrant_withdraw(entrant);
        }
    }
    tournament_call_in(self);
}

void tournament_begin(tournament *self) {
    gather(self);
    self->record.phase = TOURNAMENT_PLAYING;
    if (!self->record.is_public) {
        self->record.starts_at_ms = lobby_unix_ms(self->lobby);
    }
    self->record.active_at_ms = lobby_unix_ms(self->lobby);
    schedule_review(self);
    tournament_save(self, NULL);
    tournament_tell(self);
}

static bool has_games(const tournament *self) {
    size_t cursor = 0;
    for (const tournament_entrant *each; (each = table_next(&self->entrants, &cursor));) {
        if (each->record.games > 0) {
            return true;
        }
    }
    return false;
}

void tournament_finish(tournament *self) {
    if (self->record.phase == TOURNAMENT_FINISHED) {
        return;
    }
    self->record.phase = TOURNAMENT_FINISHED;
    self->record.ends_at_ms = lobby_unix_ms(self->lobby);
    state_of(self->lobby)->unfinished--;
    if ((self->has_expired || self->record.is_public) && !has_games(self)) {
        tournament_delete(self);
    } else {
        tournament_save(self, NULL);
    }
    schedule_review(self);
    tournament_tell(self);
}

void schedule_end(tournament *self) {
    if (self->record.phase == TOURNAMENT_PLAYING) {
        self->is_ending = true;
        self->policy->stop(self);
    } else {
        tournament_finish(self);
    }
}

void schedule_shut(tournament *self, bool hides_name) {
    if (hides_name) {
        self->record.name[0] = '\0';
        tournament_save(self, NULL);
        tournament_changed(self);
    }
    if (self->record.phase != TOURNAMENT_FINISHED) {
        self->is_closed = true;
        schedule_end(self);
    }
}

static void load(lobby *self, const store_suspended *found) {
    for (size_t i = 0; i < found->tournaments.count; i++) {
        tournament *opened = schedule_restore(self, &found->tournaments.items[i]);
        if (opened->record.phase == TOURNAMENT_PLAYING) {
            opened->policy->loaded(opened);
        }
    }
}

// One whose end is waiting for storage must not play on after the stop.
static void suspend(lobby *self, suspension *to) {
    size_t cursor = 0;
    for (const tournament *each; (each = table_next(tournament_registry(self), &cursor));) {
        if (each->is_ending && each->record.phase == TOURNAMENT_PLAYING) {
            json_writer out = suspension_open(to);
            json_string_field(&out, "ending", each->record.code);
            suspension_keep(to, &out);
        }
    }
}

static bool resume(resumption *from) {
    if (!json_field(from->snapshot, "ending")) {
        return false;
    }
    tournament *ended = tournament_find(from->lobby, message_text(from->snapshot, "ending"));
    if (ended) {
        schedule_end(ended);
    }
    return true;
}

static void close_all(lobby *self) {
    table *registry = tournament_registry(self);
    void **all = table_values(registry);
    while (registry->count > 0) {
        tournament_free(all[registry->count - 1]);
    }
    free(all);
    table_free(registry);
}

const lobby_part schedule_part = {.state_size = sizeof(schedule_state),
                                  .load = load,
                                  .suspend = suspend,
                                  .resume = resume,
                                  .close = close_all};
