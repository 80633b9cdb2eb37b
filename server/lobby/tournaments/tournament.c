#include "server/lobby/tournaments/tournament.h"

#include "server/lobby/rooms/room.h"
#include "server/lobby/session/saving.h"

typedef struct tournament_saving {
    saving saving;
    tournament *tournament;
} tournament_saving;

extern const lobby_part schedule_part;

table *tournament_registry(const lobby *self) {
    return lobby_state(self, &schedule_part);
}

tournament *tournament_find(const lobby *self, const char *code) {
    return table_get(tournament_registry(self), code);
}

tournament_entrant *entrant_find(const tournament *self, const char *player_id) {
    return table_get(&self->entrants, player_id);
}

bool entrant_is_free(const tournament_entrant *entrant) {
    return entrant_is_in(entrant) && entrant->player && !entrant->player->member &&
           !player_is_busy(entrant->player);
}

tournament_role entrant_role(const tournament_entrant *entrant) {
    if (!entrant) {
        return ROLE_NONE;
    }
    const tournament_record *record = &entrant->tournament->record;
    const char *id = entrant->record.player.id;
    if (text_equal(id, record->host.id)) {
        return ROLE_HOST;
    }
    bool is_cohost = entrant->is_club_admin;
    for (size_t i = 0; i < record->cohost_count; i++) {
        is_cohost |= text_equal(id, record->cohost_ids[i]);
    }
    return is_cohost ? ROLE_COHOST : ROLE_NONE;
}

error_cause tournament_plan(const lobby *self, const tournament_record *record, int32_t round,
                            game_run *planned) {
    const game_campaign *campaign = lobby_campaign(self, record->game);
    play_request play = {.game = record->game, .mode = record->mode, .level = record->level};
    if (round > 1 && play.level && record->game->duel_levels && campaign->count) {
        play.level = (play.level + round - 2) % campaign->count + 1;
    }
    room_terms terms = {0};
    error_cause cause = room_plan(self, &play, &terms);
    *planned = (game_run){.setup = terms.setup, .description = terms.description};
    return cause;
}

void tournament_order(tournament *self) {
    if (!self->is_in_order) {
        tournament_rank(&self->record, self->rows, self->total);
        self->is_in_order = true;
    }
}

tournament_view tournament_look(tournament *self) {
    tournament_order(self);
    const tournament_record *record = &self->record;
    tournament_view view = {
        .record = record, .table = self->rows, .total = self->total, .present = self->present};
    bool is_playing = record->phase == TOURNAMENT_PLAYING;
    int64_t next_ms = is_playing ? record->ends_at_ms : record->starts_at_ms;
    if (next_ms && record->phase != TOURNAMENT_FINISHED) {
        view.has_next = true;
        view.next_in_ms = max_i64(0, next_ms - lobby_unix_ms(self->lobby));
    }
    if (is_playing && self->policy->describe) {
        self->policy->describe(self, &view);
    }
    return view;
}

void tournament_prepare_job(tournament *self, store_job *job, store_kind kind) {
    self->record.version++;
    self->record.active_at_ms = lobby_unix_ms(self->lobby);
    job->kind = kind;
    job->tournament.table.record = self->record;
}

static void on_saved(saving *pending, bool saved) {
    if (saved) {
        CONTAINER_OF(pending, tournament_saving, saving)->tournament->unsaved--;
    }
}

static void start_saving(tournament *self, store_kind kind, const tournament_entrant *entrant) {
    tournament_saving *pending = system_allocate(sizeof *pending);
    pending->tournament = self;
    pending->saving.announce = on_saved;
    tournament_prepare_job(self, &pending->saving.job, kind);
    if (entrant) {
        store_tournament_add(&pending->saving.job.tournament, &entrant->record);
    }
    self->unsaved++;
    saving_start(self->lobby, &pending->saving);
}

void tournament_save(tournament *self, const tournament_entrant *entrant) {
    self->is_stored |= entrant && self->record.phase != TOURNAMENT_FINISHED;
    if (self->is_stored) {
        start_saving(self, STORE_SAVE_TOURNAMENT, entrant);
    }
}

void tournament_delete(tournament *self) {
    if (self->is_stored) {
        self->is_stored = false;
        start_saving(self, STORE_DELETE_TOURNAMENT, NULL);
    }
}
