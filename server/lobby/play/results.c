#include "server/lobby/play/results.h"

#include <string.h>

#include "common/engine/calendar.h"
#include "common/engine/replay.h"
#include "server/lobby/play/feeds.h"
#include "server/lobby/play/reviews.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/saving.h"

typedef struct result {
    saving saving;
    run_outcome unsaved; // What to tell while the job is in the store's hands.
    char player_id[ID_SIZE];
    struct {
        owed_reply reply;
        int64_t request_id;
    } owed;
} result;

void results_owe(const lobby_request *request, owed_reply reply) {
    request->player->unannounced->owed.reply = reply;
    request->player->unannounced->owed.request_id = request->id;
    client_hold(request->client, true);
}

static void forget_owed(lobby_player *player) {
    if (player->unannounced) {
        player->unannounced->owed.reply = OWED_NOTHING;
    }
}

const lobby_part results_part = {.on[PLAYER_DETACHED] = forget_owed};

static json_writer write_over(lobby *self, int64_t request_id, const run_outcome *outcome) {
    json_writer out = lobby_writer(self);
    message_over(&out, request_id, outcome);
    json_close(&out, '}');
    return out;
}

static void announce_first(const result *self, lobby_player *player, const run_outcome *outcome) {
    player->unannounced = NULL;
    json_writer out = write_over(player->lobby, NO_REQUEST_ID, outcome);
    player_keep_news(player, NEWS_OVER, &out);
    if (self->owed.reply == OWED_OVER) {
        out = write_over(player->lobby, self->owed.request_id, outcome);
    }
    client_send_closed(player->client, &out);
    if (self->owed.reply == OWED_NO_RUN) {
        client_refuse(player->client, self->owed.request_id, ERROR_NO_RUN);
    }
    if (self->owed.reply != OWED_NOTHING) {
        client_hold(player->client, false);
    }
}

// It doesn't take the place of a later run's `over` among the news.
static void announce_again(lobby_player *player, const run_outcome *outcome) {
    json_writer out = write_over(player->lobby, NO_REQUEST_ID, outcome);
    if (!player->news[NEWS_OVER] || strstr(player->news[NEWS_OVER], outcome->run_id)) {
        player_keep_news(player, NEWS_OVER, &out);
    }
    client_send_closed(player->client, &out);
}

static void announce(saving *pending, bool saved) {
    result *self = CONTAINER_OF(pending, result, saving);
    run_outcome outcome = saved ? pending->job.result.outcome : self->unsaved;
    outcome.saved = saved;
    // The store notes that a day's seed is out as it saves the run, and the date may have gone back since.
    outcome.secret |=
        outcome.day && (!saved || lobby_keeps_secret(pending->lobby, "", outcome.game, outcome.day));
    lobby_player *player = player_find(pending->lobby, self->player_id);
    if (player && player->unannounced == self) {
        announce_first(self, player, &outcome);
    } else if (player) {
        announce_again(player, &outcome);
    }
    if (saved) {
        feeds_result_stored(pending->lobby, &pending->job.result);
    }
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

static store_result describe(const lobby_player *player, const game_run *run, const char *race_id) {
    store_result stored = {
        .outcome = solo_outcome(run, player->record.bot),
        .ended_at_ms = lobby_unix_ms(player->lobby),
        .replay = replay_text(run),
    };
    stored.outcome.moved = player->record.moved;
    stored.outcome.next_level = race_id[0] ? 0 : stored.outcome.next_level;
    stored.outcome.secret = race_id[0] || lobby_keeps_secret(player->lobby, "", run->setup.game, run->day);
    stored.board = (board_key){
        .game = run->setup.game,
        .mode = run->setup.mode,
        .level = run->setup.level,
        .rules = run->setup.rules,
        .bots = stored.outcome.bots,
        .period = run->day ? PERIOD_DAY : PERIOD_ALL,
        .at_ms = run->day ? run->day * CALENDAR_DAY_MS : stored.ended_at_ms,
    };
    text_copy(stored.player_id, sizeof stored.player_id, player_account_id(&player->record));
    text_copy(stored.race_id, sizeof stored.race_id, race_id);
    return stored;
}

void results_record(lobby_player *player, const game_run *run, const char *race_id) {
    result *self = system_allocate(sizeof *self);
    self->saving.job.kind = STORE_SAVE_RESULT;
    self->saving.job.result = describe(player, run, race_id);
    self->saving.job.result.is_review_paid = reviews_pay_ahead(player, &self->saving.job.result);
    self->saving.announce = announce;
    self->unsaved = self->saving.job.result.outcome;
    text_copy(self->player_id, sizeof self->player_id, player->record.id);
    progress_entry earned;
    if (solo_earns(&self->unsaved, &earned)) {
        store_progress_add(&player->progress, earned);
    }
    if (player->unannounced) {
        self->owed = player->unannounced->owed;
    }
    player->unannounced = self;
    saving_start(player->lobby, &self->saving);
}

bool results_hold_ranked(const lobby_player *player, const game_def *game, int64_t day) {
    for (saving *pending = NULL; (pending = saving_next(player->lobby, pending, announce));) {
        const result *each = CONTAINER_OF(pending, result, saving);
        if (each->unsaved.day == day && solo_began_ranked(&each->unsaved) && each->unsaved.game == game &&
            text_equal(each->player_id, player->record.id)) {
            return true;
        }
    }
    return false;
}
