#include "server/lobby/results.h"

#include <stdlib.h>

#include "common/engine/replay.h"
#include "server/lobby/feeds.h"
#include "server/lobby/player.h"
#include "server/log.h"

enum {
    RETRY_AFTER_MS = 500,
    UNSAVED_MAX = 100000,
};

typedef struct result {
    store_job job;
    run_outcome unsaved; // What to tell while the job is in the store's hands.
    char player_id[ID_SIZE];
    lobby *lobby;
    list_link link;
    timer patience;
    timer retry;
} result;

void results_owe(const lobby_request *request, owed_reply reply) {
    request->client->owed = reply;
    request->client->owed_request_id = request->id;
    client_hold(request->client, true);
}

static void announce_first(lobby_player *player, const run_outcome *outcome) {
    lobby_client *client = player->client;
    owed_reply owed = client ? client->owed : OWED_NOTHING;
    player->unannounced = NULL;
    player_send_over(player, owed == OWED_OVER ? client->owed_request_id : NO_REQUEST_ID, outcome);
    if (owed == OWED_NO_RUN) {
        client_refuse(client, client->owed_request_id, ERROR_NO_RUN, NULL);
    }
    if (owed != OWED_NOTHING) {
        client->owed = OWED_NOTHING;
        client_hold(client, false);
    }
}

static void announce(result *pending, const run_outcome *outcome) {
    timer_cancel(&pending->lobby->timers, &pending->patience);
    lobby_player *player = player_find(pending->lobby, pending->player_id);
    if (player && player->unannounced == pending) {
        announce_first(player, outcome);
    } else if (player && outcome->saved) {
        player_amend_over(player, outcome);
    }
}

static void on_patience_lost(timer *fired) {
    result *pending = CONTAINER_OF(fired, result, patience);
    announce(pending, &pending->unsaved);
}

static void submit(result *pending) {
    timer_cancel(&pending->lobby->timers, &pending->retry);
    pending->lobby->store->submit(pending->lobby->store, &pending->job);
}

static void on_retry(timer *fired) {
    submit(CONTAINER_OF(fired, result, retry));
}

static void announce_saved(result *pending) {
    store_result *stored = &pending->job.result;
    stored->outcome.saved = true;
    announce(pending, &stored->outcome);
    for (int period = 0; period < PERIOD_COUNT; period++) {
        if (stored->improved[period]) {
            board_key board = stored->board;
            board.period = (board_period)period;
            feeds_board_changed(pending->lobby, &board);
        }
    }
}

static void on_done(store_job *job) {
    result *pending = CONTAINER_OF(job, result, job);
    lobby *self = pending->lobby;
    if (job->status == STORE_OK) {
        announce_saved(pending);
    } else {
        announce(pending, &pending->unsaved);
    }
    if (job->status == STORE_UNAVAILABLE && !self->stopping) {
        lobby_after(self, &pending->retry, RETRY_AFTER_MS, on_retry);
        return;
    }
    if (job->status == STORE_UNAVAILABLE) {
        self->lost_results++;
        log_error("run %s could not be saved", pending->unsaved.run_id);
    }
    list_remove(&self->unsaved_results, &pending->link);
    store_job_release(job);
    free(pending);
}

static char *replay_text(const game_run *run) {
    replay recorded = replay_of(run);
    size_t size = replay_size_max(&recorded);
    json_writer out = json_writer_over(system_allocate(size), size);
    replay_write(&recorded, &out);
    ENGINE_ASSERT(!out.overflowed);
    json_finish(&out);
    return system_reallocate(out.data, out.length + 1);
}

static store_result describe(const lobby_player *player, const game_run *run) {
    store_result stored = {
        .outcome = solo_outcome(run, player->record.bot),
        .ended_at_ms = lobby_unix_ms(player->lobby),
        .replay = replay_text(run),
    };
    stored.board = (board_key){
        .game = run->setup.game,
        .mode = run->setup.mode,
        .level = run->setup.level,
        .rules = run->setup.rules,
        .bots = stored.outcome.bots,
        .period = PERIOD_ALL,
        .at_ms = stored.ended_at_ms,
    };
    text_copy(stored.player_id, sizeof stored.player_id, player->record.id);
    return stored;
}

void results_record(lobby_player *player, const game_run *run) {
    lobby *self = player->lobby;
    result *pending = system_allocate(sizeof *pending);
    pending->lobby = self;
    pending->job.kind = STORE_SAVE_RESULT;
    pending->job.done = on_done;
    pending->job.result = describe(player, run);
    pending->unsaved = pending->job.result.outcome;
    text_copy(pending->player_id, sizeof pending->player_id, player->record.id);
    player->unannounced = pending;
    list_append(&self->unsaved_results, &pending->link);
    lobby_after(self, &pending->patience, STORAGE_PATIENCE_MS, on_patience_lost);
    submit(pending);
}

bool results_are_backed_up(const lobby *self) {
    return self->unsaved_results.count >= UNSAVED_MAX;
}

void results_retry_all(lobby *self) {
    for (list_link *link = self->unsaved_results.first; link; link = link->next) {
        result *pending = CONTAINER_OF(link, result, link);
        if (timer_is_set(&pending->retry)) {
            submit(pending);
        }
    }
}
