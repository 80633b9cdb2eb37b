// Who a connection is: new players, and returning ones.
#include <stdio.h>

#include "server/lobby/session/codes.h"
#include "server/lobby/session/welcome.h"

enum {
    INVENTED_NAMES_MAX = 6
};

typedef struct hello {
    errand task;
    char token[TOKEN_SIZE];
    int invented_names;
} hello;

// Each try after a clash has a longer number.
static void invent_name(hello *greeting) {
    static const char *const moods[] = {"Bold",  "Brave", "Calm",  "Deft",  "Eager", "Fiery",
                                        "Glad",  "Jolly", "Keen",  "Lucky", "Merry", "Noble",
                                        "Quick", "Sly",   "Sunny", "Witty"};
    static const char *const stones[] = {"Agate", "Amber", "Beryl",  "Coral", "Flint", "Garnet",
                                         "Jade",  "Jet",   "Onyx",   "Opal",  "Pearl", "Quartz",
                                         "Ruby",  "Topaz", "Zircon", "Jasper"};
    uint32_t dice[3];
    lobby_random(greeting->task.client->lobby, dice, sizeof dice);
    uint32_t lowest = 10;
    for (int i = 0; i < greeting->invented_names; i++) {
        lowest *= 10;
    }
    greeting->invented_names++;
    (void)snprintf(greeting->task.job.identity.player.name, NAME_SIZE, "%s %s %u",
                   moods[dice[0] % COUNT_OF(moods)], stones[dice[1] % COUNT_OF(stones)],
                   lowest + dice[2] % (9 * lowest));
}

static bool finish_hello(errand *task) {
    hello *greeting = CONTAINER_OF(task, hello, task);
    bool unusable = task->job.status == STORE_NAME_TAKEN || task->job.status == STORE_NAME_BLOCKED;
    if (unusable && greeting->invented_names > 0 && greeting->invented_names < INVENTED_NAMES_MAX) {
        invent_name(greeting);
        return false;
    }
    if (task->job.kind == STORE_FIND_PLAYER && task->client->lobby->stopping) {
        // Their run may have been suspended meanwhile, and a welcome would deny that it exists.
        client_refuse(task->client, task->request_id, ERROR_RESTARTING);
    } else if (task->job.status == STORE_OK) {
        welcome_send(task, greeting->token);
    } else {
        welcome_refuse(task);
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
    hello *greeting = system_allocate(sizeof *greeting);
    errand_prepare(&greeting->task, request, STORE_FIND_PLAYER, finish);
    text_copy(greeting->token, sizeof greeting->token, token);
    code_hash_token(token, greeting->task.job.identity.token_hash);
    errand_start(&greeting->task);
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

static void create_player(lobby_request *request) {
    lobby *self = request->lobby;
    const char *typed = json_read_string(request->message, FIELD(name), &request->fault);
    player_record record = {.bot = json_read_bool(request->message, FIELD(bot), &request->fault)};
    if (request_is_malformed(request) ||
        (typed && request_fails(request, (error_cause){.reason = name_take(typed, record.name)}))) {
        return;
    }
    if (!request_is_within(request, LIMIT_DISK) || !request_takes_one(request, LIMIT_PLAYERS)) {
        return;
    }
    hello *greeting = system_allocate(sizeof *greeting);
    errand *task = &greeting->task;
    errand_prepare(task, request, STORE_CREATE_PLAYER, finish_hello);
    code_generate(self, record.id, sizeof record.id);
    code_generate(self, greeting->token, sizeof greeting->token);
    task->job.identity = (store_identity){.player = record, .at_ms = lobby_unix_ms(self)};
    code_hash_token(greeting->token, task->job.identity.token_hash);
    if (!typed) {
        invent_name(greeting);
    }
    errand_start(task);
}

static void on_hello(lobby_request *request) {
    if (request->player) {
        request_refuse(request, ERROR_HELLO_TWICE);
        return;
    }
    int64_t protocol = 0;
    if (!json_as_int(json_field(request->message, FIELD(protocol)), &protocol) ||
        protocol != PROTOCOL_VERSION) {
        request_refuse(request, ERROR_BAD_PROTOCOL);
        return;
    }
    const char *token = json_read_string(request->message, FIELD(token), &request->fault);
    const char *recovery_code = json_read_string(request->message, FIELD(recoveryCode), &request->fault);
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

const lobby_part identity_part = {.requests = {{"hello", on_hello}, {"rename", welcome_on_rename}}};
