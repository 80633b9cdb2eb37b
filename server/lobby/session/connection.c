#include "server/lobby/session/connection.h"

#include <stdlib.h>

#include "common/protocol/plain_message.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/topics.h"

enum {
    HELLO_WITHIN_MS = 15000
};

static void on_hello_overdue(timer *fired) {
    connection_dismiss(CONTAINER_OF(fired, lobby_client, hello_due), ERROR_HELLO_FIRST, CLOSE_POLICY);
}

lobby_client *lobby_connect(lobby *self, void *socket, payer *who) {
    lobby_client *client = system_allocate(sizeof *client);
    client->lobby = self;
    client->socket = socket;
    client->payer = payer_hold(who);
    list_append(&self->clients, &client->link);
    lobby_after_real(self, &client->hello_due, HELLO_WITHIN_MS, on_hello_overdue);
    return client;
}

void lobby_mark_foreign(lobby_client *client) {
    client->is_foreign = true;
}

void lobby_round_trip(lobby_client *client, int64_t round_trip_ms) {
    client->round_trips_ms[1] = client->round_trips_ms[0];
    client->round_trips_ms[0] = round_trip_ms;
    EACH_PART (part, client->lobby) {
        if (part->answered) {
            part->answered(client);
        }
    }
}

lobby_player *connection_identify(lobby_client *client, const store_identity *found) {
    const lobby_player *earlier = player_find(client->lobby, found->player.id);
    if (earlier && earlier->client) {
        connection_dismiss(earlier->client, ERROR_REPLACED, CLOSE_REPLACED);
    }
    timer_cancel(&client->lobby->real_timers, &client->hello_due);
    client_refresh_round_trip(client);
    return player_attach(client, found);
}

static void let_go(lobby_client *client) {
    timer_cancel(&client->lobby->real_timers, &client->hello_due);
    errand_abandon(client);
    topic_leave(client);
    EACH_PART (part, client->lobby) {
        if (part->disconnected) {
            part->disconnected(client);
        }
    }
    if (client->player) {
        player_detach(client->player);
    }
}

void lobby_disconnect(lobby_client *client) {
    lobby_player *player = client->player;
    let_go(client);
    if (player && !client->lobby->stopping) {
        player_announce(player, PLAYER_DROPPED);
    }
    list_remove(&client->lobby->clients, &client->link);
    payer_release(client->payer);
    free(client);
}

void connection_dismiss(lobby_client *client, error_code code, uint16_t close_code) {
    if (code) {
        client_refuse(client, NO_REQUEST_ID, code);
    }
    let_go(client);
    client->lobby->host.close(client->socket, close_code);
}

// A tournament's big screen watches as nobody, and the console names its moderator in each request.
static bool needs_hello(const lobby_client *client, const char *type) {
    return !text_equal(type, "hello") && !text_equal(type, "join_tournament") &&
           !text_equal(type, "console") &&
           !((client->following.tournament || client->console) && text_equal(type, "ping"));
}

static void route(lobby_request *request, const char *type) {
    if (request->client->console && !text_equal(type, "console") && !text_equal(type, "ping")) {
        request_fails(request, error_invalid("this connection is a console's"));
        return;
    }
    if (!request->player && needs_hello(request->client, type)) {
        request_refuse(request, ERROR_HELLO_FIRST);
        return;
    }
    EACH_PART (part, request->lobby) {
        for (size_t i = 0; i < PART_REQUESTS_MAX && part->requests[i].type; i++) {
            if (text_equal(type, part->requests[i].type)) {
                part->requests[i].handle(request);
                return;
            }
        }
    }
    request_refuse(request, ERROR_UNKNOWN_TYPE);
}

static void open_envelope(lobby_request *request) {
    request->id = json_read_int(request->message, FIELD(id), 0, INT32_MAX, NO_REQUEST_ID, &request->fault);
    const char *type = json_require_string(request->message, FIELD(type), &request->fault);
    if (!request_is_within(request, LIMIT_LOOP) || !request_takes_one(request, LIMIT_MESSAGES)) {
        return;
    }
    if (!cJSON_IsObject(request->message)) {
        json_fail(&request->fault, "it must be an object");
        request_fails(request, (error_cause){ERROR_UNREADABLE, request->fault.message});
    } else if (!request_is_malformed(request)) {
        if (request->player) {
            player_heard_from(request->player, lobby_now_ms(request->lobby));
        }
        route(request, type);
    }
}

void connection_receive(lobby_client *client, const char *text, size_t length) {
    lobby_request request = {.lobby = client->lobby, .client = client, .player = client->player};
    plain_message room;
    const cJSON *plain = plain_message_read(&room, text, length);
    cJSON *parsed = plain ? NULL : json_parse_message(text, length, &request.fault);
    request.message = plain ? plain : parsed;
    open_envelope(&request);
    cJSON_Delete(parsed);
}
