#include "server/lobby/play/pause.h"

#include "server/lobby/play/shelf.h"
#include "server/lobby/rooms/audience.h"

enum {
    PAUSE_MAX_MS = 30000,
    WAKING_MS = 2000, // Long enough to hear all that came during a stall.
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
        } else if (live && live->run.paused && live->run.pausable) {
            run_put_aside(&live->run, run_clock_ms(&live->run, lobby_now_ms(self)));
            shelf_put(live, NO_REQUEST_ID, NULL);
        } else if (live && live->run.paused) {
            runs_unpause(live);
        }
    }
}

void pause_set_limit(lobby *self) {
    lobby_after(self, &self->pause_limit, PAUSE_MAX_MS, on_limit);
}

static int64_t woke_at_ms(const lobby *self) {
    return self->host.woke_at_ms ? self->host.woke_at_ms(self->host.context) : 0;
}

bool pause_has_just_woken(const lobby *self) {
    int64_t woke_ms = woke_at_ms(self);
    return woke_ms && self->host.now_ms(self->host.context) - woke_ms < WAKING_MS;
}

// Clients take a slow `update` for old news, so this one says that their clock is to go back.
static void put_clocks_right(const lobby_player *player) {
    if (player->client && player->run) {
        json_writer out = lobby_writer(player->lobby);
        message_update(&out, &player->run->run, lobby_now_ms(player->lobby));
        json_bool_field(&out, "stalled", true);
        client_send(player->client, &out);
    }
    if (player->client && player->member) {
        room_catch_up(player->member);
    }
}

void lobby_check_stall(lobby *self) {
    if (self->stall_told_ms == woke_at_ms(self)) {
        return;
    }
    self->stall_told_ms = woke_at_ms(self);
    size_t cursor = 0;
    for (const lobby_player *player; (player = table_next(&self->players, &cursor));) {
        put_clocks_right(player);
    }
}

static void pause_race(room_race *race) {
    race->paused_at_ms = lobby_now_ms(race->room->lobby);
    race->paused = true;
    timer_cancel(&race->room->lobby->timers, &race->delay);
    for (race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (racer->run) {
            runs_pause(racer->run);
            put_clocks_right(racer->run->player);
        }
    }
}

void pause_note_departure(lobby_player *player) {
    live_run *live = player->run;
    if (!live || live->run.paused || !pause_has_just_woken(player->lobby)) {
        return;
    }
    if (live->racer) {
        pause_race(live->racer->race);
    } else {
        runs_pause(live);
    }
    pause_set_limit(player->lobby);
}
