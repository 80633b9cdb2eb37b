// Messages that no honest client sends.
#include "tests/simulation/parts.h"

enum {
    NOISE_LENGTH_MAX = 60
};

static const char *const types[] = {"hello",     "play",     "move",    "resign", "rename",        "follow",
                                    "join_room", "set_room", "add_bot", "queue",  "create_room",   "ready",
                                    "progress",  "events",   "daily",   "erase",  "remove_player", "shrug"};
static const char *const first_keys[] = {"mode", "move", "name", "code", "seats", "playerId", "token"};
static const char *const second_keys[] = {"level", "rules", "board",  "seed",  "ply",  "atMs",    "runId",
                                          "game",  "limit", "period", "watch", "from", "strength"};
static const char *const values[] = {
    "null", "true",   "-1",      "0",          "3",      "1e300",      "0.5", "9007199254740991",
    "''",   "'a1a2'", "'daily'", "'campaign'", "[[],1]", "'\\u0000x'", "{}",  "{'colors':0}"};

// With no closing brace, it can never be an object.
static void send_noise(connection *link) {
    static const char alphabet[] = "{[]\":,\\ \t01-.etruflsnid";
    sent_request noise = {.id = NO_ID, .reply = "error"};
    for (size_t i = draw(link->sim, NOISE_LENGTH_MAX); i-- > 0;) {
        noise.text[i] = alphabet[draw(link->sim, sizeof alphabet - 1)];
    }
    wire_queue(link, &noise);
}

void garbage_send(connection *link) {
    simulation *sim = link->sim;
    tally("client", "garbage");
    if (one_in(sim, 4)) {
        send_noise(link);
        return;
    }
    // One draw a statement: compilers differ in the order of a call's arguments.
    const char *type = PICK(sim, types);
    const char *first_key = PICK(sim, first_keys);
    const char *first_value = PICK(sim, values);
    const char *second_key = PICK(sim, second_keys);
    wire_ask(link, type, NULL, ",'%s':%s,'%s':%s", first_key, first_value, second_key, PICK(sim, values));
}
