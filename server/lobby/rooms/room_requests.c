#include "server/lobby/rooms/room_requests.h"

#include "common/engine/house.h"
#include "common/engine/rules.h"
#include "common/games/games.h"
#include "common/protocol/request_reader.h"
#include "server/lobby/contests/queue.h"
#include "server/lobby/play/results.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/house_bots.h"
#include "server/lobby/rooms/race.h"
#include "server/lobby/rooms/room_messages.h"

error_cause rooms_plan(const lobby *self, const play_request *play, room_terms *terms) {
    if (play->mode->kind == MODE_DAILY || play->mode->kind == MODE_TUTORIAL) {
        return (error_cause){.reason = ERROR_PLAYED_ALONE};
    }
    game_run planned;
    error_cause cause =
        solo_plan_run(play, &(solo_context){.campaign = lobby_campaign(self, play->game)}, &planned);
    *terms = (room_terms){
        .setup = planned.setup,
        .description = planned.description,
        .fixed_seed = play->seed != NULL,
        .changes = play->rules ? *play->rules : rules_no_changes(),
    };
    return cause;
}

// Refuses the request if a room cannot have what it asks for.
static bool accept_terms(const lobby_request *request, const play_request *play, room_terms *terms) {
    return !request_is_malformed(request) && play->mode &&
           !request_fails(request, rooms_plan(request->lobby, play, terms));
}

static size_t read_seats(lobby_request *request, size_t taken, size_t absent) {
    return (size_t)json_read_int(request->message, "seats", max_i64(SEATS_MIN, (int64_t)taken), SEATS_MAX,
                                 (int64_t)absent, &request->fault);
}

// Refuses the request if there may be no more rooms, or none from its address.
static bool may_create(const lobby_request *request) {
    lobby *self = request->lobby;
    if (self->rooms.count >= self->options.max_rooms) {
        request_refuse(request, ERROR_ROOMS_FULL);
        return false;
    }
    return request_takes_one(request, LIMIT_ROOMS);
}

void rooms_on_create(lobby_request *request) {
    play_message play;
    request_read_play(request->message, &play, &request->fault);
    play.request.board = NULL;
    size_t seats = read_seats(request, 0, SEATS_MIN);
    room_terms terms;
    if (accept_terms(request, &play.request, &terms) && runs_may_start(request) && may_create(request)) {
        room_leave(request->player);
        game_room *room = room_create(request->lobby, &terms, seats, NULL);
        room_admit(room, request->player, false);
        room_changed(room, request);
    }
}

static bool was_removed(const game_room *room, const lobby_player *player) {
    for (size_t i = 0; i < REMOVED_REMEMBERED; i++) {
        if (text_equal(room->removed[i], player->record.id)) {
            return true;
        }
    }
    return false;
}

static error_code why_no_place(const game_room *room, const lobby_player *player, bool watching) {
    if (watching) {
        bool hosting_alone = player->member && room_host(room) == player->member && room_people(room) == 1;
        if (hosting_alone) {
            return ERROR_LAST_SEATED;
        }
        return room->watchers.count >= WATCHERS_MAX ? ERROR_WATCHERS_FULL : ERROR_NONE;
    }
    if (was_removed(room, player)) {
        return ERROR_REMOVED;
    }
    if (room->phase != PHASE_LOBBY) {
        return ERROR_RACE_UNDER_WAY;
    }
    return room->players.count >= room->seats ? ERROR_NO_SEAT : ERROR_NONE;
}

static void enter(const lobby_request *request, game_room *room, bool watching) {
    lobby_player *player = request->player;
    if (player->member && player->member->room == room) {
        room_release(player->member);
    } else {
        room_leave(player);
    }
    room_member *member = room_admit(room, player, watching);
    bool under_way = room->phase != PHASE_LOBBY;
    room_changed(room, request);
    if (under_way) {
        room_catch_up(member);
    }
}

void rooms_on_join(lobby_request *request) {
    const char *code = json_require_string(request->message, "code", &request->fault);
    bool watching = json_read_bool(request->message, "watch", &request->fault);
    if (request_is_malformed(request) || !request_takes_one(request, LIMIT_ROOM_GUESSES)) {
        return;
    }
    game_room *room = room_find(request->lobby, code);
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
    } else if (why_no_place(room, request->player, watching)) {
        request_refuse(request, why_no_place(room, request->player, watching));
    } else {
        enter(request, room, watching);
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

void rooms_on_ready(lobby_request *request) {
    bool ready =
        !json_field(request->message, "ready") || json_read_bool(request->message, "ready", &request->fault);
    room_member *member = request->player->member;
    if (member && member->watching) {
        json_fail(&request->fault, "a watcher has no seat to be ready in");
    }
    game_room *room = request_is_malformed(request) ? NULL : lobby_of(request);
    if (room && runs_may_start(request)) {
        request->player->member->ready = ready;
        room_changed(room, request);
    }
}

void rooms_on_leave(lobby_request *request) {
    lobby_player *player = request->player;
    bool racing = player->run && player->run->racer;
    room_send_left(player, request->id, "asked");
    queue_leave(player);
    room_leave(player);
    if (racing) {
        results_owe(request, OWED_TURN);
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
static play_request read_new_terms(lobby_request *request, const room_terms *terms) {
    const cJSON *message = request->message;
    const char *game = json_read_string(message, "game", &request->fault);
    const char *mode = json_read_string(message, "mode", &request->fault);
    play_request play = {.game = game ? games_find(game) : terms->setup.game};
    bool same_game = play.game == terms->setup.game;
    if (play.game) {
        play.mode = same_game && !mode ? terms->setup.mode : games_find_mode(play.game, mode);
    }
    if (!play.mode) {
        json_fail(&request->fault, "there is no such game or mode");
    }
    bool same_mode = play.mode == terms->setup.mode;
    play.level = (int32_t)json_read_int(message, "level", 1, INT32_MAX, same_mode ? terms->setup.level : 0,
                                        &request->fault);
    play.seed = terms->fixed_seed ? &terms->setup.seed : NULL;
    play.rules = same_mode ? &terms->changes : NULL;
    return play;
}

void rooms_on_set(lobby_request *request) {
    game_room *room = hosted_by(request);
    if (!room) {
        return;
    }
    play_request play = read_new_terms(request, &room->terms);
    size_t seats = read_seats(request, room->players.count, room->seats);
    room_terms terms;
    if (accept_terms(request, &play, &terms)) {
        bool same =
            terms.setup.mode == room->terms.setup.mode && terms.setup.level == room->terms.setup.level;
        EACH_MEMBER (member, room->players) {
            member->ready &= same;
        }
        room->terms = terms;
        room->seats = seats;
        room_changed(room, request);
    }
}

static bot_strength read_strength(lobby_request *request) {
    const char *name = json_read_string(request->message, "strength", &request->fault);
    for (int strength = 0; name && strength < BOT_STRENGTH_COUNT; strength++) {
        if (text_equal(name, house_name((bot_strength)strength))) {
            return (bot_strength)strength;
        }
    }
    if (name) {
        json_fail(&request->fault, "\"strength\" must be simple, medium or strong");
    }
    return BOT_MEDIUM;
}

void rooms_on_add_bot(lobby_request *request) {
    bot_strength strength = read_strength(request);
    game_room *room = request_is_malformed(request) ? NULL : hosted_by(request);
    if (room && room->players.count == SEATS_MAX) {
        request_refuse(request, ERROR_ROOM_FULL);
    } else if (room && request_is_within(request, LIMIT_BOTS)) {
        room->seats += room->players.count == room->seats;
        house_bots_seat(room, strength);
        room_changed(room, request);
    }
}

void rooms_on_remove_player(lobby_request *request) {
    const char *id = json_require_string(request->message, "playerId", &request->fault);
    game_room *room = request_is_malformed(request) ? NULL : hosted_by(request);
    if (!room) {
        return;
    }
    lobby_player *player = player_find(request->lobby, id);
    if (!player || player == request->player || !player->member || player->member->room != room) {
        request_fails(request, error_invalid("nobody else in the room has that \"playerId\""));
        return;
    }
    if (!player->record.house) {
        text_copy(room->removed[room->removed_count++ % REMOVED_REMEMBERED], ID_SIZE, id);
    }
    room_send_left(player, NO_REQUEST_ID, "removed");
    player_forget_standings(player);
    room_release(player->member);
    room_changed(room, request);
}

void rooms_on_start_race(lobby_request *request) {
    room_member *member = request->player->member;
    game_room *room = member && member->ready && member->room->open_start ? member->room : hosted_by(request);
    if (!member || !room || !runs_may_start(request)) {
        return;
    }
    if (room_ready_count(room, member) < SEATS_MIN) {
        request_refuse(request, ERROR_NOBODY_READY);
        return;
    }
    member->ready = true;
    room_bench_unready(room);
    room_changed(room, request);
}

void rooms_on_end_race(lobby_request *request) {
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
