#include "server/lobby/rooms/audience.h"

#include <stdlib.h>
#include <string.h>

#include "server/lobby/rooms/room_messages.h"

typedef struct delayed_change {
    list_link link;
    race_entrant *racer;
    payer *payer;
    view_change change;
    int64_t due_ms; // Since the race began, so that a pause puts it off.
    alignas(max_align_t) unsigned char state[];
} delayed_change;

// With no move, it is the racer's live view.
static view_change change_of(const race_entrant *racer, const timed_move *move) {
    return move ? (view_change){.move = *move}
                : (view_change){{.at_ms = racer->live.clock_ms}, racer->live.state};
}

static int64_t watcher_delay_ms(const room_race *race) {
    return race->guarded ? WATCHER_DELAY_MS : 0;
}

void audience_enter(race_entrant *racer) {
    const room_race *race = racer->race;
    size_t size = race->setup.game->state_size;
    racer->shown = (racer_view){.state = memcpy(system_allocate(size), race->dealt, size),
                                .at_ms = race->started_ms + watcher_delay_ms(race)};
}

static view_subject subject_of(const race_entrant *racer) {
    const room_race *race = racer->race;
    return (view_subject){race->room->lobby, race->setup.game, &racer->record, racer->run_id,
                          race_now_ms(race)};
}

static void send_to_watchers(const game_room *room, const json_writer *out) {
    room_send_to_watchers(room, out);
    if (room->relay.send) {
        room->relay.send(room->relay.context, out);
    }
}

json_writer audience_write_watching(const room_race *race, bool for_watcher) {
    watched_race told = {&race->setup, race->commitment, race_now_ms(race) - race->started_ms, race->rated,
                         for_watcher ? watcher_delay_ms(race) : 0};
    json_writer out = view_open_watching(race->room->lobby, told);
    for (const race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        view_write_racer(&out, subject_of(racer), told.delay_ms ? &racer->shown : &racer->live);
    }
    view_close_watching(&out);
    return out;
}

void audience_welcome(const room_race *race, const room_member *to) {
    json_writer out = audience_write_watching(race, !to || to->watching);
    if (to) {
        client_send_closed(to->player->client, &out);
    } else {
        send_to_watchers(race->room, &out);
    }
}

static void send_rival(const race_entrant *racer, const lobby_player *to) {
    if (to->client && !text_equal(racer->record.id, to->record.id)) {
        json_writer out =
            view_write_rival(subject_of(racer), &racer->live, racer->race->guarded && racer_of(to));
        client_send_closed(to->client, &out);
    }
}

void audience_send_rivals(const room_race *race, const lobby_player *to) {
    for (size_t i = 0; i < race->count; i++) {
        send_rival(&race->racers[i], to);
    }
}

static json_writer show(race_entrant *racer, view_change change) {
    return view_show(subject_of(racer), &racer->shown, change);
}

static void free_change(delayed_change *change) {
    payer_release(change->payer);
    free(change);
}

static void on_delay_ended(timer *fired);

static void show_delayed(room_race *race, int64_t until_ms) {
    timer_heap *timers = &race->room->lobby->timers;
    timer_cancel(timers, &race->delay);
    for (list_link *link = race->delayed.first, *next; link; link = next) {
        delayed_change *change = CONTAINER_OF(link, delayed_change, link);
        if (change->due_ms > until_ms) {
            timer_set(timers, &race->delay, race->started_ms + change->due_ms, on_delay_ended);
            return;
        }
        payer *outer = lobby_work_for(race->room->lobby, change->payer);
        json_writer out = show(change->racer, change->change);
        send_to_watchers(race->room, &out);
        lobby_worked(race->room->lobby, outer);
        next = link->next;
        list_remove(&race->delayed, link);
        free_change(change);
    }
}

static void on_delay_ended(timer *fired) {
    room_race *race = CONTAINER_OF(fired, room_race, delay);
    show_delayed(race, race_now_ms(race) - race->started_ms);
}

void audience_flush(room_race *race) {
    show_delayed(race, INT64_MAX);
}

static void delay(race_entrant *racer, const timed_move *move) {
    room_race *race = racer->race;
    size_t state_size = move ? 0 : race->setup.game->state_size;
    delayed_change *change = system_allocate(sizeof *change + state_size);
    *change = (delayed_change){
        .racer = racer,
        .payer = payer_hold(budget_payer(race->room->lobby->options.budget)),
        .change = change_of(racer, move),
        .due_ms = racer->live.at_ms - race->started_ms + WATCHER_DELAY_MS,
    };
    if (!move) {
        change->change.state = memcpy(change->state, racer->live.state, state_size);
    }
    list_append(&race->delayed, &change->link);
    if (!timer_is_set(&race->delay) && !race->paused) {
        timer_set(&race->room->lobby->timers, &race->delay, race->started_ms + change->due_ms,
                  on_delay_ended);
    }
}

static void tell(race_entrant *racer, const timed_move *move) {
    const game_room *room = racer->race->room;
    if (racer->race->guarded) {
        EACH_MEMBER (member, room->players) {
            send_rival(racer, member->player);
        }
        delay(racer, move);
    } else {
        json_writer out = show(racer, change_of(racer, move));
        room_send_to(&room->players, &out, racer->run->player);
        send_to_watchers(room, &out);
    }
}

static void on_merged(timer *fired) {
    race_entrant *racer = CONTAINER_OF(fired, race_entrant, merging);
    lobby *self = racer->race->room->lobby;
    payer *outer = lobby_work_for(self, room_payer(racer->run->player));
    (void)rate_allow(&racer->pace, VIEW_PACE, lobby_now_ms(self));
    tell(racer, NULL);
    lobby_worked(self, outer);
}

// What comes too fast, or costs more than the racer can pay, is told later as one change. An end never waits.
void audience_report(race_entrant *racer, const timed_move *move) {
    lobby *self = racer->race->room->lobby;
    bool merging = timer_is_set(&racer->merging);
    if (racer->race->setup.game->status(racer->live.state).over) {
        timer_cancel(&self->timers, &racer->merging);
        tell(racer, merging ? NULL : move);
        return;
    }
    if (merging) {
        return;
    }
    int64_t wait_ms = view_wait_ms(self, &racer->pace, room_payer(racer->run->player));
    if (wait_ms == 0) {
        tell(racer, move);
    } else {
        lobby_after(self, &racer->merging, wait_ms, on_merged);
    }
}

void audience_discard(room_race *race) {
    EACH_RACER (racer, race) {
        timer_cancel(&race->room->lobby->timers, &racer->merging);
        free(racer->shown.state);
    }
    timer_cancel(&race->room->lobby->timers, &race->delay);
    for (list_link *link = race->delayed.first, *next; link; link = next) {
        next = link->next;
        free_change(CONTAINER_OF(link, delayed_change, link));
    }
}

void audience_restore(race_entrant *racer, const timed_move *moves, size_t count) {
    const room_race *race = racer->race;
    int64_t seen_ms = race_now_ms(race) - race->started_ms - WATCHER_DELAY_MS;
    for (size_t i = 0; i < count; i++) {
        if (!race->guarded || moves[i].at_ms <= seen_ms) {
            show(racer, change_of(racer, &moves[i]));
        } else {
            delay(racer, &moves[i]);
        }
    }
    if (!racer->run && race->guarded) {
        delay(racer, NULL);
    }
    racer->shown.clock_ms = max_i64(racer->shown.clock_ms, seen_ms);
}

void audience_pause(room_race *race) {
    timer_cancel(&race->room->lobby->timers, &race->delay);
}

void audience_unpause(room_race *race, int64_t paused_ms) {
    EACH_RACER (racer, race) {
        racer->shown.at_ms += paused_ms;
    }
    show_delayed(race, race_now_ms(race) - race->started_ms);
}
