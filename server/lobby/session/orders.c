#include "server/lobby/session/orders.h"

#include <stdlib.h>

#include "server/lobby/session/connection.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/identity.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/topics.h"

typedef struct orders_state {
    store_job job; // It has a `done` while it is with the store.
    lobby *lobby;
    int64_t seen;
} orders_state;

// A race is lost, since a rival has earned the win; a solo run counts for nothing.
static void expel(lobby_player *player, error_code told) {
    player_announce(player, PLAYER_LEAVES);
    player_announce(player, PLAYER_ABORTS);
    if (player->client) {
        connection_dismiss(player->client, told, CLOSE_EXPELLED);
    }
}

static bool finish_erase(errand *task) {
    lobby_request request = errand_request(task);
    request_acknowledge(&request, "erased");
    player_forget_name(request.lobby, request.player->record.id);
    expel(request.player, ERROR_NONE);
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
    if (player) {
        player->record.moved = order->player.moved;
    }
    if (player && order->status != STORE_OK) {
        expel(player, order->status == STORE_BANNED ? ERROR_BANNED : ERROR_BAD_TOKEN);
    } else if (player && !text_equal(player->record.name, order->player.name)) {
        identity_take_name(player, order->player.name, NO_REQUEST_ID);
    }
}

static void on_orders(store_job *job) {
    orders_state *state = CONTAINER_OF(job, orders_state, job);
    lobby *self = state->lobby;
    if (job->status == STORE_OK && !self->stopping) {
        state->seen = job->orders.after;
        for (size_t i = 0; i < job->orders.count; i++) {
            obey(self, &job->orders.items[i]);
        }
        if (job->orders.count > 0) {
            topics_all_changed(self);
        }
    }
    store_job_release(job);
    job->done = NULL;
}

void lobby_check_orders(lobby *self) {
    orders_state *state = lobby_state(self, &orders_part);
    if (!state->job.done && !self->stopping) {
        state->lobby = self;
        state->job.kind = STORE_READ_ORDERS;
        state->job.orders = (store_orders){.after = state->seen};
        state->job.done = on_orders;
        self->store->submit(self->store, &state->job);
    }
}

void lobby_expel_resumed(lobby *self, const store_suspended *suspended) {
    size_t cursor = 0;
    for (const player_order *person; (person = table_next(suspended->people, &cursor));) {
        lobby_player *player = person->status == STORE_OK ? NULL : player_find(self, person->player.id);
        if (player) {
            expel(player, ERROR_NONE);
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
