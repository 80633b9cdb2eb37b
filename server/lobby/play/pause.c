#include "server/lobby/play/pause.h"

enum {
    PAUSE_MAX_MS = 30000
};

typedef struct pause_limit {
    lobby *lobby;
    timer due;
} pause_limit;

static void on_arrived(lobby_player *player) {
    live_run *live = player->run;
    if (live && !live->company.observer && live->run.paused) {
        runs_unpause(live);
    }
}

static void on_detached(lobby_player *player) {
    live_run *live = player->run;
    if (!live || live->run.paused || !lobby_has_just_woken(player->lobby)) {
        return;
    }
    if (live->company.observer) {
        live->company.observer->pause(live->company.context);
    } else {
        runs_pause(live);
    }
    pause_set_limit(player->lobby);
}

// Clients take a slow `update` for old news, so this one says that their clock is to go back.
static void on_stalled(lobby_player *player) {
    if (player->client && player->run) {
        json_writer out = lobby_writer(player->lobby);
        message_update(&out, &player->run->run, lobby_now_ms(player->lobby));
        json_bool_field(&out, FIELD(stalled), true);
        client_send(player->client, &out);
    }
}

const lobby_part pause_part = {
    .state_size = sizeof(pause_limit),
    .on = {[PLAYER_ARRIVED] = on_arrived, [PLAYER_DETACHED] = on_detached, [PLAYER_STALLED] = on_stalled},
};

static void on_limit(timer *fired) {
    lobby *self = CONTAINER_OF(fired, pause_limit, due)->lobby;
    size_t cursor = 0;
    for (lobby_player *player; (player = table_next(&self->players, &cursor));) {
        live_run *live = player->run;
        if (!live || !live->run.paused) {
            continue;
        }
        if (live->company.observer) {
            live->company.observer->unpause(live->company.context);
        } else if (live->run.pausable) {
            runs_put_aside(live, NO_REQUEST_ID);
        } else {
            runs_unpause(live);
        }
    }
}

void pause_set_limit(lobby *self) {
    pause_limit *limit = lobby_state(self, &pause_part);
    limit->lobby = self;
    lobby_after(self, &limit->due, PAUSE_MAX_MS, on_limit);
}
