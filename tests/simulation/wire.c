// The network's part, and the check that each request is answered once, in order and in time.
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "tests/simulation/parts.h"

enum {
    ANSWER_WITHIN_MS = 5000,
    ROUND_TRIP_MAX_MS = 400,
};

#define DIGEST_PRIME UINT64_C(0x100000001b3)

static void trace(const connection *link, const char *what, const char *text, size_t length) {
    if (link->sim->trace) {
        printf("step %" PRId64 " at %" PRId64 " ms: %td.%td (%s) %s %.*s\n", link->sim->step,
               link->sim->now_ms, link->owner - link->sim->people, link - link->owner->connections,
               link->player ? link->player->id : "", what, (int)length, text);
    }
}

static void tally_answer(const sent_request *asked) {
    cJSON *request = cJSON_Parse(asked->text);
    tally("answered", text_of(request, "type"));
    cJSON_Delete(request);
}

static void match_reply(connection *link, const char *type, const cJSON *message) {
    int64_t id = number_of(message, "id", NO_ID);
    bool refused = text_equal(type, "error");
    bool awaited = link->unanswered && link->asked.id == id;
    tally(refused ? "refused" : "heard", refused ? text_of(message, "code") : type);
    if (id == NO_ID && !(refused && awaited)) {
        link->dismissed |= refused;
        return;
    }
    REQUIRE(awaited, "Request %" PRId64 " was answered twice or out of order, by %s", id, type);
    link->unanswered = false;
    if (!refused && link->asked.reply) {
        REQUIRE(text_equal(type, link->asked.reply), "%s was answered by %s", link->asked.text, type);
        tally_answer(&link->asked);
    }
}

static void on_send(void *socket, const char *text, size_t length) {
    connection *link = socket;
    if (link->closed) {
        return;
    }
    trace(link, "hears", text, length);
    for (size_t i = 0; i < length; i++) {
        link->sim->digest = (link->sim->digest ^ (unsigned char)text[i]) * DIGEST_PRIME;
    }
    secrets_check_text(link->sim, text, length);
    cJSON *message = cJSON_ParseWithLength(text, length);
    REQUIRE(cJSON_IsObject(message), "This is no message: %.*s", (int)length, text);
    const char *type = text_of(message, "type");
    match_reply(link, type, message);
    ledger_hear(link, type, message);
    secrets_check_view(link, type, message);
    people_hear(link, type, message);
    cJSON_Delete(message);
}

static void on_close(void *socket, uint16_t code) {
    (void)code;
    ((connection *)socket)->closed = true;
}

static void on_hold(void *socket, bool held) {
    ((connection *)socket)->held = held;
}

// Each connection has one round trip, given when it is made.
static void on_measure(void *socket) {
    (void)socket;
}

void wire_fill_host(lobby_host *host) {
    host->send = on_send;
    host->close = on_close;
    host->hold = on_hold;
    host->measure_round_trip = on_measure;
}

void wire_connect(simulation *sim, person *owner, connection *slot) {
    char address[WORD_SIZE];
    (void)snprintf(address, sizeof address, "127.0.0.%td", 1 + (owner - sim->people));
    *slot = (connection){.sim = sim, .owner = owner};
    payer *who = payer_open(sim->budget, address);
    slot->client = lobby_connect(sim->lobby, slot, who);
    payer_release(who);
    lobby_round_trip(slot->client, draw(sim, ROUND_TRIP_MAX_MS));
}

void wire_drop(connection *link) {
    if (link->client) {
        trace(link, "is gone", "", 0);
        link->closed = true;
        lobby_disconnect(link->client);
        link->client = NULL;
    }
}

void wire_drop_all(simulation *sim) {
    for (person *who = sim->people; who < sim->people + PEOPLE_COUNT; who++) {
        for (size_t i = 0; i < CONNECTIONS_EACH; i++) {
            wire_drop(&who->connections[i]);
        }
    }
}

void wire_queue(connection *link, const sent_request *request) {
    if (link->waiting_count < PIPELINE_MAX) {
        link->waiting[link->waiting_count++] = *request;
    }
}

void wire_ask(connection *link, const char *type, const char *reply, const char *fields, ...) {
    char rest[REQUEST_SIZE - WORD_SIZE];
    va_list arguments;
    va_start(arguments, fields);
    (void)vsnprintf(rest, sizeof rest, fields, arguments);
    va_end(arguments);
    sent_request request = {.id = link->sim->next_request_id++, .reply = reply};
    (void)snprintf(request.text, sizeof request.text, "{'type':'%.20s','id':%" PRId64 "%s}", type, request.id,
                   rest);
    for (char *quote = request.text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    wire_queue(link, &request);
}

static void hand_over(connection *link) {
    REQUIRE(!link->unanswered, "%s was never answered", link->asked.text);
    link->asked = link->waiting[0];
    memmove(link->waiting, link->waiting + 1, --link->waiting_count * sizeof *link->waiting);
    link->asked_at_ms = link->sim->now_ms;
    link->unanswered = true;
    if (link->player && strstr(link->asked.text, "\"erase\"")) {
        link->player->asked_to_erase = true;
    }
    trace(link, "says", link->asked.text, strlen(link->asked.text));
    lobby_receive(link->client, link->asked.text, strlen(link->asked.text));
}

static void pump(connection *link) {
    while (!link->closed && !link->held && link->waiting_count > 0) {
        hand_over(link);
    }
    if (link->closed) {
        wire_drop(link);
        return;
    }
    REQUIRE(!link->dismissed, "An error answered no request, and the connection stayed open");
    REQUIRE(link->held || !link->unanswered, "%s was never answered", link->asked.text);
    // These cannot be taken back, so they wait for the store's word.
    bool irrevocable =
        strstr(link->asked.text, "\"type\":\"erase\"") || strstr(link->asked.text, "\"create_tournament\"");
    REQUIRE(!link->held || irrevocable || link->sim->now_ms - link->asked_at_ms <= ANSWER_WITHIN_MS,
            "%s held its connection too long", link->asked.text);
}

void wire_pump(simulation *sim) {
    for (person *who = sim->people; who < sim->people + PEOPLE_COUNT; who++) {
        for (size_t i = 0; i < CONNECTIONS_EACH; i++) {
            if (who->connections[i].client) {
                pump(&who->connections[i]);
            }
        }
    }
}
