#include "server/lobby/rooms/audience.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/replay.h"
#include "server/bodies/label.h"
#include "server/lobby/rooms/room_messages.h"

enum {
    WATCHER_DELAY_MS = 10000
};

// Above what a person keeps up, and low enough that seven rivals at once leave room on a slow line.
static const rate REPORT_PACE = {.burst = 40, .interval_ms = 100};

// A move; or else the whole state that the racer's game has come to, at the move's time.
typedef struct racer_change {
    timed_move move;
    const void *state;
} racer_change;

typedef struct delayed_change {
    list_link link;
    race_entrant *racer;
    payer *payer;
    racer_change change;
    int64_t due_ms; // Since the race began, so that a pause puts it off.
    alignas(max_align_t) unsigned char state[];
} delayed_change;

// With no move, it is the racer's live view.
static racer_change change_of(const race_entrant *racer, const timed_move *move) {
    return move ? (racer_change){.move = *move}
                : (racer_change){{.at_ms = racer->live.clock_ms}, racer->live.state};
}

static int64_t watcher_delay_ms(const room_race *race) {
    return race->rated ? WATCHER_DELAY_MS : 0;
}

void audience_enter(race_entrant *racer) {
    const room_race *race = racer->race;
    size_t size = race->setup.game->state_size;
    racer->shown = (racer_view){.state = memcpy(system_allocate(size), race->dealt, size),
                                .at_ms = race->started_ms + watcher_delay_ms(race)};
}

static void write_view(json_writer *out, const race_entrant *racer, const racer_view *view, bool veiled) {
    const game_def *game = racer->race->setup.game;
    int64_t since_ms = max_i64(0, race_now_ms(racer->race) - view->at_ms);
    json_string_field(out, FIELD(runId), racer->run_id);
    json_int_field(out, FIELD(clockMs), view->clock_ms + (game->status(view->state).over ? 0 : since_ms));
    json_key(out, FIELD(state));
    game->write_state(view->state, veiled || game->is_puzzle, out);
    json_close(out, '}');
}

static json_writer open_rival(const race_entrant *racer) {
    json_writer out = lobby_message(racer->race->room->lobby, "rival", NO_REQUEST_ID);
    json_string_field(&out, FIELD(playerId), racer->record.id);
    return out;
}

void audience_welcome(const room_race *race, const room_member *to) {
    lobby *self = race->room->lobby;
    int64_t delay_ms = !to || to->watching ? watcher_delay_ms(race) : 0;
    json_writer out = lobby_message(self, "watching", NO_REQUEST_ID);
    message_setup_fields(&out, &race->setup);
    json_string_field(&out, FIELD(commitment), race->commitment);
    json_int_field(&out, FIELD(clockMs), max_i64(0, race_now_ms(race) - race->started_ms - delay_ms));
    json_bool_field(&out, FIELD(rated), race->rated);
    json_bool_field(&out, FIELD(byTime), race_is_by_time(race));
    json_int_field(&out, FIELD(delayMs), delay_ms);
    json_open_field(&out, FIELD(racers), '[');
    for (size_t i = 0; i < race->count; i++) {
        const race_entrant *racer = &race->racers[i];
        json_open(&out, '{');
        player_write_label(&out, FIELD(playerId), &racer->record);
        write_view(&out, racer, delay_ms ? &racer->shown : &racer->live, false);
    }
    json_close(&out, ']');
    json_close(&out, '}');
    if (to) {
        client_send_closed(to->player->client, &out);
    } else {
        room_send_to(&race->room->watchers, &out, NULL);
    }
}

static void send_rival(const race_entrant *racer, const lobby_player *to) {
    if (to->client && !text_equal(racer->record.id, to->record.id)) {
        json_writer out = open_rival(racer);
        write_view(&out, racer, &racer->live, racer->race->rated && racer_of(to));
        client_send_closed(to->client, &out);
    }
}

void audience_send_rivals(const room_race *race, const lobby_player *to) {
    for (size_t i = 0; i < race->count; i++) {
        send_rival(&race->racers[i], to);
    }
}

// Playing the move again on the shown board gives its steps, and needs nothing kept but the move.
static json_writer show(race_entrant *racer, racer_change change) {
    const game_def *game = racer->race->setup.game;
    json_writer out = open_rival(racer);
    if (change.state) {
        memcpy(racer->shown.state, change.state, game->state_size);
    } else {
        json_writer *told = game->is_puzzle || is_arrival(&change.move) ? NULL : &out;
        if (told) {
            json_string_field(told, FIELD(move), change.move.text);
            json_int_field(told, FIELD(atMs), change.move.at_ms);
        }
        const char *fault = replay_step(game, racer->shown.state, &change.move, told);
        ENGINE_ASSERT(!fault);
    }
    racer->shown.clock_ms = change.move.at_ms;
    racer->shown.at_ms = race_now_ms(racer->race);
    write_view(&out, racer, &racer->shown, false);
    return out;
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
        room_send_to(&race->room->watchers, &out, NULL);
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
    if (racer->race->rated) {
        EACH_MEMBER (member, room->players) {
            send_rival(racer, member->player);
        }
        delay(racer, move);
    } else {
        json_writer out = show(racer, change_of(racer, move));
        room_send_to(&room->players, &out, racer->run->player);
        room_send_to(&room->watchers, &out, NULL);
    }
}

static void on_merged(timer *fired) {
    race_entrant *racer = CONTAINER_OF(fired, race_entrant, merging);
    lobby *self = racer->race->room->lobby;
    payer *outer = lobby_work_for(self, room_payer(racer->run->player));
    (void)rate_allow(&racer->pace, REPORT_PACE, lobby_now_ms(self));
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
    int64_t delay_ms = payer_delay_ms(room_payer(racer->run->player), LIMIT_LOOP);
    if (delay_ms == 0 && rate_allow(&racer->pace, REPORT_PACE, lobby_now_ms(self))) {
        tell(racer, move);
    } else {
        lobby_after(self, &racer->merging, max_i64(REPORT_PACE.interval_ms, delay_ms), on_merged);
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
        if (!race->rated || moves[i].at_ms <= seen_ms) {
            show(racer, change_of(racer, &moves[i]));
        } else {
            delay(racer, &moves[i]);
        }
    }
    if (!racer->run && race->rated) {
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
