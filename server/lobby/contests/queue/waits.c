#include "server/lobby/contests/queue/waits.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/lobby/session/player.h"

enum {
    LEFT_FREELY = 2,
    FIRST_WAIT_MS = 30 * 1000,
    WAIT_MAX_MS = 15 * 60 * 1000,
    REMEMBERED_MS = 60 * 60 * 1000, // Since the last.
};

typedef struct leaver {
    char id[ID_SIZE];
    lobby *lobby;
    int64_t duels;
    int64_t wait_ms;
    int64_t left_at_ms;
    timer forgetting;
} leaver;

extern const lobby_part waits_part;

// By player id.
static table *leavers_of(const lobby *self) {
    return lobby_state(self, &waits_part);
}

static void forget(timer *fired) {
    leaver *who = CONTAINER_OF(fired, leaver, forgetting);
    table_remove(leavers_of(who->lobby), who->id);
    free(who);
}

void waits_count(lobby *self, const char *player_id) {
    leaver *who = table_get(leavers_of(self), player_id);
    if (!who) {
        who = system_allocate(sizeof *who);
        who->lobby = self;
        text_copy(who->id, sizeof who->id, player_id);
        table_put(leavers_of(self), who->id, who);
    }
    if (++who->duels > LEFT_FREELY) {
        who->wait_ms = min_i64(max_i64(2 * who->wait_ms, FIRST_WAIT_MS), WAIT_MAX_MS);
    }
    who->left_at_ms = lobby_now_ms(self);
    lobby_after(self, &who->forgetting, REMEMBERED_MS, forget);
}

bool waits_allow(const lobby_request *request) {
    const leaver *who = table_get(leavers_of(request->lobby), request->player->record.id);
    int64_t left_ms = who ? who->left_at_ms + who->wait_ms - lobby_now_ms(request->lobby) : 0;
    char seconds[24];
    (void)snprintf(seconds, sizeof seconds, "%" PRId64, (left_ms + 999) / 1000);
    return left_ms <= 0 || !request_fails(request, (error_cause){ERROR_QUEUE_WAIT, seconds});
}

static void forget_all(lobby *self) {
    size_t cursor = 0;
    for (leaver *who; (who = table_next(leavers_of(self), &cursor));) {
        timer_cancel(&self->timers, &who->forgetting);
        free(who);
    }
    table_free(leavers_of(self));
}

const lobby_part waits_part = {.state_size = sizeof(table), .close = forget_all};
