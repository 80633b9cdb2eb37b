// A whole server with no socket, thread or sleep: the real lobby and database, under a clock that tests turn.
#pragma once

#include <cJSON.h>

#include "server/lobby/lobby.h"
#include "server/store/rescue/rescue.h"
#include "tests/unit/support/test.h"

enum {
    WORLD_VISITORS_MAX = 128,
    WORLD_JOBS_MAX = 256,
    VISITOR_OUTBOX_MAX = 16,
};

// Noon on Wednesday 2026-01-07.
#define WORLD_EPOCH_MS INT64_C(1767787200000)

typedef enum storage_health {
    STORAGE_WORKS,
    STORAGE_FAILS, // Every job comes back unavailable.
    STORAGE_HANGS, // No job comes back.
} storage_health;

// One connection. What it has received stays valid until the world ends.
typedef struct visitor {
    struct test_world *world;
    lobby_client *client; // Null once disconnected, as is the payer.
    payer *payer;
    cJSON *inbox;
    cJSON *taken;
    char *outbox[VISITOR_OUTBOX_MAX];
    size_t outbox_count;
    bool held;
    uint16_t close_code;
    int pings; // How often its round trip was to be measured.
    const cJSON *welcome;
    const cJSON *state; // The latest of its own run.
} visitor;

typedef struct test_world {
    lobby *lobby;
    budget *budget;
    int64_t work_ns; // The loop's, which only a test moves on.
    level_book *levels;
    database *db;
    store store;
    storage_health storage;
    store_job *jobs[WORLD_JOBS_MAX];
    size_t job_count;
    bool tasks_hang; // What the lobby sets aside waits.
    aside_task *tasks[WORLD_JOBS_MAX];
    size_t task_count;
    int64_t now_ms;
    int64_t woke_at_ms;
    size_t reserve_max; // Of the rescue file; 0 for no limit.
    rescue_text rescued;
    uint32_t draws;
    visitor visitors[WORLD_VISITORS_MAX];
    size_t visitor_count;
} test_world;

int world_setup(void **state);
int world_teardown(void **state);
#define world_test(test) cmocka_unit_test_setup_teardown(test, world_setup, world_teardown)

// Runs whatever is due, until nothing is.
void world_settle(test_world *world);
void world_pass(test_world *world, int64_t ms);
// Stops the lobby, which disconnects everyone, and opens another on the same database.
void world_restart(test_world *world);
// The same as on SIGTERM: what is in progress is suspended, and resumed after that long.
void world_upgrade(test_world *world, int64_t down_ms);
// Its two halves. Storage that fails goes on failing through the stop, and works at the start.
void world_suspend(test_world *world);
void world_resume(test_world *world);
// The server wakes from a stall, which its clock has left out.
void world_wake(test_world *world);

// Tries the waiting jobs with SQLite failing at its nth step, and says whether it got through first. The
// jobs go on waiting.
bool world_run_jobs_failing_at(test_world *world, int step);
// Counts the rows of a table, whose name a WHERE clause may follow.
int64_t rows_of(test_world *world, const char *table);

// From an address of its own, or from this one.
visitor *world_connect(test_world *world);
visitor *world_connect_from(test_world *world, const char *address);
// Connects and says hello, as a new player or as the one that `earlier` was.
visitor *world_join(test_world *world, const char *name);
visitor *world_rejoin(const visitor *earlier);
void visitor_drop(visitor *who);

// Sends a message, written with ' for ", and settles the world.
void say(visitor *who, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Takes the next message, which must be of this type.
const cJSON *hear(visitor *who, const char *type);
void hear_error(visitor *who, const char *code);
void hear_nothing(const visitor *who);
// Takes messages up to the first of this type, which must be there.
const cJSON *hear_until(visitor *who, const char *type);
// Takes every message, and gives the last of this type, which must be there.
const cJSON *hear_latest(visitor *who, const char *type);
// How many unread messages are of this type.
int heard_count(const visitor *who, const char *type);
// Takes every message of every visitor.
void world_forget(test_world *world);

// Plays the hinted move, and gives its `moved`.
const cJSON *play_hint(visitor *who);
// Plays hints until the run ends, each as soon as the board is ready.
void play_out(visitor *who);

// The value at a path such as "players.0.name", which must be there.
const cJSON *item_at(const cJSON *message, const char *path);
int64_t int_at(const cJSON *message, const char *path);
const char *text_at(const cJSON *message, const char *path);
bool flag_at(const cJSON *message, const char *path);
bool null_at(const cJSON *message, const char *path);
int count_at(const cJSON *message, const char *path);

// The object at a path ("" for the message) has these fields, written with ' for ", whatever else it has.
#define assert_has(message, path, fields) assert_has_at(message, path, fields, __FILE__, __LINE__)
void assert_has_at(const cJSON *message, const char *path, const char *fields, const char *file, int line);
