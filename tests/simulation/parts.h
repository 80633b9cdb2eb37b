// What the simulation's files share. A `simulation` owns everything that it points to.
#pragma once

#include "common/base/system.h"
#include "common/base/table.h"
#include "common/engine/calendar.h"
#include "common/protocol/json_reader.h"
#include "server/lobby/lobby.h"
#include "server/store/jobs/jobs.h"
#include "server/store/rescue/rescue.h"
#include "tests/simulation/simulation.h"

enum {
    CASUAL_COUNT = 240,
    COMPETITOR_COUNT = 32, // They come after the casual players.
    PEOPLE_COUNT = CASUAL_COUNT + COMPETITOR_COUNT,
    CONNECTIONS_EACH = 2, // One may take over from the other.
    PIPELINE_MAX = 6,
    REQUEST_SIZE = 320,
    WORD_SIZE = 65,
    RECENT_ROOMS = 6,
    RECENT_TOURNAMENTS = 3,
    NO_ID = -1,
};

// The only seed that players choose themselves, and so no secret.
#define PRACTICE_SEED "000102030405060708090a0b0c0d0e0f"

typedef struct known_run {
    char id[ID_SIZE];
    char player_id[ID_SIZE];
    char commitment[COMMITMENT_SIZE];
    bool for_a_result; // Ranked, a race, or a round.
    bool in_race;
    bool rated;
    size_t moves;         // That the server has acknowledged.
    bool ended;           // Its result has been handed to the store,
    const store_job *job; // in this job, until that succeeds.
    bool given_up;        // The server crashed before it was stored.
    bool stored;
    int64_t score;
    int64_t best; // By plain SQL, when it was stored; a rank of 0 is unknown.
    int64_t rank;
    char tournament_code[TOURNAMENT_CODE_SIZE];
    int64_t round; // 0 but in the format `rounds`.
    bool warm_up;
    bool scored;                  // Its points have been handed to the store,
    const store_job *scoring_job; // in this job, until that is done with.
    bool points_given_up;
    int64_t points;
} known_run;

typedef struct known_player {
    char id[ID_SIZE];
    char token[WORD_SIZE];
    char recovery_code[WORD_SIZE];
    known_run *run;      // In progress.
    bool may_be_removed; // From some tournament.
    bool asked_to_erase;
    bool erased;          // And told so.
    int64_t gone_by_look; // Once their row is gone: the look at the orders by which the lobby must know.
} known_player;

typedef struct sent_request {
    char text[REQUEST_SIZE];
    int64_t id;
    const char *reply; // Its type, unless it is refused; null for any.
} sent_request;

typedef struct connection {
    struct simulation *sim;
    struct person *owner;
    lobby_client *client; // Null while the slot is free.
    known_player *player; // Once welcomed.
    sent_request waiting[PIPELINE_MAX];
    size_t waiting_count;
    sent_request asked;
    int64_t asked_at_ms;
    bool unanswered;
    bool held;
    bool dismissed; // It has had an error that answers nothing.
    bool closed;
} connection;

// What a client would remember.
typedef struct person {
    connection connections[CONNECTIONS_EACH];
    known_player *player;
    char hint[WORD_SIZE]; // Empty outside a run.
    int64_t ply;
    int64_t clock_ms;
    char room_code[WORD_SIZE];
    char neighbour_id[WORD_SIZE];
    bool queued;
    char hosted_code[WORD_SIZE];
    char entered_code[WORD_SIZE];
} person;

typedef enum weather {
    STORAGE_WORKS,
    STORAGE_STALLS,
    STORAGE_FAILS,
    STORAGE_FALTERS, // SQLite fails at random steps.
} weather;

typedef struct job_queue {
    store_job *first;
    store_job *last;
} job_queue;

typedef struct simulation {
    game_seed seed;
    uint32_t draws;
    uint32_t server_draws;
    int64_t step;
    size_t restarts;
    int64_t restart_step; // 0 unless one is planned.
    int64_t now_ms;
    int64_t next_request_id;
    int64_t next_look_ms;
    int64_t looks; // At the orders, that have succeeded.
    uint64_t digest;
    bool trace;
    bool stopping;
    bool crashing;
    rescue_text rescued;
    list rescued_rows; // The races and events among that.
    level_book *levels;
    lobby *lobby;
    budget *budget;
    database *db;
    sql reader; // The checks' own statements, on the database's connection.
    store store;
    weather weather;
    job_queue reads;
    job_queue writes;
    job_queue finished;
    table players;
    table runs;
    table scoring; // Of those, the ones with a `scoring_job`.
    char recent_rooms[RECENT_ROOMS][WORD_SIZE];
    char recent_tournaments[RECENT_TOURNAMENTS][WORD_SIZE];
    person people[PEOPLE_COUNT];
} simulation;

static inline uint32_t draw(simulation *sim, size_t bound) {
    return random_draw(&sim->seed, 0, &sim->draws, (uint32_t)bound);
}

static inline bool one_in(simulation *sim, size_t count) {
    return draw(sim, count) == 0;
}

#define PICK(sim, array) ((array)[draw(sim, COUNT_OF(array))])

static inline const char *text_of(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(json_field(object, key));
    return text ? text : "";
}

static inline int64_t number_of(const cJSON *object, const char *key, int64_t absent) {
    int64_t value = 0;
    return json_as_int(json_field(object, key), &value) ? value : absent;
}

static inline bool flag_of(const cJSON *object, const char *key) {
    return cJSON_IsTrue(json_field(object, key));
}

#define EACH_ITEM(item, object, key)                                                                         \
    for (const cJSON *(item) = cJSON_GetArrayItem(json_field(object, key), 0); (item); (item) = (item)->next)

int64_t simulation_unix_ms(const simulation *sim);

// From here on a failure or a crash names this simulation's seed and step; null for none.
void failure_watch(const simulation *sim, uint32_t seed);
_Noreturn void failure(const char *format, ...) __attribute__((format(printf, 1, 2)));
#define REQUIRE(condition, ...) ((condition) ? (void)0 : failure(__VA_ARGS__))

void tally(const char *group, const char *kind);

void storage_open(simulation *sim);
// Has SQLite fail once, when it has counted the steps down; with null, never.
void storage_fail_after(simulation *sim, int64_t *steps_left);
// The two halves of the storage thread's round, between which the lobby goes on.
void storage_work(simulation *sim);
void storage_deliver(simulation *sim);
void storage_drain(simulation *sim);

void rescues_keep(void *context, const store_job *job);
// As starts do, of which some fail or are killed first.
void rescues_take_in(simulation *sim);

void wire_fill_host(lobby_host *host);
void wire_connect(simulation *sim, person *owner, connection *slot);
void wire_drop(connection *link);
// Queues a request with the next id. `fields` are written with ' for ", each after a comma.
void wire_ask(connection *link, const char *type, const char *reply, const char *fields, ...)
    __attribute__((format(printf, 4, 5)));
void wire_queue(connection *link, const sent_request *request);
// Hands the lobby all that may be handed to it, and checks that nobody has waited too long.
void wire_pump(simulation *sim);
void wire_drop_all(simulation *sim);

void people_act(simulation *sim, person *who);
void people_hear(connection *link, const char *type, const cJSON *message);
void competitors_act(connection *link);
void competitors_show_screen(connection *link);
void competitors_hear(connection *link, const char *type, const cJSON *message);
void garbage_send(connection *link);

void ledger_hear(connection *link, const char *type, const cJSON *message);
void ledger_note_result(simulation *sim, const store_job *job);
void ledger_note_crash(simulation *sim);
void ledger_free(simulation *sim);

void secrets_check_text(simulation *sim, const char *text, size_t length);
void secrets_check_view(const connection *link, const char *type, const cJSON *message);
void secrets_check_replay(simulation *sim, const store_result *result, const char *commitment);

bool audit_has_player(simulation *sim, const char *id);
void audit_saved_run(simulation *sim, const known_run *run);
void audit_saved_place(simulation *sim, const cJSON *place);
void audit_rating(simulation *sim, const char *player_id, const game_def *game);
// After any try at the job, whether it succeeded or not.
void audit_job(simulation *sim, const store_job *job);
// While no server runs.
void audit_everything(simulation *sim);

// Each time that the lobby submits a job, and just before it is told how that went.
void points_note_job(simulation *sim, const store_job *job);
void points_note_done(simulation *sim, const store_job *job);
// Of the message `tournament`, and a place of `standings` that were saved.
void points_check_table(simulation *sim, const cJSON *message);
void points_check_place(simulation *sim, const cJSON *place, const known_run *run);
// While no server runs.
void points_audit(simulation *sim);

int64_t ranks_last_run(simulation *sim);
// After a transaction that succeeded; `last_run` is from before it.
void ranks_check(simulation *sim, store_job *const *jobs, size_t count, int64_t last_run);
