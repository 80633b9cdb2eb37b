#include "server/lobby/play/put_off.h"

#include <stdlib.h>

#include "server/lobby/play/deal.h"

typedef struct put_off {
    lobby_request request;
    cJSON *message; // The request's own.
    timer due;
    void (*on_due)(lobby_request *request);
    pending_deal *deal;
    game_run planned;
    dealt_handler *on_dealt;
} put_off;

extern const lobby_part put_off_part;

// By player.
static table *waiting(const lobby *self) {
    return lobby_state(self, &put_off_part);
}

static put_off *begin(const lobby_request *request) {
    put_off *self = system_allocate(sizeof *self);
    self->request = *request;
    self->request.message = self->message = cJSON_Duplicate(request->message, true);
    table_put(waiting(request->lobby), request->player->record.id, self);
    client_hold(request->client, true);
    return self;
}

static void unlist(put_off *self) {
    table_remove(waiting(self->request.lobby), self->request.player->record.id);
    timer_cancel(&self->request.lobby->timers, &self->due);
    deal_cancel(&self->deal);
}

static void end(put_off *self) {
    client_hold(self->request.client, false);
    cJSON_Delete(self->message);
    free(self);
}

static void go_on(put_off *self) {
    lobby *owner = self->request.lobby;
    payer *outer = lobby_work_for(owner, self->request.client->payer);
    unlist(self);
    if (self->on_due) {
        self->on_due(&self->request);
    } else {
        self->on_dealt(&self->request, &self->planned);
    }
    end(self);
    lobby_worked(owner, outer);
}

static void on_due(timer *fired) {
    go_on(CONTAINER_OF(fired, put_off, due));
}

void put_off_for(const lobby_request *request, int64_t wait_ms, void (*handle)(lobby_request *request)) {
    put_off *self = begin(request);
    self->on_due = handle;
    lobby_after(request->lobby, &self->due, wait_ms, on_due);
}

static void on_dealt(void *context, const run_setup *setup, void *state) {
    put_off *self = context;
    self->planned.setup = *setup;
    self->planned.state = state;
    go_on(self);
}

void put_off_to_deal(const lobby_request *request, const game_run *planned, dealt_handler *handle) {
    if (!planned->setup.game->deals_slowly) {
        lobby_request now = *request;
        handle(&now, planned);
    } else if (request_is_within(request, LIMIT_BOTS)) {
        put_off *self = begin(request);
        self->planned = *planned;
        self->on_dealt = handle;
        deal_start(request->lobby, &planned->setup, &self->deal, on_dealt, self);
    }
}

static void on_detached(lobby_player *player) {
    put_off *self = table_get(waiting(player->lobby), player->record.id);
    if (self) {
        unlist(self);
        end(self);
    }
}

static void close_all(lobby *self) {
    table_free(waiting(self));
}

const lobby_part put_off_part = {
    .state_size = sizeof(table), .on[PLAYER_DETACHED] = on_detached, .close = close_all};
