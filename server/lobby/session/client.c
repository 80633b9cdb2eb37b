#include "server/lobby/session/client.h"

#include "server/base/log.h"

enum {
    ROUND_TRIP_FRESH_MS = 5000
};

void client_send_closed(lobby_client *client, const json_writer *out) {
    if (out->overflowed) {
        log_error("a message was too long to send: %.40s", out->data);
    } else if (client) {
        client->lobby->host.send(client->socket, out->data, out->length);
    }
}

void client_send(lobby_client *client, json_writer *out) {
    json_close(out, '}');
    client_send_closed(client, out);
}

static void send_error(lobby_client *client, int64_t request_id, error_cause cause) {
    json_writer out = lobby_writer(client->lobby);
    client->lobby->counts.refusals[error_general(cause.reason)]++;
    message_error(&out, request_id, cause.reason, cause.detail);
    client_send(client, &out);
}

void client_refuse(lobby_client *client, int64_t request_id, error_code error) {
    send_error(client, request_id, (error_cause){.reason = error});
}

void client_hold(lobby_client *client, bool held) {
    client->holds += held ? 1 : -1;
    client->lobby->host.hold(client->socket, client->holds > 0);
}

// The longer of the last two, so that one lucky ping doesn't cost a player on an uneven line.
int64_t client_round_trip_ms(const lobby_client *client) {
    return client ? max_i64(client->round_trips_ms[0], client->round_trips_ms[1]) : 0;
}

void client_refresh_round_trip(lobby_client *client) {
    if (client && lobby_now_ms(client->lobby) >= client->measure_again_ms) {
        client->measure_again_ms = lobby_now_ms(client->lobby) + ROUND_TRIP_FRESH_MS;
        client->lobby->host.measure_round_trip(client->socket);
    }
}

void request_refuse(const lobby_request *request, error_code error) {
    client_refuse(request->client, request->id, error);
}

bool request_fails(const lobby_request *request, error_cause cause) {
    if (cause.reason) {
        send_error(request->client, request->id, cause);
    }
    return cause.reason;
}

bool request_is_malformed(const lobby_request *request) {
    return json_failed(&request->fault) && request_fails(request, error_invalid(request->fault.message));
}

bool request_is_within(const lobby_request *request, budget_limit limit) {
    return !request_fails(request, (error_cause){.reason = payer_excess(request->client->payer, limit)});
}

bool request_takes_one(const lobby_request *request, budget_limit limit) {
    bool allowed = request_is_within(request, limit);
    if (allowed) {
        payer_charge(request->client->payer, limit, 1);
    }
    return allowed;
}

void request_acknowledge(const lobby_request *request, const char *type) {
    json_writer out = lobby_message(request->lobby, type, request->id);
    client_send(request->client, &out);
}
