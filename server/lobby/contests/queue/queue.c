#include "server/lobby/contests/queue/queue.h"

#include <stdlib.h>

#include "common/games/games.h"
#include "common/protocol/setup_reader.h"
#include "server/lobby/contests/queue/duel.h"
#include "server/lobby/contests/queue/waits.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/rounds.h"
#include "server/lobby/session/errand.h"

// Any two within the first gap are paired at once, so the queue stays a few dozen long and a scan is cheap.
enum {
    FIRST_GAP = 100,
    GAP_PER_SECOND = 50,
    SEARCH_INTERVAL_MS = 1000,
};

typedef struct queue_ticket {
    challenger who;
    int64_t since_ms;
    list_link link;
    timer search;
} queue_ticket;

typedef struct queue_errand {
    errand task;
    const game_mode *mode;
} queue_errand;

extern const lobby_part queue_part;

static list *tickets_of(const lobby *self) {
    return lobby_state(self, &queue_part);
}

static queue_ticket *ticket_of(const lobby_player *player) {
    for (list_link *link = tickets_of(player->lobby)->first; link; link = link->next) {
        if (CONTAINER_OF(link, queue_ticket, link)->who.player == player) {
            return CONTAINER_OF(link, queue_ticket, link);
        }
    }
    return NULL;
}

static void leave(lobby_player *player) {
    queue_ticket *ticket = ticket_of(player);
    if (ticket) {
        timer_cancel(&player->lobby->timers, &ticket->search);
        list_remove(tickets_of(player->lobby), &ticket->link);
        player->lobby->counts.queued--;
        free(ticket);
    }
}

static bool is_among_bots(const challenger *who) {
    return player_is_among_bots(&who->player->record);
}

static queue_ticket *nearest_rival(const queue_ticket *ticket) {
    lobby *self = ticket->who.player->lobby;
    queue_ticket *nearest = NULL;
    int64_t nearest_gap = INT64_MAX;
    for (list_link *link = tickets_of(self)->first; link; link = link->next) {
        queue_ticket *other = CONTAINER_OF(link, queue_ticket, link);
        int64_t gap = llabs(other->who.duelist.rating.rating - ticket->who.duelist.rating.rating);
        int64_t waited_ms = lobby_now_ms(self) - min_i64(ticket->since_ms, other->since_ms);
        if (other != ticket && other->who.mode == ticket->who.mode &&
            is_among_bots(&other->who) == is_among_bots(&ticket->who) && gap < nearest_gap &&
            gap <= FIRST_GAP + GAP_PER_SECOND * waited_ms / 1000) {
            nearest = other;
            nearest_gap = gap;
        }
    }
    return nearest;
}

static void search(timer *alarm) {
    queue_ticket *ticket = CONTAINER_OF(alarm, queue_ticket, search);
    queue_ticket *rival = nearest_rival(ticket);
    if (!rival) {
        lobby_after(ticket->who.player->lobby, alarm, SEARCH_INTERVAL_MS, search);
        return;
    }
    bool is_later = ticket->since_ms >= rival->since_ms;
    duel_open(is_later ? &rival->who : &ticket->who, is_later ? &ticket->who : &rival->who);
    leave(rival->who.player);
    leave(ticket->who.player);
}

static bool finish_request(errand *task) {
    lobby_request request = errand_request(task);
    if (!runs_may_start(&request)) {
        return true;
    }
    const store_duelist *duelist = &task->job.duelist;
    const game_mode *mode = CONTAINER_OF(task, queue_errand, task)->mode;
    json_writer out = lobby_message(request.lobby, "queued", request.id);
    json_string_field(&out, FIELD(game), duelist->game->id);
    json_string_field(&out, FIELD(mode), mode->id);
    json_int_field(&out, FIELD(rating), duelist->rating.rating);
    json_bool_field(&out, FIELD(provisional), duelist->rating.provisional);
    client_send(request.client, &out);
    rounds_leave(request.player);
    queue_ticket *ticket = system_allocate(sizeof *ticket);
    *ticket =
        (queue_ticket){.who = {request.player, mode, *duelist}, .since_ms = lobby_now_ms(request.lobby)};
    request.lobby->counts.queued++;
    list_append(tickets_of(request.lobby), &ticket->link);
    player_announce(request.player, PLAYER_JOINS);
    search(&ticket->search);
    return true;
}

static void on_queue(lobby_request *request) {
    const game_def *game = NULL;
    const game_mode *mode = NULL;
    setup_read_mode(request->message, &game, &mode, &request->fault);
    if (request_is_malformed(request) || request_fails(request, room_check_mode(mode)) ||
        !runs_may_start(request) || !waits_allow(request)) {
        return;
    }
    queue_errand *asking = system_allocate(sizeof *asking);
    errand *task = &asking->task;
    asking->mode = mode;
    errand_prepare(task, request, STORE_READ_DUELIST, finish_request);
    task->job.duelist = (store_duelist){.game = game, .at_ms = lobby_unix_ms(request->lobby)};
    text_copy(task->job.duelist.player_id, ID_SIZE, request->player->record.id);
    errand_start(task);
}

static int64_t people_searching(const list *tickets, const game_mode *mode) {
    int64_t count = 0;
    for (list_link *link = tickets->first; link; link = link->next) {
        const challenger *who = &CONTAINER_OF(link, queue_ticket, link)->who;
        count += who->mode == mode && !is_among_bots(who);
    }
    return count;
}

void queue_write_searching(json_writer *out, const lobby *self) {
    const list *tickets = tickets_of(self);
    json_open_field(out, FIELD(searching), '[');
    for (size_t i = 0; i < game_count; i++) {
        for (const game_mode *mode = games[i]->modes; mode < games[i]->modes + games[i]->mode_count; mode++) {
            int64_t count = people_searching(tickets, mode);
            if (count > 0) {
                json_open(out, '{');
                json_string_field(out, FIELD(game), games[i]->id);
                json_string_field(out, FIELD(mode), mode->id);
                json_int_field(out, FIELD(count), count);
                json_close(out, '}');
            }
        }
    }
    json_close(out, ']');
}

static player_claim claim(const lobby_player *player) {
    return ticket_of(player) ? CLAIM_BUSY : CLAIM_NONE;
}

const lobby_part queue_part = {
    .requests = {{"queue", on_queue}},
    .state_size = sizeof(list),
    .on = {[PLAYER_DETACHED] = leave, [PLAYER_LEAVES] = leave},
    .claim = claim,
    .room_policy = &duel_policy,
};
