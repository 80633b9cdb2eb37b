#include "server/lobby/pause.h"

#include "server/lobby/audience.h"
#include "server/lobby/runs.h"

enum {
    PAUSE_MAX_MS = 30000
};

static void unpause_race(room_race *race, const lobby_player *arriving) {
    int64_t paused_ms = lobby_now_ms(race->room->lobby) - race->paused_at_ms;
    race->paused = false;
    race->started_ms += paused_ms;
    for (race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        racer->live.at_ms += paused_ms;
        racer->shown.at_ms += paused_ms;
        if (racer->run) {
            runs_unpause(racer->run);
        }
        if (racer->run && racer->run->player != arriving) {
            runs_send_update(racer->run);
        }
    }
    audience_unpause(race);
}

void pause_review(room_race *race, const lobby_player *arriving) {
    bool waiting = false;
    for (const race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        waiting |= racer->run && !racer->record.house && !racer->run->player->client;
    }
    if (race->paused && !waiting) {
        unpause_race(race, arriving);
    }
}

void pause_note_return(lobby_player *player) {
    live_run *live = player->run;
    if (live && !live->racer && live->run.paused) {
        runs_unpause(live);
    } else if (player->member && player->member->room->race) {
        pause_review(player->member->room->race, player);
    }
}

static void on_limit(timer *fired) {
    lobby *self = CONTAINER_OF(fired, lobby, pause_limit);
    size_t cursor = 0;
    for (lobby_player *player; (player = table_next(&self->players, &cursor));) {
        live_run *live = player->run;
        if (live && live->run.paused && live->racer) {
            unpause_race(live->racer->race, NULL);
        } else if (live && live->run.paused) {
            runs_unpause(live);
        }
    }
}

void pause_set_limit(lobby *self) {
    lobby_after(self, &self->pause_limit, PAUSE_MAX_MS, on_limit);
}
