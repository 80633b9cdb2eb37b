#include "server/lobby/audience.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/replay.h"
#include "server/lobby/room_messages.h"
#include "server/lobby/runs.h"

enum {
    WATCHER_DELAY_MS = 10000
};

// A move; or time alone, up to the move's time; or the run's end.
typedef struct racer_change {
    enum {
        CHANGE_MOVE,
        CHANGE_TIME,
        CHANGE_END
    } kind;
    timed_move move;
} racer_change;

typedef struct delayed_change {
    list_link link;
    race_entrant *racer;
    racer_change change;
    int64_t due_ms; // Since the race began, so that a pause puts it off.
} delayed_change;

// With no move, it is the latest change to the racer's live view.
static racer_change change_of(const race_entrant *racer, const timed_move *move) {
    if (move) {
        return (racer_change){CHANGE_MOVE, *move};
    }
    bool over = racer->race->setup.game->status(racer->live.state).over;
    return (racer_change){over ? CHANGE_END : CHANGE_TIME, {.at_ms = (uint32_t)racer->live.clock_ms}};
}

int64_t audience_delay_ms(const room_race *race) {
    return race->rated ? WATCHER_DELAY_MS : 0;
}

static void write_view(json_writer *out, const race_entrant *racer, const racer_view *view, bool veiled) {
    const game_def *game = racer->race->setup.game;
    int64_t since_ms = max_i64(0, race_now_ms(racer->race) - view->at_ms);
    json_string_field(out, "runId", racer->run_id);
    json_int_field(out, "clockMs", view->clock_ms + (game->status(view->state).over ? 0 : since_ms));
    json_key(out, "state");
    game->write_state(view->state, veiled, out);
    json_close(out, '}');
}

static json_writer open_rival(const race_entrant *racer) {
    json_writer out = lobby_message(racer->race->room->lobby, "rival", NO_REQUEST_ID);
    json_string_field(&out, "playerId", racer->record.id);
    return out;
}

void audience_welcome(const room_race *race, const room_member *to) {
    lobby *self = race->room->lobby;
    int64_t delay_ms = !to || to->watching ? audience_delay_ms(race) : 0;
    json_writer out = lobby_message(self, "watching", NO_REQUEST_ID);
    message_setup_fields(&out, &race->setup);
    json_string_field(&out, "commitment", race->commitment);
    json_int_field(&out, "clockMs", max_i64(0, race_now_ms(race) - race->started_ms - delay_ms));
    json_bool_field(&out, "rated", race->rated);
    json_int_field(&out, "delayMs", delay_ms);
    json_open_field(&out, "racers", '[');
    for (size_t i = 0; i < race->count; i++) {
        const race_entrant *racer = &race->racers[i];
        json_open(&out, '{');
        player_write_label(&out, "playerId", &racer->record);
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
        write_view(&out, racer, &racer->live, racer->race->rated && to->run && to->run->racer);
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
    if (change.kind == CHANGE_MOVE) {
        json_string_field(&out, "move", change.move.text);
        json_int_field(&out, "atMs", change.move.at_ms);
        const char *fault = replay_step(game, racer->shown.state, &change.move, &out);
        ENGINE_ASSERT(!fault);
    } else if (change.kind == CHANGE_TIME) {
        game->advance(racer->shown.state, change.move.at_ms);
    } else {
        memcpy(racer->shown.state, racer->live.state, game->state_size);
    }
    racer->shown.clock_ms = change.move.at_ms;
    racer->shown.at_ms = race_now_ms(racer->race);
    write_view(&out, racer, &racer->shown, false);
    return out;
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
        json_writer out = show(change->racer, change->change);
        room_send_to(&race->room->watchers, &out, NULL);
        next = link->next;
        list_remove(&race->delayed, link);
        free(change);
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
    delayed_change *change = system_allocate(sizeof *change);
    *change = (delayed_change){
        .racer = racer,
        .change = change_of(racer, move),
        .due_ms = racer->live.at_ms - race->started_ms + WATCHER_DELAY_MS,
    };
    list_append(&race->delayed, &change->link);
    if (!timer_is_set(&race->delay) && !race->paused) {
        timer_set(&race->room->lobby->timers, &race->delay, race->started_ms + change->due_ms,
                  on_delay_ended);
    }
}

void audience_report(race_entrant *racer, const timed_move *move) {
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

void audience_discard(room_race *race) {
    timer_cancel(&race->room->lobby->timers, &race->delay);
    for (list_link *link = race->delayed.first, *next; link; link = next) {
        next = link->next;
        free(CONTAINER_OF(link, delayed_change, link));
    }
    race->delayed = (list){0};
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

void audience_unpause(room_race *race) {
    show_delayed(race, race_now_ms(race) - race->started_ms);
}
