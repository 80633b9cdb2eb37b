#include "common/engine/local.h"

#include "common/engine/fields.h"
#include "common/engine/house.h"
#include "common/engine/local_parts.h"
#include "common/engine/telemetry.h"

static const char *const features[] = {"offline", "progress", "tutorial", "events",
                                       "games",   "pause",    "battle",   "review"};
// A paused run is kept under its game's id, and the one in progress under this.
static const char in_progress[] = "in-progress";

void local_init(local_engine *self, const local_host *host) {
    self->host = *host;
    self->progress = (player_progress){.entries = self->entries, .capacity = COUNT_OF(self->entries)};
    self->best_count = 0;
    self->playing = self->is_kept = false;
    self->keep_due_ms = 0;
}

json_writer local_writer(local_engine *self) {
    return json_writer_over(self->text, sizeof self->text);
}

void local_send(local_engine *self, json_writer *out) {
    json_close(out, '}');
    ENGINE_ASSERT(!out->overflowed);
    self->host.send(self->host.context, json_finish(out));
}

void local_refuse(local_engine *self, const local_call *call, error_code error, const char *detail) {
    error_cause cause = {error, detail};
    char sentence[ERROR_SENTENCE_SIZE];
    char *message = error_sentence(cause, sentence);
    // Offline, a player has made no request that they know of.
    if (text_starts_with(message, ERROR_PREFACE)) {
        message += text_length(ERROR_PREFACE);
        message[0] = (char)(message[0] >= 'a' && message[0] <= 'z' ? message[0] - 'a' + 'A' : message[0]);
    }
    json_writer out = local_writer(self);
    message_open(&out, "error", call->request_id);
    error_write_fields(&out, cause, message);
    local_send(self, &out);
}

static void log_event(void *context, const telemetry_event *event) {
    local_engine *self = context;
    json_writer out = json_writer_over(self->text, LOCAL_EVENT_SIZE);
    telemetry_write(&out, event);
    ENGINE_ASSERT(!out.overflowed);
    self->host.log_event(self->host.context, json_finish(&out));
}

static void keep(local_engine *self, const local_call *call, const char *name, const char *notes) {
    json_writer out = json_writer_over(self->snapshot, sizeof self->snapshot);
    snapshot_open(&out, &self->run, call->now_ms, call->unix_ms, notes);
    if (run_is_battle(&self->run)) {
        sparring_write_saved(&out, &self->rival, run_clock_ms(&self->run, call->now_ms));
    }
    json_close(&out, '}');
    ENGINE_ASSERT(!out.overflowed);
    self->host.keep_run(self->host.context, name, json_finish(&out));
}

bool local_recall(local_engine *self, const local_call *call, const char *name) {
    return self->host.recall_run(self->host.context, name, self->snapshot, sizeof self->snapshot) &&
           !snapshot_has_expired(self->snapshot, call->unix_ms);
}

static void let_go(local_engine *self) {
    self->run.setup.game->destroy(self->state);
    if (self->is_kept) {
        self->host.keep_run(self->host.context, in_progress, NULL);
    }
    self->playing = self->is_kept = false;
    self->keep_due_ms = 0;
}

// For a run that has been put aside.
static void shelve(local_engine *self, const local_call *call, const char *notes) {
    keep(self, call, self->run.setup.game->id, notes);
    let_go(self);
}

static void send_paused(local_engine *self, int64_t request_id) {
    json_writer out = local_writer(self);
    message_open(&out, "paused", request_id);
    snapshot_write_summary(&out, self->snapshot);
    local_send(self, &out);
}

static void keep_finished(local_engine *self, const local_call *call) {
    if (run_is_battle(&self->run)) {
        sparring_end(&self->rival, &self->run);
    }
    keep(self, call, LOCAL_FINISHED, NULL);
}

// Follows any change to the run. If it has ended, the `over` answers `request_id`.
static void settle(local_engine *self, const local_call *call, int64_t request_id) {
    telemetry_observe(&self->run, call->unix_ms, log_event, self);
    if (!run_status(&self->run).over) {
        if (self->run.is_aside) {
            shelve(self, call, NULL);
            send_paused(self, NO_REQUEST_ID);
        }
        return;
    }
    run_outcome outcome = solo_outcome(&self->run, false);
    local_record_outcome(self, &outcome);
    if (self->run.setup.game->reviewer) {
        keep_finished(self, call);
    }
    let_go(self);
    json_writer out = local_writer(self);
    message_over(&out, request_id, &outcome);
    local_send(self, &out);
}

static uint64_t whim(local_engine *self) {
    uint64_t number;
    self->host.random(self->host.context, (uint8_t *)&number, sizeof number);
    return number;
}

// INT64_MAX if there is no rival to wait for.
static int64_t rival_due_ms(const local_engine *self) {
    int64_t clock_ms = run_is_battle(&self->run) ? sparring_due_ms(&self->rival) : INT64_MAX;
    return clock_ms == INT64_MAX ? clock_ms : self->run.origin_ms + clock_ms;
}

int64_t local_due_ms(const local_engine *self) {
    int64_t due_ms = self->playing ? min_i64(run_due_ms(&self->run, 0), rival_due_ms(self)) : -1;
    return self->keep_due_ms ? min_i64(due_ms, self->keep_due_ms) : due_ms;
}

static void send_update(local_engine *self, int64_t now_ms) {
    json_writer out = local_writer(self);
    message_update(&out, &self->run, now_ms);
    local_send(self, &out);
}

static void send_rival(local_engine *self, int64_t now_ms) {
    if (run_is_battle(&self->run)) {
        json_writer out = local_writer(self);
        sparring_tell(&out, &self->rival, run_clock_ms(&self->run, now_ms));
        local_send(self, &out);
    }
}

// Returns whether it sent the player's run anything.
static bool let_rival_play(local_engine *self, int64_t now_ms) {
    bool has_sent = false;
    while (!run_status(&self->run).over && rival_due_ms(self) <= now_ms) {
        json_writer out = local_writer(self);
        bool moved = sparring_act(&self->rival, whim(self), &out);
        local_send(self, &out);
        if (moved) {
            run_receive(&self->run, run_sent(&self->rival.run));
            has_sent = true;
        }
    }
    return has_sent;
}

void local_advance(local_engine *self, const local_call *call) {
    if (self->playing) {
        bool has_news = let_rival_play(self, call->now_ms);
        bool changes_by_itself = run_status(&self->run).change_ms != 0;
        if ((run_catch_up(&self->run, call->now_ms, 0) && changes_by_itself) || has_news) {
            send_update(self, call->now_ms);
        }
        settle(self, call, NO_REQUEST_ID);
    }
    if (self->keep_due_ms && call->now_ms >= self->keep_due_ms) {
        local_suspend(self, call);
    }
}

static void send_started(local_engine *self, int64_t request_id, int64_t now_ms, bool resumed) {
    json_writer out = local_writer(self);
    message_started(&out, request_id, &self->run, now_ms, resumed);
    if (run_is_battle(&self->run)) {
        sparring_write_started(&out, &self->rival, &self->run);
    }
    local_send(self, &out);
    if (resumed) {
        send_rival(self, now_ms);
    }
}

static bool read_snapshot(local_engine *self, const game_def *game) {
    game_run *run = &self->run;
    const game_campaign *campaign = self->host.campaign(self->host.context, game);
    if (!solo_plan_again(self->snapshot, game, campaign, run, &self->board)) {
        return false;
    }
    run->state = self->state;
    run->log = (move_log){.moves = self->moves, .capacity = LOCAL_LOG_MAX};
    self->host.commit(self->host.context, &run->setup.seed, run->commitment);
    return !run_deal(&run->setup, run->state) && snapshot_read_progress(self->snapshot, run) &&
           (!run_is_battle(run) || sparring_restore(&self->rival, run, self->snapshot, whim(self)));
}

// Makes a run of the snapshot just recalled under that name, with its clock stopped.
static bool take_up(local_engine *self, const char *name) {
    for (size_t i = 0; i < self->host.game_count && !self->playing; i++) {
        self->playing = read_snapshot(self, self->host.games[i]);
    }
    if (self->playing) {
        self->host.keep_run(self->host.context, name, NULL);
    }
    return self->playing;
}

static void take_up_suspended(local_engine *self, const local_call *call) {
    if (self->playing || !local_recall(self, call, in_progress) || !take_up(self, in_progress)) {
        return;
    }
    int64_t away_ms = snapshot_age_ms(self->snapshot, call->unix_ms);
    if (self->run.pausable && away_ms >= run_away_max_ms(&self->run)) {
        run_put_aside(&self->run, run_clock_ms(&self->run, call->now_ms));
        shelve(self, call, NULL);
    } else {
        run_unpause(&self->run, call->now_ms - away_ms);
        local_suspend(self, call);
    }
}

void local_suspend(local_engine *self, const local_call *call) {
    if (self->playing) {
        keep(self, call, in_progress, NULL);
        self->is_kept = true;
        self->keep_due_ms = 0;
    }
}

static void write_kept(local_engine *self, const local_call *call, json_writer *out) {
    json_open_field(out, FIELD(paused), '[');
    for (size_t i = 0; i < self->host.game_count; i++) {
        if (local_recall(self, call, self->host.games[i]->id)) {
            json_open(out, '{');
            snapshot_write_summary(out, self->snapshot);
            json_close(out, '}');
        }
    }
    json_close(out, ']');
    json_open_field(out, FIELD(bests), '[');
    for (size_t i = 0; i < self->best_count; i++) {
        message_best(out, self->bests[i].game, self->bests[i].mode, self->bests[i].best);
    }
    json_close(out, ']');
}

static void write_identity(json_writer *out) {
    json_string_field(out, FIELD(token), NULL);
    json_string_field(out, FIELD(recoveryCode), NULL);
    json_open_field(out, FIELD(player), '{');
    json_string_field(out, FIELD(id), LOCAL_PLAYER_ID);
    json_string_field(out, FIELD(name), LOCAL_PLAYER_NAME);
    json_bool_field(out, FIELD(bot), false);
    json_close(out, '}');
}

void local_hello(local_engine *self, const local_call *call) {
    take_up_suspended(self, call);
    json_writer out = local_writer(self);
    message_welcome(&out, call->request_id, features, COUNT_OF(features));
    write_identity(&out);
    message_tutorials_field(&out, &self->progress);
    write_kept(self, call, &out);
    json_string_field(&out, FIELD(runId), self->playing ? self->run.id : NULL);
    json_string_field(&out, FIELD(roomCode), NULL);
    local_send(self, &out);
    local_advance(self, call);
    if (self->playing) {
        send_started(self, NO_REQUEST_ID, call->now_ms, true);
    }
}

static void name_run(local_engine *self) {
    char text[SEED_TEXT_SIZE];
    game_seed noise;
    self->host.random(self->host.context, noise.bytes, SEED_BYTES);
    seed_format(&noise, text);
    text_copy(self->run.id, sizeof self->run.id, text);
    self->host.commit(self->host.context, &self->run.setup.seed, self->run.commitment);
}

static error_cause begin(local_engine *self, const play_request *request, int64_t now_ms) {
    if (request->level < 0) {
        return error_invalid("levels start at 1");
    }
    if (solo_wants_day(request)) {
        return (error_cause){.reason = ERROR_DAILY_NEEDS_SERVER};
    }
    bot_strength strength = house_named(request->rival ? request->rival : "");
    if ((request->mode->kind == MODE_BATTLE) != (strength < BOT_STRENGTH_COUNT)) {
        return error_invalid("a battle, and no other mode, needs a \"rival\": simple, medium or strong");
    }
    solo_context context = {.campaign = self->host.campaign(self->host.context, request->game),
                            .progress = &self->progress};
    self->host.random(self->host.context, context.seed.bytes, SEED_BYTES);
    error_cause fault = solo_plan_run(request, &context, &self->run);
    if (fault.reason) {
        return fault;
    }
    if (request->board) {
        self->board = *request->board;
        self->run.setup.board = &self->board;
    }
    self->run.state = self->state;
    self->run.log = (move_log){.moves = self->moves, .capacity = LOCAL_LOG_MAX};
    name_run(self);
    fault = error_invalid(run_start(&self->run, now_ms));
    if (!fault.reason && run_is_battle(&self->run)) {
        sparring_begin(&self->rival, &self->run, strength, whim(self));
    }
    return fault;
}

void local_play(local_engine *self, const local_call *call, const play_request *request) {
    local_advance(self, call);
    if (self->playing) {
        local_refuse(self, call, ERROR_BUSY, NULL);
        return;
    }
    error_cause fault = begin(self, request, call->now_ms);
    if (fault.reason) {
        local_refuse(self, call, fault.reason, fault.detail);
        return;
    }
    self->playing = true;
    send_started(self, call->request_id, call->now_ms, false);
    settle(self, call, NO_REQUEST_ID);
}

// Refuses the request if there is no run for it.
static bool needs_run(local_engine *self, const local_call *call) {
    local_advance(self, call);
    if (!self->playing) {
        local_refuse(self, call, ERROR_NO_RUN, NULL);
    }
    return self->playing;
}

void local_move(local_engine *self, const local_call *call, const move_request *request) {
    if (self->playing) {
        // With nobody else to wait for, holding an early move comes to pushing the clock.
        self->run.origin_ms -= run_hold_ms(&self->run, call->now_ms);
    }
    if (!needs_run(self, call)) {
        return;
    }
    json_writer out = local_writer(self);
    error_code error = message_moved(&out, call->request_id, &self->run, request, call->now_ms);
    if (error) {
        out = local_writer(self);
        message_error(&out, call->request_id, run_reason(&self->run, error, request->text), NULL);
    } else if (!self->keep_due_ms) {
        self->keep_due_ms = call->now_ms + LOCAL_KEEP_MS;
    }
    local_send(self, &out);
    if (!error && run_is_battle(&self->run) && run_receive(&self->rival.run, run_sent(&self->run))) {
        send_rival(self, call->now_ms);
    }
    settle(self, call, NO_REQUEST_ID);
}

// Refuses the request unless it is for the run in progress.
static bool needs_this_run(local_engine *self, const local_call *call, const char *run_id) {
    if (!needs_run(self, call)) {
        return false;
    }
    bool is_stale = run_id && !text_equal(run_id, self->run.id);
    if (is_stale) {
        local_refuse(self, call, ERROR_EARLIER_GAME, NULL);
    }
    return !is_stale;
}

void local_resign(local_engine *self, const local_call *call, const char *run_id) {
    for (size_t i = 0; run_id && !self->playing && i < self->host.game_count; i++) {
        const char *name = self->host.games[i]->id;
        if (local_recall(self, call, name) && snapshot_is_of(self->snapshot, run_id)) {
            take_up(self, name);
        }
    }
    if (needs_this_run(self, call, run_id)) {
        run_stop(&self->run, END_RESIGNED, call->now_ms);
        settle(self, call, call->request_id);
    }
}

void local_pause(local_engine *self, const local_call *call, const char *run_id, const char *notes) {
    if (!needs_this_run(self, call, run_id)) {
        return;
    }
    const char *fault = solo_pause_fault(&self->run, notes);
    if (fault) {
        local_refuse(self, call, ERROR_INVALID, fault);
        return;
    }
    run_put_aside(&self->run, run_clock_ms(&self->run, call->now_ms));
    shelve(self, call, notes);
    send_paused(self, call->request_id);
}

void local_resume(local_engine *self, const local_call *call, const game_def *game) {
    local_advance(self, call);
    if (self->playing) {
        local_refuse(self, call, ERROR_BUSY, NULL);
    } else if (!local_recall(self, call, game->id) || !take_up(self, game->id)) {
        local_refuse(self, call, ERROR_NO_PAUSED_RUN, NULL);
    } else {
        run_unpause(&self->run, call->now_ms);
        json_writer out = local_writer(self);
        message_started(&out, call->request_id, &self->run, call->now_ms, true);
        json_string_field(&out, FIELD(notes), snapshot_notes(self->snapshot, (char[NOTES_SIZE]){0}));
        local_suspend(self, call); // It has left the shelf, and a crash must not lose it.
        local_send(self, &out);
    }
}

void local_ping(local_engine *self, const local_call *call) {
    local_advance(self, call);
    json_writer out = local_writer(self);
    message_open(&out, "pong", call->request_id);
    json_optional_int_field(&out, FIELD(clockMs), self->playing,
                            self->playing ? run_clock_ms(&self->run, call->now_ms) : 0);
    json_int_field(&out, FIELD(roundTripMs), 0);
    local_send(self, &out);
}
