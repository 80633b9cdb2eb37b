#include "server/lobby/session/orders.h"

#include <inttypes.h>
#include <stdlib.h>

#include "server/base/log.h"
#include "server/lobby/session/connection.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/topics.h"
#include "server/lobby/session/welcome.h"

typedef struct orders_state {
    store_job job; // It has a `done` while it is with the store.
    lobby *lobby;
    int64_t seen;
    int64_t deeds_seen;
    bool is_stale; // Something may have changed since the job read.
} orders_state;

// A race is lost, since a rival has earned the win; a solo run counts for nothing. They are told of any
// order.
static void expel(lobby_player *player, const player_order *order) {
    player_announce(player, PLAYER_LEAVES);
    player_announce(player, PLAYER_ABORTS);
    if (player->client) {
        bool is_erased = order && order->status == STORE_NOT_FOUND;
        if (order && !is_erased) {
            welcome_tell_of_ban(player->client, NO_REQUEST_ID, &order->ban);
        }
        connection_dismiss(player->client, is_erased ? ERROR_BAD_TOKEN : ERROR_NONE, CLOSE_EXPELLED);
    }
}

static bool finish_erase(errand *task) {
    lobby_request request = errand_request(task);
    request_acknowledge(&request, "erased");
    player_forget_name(request.lobby, request.player->record.id);
    expel(request.player, NULL);
    topics_all_changed(request.lobby);
    return true;
}

static void on_erase(lobby_request *request) {
    if (!json_read_bool(request->message, FIELD(confirm), &request->fault)) {
        json_fail(&request->fault, "erasing cannot be undone, so it needs \"confirm\": true");
    }
    if (request_is_malformed(request)) {
        return;
    }
    if (player_is_busy(request->player)) {
        request_refuse(request, ERROR_BUSY);
        return;
    }
    errand *task = errand_create(request, STORE_ERASE_PLAYER, finish_erase);
    task->job.identity.player = request->player->record;
    task->irrevocable = true;
    errand_start(task);
}

const lobby_part orders_part = {.requests = {{"erase", on_erase}}, .state_size = sizeof(orders_state)};

static void obey(lobby *self, const player_order *order) {
    if (order->status == STORE_NOT_FOUND) {
        player_forget_name(self, order->player.id);
    }
    EACH_PART (part, self) {
        if (part->obey) {
            part->obey(self, order);
        }
    }
    lobby_player *player = player_find(self, order->player.id);
    if (!player) {
        return;
    }
    bool name_changes = player->record.name_locked != order->player.name_locked ||
                        !text_equal(player->record.name, order->player.name);
    player->record.moved = order->player.moved;
    player->record.name_locked = order->player.name_locked;
    if (order->status != STORE_OK) {
        expel(player, order);
    } else if (name_changes) {
        welcome_take_name(player, order->player.name, NO_REQUEST_ID);
    }
}

// Only ids: a log outlasts an erasure, and a room's code lets its reader in.
static void log_deed(const deed_record *deed) {
    bool has_run = text_equal(deed->action, "remove_score");
    log_info("audit %" PRId64 ": %s%s%s%s%s by %s", deed->id, deed->action, has_run ? " of run " : "",
             has_run ? deed->subject : "", deed->player.id[0] ? " on player " : "", deed->player.id,
             deed->actor.id[0] ? deed->actor.id : "the operator");
}

static void follow_orders(orders_state *state, const store_orders *orders) {
    state->seen = orders->after;
    state->deeds_seen = orders->deeds_after;
    for (size_t i = 0; i < orders->deed_count; i++) {
        log_deed(&orders->deeds[i]);
        state->deeds_seen = orders->deeds[i].id + 1;
    }
    for (size_t i = 0; i < orders->count; i++) {
        obey(state->lobby, &orders->items[i]);
    }
    if (orders->count > 0) {
        topics_all_changed(state->lobby);
    }
}

static void on_done(store_job *job);

static void submit(orders_state *state, store_kind kind) {
    lobby *self = state->lobby;
    state->job = (store_job){.kind = kind, .done = on_done, .actor.at_ms = lobby_unix_ms(self)};
    if (kind == STORE_READ_ORDERS) {
        state->job.orders = (store_orders){.after = state->seen, .deeds_after = state->deeds_seen};
        state->is_stale = false;
    }
    self->store->submit(self->store, &state->job);
}

static void on_done(store_job *job) {
    orders_state *state = CONTAINER_OF(job, orders_state, job);
    bool went_well = job->status == STORE_OK && !state->lobby->stopping;
    bool has_read = went_well && job->kind == STORE_READ_ORDERS;
    if (has_read) {
        follow_orders(state, &job->orders);
    }
    bool lifts = has_read && job->orders.has_ended_bans && state->lobby->store->is_ready(state->lobby->store);
    store_job_release(job);
    job->done = NULL;
    if (lifts) {
        submit(state, STORE_LIFT_ENDED_BANS);
    } else if (went_well && (state->is_stale || !has_read)) {
        submit(state, STORE_READ_ORDERS);
    }
}

void lobby_check_orders(lobby *self) {
    orders_state *state = lobby_state(self, &orders_part);
    state->lobby = self;
    state->is_stale = true;
    if (!state->job.done && !self->stopping) {
        submit(state, STORE_READ_ORDERS);
    }
}

void lobby_expel_resumed(lobby *self, const store_suspended *suspended) {
    size_t cursor = 0;
    for (const player_order *person; (person = table_next(suspended->people, &cursor));) {
        lobby_player *player = person->status == STORE_OK ? NULL : player_find(self, person->player.id);
        if (player) {
            expel(player, NULL);
        }
    }
}

void orders_withdraw_those_erasing(lobby *self) {
    // They are all found first, since leaving may free house bots, and so change the table.
    void **players = table_values(&self->players);
    size_t count = 0;
    for (size_t i = 0; i < self->players.count; i++) {
        const lobby_client *client = ((lobby_player *)players[i])->client;
        if (client && client->errand && client->errand->job.kind == STORE_ERASE_PLAYER) {
            players[count++] = players[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        player_announce(players[i], PLAYER_LEAVES);
    }
    free(players);
}
