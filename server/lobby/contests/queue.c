#include "server/lobby/contests/queue.h"

#include <stdlib.h>

#include "common/engine/calendar.h"
#include "common/protocol/setup_reader.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/room_requests.h"
#include "server/lobby/session/errand.h"

// Any two within the first gap are paired at once, so the queue stays a few dozen long and a scan is cheap.
enum {
    FIRST_GAP = 100,
    GAP_PER_SECOND = 50,
    SEARCH_INTERVAL_MS = 1000,
};

typedef struct queue_ticket {
    lobby_player *player;
    store_duelist duelist;
    int64_t since_ms;
    list_link link;
    timer search;
} queue_ticket;

void queue_leave(lobby_player *player) {
    queue_ticket *ticket = player->ticket;
    if (ticket) {
        timer_cancel(&player->lobby->timers, &ticket->search);
        list_remove(&player->lobby->queue, &ticket->link);
        player->ticket = NULL;
        free(ticket);
    }
}

static queue_ticket *nearest_rival(const queue_ticket *ticket) {
    lobby *self = ticket->player->lobby;
    queue_ticket *nearest = NULL;
    int64_t nearest_gap = INT64_MAX;
    for (list_link *link = self->queue.first; link; link = link->next) {
        queue_ticket *other = CONTAINER_OF(link, queue_ticket, link);
        int64_t gap = llabs(other->duelist.rating.rating - ticket->duelist.rating.rating);
        int64_t waited_ms = lobby_now_ms(self) - min_i64(ticket->since_ms, other->since_ms);
        if (other != ticket && other->duelist.game == ticket->duelist.game &&
            other->player->record.bot == ticket->player->record.bot && gap < nearest_gap &&
            gap <= FIRST_GAP + GAP_PER_SECOND * waited_ms / 1000) {
            nearest = other;
            nearest_gap = gap;
        }
    }
    return nearest;
}

static int32_t duels_against(const store_duelist *duelist, const char *opponent_id) {
    for (size_t i = 0; i < duelist->opponent_count; i++) {
        if (text_equal(duelist->opponents[i].id, opponent_id)) {
            return duelist->opponents[i].duels;
        }
    }
    return 0;
}

static void seat(game_room *room, queue_ticket *ticket) {
    room_member *member = room_admit(room, ticket->player, false);
    member->ready = true;
    member->rating = ticket->duelist.rating;
    queue_leave(ticket->player);
}

// 0 leaves it to the mode.
static int32_t duel_level(lobby *self, const game_def *game) {
    int64_t count = min_i64(game->duel_levels, lobby_campaign(self, game)->count);
    if (count == 0) {
        return 0;
    }
    uint32_t draw;
    lobby_random(self, &draw, sizeof draw);
    return 1 + (int32_t)(draw % count);
}

static void pair(queue_ticket *one, queue_ticket *other) {
    queue_ticket *later = one->since_ms >= other->since_ms ? one : other;
    queue_ticket *earlier = later == one ? other : one;
    const game_def *game = one->duelist.game;
    play_request duel = {
        .game = game, .mode = &game->modes[0], .level = duel_level(one->player->lobby, game)};
    room_terms terms;
    error_cause cause = rooms_plan(one->player->lobby, &duel, &terms);
    ENGINE_ASSERT(!cause.reason);
    game_room *room = room_create(one->player->lobby, &terms, SEATS_MIN, NULL);
    room->paired = true;
    room->rated_day = calendar_day(later->duelist.at_ms);
    room->rated_duels = duels_against(&later->duelist, earlier->player->record.id);
    seat(room, earlier);
    seat(room, later);
    room_changed(room, NULL);
}

static void search(timer *alarm) {
    queue_ticket *ticket = CONTAINER_OF(alarm, queue_ticket, search);
    queue_ticket *rival = nearest_rival(ticket);
    if (rival) {
        pair(ticket, rival);
    } else {
        lobby_after(ticket->player->lobby, alarm, SEARCH_INTERVAL_MS, search);
    }
}

static bool finish_request(errand *task) {
    lobby_request request = errand_request(task);
    if (!runs_may_start(&request)) {
        return true;
    }
    const store_duelist *duelist = &task->job.duelist;
    json_writer out = lobby_message(request.lobby, "queued", request.id);
    json_string_field(&out, "game", duelist->game->id);
    json_int_field(&out, "rating", duelist->rating.rating);
    json_bool_field(&out, "provisional", duelist->rating.provisional);
    client_send(request.client, &out);
    room_leave(request.player);
    queue_ticket *ticket = system_allocate(sizeof *ticket);
    *ticket = (queue_ticket){
        .player = request.player, .duelist = *duelist, .since_ms = lobby_now_ms(request.lobby)};
    request.player->ticket = ticket;
    list_append(&request.lobby->queue, &ticket->link);
    search(&ticket->search);
    return true;
}

void queue_on_request(lobby_request *request) {
    const game_def *game = setup_read_game(request->message, &request->fault);
    if (!request_is_malformed(request) && runs_may_start(request)) {
        errand *task = errand_create(request, STORE_READ_DUELIST, finish_request);
        task->job.duelist = (store_duelist){.game = game, .at_ms = lobby_unix_ms(request->lobby)};
        text_copy(task->job.duelist.player_id, ID_SIZE, request->player->record.id);
        errand_start(task);
    }
}
