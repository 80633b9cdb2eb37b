#include "server/lobby/play/absence.h"

#include "server/lobby/play/shelf.h"
#include "server/lobby/session/player.h"

enum {
    RACER_AWAY_MAX_MS = 60 * 1000
};

static void on_away_too_long(timer *fired) {
    live_run *live = CONTAINER_OF(fired, live_run, absence);
    if (live->racer) {
        runs_stop(live, END_ABANDONED);
        return;
    }
    lobby *self = live->player->lobby;
    payer *outer = lobby_work_for(self, live->player->payer);
    run_put_aside(&live->run, run_clock_ms(&live->run, lobby_now_ms(self)) - run_away_max_ms(&live->run));
    shelf_put(live, NO_REQUEST_ID, NULL);
    lobby_worked(self, outer);
}

void absence_review(live_run *live) {
    lobby *self = live->player->lobby;
    bool holds_up_race = live->racer && !live->player->record.house && run_status(&live->run).deadline_ms < 0;
    if (live->player->client || live->run.paused || !(holds_up_race || live->run.pausable)) {
        timer_cancel(&self->timers, &live->absence);
    } else if (!timer_is_set(&live->absence)) {
        int64_t wait_ms = holds_up_race ? RACER_AWAY_MAX_MS : run_away_max_ms(&live->run);
        lobby_after(self, &live->absence, wait_ms, on_away_too_long);
    }
}
