#include "tests/unit/support/world.h"

#include <ctype.h>
#include <sodium.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "server/store/jobs/jobs.h"

static int64_t now_ms(void *context) {
    return ((test_world *)context)->now_ms;
}

static int64_t unix_ms(void *context) {
    return WORLD_EPOCH_MS + now_ms(context);
}

static int64_t work_ns(void *context) {
    return ((test_world *)context)->work_ns;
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
    ((visitor *)socket)->pings++;
}

static void set_aside(void *context, aside_task *task) {
    test_world *world = context;
    assert_true(world->task_count < WORLD_JOBS_MAX);
    world->tasks[world->task_count++] = task;
}

static int64_t woke_at_ms(void *context) {
    return ((test_world *)context)->woke_at_ms;
}

static bool reserve(void *context, size_t bytes) {
    const test_world *world = context;
    return !world->reserve_max || bytes <= world->reserve_max;
}

static void rescue(void *context, const store_job *job) {
    rescue_add(&((test_world *)context)->rescued, job);
}

static bool run_next_task(test_world *world) {
    if (world->task_count == 0 || world->tasks_hang) {
        return false;
    }
    aside_task *task = world->tasks[--world->task_count];
    task->work(task);
    task->done(task);
    return true;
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
        payer_release(who->payer);
        who->client = NULL;
        who->payer = NULL;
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
        busy = run_next_job(world) || run_next_task(world);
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

static void open_lobby(test_world *world) {
    lobby_host host = {.context = world,
                       .now_ms = now_ms,
                       .unix_ms = unix_ms,
                       .random = draw_bytes,
                       .send = receive,
                       .close = close_socket,
                       .hold = hold,
                       .measure_round_trip = measure,
                       .set_aside = set_aside,
                       .woke_at_ms = woke_at_ms,
                       .reserve = reserve,
                       .rescue = rescue};
    world->budget = budget_create(&(budget_clock){world, now_ms, work_ns});
    world->lobby = lobby_create(&host, &world->store,
                                &(lobby_options){.levels = world->levels, .budget = world->budget});
}

static void close_lobby(test_world *world) {
    world->storage = world->storage == STORAGE_HANGS ? STORAGE_WORKS : world->storage;
    world->tasks_hang = false;
    lobby_stop(world->lobby);
    world_settle(world);
    for (size_t i = 0; i < world->visitor_count; i++) {
        disconnect(&world->visitors[i]);
    }
    lobby_free(world->lobby);
    budget_free(world->budget);
    world->storage = STORAGE_WORKS;
}

void world_restart(test_world *world) {
    close_lobby(world);
    open_lobby(world);
}

void world_suspend(test_world *world) {
    lobby_suspend(world->lobby);
    world_restart(world);
}

void world_resume(test_world *world) {
    file_fault fault;
    rescue_intake intake;
    rescue_end(&world->rescued);
    assert_true(rescue_take_in(world->db, world->rescued.bytes, world->rescued.length, &intake, &fault));
    assert_false(intake.damaged || intake.foreign);
    world->rescued.length = 0;
    store_job taken = {0};
    assert_true(database_begin_taking(world->db, &taken, &fault));
    lobby_resume(world->lobby, &taken.suspended);
    assert_true(database_finish_taking(world->db, &fault));
    lobby_expel_resumed(world->lobby, &taken.suspended);
    store_job_release(&taken);
}

void world_upgrade(test_world *world, int64_t down_ms) {
    world_suspend(world);
    world->now_ms += down_ms;
    world_resume(world);
}

void world_wake(test_world *world) {
    world->woke_at_ms = ++world->now_ms;
    lobby_check_stall(world->lobby);
}

static int fail_at_zero(void *countdown) {
    return --*(int *)countdown == 0;
}

bool world_run_jobs_failing_at(test_world *world, int step) {
    sqlite3_progress_handler(world->db->sql.handle, 1, fail_at_zero, &step);
    database_verdict verdict = database_run(world->db, world->jobs, world->job_count);
    sqlite3_progress_handler(world->db->sql.handle, 0, NULL, NULL);
    return verdict == DATABASE_DONE;
}

int64_t rows_of(test_world *world, const char *table) {
    char query[128];
    (void)snprintf(query, sizeof query, "SELECT count(*) FROM %s", table);
    sqlite3_stmt *statement = NULL;
    assert_int_equal(sqlite3_prepare_v2(world->db->sql.handle, query, -1, &statement, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    int64_t count = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    return count;
}

int world_setup(void **state) {
    assert_true(sodium_init() >= 0);
    test_world *world = system_allocate(sizeof *world);
    char fault[256];
    world->db = database_open(":memory:", fault, sizeof fault);
    if (!world->db) {
        fail_msg("%s", fault);
    }
    world->levels = levels_load(NULL, &(json_fault){0});
    assert_non_null(world->levels);
    world->store = (store){.submit = submit, .is_ready = is_ready};
    open_lobby(world);
    *state = world;
    return 0;
}

int world_teardown(void **state) {
    test_world *world = *state;
    close_lobby(world);
    for (size_t i = 0; i < world->visitor_count; i++) {
        visitor *who = &world->visitors[i];
        while (who->outbox_count) {
            free(who->outbox[--who->outbox_count]);
        }
        cJSON_Delete(who->inbox);
        cJSON_Delete(who->taken);
    }
    database_close(world->db);
    levels_free(world->levels);
    free(world->rescued.bytes);
    free(world);
    return 0;
}

visitor *world_connect_from(test_world *world, const char *address) {
    assert_true(world->visitor_count < WORLD_VISITORS_MAX);
    visitor *who = &world->visitors[world->visitor_count++];
    *who = (visitor){.world = world, .inbox = cJSON_CreateArray(), .taken = cJSON_CreateArray()};
    who->payer = payer_open(world->budget, address);
    who->client = lobby_connect(world->lobby, who, who->payer);
    return who;
}

visitor *world_connect(test_world *world) {
    char address[32];
    (void)snprintf(address, sizeof address, "127.0.0.%zu", world->visitor_count + 1);
    return world_connect_from(world, address);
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

static char *requote(char *text) {
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return text;
}

void say(visitor *who, const char *format, ...) {
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_true(who->outbox_count < VISITOR_OUTBOX_MAX);
    who->outbox[who->outbox_count++] = system_copy_text(requote(text));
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

int heard_count(const visitor *who, const char *type) {
    int count = 0;
    for (const cJSON *message = who->inbox->child; message; message = message->next) {
        count += is_type(message, type);
    }
    return count;
}

void world_forget(test_world *world) {
    for (size_t i = 0; i < world->visitor_count; i++) {
        while (world->visitors[i].inbox->child) {
            take(&world->visitors[i], "a message");
        }
    }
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

void assert_has_at(const cJSON *message, const char *path, const char *fields, const char *file, int line) {
    char text[1024];
    assert_true(text_copy(text, sizeof text, fields));
    cJSON *expected = cJSON_Parse(requote(text));
    assert_non_null(expected);
    const cJSON *actual = item_at(message, path);
    for (const cJSON *field = expected->child; field; field = field->next) {
        if (!cJSON_Compare(field, cJSON_GetObjectItemCaseSensitive(actual, field->string), true)) {
            fail_msg("%s:%d: %s differs from %s in %s", file, line, field->string, text,
                     cJSON_PrintUnformatted(actual));
        }
    }
    cJSON_Delete(expected);
}
