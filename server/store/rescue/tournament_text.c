#include "server/store/rescue/tournament_text.h"

#include <string.h>

#include "common/base/system.h"
#include "common/protocol/setup_reader.h"

enum {
    RECORD_SIZE_MAX = 3 * FIELDS_SIZE_MAX, // With its hosts.
    ESCAPED_NAME_BYTE_MAX = 2,             // A name has no control characters.
};

static const struct {
    store_kind kind;
    const char *name;
} kinds[] = {
    {STORE_SAVE_TOURNAMENT, "save"},
    {STORE_SAVE_ROUND, "round"},
    {STORE_SAVE_ARENA_GAME, "game"},
    {STORE_DELETE_TOURNAMENT, "delete"},
};

static const char *kind_name(store_kind kind) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].kind == kind) {
            return kinds[i].name;
        }
    }
    return NULL;
}

bool tournament_text_suits(const store_job *job) {
    return kind_name(job->kind) != NULL;
}

size_t tournament_text_size_max(const store_tournament *job) {
    size_t size = RECORD_SIZE_MAX + ESCAPED_NAME_BYTE_MAX * strlen(job->table.record.name);
    return size + (job->table.count + (job->race ? 1 + job->race->count : 0)) * FIELDS_SIZE_MAX;
}

static void write_record(json_writer *out, const tournament_record *record) {
    char seed[SEED_TEXT_SIZE];
    seed_format(&record->round_seed, seed);
    json_string_field(out, "code", record->code);
    json_string_field(out, "format", tournament_format_name(record->format));
    json_bool_field(out, "public", record->is_public);
    json_int_field(out, "version", record->version);
    json_string_field(out, "title", record->name);
    json_string_field(out, "game", record->game->id);
    json_string_field(out, "mode", record->mode->id);
    json_int_field(out, "level", record->level);
    json_int_field(out, "rounds", record->rounds);
    json_int_field(out, "minutes", record->minutes);
    json_bool_field(out, "auto", record->is_auto);
    json_bool_field(out, "locked", record->is_locked);
    json_string_field(out, "phase", tournament_phase_name(record->phase));
    json_int_field(out, "startsAtMs", record->starts_at_ms);
    json_int_field(out, "endsAtMs", record->ends_at_ms);
    json_int_field(out, "activeAtMs", record->active_at_ms);
    json_int_field(out, "round", record->round);
    json_int_field(out, "roundPlayers", record->round_players);
    json_string_field(out, "roundSeed", seed);
    json_string_field(out, "hostId", record->host.id);
    json_open_field(out, "cohostIds", '[');
    for (size_t i = 0; i < record->cohost_count; i++) {
        json_string(out, record->cohost_ids[i]);
    }
    json_close(out, ']');
}

// With no name, since an erasure cannot reach this text.
static void write_entrant(json_writer *out, const entrant_record *entrant) {
    json_open(out, '{');
    job_write_player(out, entrant->player.id, entrant->player.bot, 0);
    json_int_field(out, "state", entrant->state);
    json_int_field(out, "arrival", entrant->arrival);
    json_int_field(out, "streak", entrant->streak);
    json_int_field(out, "place", entrant->last.place);
    json_int_field(out, "points", entrant->last.points);
    json_int_field(out, "score", entrant->last.score);
    json_bool_field(out, "win", entrant->last.is_win);
    json_bool_field(out, "forfeit", entrant->last.forfeit);
    json_string_field(out, "runId", entrant->last.run_id);
    json_close(out, '}');
}

void tournament_text_write(json_writer *out, const store_job *job) {
    const tournament_table *table = &job->tournament.table;
    json_open_field(out, "tournament", '{');
    json_string_field(out, "job", kind_name(job->kind));
    json_string_field(out, "id", table->record.id);
    if (job->kind != STORE_DELETE_TOURNAMENT) {
        write_record(out, &table->record);
        json_open_field(out, "entrants", '[');
        for (size_t i = 0; i < table->count; i++) {
            write_entrant(out, &table->entrants[i]);
        }
        json_close(out, ']');
    }
    if (job->kind == STORE_SAVE_ARENA_GAME) {
        job_write_race(out, job->tournament.race);
    }
    json_close(out, '}');
}

static const char *read_text(const cJSON *fields, const char *key, json_fault *fault) {
    const char *text = json_require_string(fields, key, fault);
    return text ? text : "";
}

static void read_record(const cJSON *fields, tournament_record *record, json_fault *fault) {
    text_copy(record->code, sizeof record->code, read_text(fields, "code", fault));
    record->format = tournament_format_named(read_text(fields, "format", fault));
    record->is_public = json_read_bool(fields, "public", fault);
    record->version = job_read_number(fields, "version", fault);
    text_copy(record->name, sizeof record->name, read_text(fields, "title", fault));
    setup_read_mode(fields, &record->game, &record->mode, fault);
    record->level = (int32_t)job_read_number(fields, "level", fault);
    record->rounds = (int32_t)job_read_number(fields, "rounds", fault);
    record->minutes = (int32_t)job_read_number(fields, "minutes", fault);
    record->is_auto = json_read_bool(fields, "auto", fault);
    record->is_locked = json_read_bool(fields, "locked", fault);
    record->phase = tournament_phase_named(read_text(fields, "phase", fault));
    record->starts_at_ms = job_read_number(fields, "startsAtMs", fault);
    record->ends_at_ms = job_read_number(fields, "endsAtMs", fault);
    record->active_at_ms = job_read_number(fields, "activeAtMs", fault);
    record->round = (int32_t)job_read_number(fields, "round", fault);
    record->round_players = (int32_t)job_read_number(fields, "roundPlayers", fault);
    job_read_id(fields, "hostId", record->host.id, fault);
    const cJSON *each = cJSON_GetArrayItem(json_field(fields, "cohostIds"), 0);
    for (; cJSON_IsString(each) && record->cohost_count < TOURNAMENT_COHOSTS_MAX; each = each->next) {
        text_copy(record->cohost_ids[record->cohost_count++], ID_SIZE, each->valuestring);
    }
    if (!seed_parse(read_text(fields, "roundSeed", fault), &record->round_seed) ||
        record->format == FORMAT_COUNT || record->phase == TOURNAMENT_PHASE_COUNT) {
        json_fail(fault, "it holds a tournament that needs a newer Gemrace");
    }
}

static entrant_record read_entrant(const cJSON *fields, json_fault *fault) {
    entrant_record entrant = {
        .player = job_read_player(fields, fault),
        .state = (entry_state)json_read_int(fields, "state", ENTRY_IN, ENTRY_DELETED, ENTRY_IN, fault),
        .arrival = job_read_number(fields, "arrival", fault),
        .streak = (int32_t)job_read_number(fields, "streak", fault),
        .last = {.place = (int32_t)job_read_number(fields, "place", fault),
                 .points = (int32_t)job_read_number(fields, "points", fault),
                 .score = job_read_number(fields, "score", fault),
                 .is_win = json_read_bool(fields, "win", fault),
                 .forfeit = json_read_bool(fields, "forfeit", fault)},
    };
    job_read_id(fields, "runId", entrant.last.run_id, fault);
    return entrant;
}

void tournament_text_read(const cJSON *fields, store_job *job, json_fault *fault) {
    size_t found = 0;
    while (found < COUNT_OF(kinds) && !text_equal(kinds[found].name, read_text(fields, "job", fault))) {
        found++;
    }
    if (found == COUNT_OF(kinds)) {
        json_fail(fault, "it holds something that needs a newer Gemrace");
        return;
    }
    job->kind = kinds[found].kind;
    store_tournament *saved = &job->tournament;
    job_read_id(fields, "id", saved->table.record.id, fault);
    if (job->kind != STORE_DELETE_TOURNAMENT) {
        read_record(fields, &saved->table.record, fault);
    }
    for (const cJSON *each = cJSON_GetArrayItem(json_field(fields, "entrants"), 0); each; each = each->next) {
        entrant_record entrant = read_entrant(each, fault);
        store_tournament_add(saved, &entrant);
    }
    if (job->kind == STORE_SAVE_ARENA_GAME) {
        saved->race = system_allocate(sizeof *saved->race);
        job_read_race(json_field(fields, "race"), saved->race, fault);
    }
}
