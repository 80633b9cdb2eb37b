// A scenario file, parsed. The language is that of docs/scenarios.md. This needs no network.
#pragma once

#include "common/protocol/json_reader.h"

enum {
    SCRIPT_SIZE_MAX = 1 << 20,
    SCRIPT_STEPS_MAX = 10000,
    SCRIPT_CLIENTS_MAX = 32,
    SCRIPT_REPEATS_MAX = 10000,
    SCRIPT_CLIENT_NAME_SIZE = 12, // With a dash and the unique part, it makes a player's name.
    SCRIPT_VALUE_NAME_SIZE = 41,
    SCRIPT_NO_CLIENT = -1,
};

typedef enum step_kind {
    STEP_NEEDS_TEST_MODE,
    STEP_NEEDS_RATE_LIMITS,
    STEP_NEEDS_OWN_SERVER,
    STEP_CONNECT,
    STEP_JOIN,
    STEP_RECONNECT,
    STEP_DROP,
    STEP_SEND,
    STEP_SEND_TEXT,
    STEP_EXPECT,
    STEP_EXPECT_NOTHING,
    STEP_EXPECT_CLOSE,
    STEP_FOLLOW,
    STEP_FOLLOW_PATIENTLY,
    STEP_BAN,
    STEP_GET,
    STEP_KEEP,
    STEP_ADVANCE,
    STEP_DATE,
    STEP_SEEDS,
    STEP_ANNOUNCE,
    STEP_RESTART,
    STEP_KIND_COUNT
} step_kind;

typedef struct script_step {
    step_kind kind;
    size_t line;
    int client; // An index into the script's clients, or SCRIPT_NO_CLIENT.
    int64_t repeats;
    int64_t number;                    // A close code, an HTTP status, milliseconds or a seed's number.
    char name[SCRIPT_VALUE_NAME_SIZE]; // Of the value to keep.
    char *text;                        // Raw text, a route, a date or a field's path; or null.
    cJSON *json;                       // A message or a pattern; or null.
} script_step;

// It owns its steps and all that they point to.
typedef struct script {
    script_step *steps;
    size_t step_count;
    char clients[SCRIPT_CLIENTS_MAX][SCRIPT_CLIENT_NAME_SIZE];
    int client_count;
} script;

void script_free_step(script_step *step);
void script_free(script *parsed);

// Whether the script has a step of that kind, such as STEP_NEEDS_TEST_MODE.
bool script_has(const script *parsed, step_kind kind);
