// The requests that start, play, pause and end a run.
#include "common/engine/snapshot.h"
#include "common/protocol/request_reader.h"
#include "common/protocol/setup_reader.h"
#include "server/lobby/play/put_off.h"
#include "server/lobby/play/results.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/play/shelf.h"
#include "server/lobby/session/test_mode.h"

static void on_play(lobby_request *request) {
    play_message play;
    request_read_play(request->message, &play, &request->fault);
    if (request_is_malformed(request) || !runs_may_start(request)) {
        return;
    }
    if (play.request.mode->kind == MODE_BATTLE) {
        request_refuse(request, ERROR_BATTLE_NEEDS_RIVAL);
        return;
    }
    EACH_PART (part, request->lobby) {
        if (part->solo_policy && part->solo_policy->takes(request, &play.request)) {
            return;
        }
    }
    solo_context context = {.campaign = lobby_campaign(request->lobby, play.request.game),
                            .progress = &request->player->progress};
    context.seed = lobby_next_seed(request->lobby);
    runs_start_solo(request, &play.request, &context);
}

static void refuse_no_run(const lobby_request *request) {
    if (request->player->unannounced) {
        results_owe(request, OWED_NO_RUN);
    } else {
        request_refuse(request, ERROR_NO_RUN);
    }
}

static void on_move(lobby_request *request) {
    move_request move;
    request_read_move(request->message, &move, &request->fault);
    if (request_is_malformed(request)) {
        return;
    }
    move.round_trip_ms = client_round_trip_ms(request->client);
    live_run *live = request->player->run;
    int64_t hold_ms = live ? runs_hold_move(live) : 0;
    if (hold_ms > 0) {
        put_off_for(request, hold_ms, on_move);
        return;
    }
    error_code error = live ? runs_move(live, &move, request->id) : ERROR_NO_RUN;
    if (error == ERROR_NO_RUN) {
        refuse_no_run(request);
    } else if (error == ERROR_BUSY) {
        request_refuse(request, ERROR_RACE_PAUSED);
    } else if (error) {
        live = request->player->run;
        request_refuse(request, live ? run_reason(&live->run, error, move.text) : error);
    }
}

// The run in progress, unless the request is malformed or names another: then it is refused.
static live_run *run_named_by(lobby_request *request) {
    const char *run_id = json_read_string(request->message, FIELD(runId), &request->fault);
    live_run *live = request->player->run;
    if (request_is_malformed(request)) {
        return NULL;
    }
    if (!live) {
        refuse_no_run(request);
    } else if (run_id && !text_equal(run_id, live->run.id)) {
        request_refuse(request, ERROR_EARLIER_GAME);
    } else {
        return live;
    }
    return NULL;
}

// Has a paused run's first board dealt. False if this build cannot play it.
static bool deal_again(const lobby_request *request, const store_paused *paused, dealt_handler *handle) {
    game_run planned;
    given_board board;
    if (!paused || !snapshot_read_plan(paused->snapshot, paused->game, &planned, &board)) {
        return false;
    }
    put_off_to_deal(request, &planned, handle);
    return true;
}

static bool take_up(lobby_player *player, const game_run *planned) {
    const store_paused *paused = shelf_find(player, planned->setup.game, NULL);
    return paused && runs_restore(player, paused->game, paused->snapshot, planned->state);
}

static void resign(lobby_request *request) {
    live_run *live = run_named_by(request);
    if (live) {
        runs_stop(live, END_RESIGNED);
        results_owe(request, OWED_OVER);
    }
}

static void resign_paused(lobby_request *request, const game_run *planned) {
    if (!player_is_busy(request->player) && take_up(request->player, planned)) {
        shelf_clear(request->player, planned->setup.game);
    }
    resign(request);
}

static void on_resign(lobby_request *request) {
    const char *run_id = json_read_string(request->message, "runId", &request->fault);
    lobby_player *player = request->player;
    if (!run_id || player_is_busy(player) ||
        !deal_again(request, shelf_find(player, NULL, run_id), resign_paused)) {
        resign(request);
    }
}

// The run that has taken the request's notes; null if the request is refused.
static live_run *take_notes(lobby_request *request) {
    const char *notes = json_read_string(request->message, FIELD(notes), &request->fault);
    live_run *live = run_named_by(request);
    if (!live || request_fails(request, error_invalid(solo_pause_fault(&live->run, notes)))) {
        return NULL;
    }
    runs_keep_notes(live, notes);
    return live;
}

static void on_note(lobby_request *request) {
    const live_run *live = take_notes(request);
    if (live) {
        json_writer out = lobby_message(request->lobby, "noted", request->id);
        json_string_field(&out, FIELD(runId), live->run.id);
        json_string_field(&out, FIELD(notes), live->notes);
        client_send(request->client, &out);
    }
}

static void on_pause(lobby_request *request) {
    live_run *live = take_notes(request);
    if (live) {
        runs_put_aside(live, request->id);
    }
}

static void resume(lobby_request *request, const game_run *planned) {
    lobby_player *player = request->player;
    if (!runs_may_start(request)) {
        return;
    }
    if (!take_up(player, planned)) {
        request_refuse(request, ERROR_NO_PAUSED_RUN);
        return;
    }
    runs_unpause(player->run);
    json_writer out = lobby_writer(request->lobby);
    message_started(&out, request->id, &player->run->run, lobby_now_ms(request->lobby), true);
    json_string_field(&out, FIELD(notes), player->run->notes);
    client_send(request->client, &out);
    shelf_clear(player, planned->setup.game);
    player_announce(player, PLAYER_PLAYS_ALONE);
}

static void on_resume(lobby_request *request) {
    const game_def *game = setup_read_game(request->message, &request->fault);
    if (!request_is_malformed(request) && runs_may_start(request) &&
        !deal_again(request, shelf_find(request->player, game, NULL), resume)) {
        request_refuse(request, ERROR_NO_PAUSED_RUN);
    }
}

static void on_ping(lobby_request *request) {
    const live_run *live = request->player ? request->player->run : NULL;
    int64_t now_ms = lobby_now_ms(request->lobby);
    json_writer out = lobby_message(request->lobby, "pong", request->id);
    json_optional_int_field(&out, FIELD(clockMs), live != NULL, live ? run_clock_ms(&live->run, now_ms) : 0);
    json_int_field(&out, FIELD(roundTripMs), client_round_trip_ms(request->client));
    client_send(request->client, &out);
    if (live) {
        client_refresh_round_trip(request->client);
    }
}

const lobby_part run_requests_part = {
    .requests = {{"move", on_move},
                 {"ping", on_ping},
                 {"play", on_play},
                 {"resign", on_resign},
                 {"note", on_note},
                 {"pause", on_pause},
                 {"resume", on_resume}},
};
