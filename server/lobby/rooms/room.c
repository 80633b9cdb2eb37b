#include "server/lobby/rooms/room.h"

#include <stdlib.h>

#include "common/engine/calendar.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/race.h"
#include "server/lobby/rooms/room_messages.h"
#include "server/lobby/session/codes.h"

enum {
    // Sending the link from a phone drops the host's socket.
    HOST_ABSENCE_MAX_MS = 15 * 60 * 1000,
    ABSENCE_MAX_MS = 30 * 1000,
    // How long anyone keeps others from racing. With the countdown it is under half a minute.
    HOLD_UP_MAX_MS = 25 * 1000,
};

game_room *room_create(lobby *self, const room_terms *terms, size_t seats, const char *code) {
    game_room *room = system_allocate(sizeof *room);
    room->lobby = self;
    room->terms = *terms;
    room->seats = seats;
    room->round = 1;
    text_copy(room->code, sizeof room->code, code ? code : "");
    while (!room->code[0] || table_get(&self->rooms, room->code)) {
        code_generate_spoken(self, room->code, sizeof room->code);
    }
    table_put(&self->rooms, room->code, room);
    return room;
}

game_room *room_find(lobby *self, const char *typed) {
    char code[ROOM_CODE_SIZE];
    return code_read_spoken(typed, code, sizeof code) ? table_get(&self->rooms, code) : NULL;
}

room_member *room_host(const game_room *room) {
    EACH_MEMBER (member, room->players) {
        if (!member->player->record.house && !room->paired) {
            return member;
        }
    }
    return NULL;
}

size_t room_people(const game_room *room) {
    size_t count = 0;
    EACH_MEMBER (member, room->players) {
        count += !member->player->record.house;
    }
    return count;
}

bool room_is_rated(const game_room *room) {
    if (room->race) {
        return room->race->rated;
    }
    return room->paired && (room->rated_duels < RATED_DUELS_A_DAY ||
                            room->rated_day != calendar_day(lobby_unix_ms(room->lobby)));
}

static list *list_of(const room_member *member) {
    return member->watching ? &member->room->watchers : &member->room->players;
}

room_member *room_admit(game_room *room, lobby_player *player, bool watching) {
    room_member *member = system_allocate(sizeof *member);
    member->room = room;
    member->player = player;
    member->watching = watching;
    player->member = member;
    list_append(list_of(member), &member->link);
    return member;
}

void room_release(room_member *member) {
    game_room *room = member->room;
    lobby_player *player = member->player;
    room->paired &= member->watching;
    timer_cancel(&room->lobby->timers, &member->absence);
    list_remove(list_of(member), &member->link);
    player->member = NULL;
    free(member);
    if (player->record.house) {
        player_free(player);
    }
}

static void release_all(list *members) {
    for (room_member *member = room_member_at(members->first), *next; member; member = next) {
        next = room_member_at(member->link.next);
        room_release(member);
    }
}

static void free_room(game_room *room) {
    release_all(&room->players);
    release_all(&room->watchers);
    timer_cancel(&room->lobby->timers, &room->countdown);
    timer_cancel(&room->lobby->timers, &room->impatience);
    room_drop_news(room);
    table_remove(&room->lobby->rooms, room->code);
    free(room);
}

void room_free_all(lobby *self) {
    size_t count = self->rooms.count;
    void **rooms = table_values(&self->rooms);
    for (size_t i = 0; i < count; i++) {
        free_room(rooms[i]);
    }
    free(rooms);
    table_free(&self->rooms);
}

static void depart(room_member *member);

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
    return min_i64(timer_is_set(&member->absence) ? member->absence.due_ms : kept_until_ms,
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

static bool is_ready(const room_member *member) {
    return member->ready || member->player->record.house;
}

size_t room_ready_count(const game_room *room, const room_member *also) {
    size_t count = 0;
    EACH_MEMBER (member, room->players) {
        count += is_ready(member) || member == also;
    }
    return count;
}

static bool is_everyone_ready(const game_room *room) {
    return room_ready_count(room, NULL) == room->players.count && room->players.count >= SEATS_MIN;
}

static void set_benched(room_member *member, bool benched) {
    list_remove(list_of(member), &member->link);
    member->watching = member->benched = benched;
    list_append(list_of(member), &member->link);
    watch_absence(member);
}

void room_bench_unready(game_room *room) {
    for (room_member *member = room_member_at(room->players.first), *next; member; member = next) {
        next = room_member_at(member->link.next);
        if (!is_ready(member)) {
            set_benched(member, true);
        }
    }
}

static void return_to_lobby(game_room *room) {
    timer_cancel(&room->lobby->timers, &room->countdown);
    room->phase = PHASE_LOBBY;
    for (room_member *member = room_member_at(room->watchers.first), *next; member; member = next) {
        next = room_member_at(member->link.next);
        if (member->benched && room->players.count < room->seats) {
            set_benched(member, false);
        }
    }
    EACH_MEMBER (member, room->players) {
        member->ready = false;
    }
}

static void on_impatience(timer *fired) {
    game_room *room = CONTAINER_OF(fired, game_room, impatience);
    room->open_start = true;
    room_changed(room, NULL);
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

static void on_countdown_ended(timer *fired) {
    game_room *room = CONTAINER_OF(fired, game_room, countdown);
    int64_t today = calendar_day(lobby_unix_ms(room->lobby));
    bool rated = room_is_rated(room);
    room->rated_duels = (room->rated_day == today ? room->rated_duels : 0) + rated;
    room->rated_day = today;
    room->phase = PHASE_PLAYING;
    lobby *self = room->lobby;
    payer *outer = lobby_work_for(self, player_payer(room_member_at(room->players.first)->player));
    race_start(room, rated);
    room_changed(room, NULL);
    lobby_worked(self, outer);
}

static void close_room(game_room *room) {
    EACH_MEMBER (watcher, room->watchers) {
        room_send_left(watcher->player, NO_REQUEST_ID, "closed");
    }
    free_room(room);
}

void room_changed(game_room *room, const lobby_request *cause) {
    if (room_people(room) == 0 && !room->race) {
        close_room(room);
        return;
    }
    if (room->phase == PHASE_COUNTDOWN && room->players.count < SEATS_MIN) {
        return_to_lobby(room);
    }
    bool counting_down = room->phase == PHASE_LOBBY && is_everyone_ready(room);
    if (counting_down) {
        room->phase = PHASE_COUNTDOWN;
        lobby_after(room->lobby, &room->countdown, COUNTDOWN_MS, on_countdown_ended);
    }
    EACH_MEMBER (member, room->players) {
        watch_absence(member);
    }
    watch_impatience(room);
    room_send_state(room, cause);
    if (counting_down) {
        room_send_countdown(room, NULL);
    }
}

void room_end_round(game_room *room) {
    room->round++;
    return_to_lobby(room);
    room_changed(room, NULL);
}

static void depart(room_member *member) {
    game_room *room = member->room;
    lobby_player *player = member->player;
    room_release(member);
    if (player->run && player->run->racer) {
        runs_stop(player->run, END_RESIGNED);
    }
    if (room->race) {
        race_review(room->race);
    }
    room_changed(room, NULL);
}

void room_leave(lobby_player *player) {
    if (player->member) {
        player_forget_standings(player);
        depart(player->member);
    }
}

void room_catch_up(const room_member *member) {
    if (member->room->phase == PHASE_COUNTDOWN) {
        room_send_countdown(member->room, member->player);
    } else if (member->room->race) {
        race_catch_up(member->room->race, member);
    }
}

void room_note_presence(lobby_player *player) {
    room_member *member = player->member;
    if (!member) {
        return;
    }
    // A race must not begin without someone who has only been ready in their absence.
    member->ready &= player->client || member->room->phase != PHASE_LOBBY;
    member->briefed = false;
    watch_absence(member);
    room_changed(member->room, NULL);
    if (player->client) {
        room_catch_up(member);
    }
}

void room_note_all_absent(game_room *room) {
    EACH_MEMBER (watcher, room->watchers) {
        watch_absence(watcher);
    }
    room_changed(room, NULL);
}

void room_note_solo_play(lobby_player *player) {
    if (player->member && player->member->ready && player->member->room->phase == PHASE_LOBBY) {
        player->member->ready = false;
        room_changed(player->member->room, NULL);
    }
}
