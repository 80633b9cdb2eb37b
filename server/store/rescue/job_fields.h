// The fields that several kinds of job have in a rescue's text.
#pragma once

#include "common/protocol/json_reader.h"
#include "server/store/store.h"

enum {
    FIELDS_SIZE_MAX = 384, // Of a job, a place or an event, apart from a replay, description or name.
    ESCAPED_BYTE_MAX = 6,
};

void job_write_player(json_writer *out, const char *id, bool bot, int house);
void job_write_race(json_writer *out, const store_race *race);

int64_t job_read_number(const cJSON *fields, const char *key, json_fault *fault);
void job_read_id(const cJSON *fields, const char *key, char id[ID_SIZE], json_fault *fault);
player_record job_read_player(const cJSON *fields, json_fault *fault);
void job_read_race(const cJSON *fields, store_race *race, json_fault *fault);
