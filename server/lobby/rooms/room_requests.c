// The requests that make, join and run rooms. `leave` is in tournaments/entering.c.
#include "common/engine/house.h"
#include "common/engine/rules.h"
#include "common/games/games.h"
#include "common/protocol/request_reader.h"
#include "common/protocol/setup_reader.h"
#include "server/lobby/rooms/house_bots.h"
#include "server/lobby/rooms/race.h"
#include "server/lobby/rooms/room_messages.h"
#include "server/lobby/rooms/rounds.h"

// What a host chooses.
typedef struct room_choice {
    room_terms terms;
    size_t seats;
    bool is_public;
} room_choice;

static int32_t read_best_of(lobby_request *request, int32_t absent) {
    json_fault fault = {0};
    int64_t best_of = json_read_int(request->message, FIELD(bestOf), 1, BEST_OF_MAX, absent, &fault);
    if (json_failed(&fault) || best_of % 2 == 0) {
        json_fail(&request->fault, "\"bestOf\" must be 1, 3 or 5");
    }
    return (int32_t)best_of;
}

// Changes `choice` as the request asks, for a room with that many seated; or refuses the request.
static bool accept_choice(lobby_request *request, const play_request *play, size_t seated,
                          room_choice *choice) {
    const cJSON *message = request->message;
    size_t seats = (size_t)json_read_int(message, FIELD(seats), max_i64(SEATS_MIN, (int64_t)seated),
                                         SEATS_MAX, 0, &request->fault);
    int32_t best_of = read_best_of(request, choice->terms.best_of);
    if (json_field(message, FIELD(public))) {
        choice->is_public = json_read_bool(message, FIELD(public), &request->fault);
    }
    if (request_is_malformed(request) || !play->mode ||
        request_fails(request, room_plan(request->lobby, play, &choice->terms))) {
        return false;
    }
    size_t seats_max = room_seats_max(&choice->terms);
    if (seated > seats_max) {
        request_refuse(request, ERROR_BATTLE_FOR_TWO);
        return false;
    }
    choice->terms.best_of = best_of;
    choice->seats = seats ? seats : (size_t)min_i64((int64_t)choice->seats, (int64_t)seats_max);
    return !request_fails(request, error_invalid(seats > seats_max ? "a battle has 2 seats" : NULL));
}

// Refuses the request if there may be no more rooms, or none from its address.
static bool may_create(const lobby_request *request) {
    lobby *self = request->lobby;
    if (self->counts.rooms >= self->options.max_rooms) {
        request_refuse(request, ERROR_ROOMS_FULL);
        return false;
    }
    return request_takes_one(request, LIMIT_ROOMS);
}

static void on_create(lobby_request *request) {
    play_message play;
    request_read_play(request->message, &play, &request->fault);
    play.request.board = NULL;
    play.request.rules_version = 0;
    room_choice choice = {.terms.best_of = 1, .seats = SEATS_MIN};
    if (accept_choice(request, &play.request, 0, &choice) && runs_may_start(request) && may_create(request)) {
        rounds_leave(request->player);
        game_room *room = room_create(request->lobby, &choice.terms, choice.seats, NULL, NULL);
        room->is_public = choice.is_public;
        room_admit(room, request->player, false);
        rounds_review(room, request);
        player_announce(request->player, PLAYER_JOINS);
    }
}

static error_code why_no_place(const game_room *room, const lobby_player *player, bool watching) {
    if (watching) {
        bool hosting_alone = player->member && room_host(room) == player->member && room_people(room) == 1;
        if (hosting_alone) {
            return ERROR_LAST_SEATED;
        }
        return room->watchers.count >= WATCHERS_MAX ? ERROR_WATCHERS_FULL : ERROR_NONE;
    }
    if (room_has_removed(room, player)) {
        return ERROR_REMOVED;
    }
    if (room->phase != PHASE_LOBBY) {
        return ERROR_RACE_UNDER_WAY;
    }
    return room->players.count >= room->seats ? ERROR_NO_SEAT : ERROR_NONE;
}

static void enter(const lobby_request *request, game_room *room, bool watching, bool by_watch_code) {
    lobby_player *player = request->player;
    if (player->member && player->member->room == room) {
        room_release(player->member);
    } else {
        rounds_leave(player);
    }
    room_member *member = room_admit(room, player, watching);
    member->by_watch_code = by_watch_code;
    bool under_way = room->phase != PHASE_LOBBY;
    rounds_review(room, request);
    if (under_way) {
        rounds_catch_up(member);
    }
    player_announce(player, PLAYER_JOINS);
}

static void on_join(lobby_request *request) {
    const char *code = json_require_string(request->message, FIELD(code), &request->fault);
    bool watching = json_read_bool(request->message, FIELD(watch), &request->fault);
    if (request_is_malformed(request) || !request_takes_one(request, LIMIT_ROOM_GUESSES)) {
        return;
    }
    bool by_watch_code = false;
    game_room *room = room_find(request->lobby, code, &by_watch_code);
    if (room) {
        payer_charge(request->client->payer, LIMIT_ROOM_GUESSES, -1);
    }
    const room_member *member = request->player->member;
    if (room && member && member->room == room && member->watching == watching) {
        room_reply_state(room, request);
    } else if (player_is_busy(request->player)) {
        request_refuse(request, ERROR_BUSY);
    } else if (!room) {
        request_refuse(request, ERROR_NO_ROOM);
    } else if (by_watch_code && !watching) {
        request_refuse(request, ERROR_NO_SEAT);
    } else if (why_no_place(room, request->player, watching)) {
        request_refuse(request, why_no_place(room, request->player, watching));
    } else {
        enter(request, room, watching, by_watch_code);
    }
}

// The room whose lobby the player is in; else it refuses the request.
static game_room *lobby_of(const lobby_request *request) {
    const room_member *member = request->player->member;
    if (!member) {
        request_refuse(request, ERROR_NOT_IN_ROOM);
    } else if (member->room->phase != PHASE_LOBBY) {
        request_refuse(request, ERROR_RACE_NOT_OVER);
    } else {
        return member->room;
    }
    return NULL;
}

static void on_ready(lobby_request *request) {
    bool ready = !json_field(request->message, FIELD(ready)) ||
                 json_read_bool(request->message, FIELD(ready), &request->fault);
    room_member *member = request->player->member;
    if (member && member->watching) {
        json_fail(&request->fault, "a watcher has no seat to be ready in");
    }
    game_room *room = request_is_malformed(request) ? NULL : lobby_of(request);
    if (room && runs_may_start(request) && (!ready || !room->policy || room->policy->may_be_ready(request))) {
        room_set_ready(request->player->member, ready);
        room->on_break |= !ready;
        rounds_review(room, request);
    }
}

// The room whose lobby the player hosts; else it refuses the request.
static game_room *hosted_by(const lobby_request *request) {
    const room_member *member = request->player->member;
    if (member && room_host(member->room) != member) {
        request_refuse(request, ERROR_NOT_HOST);
        return NULL;
    }
    return lobby_of(request);
}

// Whatever the request leaves out stays as it is, as far as it still applies.
static play_request read_new_terms(lobby_request *request, const room_terms *terms, game_rules *changes) {
    const cJSON *message = request->message;
    const char *game = json_read_string(message, FIELD(game), &request->fault);
    const char *mode = json_read_string(message, FIELD(mode), &request->fault);
    play_request play = {.game = game ? games_find(game) : terms->setup.game};
    bool same_game = play.game == terms->setup.game;
    if (play.game) {
        play.mode = same_game && !mode ? terms->setup.mode : games_find_mode(play.game, mode);
    }
    if (!play.mode) {
        json_fail(&request->fault, "there is no such game or mode");
    }
    bool same_mode = play.mode == terms->setup.mode;
    play.level = (int32_t)json_read_int(message, FIELD(level), 1, INT32_MAX,
                                        same_mode ? terms->setup.level : 0, &request->fault);
    play.seed = terms->fixed_seed ? &terms->setup.seed : NULL;
    const cJSON *rules = json_read_object(message, FIELD(rules), &request->fault);
    *changes = same_mode && !rules ? terms->changes : rules_no_changes();
    if (rules && play.game) {
        setup_read_rules(rules, play.game, changes, &request->fault);
    }
    play.rules = changes;
    return play;
}

static void on_set(lobby_request *request) {
    game_room *room = hosted_by(request);
    if (!room) {
        return;
    }
    game_rules changes;
    play_request play = read_new_terms(request, &room->terms, &changes);
    room_choice choice = {room->terms, room->seats, room->is_public};
    if (accept_choice(request, &play, room->players.count, &choice)) {
        room_set_terms(room, &choice.terms, choice.seats);
        room->is_public = choice.is_public;
        rounds_review(room, request);
    }
}

static bot_strength read_strength(lobby_request *request) {
    const char *name = json_read_string(request->message, FIELD(strength), &request->fault);
    bot_strength strength = name ? house_named(name) : BOT_MEDIUM;
    if (strength == BOT_STRENGTH_COUNT) {
        json_fail(&request->fault, "\"strength\" must be simple, medium or strong");
    }
    return strength;
}

static void on_add_bot(lobby_request *request) {
    bot_strength strength = read_strength(request);
    game_room *room = request_is_malformed(request) ? NULL : hosted_by(request);
    if (room && room->players.count == room_seats_max(&room->terms)) {
        request_refuse(request, room->players.count == SEATS_MAX ? ERROR_ROOM_FULL : ERROR_BATTLE_FOR_TWO);
    } else if (room && request_is_within(request, LIMIT_BOTS)) {
        house_bots_seat(room, strength);
        rounds_review(room, request);
    }
}

static void on_remove_player(lobby_request *request) {
    const char *id = json_require_string(request->message, FIELD(playerId), &request->fault);
    game_room *room = request_is_malformed(request) ? NULL : hosted_by(request);
    if (!room) {
        return;
    }
    lobby_player *player = player_find(request->lobby, id);
    if (!player || player == request->player || !player->member || player->member->room != room) {
        request_fails(request, error_invalid("nobody else in the room has that \"playerId\""));
        return;
    }
    room_send_left(player, NO_REQUEST_ID, "removed");
    player_forget(player, NEWS_STANDINGS);
    room_remove(player->member);
    rounds_review(room, request);
}

static void on_start_race(lobby_request *request) {
    room_member *member = request->player->member;
    game_room *room = member && member->ready && member->room->open_start ? member->room : hosted_by(request);
    if (!member || !room || !runs_may_start(request)) {
        return;
    }
    if (room_ready_count(room, member) < SEATS_MIN) {
        request_refuse(request, ERROR_NOBODY_READY);
        return;
    }
    room_set_ready(member, true);
    rounds_bench_unready(room);
    rounds_review(room, request);
}

static void on_end_race(lobby_request *request) {
    const room_member *member = request->player->member;
    room_race *race = member ? member->room->race : NULL;
    if (!member) {
        request_refuse(request, ERROR_NOT_IN_ROOM);
    } else if (room_host(member->room) != member) {
        request_refuse(request, ERROR_NOT_HOST);
    } else if (!race) {
        request_refuse(request, ERROR_NO_RACE);
    } else {
        room_reply_state(member->room, request);
        race_cut_short(race);
    }
}

const lobby_part room_requests_part = {
    .requests = {{"create_room", on_create},
                 {"join_room", on_join},
                 {"ready", on_ready},
                 {"set_room", on_set},
                 {"add_bot", on_add_bot},
                 {"remove_player", on_remove_player},
                 {"start_race", on_start_race},
                 {"end_race", on_end_race}},
};
