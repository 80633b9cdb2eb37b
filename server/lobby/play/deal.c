#include "server/lobby/play/deal.h"

#include <stdalign.h>
#include <stdlib.h>

enum {
    // Paid ahead, so that a thousand at once don't all get in before the first is charged.
    DEPOSIT_NS = 5 * 1000 * 1000
};

struct pending_deal {
    aside_task task;
    pending_deal **holder; // Null once nobody waits.
    deal_done *done;
    void *context;
    payer *payer;
    run_setup setup;
    given_board board;
    bool is_dealt;
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
};

static void deal(aside_task *task) {
    pending_deal *self = CONTAINER_OF(task, pending_deal, task);
    self->is_dealt = !run_deal(&self->setup, self->state);
}

static void hand_over(aside_task *task) {
    pending_deal *self = CONTAINER_OF(task, pending_deal, task);
    payer_charge(self->payer, LIMIT_BOTS, -DEPOSIT_NS);
    payer_release(self->payer);
    if (self->holder) {
        *self->holder = NULL;
        self->done(self->context, &self->setup, self->is_dealt ? self->state : NULL);
    }
    free(self);
}

void deal_start(lobby *self, const run_setup *setup, pending_deal **pending, deal_done *done, void *context) {
    pending_deal *wanted = system_allocate(sizeof *wanted);
    *pending = wanted;
    *wanted = (pending_deal){.task = {.work = deal, .done = hand_over},
                             .holder = pending,
                             .done = done,
                             .context = context,
                             .payer = payer_hold(budget_payer(self->options.budget)),
                             .setup = *setup};
    if (setup->board) {
        wanted->board = *setup->board;
        wanted->setup.board = &wanted->board;
    }
    payer_charge(wanted->payer, LIMIT_BOTS, DEPOSIT_NS);
    if (setup->game->deals_slowly) {
        lobby_set_aside(self, &wanted->task);
    } else {
        deal(&wanted->task);
        hand_over(&wanted->task);
    }
}

void deal_cancel(pending_deal **pending) {
    if (*pending) {
        (*pending)->holder = NULL;
        *pending = NULL;
    }
}
