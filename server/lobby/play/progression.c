#include "server/lobby/play/progression.h"

#include <string.h>

#include "common/games/games.h"
#include "common/protocol/setup_reader.h"
#include "server/bodies/reports.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/saving.h"

enum {
    EVENTS_WAIT_MS = 250,
    EVENT_STORE_NS = 50000,
};

static void on_progress(lobby_request *request) {
    const game_def *game = setup_read_game(request->message, &request->fault);
    int32_t from = (int32_t)json_read_int(request->message, FIELD(from), 1, INT32_MAX, 1, &request->fault);
    if (!request_is_malformed(request)) {
        json_writer out = lobby_writer(request->lobby);
        message_progress(&out, request->id, game, lobby_campaign(request->lobby, game),
                         &request->player->progress, from);
        client_send(request->client, &out);
    }
}

static void on_games(lobby_request *request) {
    json_writer out = lobby_message(request->lobby, "games", request->id);
    json_open_field(&out, FIELD(games), '[');
    for (size_t i = 0; i < game_count; i++) {
        message_game_entry(&out, games[i], lobby_campaign(request->lobby, games[i]),
                           &request->player->progress);
    }
    json_close(&out, ']');
    client_send(request->client, &out);
}

static bool finish_events(errand *task) {
    json_writer out = lobby_message(task->client->lobby, "events", task->request_id);
    reports_write_events(&out, &task->job.report);
    client_send(task->client, &out);
    return true;
}

static void on_events(lobby_request *request) {
    int64_t limit = json_read_int(request->message, FIELD(limit), 1, EVENTS_LIMIT_MAX, EVENTS_DEFAULT_LIMIT,
                                  &request->fault);
    if (!request_is_malformed(request)) {
        progression_flush(request->lobby);
        errand *task = errand_create(request, STORE_READ_EVENTS, finish_events);
        task->job.report.limit = limit;
        text_copy(task->job.report.player_id, ID_SIZE, request->player->record.id);
        errand_start(task);
    }
}

// Those not yet handed to the store.
typedef struct noted_events {
    store_events events;
    lobby *lobby;
    timer due;
} noted_events;

const lobby_part progression_part = {
    .requests = {{"progress", on_progress}, {"games", on_games}, {"events", on_events}},
    .state_size = sizeof(noted_events),
};

void progression_flush(lobby *self) {
    noted_events *noted = lobby_state(self, &progression_part);
    timer_cancel(&self->timers, &noted->due);
    if (noted->events.count > 0) {
        saving *pending = system_allocate(sizeof *pending);
        pending->job.kind = STORE_SAVE_EVENTS;
        pending->job.events = noted->events;
        saving_stake(self, -(int64_t)noted->events.count, STAKE_EVENT);
        noted->events = (store_events){0};
        payer *outer = lobby_work_for(self, NULL);
        saving_start(self, pending);
        lobby_worked(self, outer);
    }
}

static void on_events_due(timer *fired) {
    progression_flush(CONTAINER_OF(fired, noted_events, due)->lobby);
}

// Many players' events are stored together, so each is paid for here, at about its cost.
static void note_event(void *context, const telemetry_event *event) {
    const lobby_player *player = context;
    lobby *self = player->lobby;
    size_t description_length = event->description ? strlen(event->description) : 0;
    payer_charge(player->payer, LIMIT_DISK, ROW_BYTES + (int64_t)description_length);
    payer_charge(player->payer, LIMIT_STORE, EVENT_STORE_NS);
    saving_stake(self, 1, STAKE_EVENT);
    noted_events *noted = lobby_state(self, &progression_part);
    store_events *events = &noted->events;
    events->items = system_grow(events->items, events->count, &events->capacity, sizeof *events->items);
    events->items[events->count].event = *event;
    text_copy(events->items[events->count++].player_id, ID_SIZE, player->record.id);
    if (!timer_is_set(&noted->due)) {
        noted->lobby = self;
        lobby_after(self, &noted->due, EVENTS_WAIT_MS, on_events_due);
    }
}

void progression_observe(lobby_player *player, game_run *run) {
    if (!player->record.house) {
        telemetry_observe(run, lobby_unix_ms(player->lobby), note_event, player);
    }
}
