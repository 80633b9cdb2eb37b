#include "server/lobby/contests/evening/points.h"

#include "server/lobby/session/saving.h"

typedef struct round_result {
    saving saving;
    tournament *tournament; // It is playing, so it lasts.
    void (*on_stored)(tournament *self);
    size_t count;
    struct round_share {
        tournament_entrant *entrant;
        entrant_game game;
    } shares[];
} round_result;

static entrant_game game_of(const round_runner *runner, size_t behind) {
    bool earns = runner->mark.status.ply > 0 && !runner->mark.forfeits;
    entrant_game game = {
        .round = runner->round->tournament->record.round + 1,
        .place = runner->place,
        .points = earns ? 1 + (int32_t)behind : 0,
        .score = runner->mark.status.score,
        .is_win = earns && runner->place == 1,
        .forfeit = runner->mark.forfeits,
    };
    text_copy(game.run_id, sizeof game.run_id, runner->run_id);
    return game;
}

static void announce(saving *pending, bool saved) {
    if (!saved || pending->lobby->stopping) {
        return;
    }
    const round_result *result = CONTAINER_OF(pending, round_result, saving);
    const tournament_record *stored = &pending->job.tournament.table.record;
    tournament *self = result->tournament;
    self->record.round = stored->round;
    self->record.round_players = stored->round_players;
    self->record.round_seed = stored->round_seed;
    for (const struct round_share *share = result->shares; share < result->shares + result->count; share++) {
        entrant_record *row = &share->entrant->record;
        row->last = share->game;
        row->points += share->game.points;
        row->games++;
        row->wins += share->game.is_win;
    }
    tournament_scored(self);
    result->on_stored(self);
}

void points_record(evening_round *round, bool is_last, void (*on_stored)(tournament *self)) {
    tournament *self = round->tournament;
    // Each has paid for their own run's result, and whoever finishes last should not pay for all.
    payer *outer = lobby_work_for(self->lobby, NULL);
    round_order(round);
    round_result *result = system_allocate(sizeof *result + (round->placed * sizeof *result->shares));
    result->saving.announce = announce;
    result->tournament = self;
    result->on_stored = on_stored;
    result->count = round->placed;
    store_job *job = &result->saving.job;
    tournament_prepare_job(self, job, STORE_SAVE_ROUND);
    tournament_record *record = &job->tournament.table.record;
    record->round++;
    record->round_players = (int32_t)round->placed;
    record->round_seed = round->setup.seed;
    if (is_last) {
        record->phase = TOURNAMENT_FINISHED;
        record->ends_at_ms = record->active_at_ms;
    }
    size_t behind = 0;
    for (size_t i = round->placed; i-- > 0;) {
        const round_runner *runner = round->runners[i];
        if (i + 1 < round->placed && round->runners[i + 1]->place > runner->place) {
            behind = round->placed - i - 1;
        }
        entrant_record row = runner->entrant->record;
        row.last = game_of(runner, behind);
        result->shares[i] = (struct round_share){runner->entrant, row.last};
        store_tournament_add(&job->tournament, &row);
    }
    saving_start(self->lobby, &result->saving);
    lobby_worked(self->lobby, outer);
}
