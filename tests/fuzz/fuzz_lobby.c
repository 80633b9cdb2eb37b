// Four clients, the real lobby and a database in memory. All that the lobby sends is JSON with a type.
//
//   N{...}  client N (0 to 3) sends the rest of the line, connecting first if need be
//   -N      client N drops
//   +MS     that much time passes
//   ~MS     every client's round trip is measured as that
//   ?       storage fails, or works again
//   =       storage hangs, or works again
//   !MS     the server restarts, after that long
//   T       the server is in test mode, until it restarts
//
// $token, $recovery, $run and $hint are the client's own latest; $room and $player are anyone's.
#include <stdlib.h>

#include "server/lobby/session/context.h"
#include "tests/fuzz/support/fuzz.h"
#include "tests/unit/support/world.h"

enum {
    CLIENTS = 4,
    PASS_MAX_MS = 40 * 60 * 1000,
    ROUND_TRIP_MAX_MS = 60 * 1000,
};

typedef struct fuzz_client {
    visitor *who;
    char token[FUZZ_VALUE_SIZE];
    char recovery[FUZZ_VALUE_SIZE];
    char run[FUZZ_VALUE_SIZE];
    char hint[FUZZ_VALUE_SIZE];
} fuzz_client;

static struct known {
    fuzz_client clients[CLIENTS];
    char room[FUZZ_VALUE_SIZE];
    char player[FUZZ_VALUE_SIZE];
} known;

static void note(char value[FUZZ_VALUE_SIZE], const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(json_field(object, key));
    FUZZ_REQUIRE(!text || text_copy(value, FUZZ_VALUE_SIZE, text));
}

static void receive(void *socket, const char *text, size_t length) {
    cJSON *message = fuzz_require_json(text, length);
    const char *type = cJSON_GetStringValue(json_field(message, "type"));
    FUZZ_REQUIRE(type);
    for (fuzz_client *client = known.clients; client < known.clients + CLIENTS; client++) {
        if (client->who == socket && !text_equal(type, "rival")) {
            note(client->token, message, "token");
            note(client->recovery, message, "recoveryCode");
            note(client->run, message, "runId");
            note(client->hint, json_field(message, "state"), "hint");
        }
    }
    if (text_equal(type, "room")) {
        const cJSON *players = json_field(message, "players");
        note(known.room, message, "code");
        note(known.player, cJSON_GetArrayItem(players, cJSON_GetArraySize(players) - 1), "id");
    }
    cJSON_Delete(message);
}

static bool is_connected(const fuzz_client *client) {
    return client->who && client->who->client;
}

static void send_from(test_world *world, fuzz_client *client, fuzz_bytes message) {
    if (!is_connected(client) && world->visitor_count < WORLD_VISITORS_MAX) {
        client->who = world_connect(world);
    }
    const fuzz_variable variables[] = {
        {"$token", client->token}, {"$recovery", client->recovery}, {"$run", client->run},
        {"$hint", client->hint},   {"$room", known.room},           {"$player", known.player},
    };
    size_t length = 0;
    char *text = fuzz_expand(message, variables, COUNT_OF(variables), &length);
    // The network layer lets nothing else through.
    if (is_connected(client) && !client->who->held && fuzz_is_utf8(text, length)) {
        lobby_receive(client->who->client, text, length);
    }
    free(text);
}

static void measure_all(int64_t round_trip_ms) {
    for (const fuzz_client *client = known.clients; client < known.clients + CLIENTS; client++) {
        if (is_connected(client)) {
            lobby_round_trip(client->who->client, round_trip_ms);
        }
    }
}

static void take_line(void *context, fuzz_bytes line) {
    test_world *world = context;
    const char command = line.data[0];
    const fuzz_client *named = &known.clients[fuzz_line_number(line, CLIENTS - 1)];
    if (command >= '0' && command < '0' + CLIENTS) {
        send_from(world, &known.clients[command - '0'], (fuzz_bytes){line.data + 1, line.length - 1});
    } else if (command == '-' && is_connected(named)) {
        visitor_drop(named->who);
    } else if (command == '+') {
        world_pass(world, fuzz_line_number(line, PASS_MAX_MS));
    } else if (command == '~') {
        measure_all(fuzz_line_number(line, ROUND_TRIP_MAX_MS));
    } else if (command == '?' || command == '=') {
        storage_health trouble = command == '?' ? STORAGE_FAILS : STORAGE_HANGS;
        world->storage = world->storage == STORAGE_WORKS ? trouble : STORAGE_WORKS;
    } else if (command == '!') {
        world_upgrade(world, fuzz_line_number(line, PASS_MAX_MS));
        world->lobby->host.send = receive;
    } else if (command == 'T') {
        world->lobby->options.test_mode = true;
    }
    if (world->job_count > WORLD_JOBS_MAX / 2) {
        world->storage = STORAGE_WORKS;
    }
    world_settle(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    void *state = NULL;
    world_setup(&state);
    test_world *world = state;
    world->lobby->host.send = receive;
    known = (struct known){0};
    fuzz_each_line(data, size, take_line, world);
    return world_teardown(&state);
}
