#include "server/lobby/session/orders.h"

#include "server/lobby/contests/queue.h"
#include "server/lobby/play/feeds.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/room.h"
#include "server/lobby/session/erased.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/identity.h"

// A race is lost, since a rival has earned the win; a solo run counts for nothing.
static void expel(lobby_player *player, error_code told) {
    queue_leave(player);
    room_leave(player);
    if (player->run) {
        runs_stop(player->run, END_ABORTED);
    }
    if (player->client) {
        client_dismiss(player->client, told, CLOSE_EXPELLED);
    }
}

static bool finish_erase(errand *task) {
    lobby_request request = errand_request(task);
    request_acknowledge(&request, "erased");
    erased_forget_name(request.lobby, request.player->record.id);
    expel(request.player, ERROR_NONE);
    feeds_all_changed(request.lobby);
    return true;
}

void orders_on_erase(lobby_request *request) {
    if (!json_read_bool(request->message, "confirm", &request->fault)) {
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

static void obey(lobby *self, const player_order *order) {
    if (order->status == STORE_NOT_FOUND) {
        erased_forget_name(self, order->player.id);
    }
    lobby_player *player = player_find(self, order->player.id);
    if (player && order->status != STORE_OK) {
        expel(player, order->status == STORE_BANNED ? ERROR_BANNED : ERROR_BAD_TOKEN);
    } else if (player && !text_equal(player->record.name, order->player.name)) {
        identity_take_name(player, order->player.name, NO_REQUEST_ID);
    }
}

static void on_orders(store_job *job) {
    lobby *self = CONTAINER_OF(job, lobby, orders);
    if (job->status == STORE_OK && !self->stopping) {
        self->orders_seen = job->orders.after;
        for (size_t i = 0; i < job->orders.count; i++) {
            obey(self, &job->orders.items[i]);
        }
        if (job->orders.count > 0) {
            feeds_all_changed(self);
        }
    }
    store_job_release(job);
    job->done = NULL;
}

void lobby_check_orders(lobby *self) {
    if (!self->orders.done && !self->stopping) {
        self->orders.kind = STORE_READ_ORDERS;
        self->orders.orders = (store_orders){.after = self->orders_seen};
        self->orders.done = on_orders;
        self->store->submit(self->store, &self->orders);
    }
}
