// The requests that enter, watch, leave and list tournaments. `leave` serves rooms and the queue too.
#include "server/lobby/play/results.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/room_messages.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/tournaments/access.h"
#include "server/lobby/tournaments/entrants.h"
#include "server/lobby/tournaments/following.h"

static bool has_company(const lobby_player *player) {
    return player->run && player->run->company.observer;
}

// Whether they are in a tournament's game, or in its room before or after one.
static bool is_in_tournament_game(const lobby_player *player) {
    if (!player->member) {
        return has_company(player);
    }
    EACH_PART (part, player->lobby) {
        if (part->tournament_policy && part->room_policy &&
            part->room_policy == player->member->room->policy) {
            return true;
        }
    }
    return false;
}

static bool is_in_room_or_queue(const lobby_player *player) {
    return player->member || (player_is_busy(player) && !player->run && !player->unannounced);
}

static void watch(lobby_request *request, const tournament_access *found) {
    tournament *self = found->tournament;
    lobby_client *client = request->client;
    const tournament_entrant *reader =
        request->player ? entrant_find(self, request->player->record.id) : NULL;
    bool has_place = entrant_is_listed(reader) || entrant_role(reader) != ROLE_NONE ||
                     client->following.tournament == self;
    if (!has_place && self->watchers.count >= TOURNAMENT_WATCHERS_MAX) {
        request_refuse(request, ERROR_AUDIENCE_FULL);
        return;
    }
    timer_cancel(&request->lobby->real_timers, &client->hello_due);
    following_begin(client, self, request->id);
}

static error_code why_closed(const tournament_access *found, const tournament_entrant *entrant) {
    const tournament *self = found->tournament;
    if (self->record.phase == TOURNAMENT_FINISHED) {
        return ERROR_TOURNAMENT_OVER;
    }
    if (entrant && entrant->record.state == ENTRY_REMOVED) {
        return ERROR_ENTRANT_REMOVED;
    }
    if (!found->is_member && !entrant_is_in(entrant)) {
        return ERROR_MEMBERS_ONLY;
    }
    if (entrant_is_listed(entrant)) {
        return ERROR_NONE;
    }
    if (self->record.is_locked && entrant_role(entrant) == ROLE_NONE) {
        return ERROR_ENTRY_LOCKED;
    }
    return self->total >= TOURNAMENT_ENTRANTS_MAX ? ERROR_TOURNAMENT_FULL : ERROR_NONE;
}

// Takes them out of any room or queue, and of any other tournament that is at hand.
static void make_way(lobby_player *player, const tournament *self) {
    const char *id = player->record.id;
    for (tournament_entrant *each = NULL; (each = entrants_next_of(player->lobby, id, each));) {
        if (each->tournament != self && tournament_is_at_hand(each->tournament)) {
            entrant_withdraw(each);
        }
    }
    player_announce(player, PLAYER_LEAVES);
}

static void enter(lobby_request *request, const tournament_access *found) {
    tournament *self = found->tournament;
    lobby_player *player = request->player;
    const tournament_entrant *earlier = entrant_find(self, player->record.id);
    bool is_playing_it =
        entrant_is_in(earlier) && self->record.phase == TOURNAMENT_PLAYING && is_in_tournament_game(player);
    bool makes_way = tournament_is_at_hand(self) && !is_playing_it;
    bool changes = !entrant_is_in(earlier) || found->name;
    error_code error = why_closed(found, earlier);
    if (error || (makes_way && has_company(player))) {
        request_refuse(request, error ? error : ERROR_BUSY);
        return;
    }
    if (changes && !access_may_store(request)) {
        return;
    }
    if (makes_way) {
        make_way(player, self);
    }
    if (changes) {
        entrant_enter(entrants_obtain(self, &player->record), found->name);
    }
    following_begin(request->client, self, request->id);
}

static void on_join(lobby_request *request) {
    json_require_string(request->message, FIELD(code), &request->fault);
    bool watching = json_read_bool(request->message, FIELD(watch), &request->fault);
    char name[NAME_SIZE];
    if (watching) {
        access_tournament(request, NULL, watch);
    } else if (!request->player) {
        request_refuse(request, ERROR_HELLO_FIRST);
    } else if (access_read_name(request, name_take, name)) {
        access_tournament(request, name, enter);
    }
}

// Null if it is a room or a queue that they leave, or nothing.
static tournament *left_by(const lobby_player *player) {
    const tournament_entrant *playing = entrants_playing(player->lobby, player->record.id, NULL);
    tournament *followed = player->client->following.tournament;
    if (playing && is_in_tournament_game(player)) {
        return playing->tournament;
    }
    if (is_in_room_or_queue(player)) {
        return NULL;
    }
    return followed || !playing ? followed : playing->tournament;
}

static void on_leave(lobby_request *request) {
    lobby_player *player = request->player;
    bool was_racing = has_company(player);
    tournament *self = left_by(player);
    tournament_entrant *entrant = self ? entrant_find(self, player->record.id) : NULL;
    if (self) {
        following_send_left(request->client, self, request->id, "asked");
    } else {
        room_send_left(player, request->id, "asked");
    }
    if (entrant && self->record.phase != TOURNAMENT_FINISHED) {
        entrant_withdraw(entrant);
        entrants_tidy(entrant);
    }
    player_announce(player, PLAYER_LEAVES);
    if (was_racing && player->unannounced) {
        results_owe(request, OWED_TURN);
    }
}

static bool finish_list(errand *task) {
    lobby_request request = errand_request(task);
    const store_tournament *found = &task->job.tournament;
    json_writer out = lobby_message(request.lobby, "tournaments", request.id);
    json_open_field(&out, FIELD(tournaments), '[');
    for (size_t i = 0; i < found->listed_count; i++) {
        tournament_write_listed(&out, &found->listed[i]);
    }
    json_close(&out, ']');
    client_send(request.client, &out);
    return true;
}

static void on_list(lobby_request *request) {
    errand *task = errand_create(request, STORE_LIST_TOURNAMENTS, finish_list);
    text_copy(task->job.tournament.player_id, ID_SIZE, request->player->record.id);
    errand_start(task);
}

const lobby_part entering_part = {
    .requests = {{"join_tournament", on_join}, {"leave", on_leave}, {"tournaments", on_list}},
};
