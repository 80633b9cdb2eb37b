#include "server/store/rescue/job_text.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/house.h"
#include "common/protocol/replay_reader.h"
#include "common/protocol/setup_reader.h"
#include "server/store/rescue/tournament_text.h"

size_t job_text_size_max(const store_job *job) {
    size_t size = FIELDS_SIZE_MAX;
    if (job->kind == STORE_SAVE_RESULT) {
        size += strlen(job->result.replay);
    } else if (job->kind == STORE_SAVE_PAUSED) {
        size += (size_t)store_job_size(job);
    } else if (job->kind == STORE_SAVE_RACE) {
        size += job->race.count * FIELDS_SIZE_MAX;
    } else if (tournament_text_suits(job)) {
        size += tournament_text_size_max(&job->tournament);
    }
    for (size_t i = 0; job->kind == STORE_SAVE_EVENTS && i < job->events.count; i++) {
        const char *description = job->events.items[i].event.description;
        size += FIELDS_SIZE_MAX + (description ? ESCAPED_BYTE_MAX * strlen(description) : 0);
    }
    for (size_t i = 0; job->kind == STORE_SUSPEND && i < job->suspended.count; i++) {
        size += FIELDS_SIZE_MAX + strlen(job->suspended.texts[i]);
    }
    return size;
}

static int house_of_account(const char *id) {
    uint8_t house = BOT_STRENGTH_COUNT;
    while (house > 0 && !text_equal(id, player_account_id(&(player_record){.house = house}))) {
        house--;
    }
    return house;
}

// The replay tells its setup, score and end.
static void write_result(json_writer *out, const store_result *result) {
    const run_outcome *outcome = &result->outcome;
    json_open_field(out, "result", '{');
    job_write_player(out, result->player_id, outcome->bots, house_of_account(result->player_id));
    json_string_field(out, "runId", outcome->run_id);
    json_string_field(out, "raceId", result->race_id);
    json_bool_field(out, "ranked", solo_began_ranked(outcome));
    json_bool_field(out, "gaveUpRank", outcome->gave_up_rank);
    json_bool_field(out, "secret", outcome->secret);
    json_int_field(out, "day", outcome->day);
    json_int_field(out, "level", outcome->level);
    json_int_field(out, "stars", outcome->stars);
    json_int_field(out, "endedAtMs", result->ended_at_ms);
    json_int_field(out, "boardAtMs", result->board.at_ms);
    json_key(out, "replay");
    json_raw(out, result->replay, strlen(result->replay));
    json_close(out, '}');
}

static void write_events(json_writer *out, const store_events *events) {
    json_open_field(out, "events", '[');
    for (size_t i = 0; i < events->count; i++) {
        const telemetry_event *event = &events->items[i].event;
        json_open(out, '{');
        job_write_player(out, events->items[i].player_id, false, 0);
        json_string_field(out, "name", event->name);
        json_string_field(out, "game", event->game_id);
        json_string_field(out, "mode", event->mode_id);
        json_string_field(out, "description", event->description);
        json_string_field(out, "reason", event->reason);
        json_string_field(out, "runId", event->run_id);
        json_int_field(out, "score", event->score);
        json_int_field(out, "atMs", event->unix_ms);
        json_int_field(out, "level", event->level);
        json_int_field(out, "stars", event->stars);
        json_bool_field(out, "ranked", event->ranked);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_paused(json_writer *out, const store_paused *paused) {
    json_open_field(out, "paused", '{');
    job_write_player(out, paused->player_id, false, 0);
    json_string_field(out, "game", paused->game->id);
    json_int_field(out, "version", paused->version);
    json_int_field(out, "atMs", paused->at_ms);
    if (paused->snapshot) {
        json_key(out, "snapshot");
        json_raw(out, paused->snapshot, strlen(paused->snapshot));
    }
    json_close(out, '}');
}

static void write_line(json_writer *out, const store_job *job, size_t index) {
    json_open(out, '{');
    if (job->kind == STORE_SAVE_RESULT) {
        write_result(out, &job->result);
    } else if (job->kind == STORE_SAVE_RACE) {
        job_write_race(out, &job->race);
    } else if (job->kind == STORE_SAVE_EVENTS) {
        write_events(out, &job->events);
    } else if (job->kind == STORE_SAVE_PAUSED) {
        write_paused(out, &job->paused);
    } else if (tournament_text_suits(job)) {
        tournament_text_write(out, job);
    } else {
        json_key(out, "game");
        json_raw(out, job->suspended.texts[index], strlen(job->suspended.texts[index]));
    }
    json_close(out, '}');
}

void job_text_write(const store_job *job, void (*write)(void *context, const char *line), void *context) {
    size_t size = job_text_size_max(job);
    char *buffer = system_allocate(size);
    for (size_t i = 0; i < (job->kind == STORE_SUSPEND ? job->suspended.count : 1); i++) {
        json_writer out = json_writer_over(buffer, size);
        write_line(&out, job, i);
        ENGINE_ASSERT(out.data && !out.overflowed);
        write(context, json_finish(&out));
    }
    free(buffer);
}

static char *print(const cJSON *item) {
    char *text = cJSON_PrintUnformatted(item);
    ENGINE_ASSERT(text);
    return text;
}

static void read_result(const cJSON *fields, store_result *result, json_fault *fault) {
    replay_document *document = replay_read(json_field(fields, "replay"), fault);
    if (!document) {
        return;
    }
    const run_setup *setup = &document->replay.setup;
    player_record player = job_read_player(fields, fault);
    result->outcome = (run_outcome){
        .game = setup->game,
        .mode = setup->mode,
        .reason = document->replay.reason,
        .score = document->replay.score,
        .day = job_read_number(fields, "day", fault),
        .level = (int32_t)job_read_number(fields, "level", fault),
        .stars = (int32_t)job_read_number(fields, "stars", fault),
        .ranked = json_read_bool(fields, "ranked", fault),
        .gave_up_rank = json_read_bool(fields, "gaveUpRank", fault),
        .secret = json_read_bool(fields, "secret", fault),
        .bots = player.bot,
    };
    solo_judge_rank(&result->outcome, document->replay.move_count > 0);
    result->board = (board_key){
        .game = setup->game,
        .mode = setup->mode,
        .level = setup->level,
        .rules = setup->rules,
        .bots = player.bot,
        .period = result->outcome.day ? PERIOD_DAY : PERIOD_ALL,
        .at_ms = job_read_number(fields, "boardAtMs", fault),
    };
    result->ended_at_ms = job_read_number(fields, "endedAtMs", fault);
    result->replay = print(json_field(fields, "replay"));
    text_copy(result->player_id, ID_SIZE, player.id);
    job_read_id(fields, "runId", result->outcome.run_id, fault);
    job_read_id(fields, "raceId", result->race_id, fault);
    free(document);
}

static void read_events(const cJSON *list, store_events *events, json_fault *fault) {
    events->capacity = (size_t)cJSON_GetArraySize(list);
    events->items = system_allocate(events->capacity * sizeof *events->items);
    for (const cJSON *each = list->child; each; each = each->next) {
        telemetry_event *event = &events->items[events->count].event;
        *event = (telemetry_event){
            .name = json_require_string(each, "name", fault),
            .game_id = json_require_string(each, "game", fault),
            .mode_id = json_require_string(each, "mode", fault),
            .description = json_read_string(each, "description", fault),
            .reason = json_read_string(each, "reason", fault),
            .score = job_read_number(each, "score", fault),
            .unix_ms = job_read_number(each, "atMs", fault),
            .level = (int32_t)job_read_number(each, "level", fault),
            .stars = (int32_t)job_read_number(each, "stars", fault),
            .ranked = json_read_bool(each, "ranked", fault),
        };
        job_read_id(each, "runId", event->run_id, fault);
        job_read_id(json_field(each, "player"), "id", events->items[events->count++].player_id, fault);
    }
}

static void read_paused(const cJSON *fields, store_paused *paused, json_fault *fault) {
    const cJSON *snapshot = json_field(fields, "snapshot");
    *paused = (store_paused){
        .game = setup_read_game(fields, fault),
        .version = job_read_number(fields, "version", fault),
        .at_ms = job_read_number(fields, "atMs", fault),
        .snapshot = snapshot ? print(snapshot) : NULL,
    };
    job_read_id(json_field(fields, "player"), "id", paused->player_id, fault);
}

static void read_game(const cJSON *snapshot, store_suspended *suspended) {
    char *text = print(snapshot);
    store_suspended_add(suspended, text);
    free(text);
}

bool job_text_read(const cJSON *line, store_job *job, json_fault *fault) {
    const cJSON *body = cJSON_IsObject(line) ? line->child : NULL;
    const char *kind = body ? body->string : "";
    if (text_equal(kind, "result")) {
        job->kind = STORE_SAVE_RESULT;
        read_result(body, &job->result, fault);
    } else if (text_equal(kind, "race")) {
        job->kind = STORE_SAVE_RACE;
        job_read_race(body, &job->race, fault);
    } else if (text_equal(kind, "events")) {
        job->kind = STORE_SAVE_EVENTS;
        read_events(body, &job->events, fault);
    } else if (text_equal(kind, "paused")) {
        job->kind = STORE_SAVE_PAUSED;
        read_paused(body, &job->paused, fault);
    } else if (text_equal(kind, "tournament")) {
        tournament_text_read(body, job, fault);
    } else if (text_equal(kind, "game")) {
        job->kind = STORE_SUSPEND;
        read_game(body, &job->suspended);
    } else {
        json_fail(fault, "it holds something that needs a newer Gemrace");
    }
    return !json_failed(fault);
}
