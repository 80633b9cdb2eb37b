#include "server/lobby/rooms/rounds.h"

#include <stdlib.h>

#include "server/lobby/play/deal.h"
#include "server/lobby/rooms/audience.h"
#include "server/lobby/rooms/directory.h"
#include "server/lobby/rooms/onlookers.h"
#include "server/lobby/rooms/race.h"
#include "server/lobby/rooms/room_messages.h"
#include "server/lobby/rooms/saved_room.h"
#include "server/lobby/session/test_mode.h"

enum {
    // Sending the link from a phone drops the host's socket.
    HOST_ABSENCE_MAX_MS = 15 * 60 * 1000,
    ABSENCE_MAX_MS = 30 * 1000,
    // How long anyone keeps others from racing. With the countdown it is under half a minute.
    HOLD_UP_MAX_MS = 25 * 1000,
};

static void depart(room_member *member) {
    game_room *room = member->room;
    const race_entrant *racer = racer_of(member->player);
    room_release(member);
    if (racer) {
        runs_stop(racer->run, END_RESIGNED);
    }
    if (room->race) {
        race_review(room->race);
    }
    rounds_review(room, NULL);
}

void rounds_leave(lobby_player *player) {
    if (player->member) {
        player_forget(player, NEWS_STANDINGS);
        depart(player->member);
    }
}

static void on_absent_too_long(timer *fired) {
    depart(CONTAINER_OF(fired, room_member, absence));
}

static bool has_company(const room_member *absent) {
    EACH_MEMBER (member, absent->room->players) {
        if (member->player->client) {
            return true;
        }
    }
    return false;
}

// A host's room is kept for long, but those who come to it are not kept waiting.
static int64_t absence_end_ms(const room_member *member) {
    if (member != room_host(member->room)) {
        return member->away_since_ms + ABSENCE_MAX_MS;
    }
    int64_t kept_until_ms = member->away_since_ms + HOST_ABSENCE_MAX_MS;
    if (!has_company(member)) {
        return kept_until_ms;
    }
    return min_i64(timer_is_set(&member->absence) ? member->absence.due : kept_until_ms,
                   lobby_now_ms(member->room->lobby) + HOLD_UP_MAX_MS);
}

// A seat is kept through a countdown and a race, however long its player is away.
static void watch_absence(room_member *member) {
    const game_room *room = member->room;
    const lobby_player *player = member->player;
    if (player->client || player->record.house || (!member->watching && room->phase != PHASE_LOBBY)) {
        timer_cancel(&room->lobby->timers, &member->absence);
        return;
    }
    if (!timer_is_set(&member->absence)) {
        member->away_since_ms = lobby_now_ms(room->lobby);
    }
    timer_set(&room->lobby->timers, &member->absence, absence_end_ms(member), on_absent_too_long);
}

static bool is_everyone_ready(const game_room *room) {
    return room_ready_count(room, NULL) == room->players.count && room->players.count >= SEATS_MIN;
}

static void set_benched(room_member *member, bool benched) {
    room_set_benched(member, benched);
    watch_absence(member);
}

void rounds_bench_unready(game_room *room) {
    for (room_member *member = room_member_at(room->players.first), *next; member; member = next) {
        next = room_member_at(member->link.next);
        if (!room_is_ready(member)) {
            set_benched(member, true);
        }
    }
}

static void stop_countdown(game_room *room) {
    timer_cancel(&room->lobby->timers, &room->countdown);
    deal_cancel(&room->deal);
}

static void return_to_lobby(game_room *room) {
    stop_countdown(room);
    room->phase = PHASE_LOBBY;
    for (room_member *member = room_member_at(room->watchers.first), *next; member; member = next) {
        next = room_member_at(member->link.next);
        if (member->benched && room->players.count < room->seats) {
            set_benched(member, false);
        }
    }
    EACH_MEMBER (member, room->players) {
        room_set_ready(member, false);
    }
}

static void on_impatience(timer *fired) {
    game_room *room = CONTAINER_OF(fired, game_room, impatience);
    room->open_start = true;
    rounds_review(room, NULL);
}

static void watch_impatience(game_room *room) {
    size_t bots = room->players.count - room_people(room);
    if (room->phase != PHASE_LOBBY || room_ready_count(room, NULL) - bots < SEATS_MIN) {
        timer_cancel(&room->lobby->timers, &room->impatience);
        room->open_start = false;
    } else if (!room->open_start && !timer_is_set(&room->impatience)) {
        lobby_after(room->lobby, &room->impatience, HOLD_UP_MAX_MS, on_impatience);
    }
}

static void on_next_game(timer *fired) {
    game_room *room = CONTAINER_OF(fired, game_room, next_game);
    room_review_series(room);
    EACH_MEMBER (member, room->players) {
        room_set_ready(member, member->ready || room->series.next_at_ms);
    }
    rounds_review(room, NULL);
}

static void watch_series(game_room *room) {
    timer_heap *timers = &room->lobby->timers;
    if (room->phase == PHASE_LOBBY) {
        room_review_series(room);
    }
    if (room->phase == PHASE_LOBBY && room->series.next_at_ms) {
        timer_set(timers, &room->next_game, room->series.next_at_ms, on_next_game);
    } else {
        timer_cancel(timers, &room->next_game);
    }
}

// Strangers came for a duel, and don't stay for what its room is used for next.
static void review_watch_code(game_room *room) {
    if (!room->watch_code[0] || !room_is_hosted(room) || room->players.count < SEATS_MIN) {
        return;
    }
    for (room_member *member = room_member_at(room->watchers.first), *next; member; member = next) {
        next = room_member_at(member->link.next);
        if (member->by_watch_code) {
            room_send_left(member->player, NO_REQUEST_ID, "closed");
            player_forget(member->player, NEWS_STANDINGS);
            room_release(member);
        }
    }
    room_drop_watch_code(room);
}

static void on_standings(game_room *room, bool again) {
    if (!again) {
        race_free(room->race);
        room->rounds_played++;
        return_to_lobby(room);
    }
    rounds_review(room, NULL);
}

static payer *first_payer(const game_room *room) {
    return room_payer(room_member_at(room->players.first)->player);
}

static void on_dealt(void *context, const run_setup *setup, void *state) {
    game_room *room = context;
    lobby *self = room->lobby;
    ENGINE_ASSERT(state);
    room->phase = PHASE_PLAYING;
    payer *outer = lobby_work_for(self, first_payer(room));
    race_start(room, setup, state, on_standings);
    rounds_review(room, NULL);
    lobby_worked(self, outer);
}

static void on_countdown_ended(timer *fired) {
    game_room *room = CONTAINER_OF(fired, game_room, countdown);
    lobby *self = room->lobby;
    run_setup setup = room->terms.setup;
    if (!room->terms.fixed_seed) {
        setup.seed = lobby_next_seed(self);
    }
    payer *outer = lobby_work_for(self, first_payer(room));
    deal_start(self, &setup, &room->deal, on_dealt, room);
    lobby_worked(self, outer);
}

static void free_room(game_room *room) {
    stop_countdown(room);
    timer_cancel(&room->lobby->timers, &room->impatience);
    timer_cancel(&room->lobby->timers, &room->next_game);
    directory_remove(room);
    room_drop_news(room);
    onlookers_remove_all(room);
    room_free(room);
}

// Whoever is here to be shown out needs no standings again.
static void forget_news(const game_room *room) {
    EACH_MEMBER (member, room->players) {
        if (member->player->client) {
            player_forget_news(member->player);
        }
    }
}

static void close_room(game_room *room) {
    forget_news(room);
    room_send_closed(room);
    free_room(room);
}

void rounds_dismiss(game_room *room) {
    EACH_MEMBER (member, room->players) {
        room_send_left(member->player, NO_REQUEST_ID, "finished");
    }
    close_room(room);
}

void rounds_shut(game_room *room) {
    room->is_closing = room->is_sealed = true;
    if (room->race) {
        race_abort(room->race);
    }
    rounds_review(room, NULL);
}

void rounds_look_on(game_room *room, lobby_client *client) {
    onlookers_add(room, client);
    room_brief_onlooker(room, client);
    if (room->phase == PHASE_COUNTDOWN) {
        room_send_countdown(room, client);
    } else if (room->race) {
        json_writer out = audience_write_watching(room->race, true);
        client_send_closed(client, &out);
    }
}

void rounds_relabel(game_room *room) {
    if (room->race) {
        race_relabel(room->race);
    }
    room_send_state(room, NULL);
}

static void start_countdown(game_room *room) {
    room_review_series(room);
    series_drop_gone(&room->series);
    room->series.next_at_ms = 0;
    room->on_break = false;
    room->phase = PHASE_COUNTDOWN;
    lobby_after(room->lobby, &room->countdown, COUNTDOWN_MS, on_countdown_ended);
}

void rounds_review(game_room *room, const lobby_request *cause) {
    if ((room_people(room) == 0 || room->is_closing) && !room->race) {
        close_room(room);
        return;
    }
    if (room->phase == PHASE_COUNTDOWN && room->players.count < SEATS_MIN) {
        return_to_lobby(room);
    }
    bool counting_down = room->phase == PHASE_LOBBY && is_everyone_ready(room);
    if (counting_down) {
        start_countdown(room);
    }
    EACH_MEMBER (member, room->players) {
        watch_absence(member);
    }
    watch_impatience(room);
    watch_series(room);
    review_watch_code(room);
    directory_file(room);
    room_send_state(room, cause);
    if (counting_down) {
        room_send_countdown(room, NULL);
    }
}

void rounds_catch_up(const room_member *member) {
    if (member->room->phase == PHASE_COUNTDOWN && member->player->client) {
        room_send_countdown(member->room, member->player->client);
    } else if (member->room->race) {
        race_catch_up(member->room->race, member);
    }
}

static void catch_up_if_here(lobby_player *player) {
    if (player->client && player->member) {
        rounds_catch_up(player->member);
    }
}

static void on_presence(lobby_player *player) {
    room_member *member = player->member;
    if (!member) {
        return;
    }
    // A race must not begin without someone who has only been ready in their absence.
    room_set_ready(member, member->ready && (player->client || member->room->phase != PHASE_LOBBY));
    room_brief_again(member);
    watch_absence(member);
    rounds_review(member->room, NULL);
    catch_up_if_here(player);
}

static void on_renamed(lobby_player *player) {
    if (player->member) {
        rounds_review(player->member->room, NULL);
    }
}

static void on_plays_alone(lobby_player *player) {
    room_member *member = player->member;
    if (member && member->room->phase == PHASE_LOBBY && (member->ready || member->room->series.next_at_ms)) {
        room_set_ready(member, false);
        rounds_review(member->room, NULL);
    }
}

static void suspend(lobby *self, suspension *to) {
    size_t cursor = 0;
    for (game_room *room; (room = table_next(room_table(self), &cursor));) {
        stop_countdown(room);
        if (room->is_closing) {
            continue;
        }
        // A race whose runs are all over is with the store already.
        bool raced = room->race && room->race->finished_count == room->race->count;
        json_writer out = suspension_open(to);
        saved_room_write(&out, room, room->rounds_played + raced + 1);
        if (room->race && !raced) {
            race_write_saved(&out, room->race);
            race_free(room->race);
        }
        suspension_keep(to, &out);
    }
}

static bool resume(resumption *from) {
    if (!json_field(from->snapshot, "code")) {
        return false;
    }
    saved_race race = race_read_saved(from);
    game_room *room = saved_room_restore(from);
    race_restore(from, room, &race, on_standings);
    if (room) {
        room->rounds_played = (int32_t)message_long(from->snapshot, "round") - 1;
        room->phase = PHASE_PLAYING;
        if (!room->race) {
            return_to_lobby(room);
        }
        EACH_MEMBER (watcher, room->watchers) {
            watch_absence(watcher);
        }
        rounds_review(room, NULL);
    }
    return true;
}

static void free_all(lobby *self) {
    table *open = room_table(self);
    void **rooms = table_values(open);
    while (open->count > 0) {
        free_room(rooms[open->count - 1]);
    }
    free(rooms);
    room_free_tables(self);
}

const lobby_part rounds_part = {
    .on =
        {
            [PLAYER_WELCOMED] = on_presence,
            [PLAYER_DROPPED] = on_presence,
            [PLAYER_STALLED] = catch_up_if_here,
            [PLAYER_RENAMED] = on_renamed,
            [PLAYER_PLAYS_ALONE] = on_plays_alone,
            [PLAYER_LEAVES] = rounds_leave,
        },
    .disconnected = onlookers_remove,
    .suspend = suspend,
    .resume = resume,
    .close = free_all,
};
