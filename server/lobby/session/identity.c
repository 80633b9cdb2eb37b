#include "server/lobby/session/identity.h"

#include <stdio.h>

#include "server/lobby/play/feeds.h"
#include "server/lobby/play/pause.h"
#include "server/lobby/play/shelf.h"
#include "server/lobby/session/errand.h"

enum {
    INVENTED_NAMES_MAX = 6
};

// The last is offered only in that mode.
static const char *const features[] = {"rename",     "recovery", "follow",   "rooms",    "queue",
                                       "house-bots", "daily",    "profiles", "progress", "tutorial",
                                       "events",     "erase",    "games",    "pause",    "test-mode"};

// Each try after a clash has a longer number.
static void invent_name(errand *task) {
    static const char *const moods[] = {"Bold",  "Brave", "Calm",  "Deft",  "Eager", "Fiery",
                                        "Glad",  "Jolly", "Keen",  "Lucky", "Merry", "Noble",
                                        "Quick", "Sly",   "Sunny", "Witty"};
    static const char *const stones[] = {"Agate", "Amber", "Beryl",  "Coral", "Flint", "Garnet",
                                         "Jade",  "Jet",   "Onyx",   "Opal",  "Pearl", "Quartz",
                                         "Ruby",  "Topaz", "Zircon", "Jasper"};
    uint32_t dice[3];
    lobby_random(task->client->lobby, dice, sizeof dice);
    uint32_t lowest = 10;
    for (int i = 0; i < task->invented_names; i++) {
        lowest *= 10;
    }
    task->invented_names++;
    (void)snprintf(task->job.identity.player.name, NAME_SIZE, "%s %s %u", moods[dice[0] % COUNT_OF(moods)],
                   stones[dice[1] % COUNT_OF(stones)], lowest + dice[2] % (9 * lowest));
}

static void write_player(json_writer *out, const player_record *record) {
    json_open_field(out, "player", '{');
    json_string_field(out, "id", record->id);
    json_string_field(out, "name", record->name);
    json_bool_field(out, "bot", record->bot);
    json_close(out, '}');
}

static void write_bests(json_writer *out, const store_identity *found) {
    json_open_field(out, "bests", '[');
    for (const mode_best *best = found->bests; best < found->bests + found->best_count; best++) {
        message_best(out, best->game, best->mode, best->score);
    }
    json_close(out, ']');
}

static void send_welcome(const errand *task, lobby_player *player) {
    char recovery_code[RECOVERY_CODE_SIZE];
    code_spell_token(task->token, recovery_code);
    json_writer out = lobby_writer(player->lobby);
    message_welcome(&out, task->request_id, features, COUNT_OF(features) - !player->lobby->options.test_mode);
    json_string_field(&out, "build", player->lobby->options.build);
    json_string_field(&out, "token", task->token);
    json_string_field(&out, "recoveryCode", recovery_code);
    write_player(&out, &player->record);
    message_tutorials_field(&out, &player->progress);
    write_bests(&out, &task->job.identity);
    shelf_write_field(&out, player);
    json_string_field(&out, "runId", player->run ? player->run->run.id : NULL);
    json_string_field(&out, "roomCode", player->member ? player->member->room->code : NULL);
    client_send(player->client, &out);
}

static void welcome(const errand *task) {
    lobby_player *player = player_attach(task->client, &task->job.identity.player);
    const player_progress *stored = &task->job.identity.progress;
    for (uint32_t i = 0; i < stored->count; i++) {
        store_progress_add(&player->progress, stored->entries[i]);
    }
    const store_shelf *shelf = &task->job.identity.shelf;
    for (size_t i = 0; i < shelf->count; i++) {
        store_shelf_put(&player->shelf, &shelf->runs[i]);
    }
    client_refresh_round_trip(task->client);
    pause_note_return(player);
    send_welcome(task, player);
    player_repeat_news(player);
    if (player->run) {
        runs_send_started(player->run, NO_REQUEST_ID, true);
    }
    room_note_presence(player);
}

static void refuse_for_status(const errand *task) {
    store_status status = task->job.status;
    if (status == STORE_NAME_BLOCKED) {
        client_refuse(task->client, task->request_id, ERROR_NAME_BLOCKED);
    } else if (status == STORE_NAME_TAKEN) {
        client_refuse(task->client, task->request_id, ERROR_NAME_TAKEN);
    } else {
        client_refuse(task->client, task->request_id,
                      status == STORE_BANNED ? ERROR_BANNED : ERROR_BAD_TOKEN);
    }
}

static bool finish_hello(errand *task) {
    bool unusable = task->job.status == STORE_NAME_TAKEN || task->job.status == STORE_NAME_BLOCKED;
    if (unusable && task->invented_names > 0 && task->invented_names < INVENTED_NAMES_MAX) {
        invent_name(task);
        return false;
    }
    if (task->job.kind == STORE_FIND_PLAYER && task->client->lobby->stopping) {
        // Their run may have been suspended meanwhile, and a welcome would deny that it exists.
        client_refuse(task->client, task->request_id, ERROR_RESTARTING);
    } else if (task->job.status == STORE_OK) {
        welcome(task);
    } else {
        refuse_for_status(task);
    }
    return true;
}

static bool finish_recovery(errand *task) {
    if (task->job.status != STORE_NOT_FOUND) {
        payer_charge(task->client->payer, LIMIT_RECOVERY_GUESSES, -1);
    }
    return finish_hello(task);
}

static void find_player(const lobby_request *request, const char *token, bool (*finish)(errand *done)) {
    errand *task = errand_create(request, STORE_FIND_PLAYER, finish);
    text_copy(task->token, sizeof task->token, token);
    code_hash_token(token, task->job.identity.token_hash);
    errand_start(task);
}

static void recover_player(const lobby_request *request, const char *recovery_code) {
    char token[TOKEN_SIZE];
    if (!request_takes_one(request, LIMIT_RECOVERY_GUESSES)) {
        return;
    }
    if (code_read_typed(recovery_code, token, sizeof token)) {
        find_player(request, token, finish_recovery);
    } else {
        request_refuse(request, ERROR_RECOVERY_CODE_FORM);
    }
}

// Refuses the request if what was typed is no name.
static bool accept_name(const lobby_request *request, const char *typed, char name[NAME_SIZE]) {
    return !request_fails(request, (error_cause){.reason = name_take(typed, name)});
}

static void create_player(lobby_request *request) {
    lobby *self = request->lobby;
    const char *typed = json_read_string(request->message, "name", &request->fault);
    player_record record = {.bot = json_read_bool(request->message, "bot", &request->fault)};
    if (request_is_malformed(request) || (typed && !accept_name(request, typed, record.name))) {
        return;
    }
    if (!request_is_within(request, LIMIT_DISK) || !request_takes_one(request, LIMIT_PLAYERS)) {
        return;
    }
    errand *task = errand_create(request, STORE_CREATE_PLAYER, finish_hello);
    code_generate(self, record.id, sizeof record.id);
    code_generate(self, task->token, sizeof task->token);
    task->job.identity = (store_identity){.player = record, .at_ms = lobby_unix_ms(self)};
    code_hash_token(task->token, task->job.identity.token_hash);
    if (!typed) {
        invent_name(task);
    }
    errand_start(task);
}

void identity_on_hello(lobby_request *request) {
    if (request->player) {
        request_refuse(request, ERROR_HELLO_TWICE);
        return;
    }
    int64_t protocol = 0;
    if (!json_as_int(json_field(request->message, "protocol"), &protocol) || protocol != PROTOCOL_VERSION) {
        request_refuse(request, ERROR_BAD_PROTOCOL);
        return;
    }
    const char *token = json_read_string(request->message, "token", &request->fault);
    const char *recovery_code = json_read_string(request->message, "recoveryCode", &request->fault);
    if (request_is_malformed(request)) {
        return;
    }
    if (token) {
        find_player(request, token, finish_hello);
    } else if (recovery_code) {
        recover_player(request, recovery_code);
    } else {
        create_player(request);
    }
}

void identity_take_name(lobby_player *player, const char *name, int64_t request_id) {
    text_copy(player->record.name, sizeof player->record.name, name);
    json_writer out = lobby_message(player->lobby, "renamed", request_id);
    write_player(&out, &player->record);
    client_send(player->client, &out);
    feeds_all_changed(player->lobby);
    if (player->member) {
        room_changed(player->member->room, NULL);
    }
}

static bool finish_rename(errand *task) {
    if (task->job.status == STORE_OK) {
        identity_take_name(task->client->player, task->job.identity.player.name, task->request_id);
    } else {
        refuse_for_status(task);
    }
    return true;
}

void identity_on_rename(lobby_request *request) {
    const char *typed = json_require_string(request->message, "name", &request->fault);
    player_record record = request->player->record;
    if (!request_is_malformed(request) && accept_name(request, typed, record.name)) {
        errand *task = errand_create(request, STORE_RENAME_PLAYER, finish_rename);
        task->job.identity.player = record;
        errand_start(task);
    }
}
