#include "tests/unit/support/world.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/system.h"

static int64_t now_ms(void *context) {
    return ((test_world *)context)->now_ms;
}

static int64_t unix_ms(void *context) {
    return WORLD_EPOCH_MS + now_ms(context);
}

static void draw_bytes(void *context, void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] =
            (uint8_t)random_draw(&(game_seed){{7}}, 0, &((test_world *)context)->draws, 256);
    }
}

static void receive(void *socket, const char *text, size_t length) {
    visitor *who = socket;
    cJSON *message = cJSON_ParseWithLength(text, length);
    assert_non_null(message);
    cJSON_AddItemToArray(who->inbox, message);
    const char *type = text_at(message, "type");
    if (text_equal(type, "welcome")) {
        who->welcome = message;
    } else if (text_equal(type, "started") || text_equal(type, "moved")) {
        who->state = item_at(message, "state");
    }
}

static void close_socket(void *socket, uint16_t code) {
    ((visitor *)socket)->close_code = code;
}

static void hold(void *socket, bool held) {
    ((visitor *)socket)->held = held;
}

// Tests give round trips themselves, with lobby_round_trip.
static void measure(void *socket) {
    (void)socket;
}

static void submit(store *base, store_job *job) {
    test_world *world = CONTAINER_OF(base, test_world, store);
    assert_true(world->job_count < WORLD_JOBS_MAX);
    world->jobs[world->job_count++] = job;
}

static bool is_ready(store *base) {
    return CONTAINER_OF(base, test_world, store)->storage == STORAGE_WORKS;
}

static bool run_next_job(test_world *world) {
    if (world->job_count == 0 || world->storage == STORAGE_HANGS) {
        return false;
    }
    store_job *job = world->jobs[0];
    memmove(world->jobs, world->jobs + 1, --world->job_count * sizeof(store_job *));
    job->status = STORE_UNAVAILABLE;
    if (world->storage == STORAGE_WORKS && database_run(world->db, &job, 1) != DATABASE_DONE) {
        fail_msg("%s", database_message(world->db));
    }
    job->done(job);
    return true;
}

static void disconnect(visitor *who) {
    if (who->client) {
        lobby_disconnect(who->client);
        who->client = NULL;
    }
}

static bool serve(visitor *who) {
    if (who->client && who->close_code) {
        disconnect(who);
        return true;
    }
    if (!who->client || who->held || who->outbox_count == 0) {
        return false;
    }
    char *text = who->outbox[0];
    memmove(who->outbox, who->outbox + 1, --who->outbox_count * sizeof(char *));
    lobby_receive(who->client, text, strlen(text));
    free(text);
    return true;
}

void world_settle(test_world *world) {
    for (bool busy = true; busy;) {
        busy = run_next_job(world);
        for (size_t i = 0; i < world->visitor_count; i++) {
            busy |= serve(&world->visitors[i]);
        }
        if (lobby_next_due_ms(world->lobby) <= world->now_ms) {
            lobby_run_timers(world->lobby);
            busy = true;
        }
    }
}

void world_pass(test_world *world, int64_t ms) {
    int64_t until_ms = world->now_ms + ms;
    do {
        world->now_ms = max_i64(world->now_ms, min_i64(until_ms, lobby_next_due_ms(world->lobby)));
        world_settle(world);
    } while (world->now_ms < until_ms);
}

int world_setup(void **state) {
    assert_true(sodium_init() >= 0);
    test_world *world = system_allocate(sizeof *world);
    char fault[256];
    world->db = database_open(":memory:", fault, sizeof fault);
    if (!world->db) {
        fail_msg("%s", fault);
    }
    world->store = (store){.submit = submit, .is_ready = is_ready};
    lobby_host host = {world, now_ms, unix_ms, draw_bytes, receive, close_socket, hold, measure};
    world->lobby = lobby_create(&host, &world->store, &(lobby_options){.rate_limits = true});
    *state = world;
    return 0;
}

int world_teardown(void **state) {
    test_world *world = *state;
    world->storage = STORAGE_WORKS;
    lobby_stop(world->lobby);
    world_settle(world);
    for (size_t i = 0; i < world->visitor_count; i++) {
        disconnect(&world->visitors[i]);
    }
    for (size_t i = 0; i < world->visitor_count; i++) {
        visitor *who = &world->visitors[i];
        while (who->outbox_count) {
            free(who->outbox[--who->outbox_count]);
        }
        cJSON_Delete(who->inbox);
        cJSON_Delete(who->taken);
    }
    lobby_free(world->lobby);
    database_close(world->db);
    free(world);
    return 0;
}

visitor *world_connect(test_world *world) {
    assert_true(world->visitor_count < WORLD_VISITORS_MAX);
    visitor *who = &world->visitors[world->visitor_count++];
    *who = (visitor){.world = world, .inbox = cJSON_CreateArray(), .taken = cJSON_CreateArray()};
    who->client = lobby_connect(world->lobby, who, "127.0.0.1");
    return who;
}

visitor *world_join(test_world *world, const char *name) {
    visitor *who = world_connect(world);
    say(who, "{'type':'hello','protocol':1,'name':'%s'}", name);
    hear(who, "welcome");
    return who;
}

visitor *world_rejoin(const visitor *earlier) {
    visitor *who = world_connect(earlier->world);
    say(who, "{'type':'hello','protocol':1,'token':'%s'}", text_at(earlier->welcome, "token"));
    hear(who, "welcome");
    return who;
}

void visitor_drop(visitor *who) {
    disconnect(who);
    world_settle(who->world);
}

void say(visitor *who, const char *format, ...) {
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    assert_true(who->outbox_count < VISITOR_OUTBOX_MAX);
    who->outbox[who->outbox_count++] = system_copy_text(text);
    world_settle(who->world);
}

static const cJSON *take(visitor *who, const char *wanted) {
    cJSON *message = cJSON_DetachItemFromArray(who->inbox, 0);
    if (!message) {
        fail_msg("expected %s, but nothing came", wanted);
    }
    cJSON_AddItemToArray(who->taken, message);
    return message;
}

static bool is_type(const cJSON *message, const char *type) {
    return text_equal(text_at(message, "type"), type);
}

const cJSON *hear(visitor *who, const char *type) {
    const cJSON *message = take(who, type);
    if (!is_type(message, type)) {
        fail_msg("expected %s, but got %s", type, cJSON_PrintUnformatted(message));
    }
    return message;
}

void hear_error(visitor *who, const char *code) {
    assert_string_equal(text_at(hear(who, "error"), "code"), code);
}

void hear_nothing(const visitor *who) {
    if (who->inbox->child) {
        fail_msg("expected nothing, but got %s", cJSON_PrintUnformatted(who->inbox));
    }
}

const cJSON *hear_until(visitor *who, const char *type) {
    const cJSON *message;
    do {
        message = take(who, type);
    } while (!is_type(message, type));
    return message;
}

const cJSON *hear_latest(visitor *who, const char *type) {
    const cJSON *latest = hear_until(who, type);
    while (who->inbox->child) {
        const cJSON *message = take(who, type);
        latest = is_type(message, type) ? message : latest;
    }
    return latest;
}

const cJSON *play_hint(visitor *who) {
    say(who, "{'type':'move','move':'%s'}", text_at(who->state, "hint"));
    return hear_until(who, "moved");
}

void play_out(visitor *who) {
    while (null_at(who->state, "over")) {
        const cJSON *moved = play_hint(who);
        if (null_at(who->state, "over")) {
            world_pass(who->world, int_at(who->state, "readyMs") - int_at(moved, "atMs"));
        }
    }
}

const cJSON *item_at(const cJSON *message, const char *path) {
    const cJSON *item = message;
    for (const char *rest = path; *rest && item;) {
        char key[32];
        size_t length = strcspn(rest, ".");
        text_copy(key, length + 1, rest);
        item = isdigit((unsigned char)*key) ? cJSON_GetArrayItem(item, (int)strtol(key, NULL, 10))
                                            : cJSON_GetObjectItemCaseSensitive(item, key);
        rest += length + (rest[length] == '.');
    }
    if (!item) {
        fail_msg("no %s in %s", path, cJSON_PrintUnformatted(message));
    }
    return item;
}

static const cJSON *typed_at(const cJSON *message, const char *path, cJSON_bool (*fits)(const cJSON *)) {
    const cJSON *item = item_at(message, path);
    if (!fits(item)) {
        fail_msg("%s has the wrong type in %s", path, cJSON_PrintUnformatted(message));
    }
    return item;
}

int64_t int_at(const cJSON *message, const char *path) {
    return (int64_t)cJSON_GetNumberValue(typed_at(message, path, cJSON_IsNumber));
}

const char *text_at(const cJSON *message, const char *path) {
    return cJSON_GetStringValue(typed_at(message, path, cJSON_IsString));
}

bool flag_at(const cJSON *message, const char *path) {
    return cJSON_IsTrue(typed_at(message, path, cJSON_IsBool));
}

bool null_at(const cJSON *message, const char *path) {
    return cJSON_IsNull(item_at(message, path));
}

int count_at(const cJSON *message, const char *path) {
    return cJSON_GetArraySize(typed_at(message, path, cJSON_IsArray));
}
