#include "client/sdl/net/offline.h"

#include <sodium.h>
#include <stdlib.h>

#include "client/sdl/net/clock.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/net/saved_file.h"
#include "common/base/system.h"
#include "common/engine/local.h"
#include "common/engine/telemetry.h"
#include "common/games/games.h"
#include "common/protocol/commitment.h"
#include "common/protocol/levels_reader.h"
#include "common/protocol/request_reader.h"
#include "common/protocol/setup_reader.h"

struct offline_host {
    local_engine engine;
    level_book *levels;
    cJSON *queue;
    saved_file file;
    bool editing; // One request's changes are written together.
};

static cJSON *edit(offline_host *host, const char *key, int type) {
    if (!host->editing) {
        saved_edit(&host->file);
        host->editing = true;
    }
    return compose_member(host->file.root, key, type);
}

static void finish_editing(offline_host *host) {
    if (host->editing) {
        saved_commit(&host->file);
        host->editing = false;
    }
}

static const game_campaign *find_campaign(void *context, const game_def *game) {
    return levels_campaign(((offline_host *)context)->levels, game);
}

static void fill_random(void *context, uint8_t *bytes, size_t count) {
    (void)context;
    randombytes_buf(bytes, count);
}

static void commit_to(void *context, const game_seed *seed, char text[COMMITMENT_SIZE]) {
    (void)context;
    commitment_of(seed, text);
}

static void queue_message(void *context, const char *json) {
    cJSON_AddItemToArray(((offline_host *)context)->queue, cJSON_Parse(json));
}

static cJSON *find_record(const cJSON *records, const char *game, const char *mode, int level) {
    for (cJSON *saved = cJSON_IsArray(records) ? records->child : NULL; saved; saved = saved->next) {
        if (message_is(saved, FIELD(game), game) && message_is(saved, FIELD(mode), mode) &&
            message_int(saved, FIELD(level)) == level) {
            return saved;
        }
    }
    return NULL;
}

static void save_record(void *context, const local_record *record) {
    cJSON *records = edit(context, "records", cJSON_Array);
    cJSON *older = find_record(records, record->game->id, record->mode->id, record->level);
    cJSON *saved = cJSON_CreateObject();
    cJSON_AddStringToObject(saved, FIELD(game), record->game->id);
    cJSON_AddStringToObject(saved, FIELD(mode), record->mode->id);
    cJSON_AddNumberToObject(saved, FIELD(level), record->level);
    // Another window may have done better.
    cJSON_AddNumberToObject(saved, FIELD(stars),
                            (double)max_i64(record->stars, min_i64(message_int(older, FIELD(stars)),
                                                                   record->level ? STARS_MAX : 0)));
    cJSON_AddNumberToObject(saved, FIELD(best),
                            (double)max_i64(record->best, message_long(older, FIELD(best))));
    cJSON_Delete(cJSON_DetachItemViaPointer(records, older));
    cJSON_AddItemToArray(records, saved);
}

static void save_event(void *context, const char *json) {
    cJSON *events = edit(context, "events", cJSON_Array);
    cJSON_AddItemToArray(events, cJSON_Parse(json));
    for (int count = cJSON_GetArraySize(events); count > EVENTS_LIMIT_MAX; count--) {
        cJSON_Delete(compose_take_first(events));
    }
}

static bool recall_event(void *context, int32_t age, char json[LOCAL_EVENT_SIZE]) {
    const cJSON *events = message_item(((offline_host *)context)->file.root, FIELD(events));
    cJSON *event = cJSON_GetArrayItem(events, message_count(events, "") - 1 - age);
    return cJSON_IsObject(event) && cJSON_PrintPreallocated(event, json, LOCAL_EVENT_SIZE, false);
}

static void keep_run(void *context, const char *name, const char *snapshot) {
    cJSON *runs = edit(context, "runs", cJSON_Object);
    cJSON_DeleteItemFromObjectCaseSensitive(runs, name);
    if (snapshot) {
        cJSON_AddStringToObject(runs, name, snapshot);
    }
}

static bool recall_run(void *context, const char *name, char *snapshot, size_t size) {
    const cJSON *runs = message_item(((offline_host *)context)->file.root, FIELD(runs));
    return message_has(runs, name) && text_copy(snapshot, size, message_text(runs, name));
}

// A record that this version doesn't know is left in the file.
static void restore_records(offline_host *host) {
    MESSAGE_EACH (saved, host->file.root, "records") {
        const game_def *game = games_find(message_text(saved, FIELD(game)));
        local_restore(&host->engine,
                      &(local_record){
                          .game = game,
                          .mode = game ? games_find_mode(game, message_text(saved, FIELD(mode))) : NULL,
                          .level = message_int(saved, FIELD(level)),
                          .stars = message_int(saved, FIELD(stars)),
                          .best = message_long(saved, FIELD(best)),
                      });
    }
}

offline_host *offline_create(const char *folder, cJSON *queue) {
    offline_host *host = system_allocate(sizeof *host);
    host->levels = levels_load(NULL, &(json_fault){0});
    ENGINE_ASSERT(host->levels);
    host->queue = queue;
    saved_open(&host->file, folder, "offline.json", queue);
    local_init(&host->engine, &(local_host){
                                  .context = host,
                                  .games = games,
                                  .game_count = game_count,
                                  .campaign = find_campaign,
                                  .random = fill_random,
                                  .commit = commit_to,
                                  .send = queue_message,
                                  .save = save_record,
                                  .log_event = save_event,
                                  .recall_event = recall_event,
                                  .keep_run = keep_run,
                                  .recall_run = recall_run,
                              });
    restore_records(host);
    return host;
}

static local_call call_for(const cJSON *request) {
    return (local_call){
        .request_id = message_has(request, FIELD(id)) ? message_int(request, FIELD(id)) : NO_REQUEST_ID,
        .now_ms = model_now_ms(),
        .unix_ms = model_unix_ms(),
    };
}

void offline_destroy(offline_host *host) {
    if (!host) {
        return;
    }
    const local_call call = call_for(NULL);
    local_suspend(&host->engine, &call);
    finish_editing(host);
    saved_close(&host->file);
    levels_free(host->levels);
    free(host);
}

static void answer(local_engine *engine, const local_call *call, const cJSON *request, json_fault *fault) {
    bool names_game =
        message_is(request, FIELD(type), "resume") || message_is(request, FIELD(type), "progress");
    const game_def *game = names_game ? setup_read_game(request, fault) : NULL;
    play_message play;
    move_request move;
    if (message_is(request, FIELD(type), "hello")) {
        local_hello(engine, call);
    } else if (message_is(request, FIELD(type), "play") && request_read_play(request, &play, fault)) {
        local_play(engine, call, &play.request);
    } else if (message_is(request, FIELD(type), "move") && request_read_move(request, &move, fault)) {
        local_move(engine, call, &move);
    } else if (json_failed(fault)) {
        local_refuse(engine, call, ERROR_INVALID, fault->message);
    } else if (message_is(request, FIELD(type), "resign")) {
        local_resign(engine, call, cJSON_GetStringValue(message_item(request, FIELD(runId))));
    } else if (message_is(request, FIELD(type), "pause")) {
        local_pause(engine, call, cJSON_GetStringValue(message_item(request, FIELD(runId))),
                    cJSON_GetStringValue(message_item(request, FIELD(notes))));
    } else if (message_is(request, FIELD(type), "resume")) {
        local_resume(engine, call, game);
    } else if (message_is(request, FIELD(type), "ping")) {
        local_ping(engine, call);
    } else if (message_is(request, FIELD(type), "progress")) {
        local_progress(engine, call, game,
                       message_has(request, FIELD(from)) ? message_int(request, FIELD(from)) : 1);
    } else if (message_is(request, FIELD(type), "games")) {
        local_games(engine, call);
    } else if (message_is(request, FIELD(type), "review")) {
        local_review(engine, call, cJSON_GetStringValue(message_item(request, FIELD(runId))));
    } else if (message_is(request, FIELD(type), "playback")) {
        local_playback(engine, call, cJSON_GetStringValue(message_item(request, FIELD(runId))));
    } else if (message_is(request, FIELD(type), "events")) {
        local_events(engine, call,
                     message_has(request, FIELD(limit)) ? message_int(request, FIELD(limit))
                                                        : EVENTS_DEFAULT_LIMIT);
    } else {
        local_refuse(engine, call, ERROR_NEEDS_SERVER, NULL);
    }
}

void offline_ask(offline_host *host, const cJSON *request) {
    const local_call call = call_for(request);
    answer(&host->engine, &call, request, &(json_fault){0});
    finish_editing(host);
}

int64_t offline_due_ms(const offline_host *host) {
    return local_due_ms(&host->engine);
}

void offline_advance(offline_host *host) {
    const local_call call = call_for(NULL);
    if (offline_due_ms(host) >= 0 && offline_due_ms(host) <= call.now_ms) {
        local_advance(&host->engine, &call);
        finish_editing(host);
    }
}
