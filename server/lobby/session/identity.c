// Who a connection is: new players, and returning ones.
#include <stdio.h>
#include <string.h>

#include "server/lobby/session/device_links.h"
#include "server/lobby/session/keyrings.h"
#include "server/lobby/session/welcome.h"

enum {
    INVENTED_NAMES_MAX = 6
};

typedef struct hello {
    errand task;
    credentials given;
    char link_code[LINK_CODE_SIZE]; // If that gave the token.
    bool is_guess;                  // It holds one of LIMIT_RECOVERY_GUESSES until it proves right.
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

static void welcome(const hello *greeting) {
    welcome_send(&greeting->task, greeting->given.token);
    keyring_open(greeting->task.client, greeting->given.token);
}

static bool finish_creating(errand *task) {
    hello *greeting = CONTAINER_OF(task, hello, task);
    bool unusable = task->job.status == STORE_NAME_TAKEN || task->job.status == STORE_NAME_BLOCKED;
    if (unusable && greeting->invented_names > 0 && greeting->invented_names < INVENTED_NAMES_MAX) {
        invent_name(greeting);
        return false;
    }
    if (task->job.status == STORE_OK) {
        welcome(greeting);
    } else {
        welcome_refuse(task);
    }
    return true;
}

static void ask_about_token(hello *greeting, store_kind kind) {
    store_job *job = &greeting->task.job;
    store_job_release(job);
    job->kind = kind;
    job->account = (store_account){.token = credentials_hashed(&greeting->given)};
}

static bool refuse(const hello *greeting, error_code error) {
    bool blames_link = error_general(error) == ERROR_BAD_TOKEN && greeting->link_code[0];
    client_refuse(greeting->task.client, greeting->task.request_id,
                  blames_link ? ERROR_BAD_LINK_CODE : error);
    return true;
}

static bool finish_recognising(hello *greeting) {
    errand *task = &greeting->task;
    const store_token found = task->job.account.token;
    if (task->job.status != STORE_OK) {
        return refuse(greeting, found.has_ended ? ERROR_TOKEN_ENDED : ERROR_BAD_TOKEN);
    }
    if (found.standing == TOKEN_OLD_SPARE || found.standing == TOKEN_NEW_SPARE) {
        // A link code ends with its token, whatever became of the reply.
        error_code bar = greeting->link_code[0] ? ERROR_BAD_TOKEN
                         : found.standing == TOKEN_OLD_SPARE
                             ? keyring_bars_old_token(task->lobby, found.player_id, found.found_salt)
                             : ERROR_NONE;
        if (bar) {
            return refuse(greeting, bar);
        }
        ask_about_token(greeting, STORE_ADMIT_TOKEN);
        text_copy(task->job.account.token.salt, SALT_SIZE, found.found_salt);
        return false;
    }
    credentials *given = &greeting->given;
    if (found.standing == TOKEN_RETRIED) {
        code_derive_token(given->token, given->key, found.found_salt, given->token);
    } else if (found.standing == TOKEN_UNPROVEN) {
        keyring_end_old_token(task->lobby, found.player_id, found.found_salt);
    }
    payer_charge(task->client->payer, LIMIT_RECOVERY_GUESSES, -(int)greeting->is_guess);
    greeting->is_guess = false;
    task->job.kind = STORE_FIND_PLAYER;
    task->job.identity = (store_identity){.at_ms = lobby_unix_ms(task->lobby)};
    code_hash_token(given->token, task->job.identity.token_hash);
    return false;
}

static bool finish_finding(hello *greeting) {
    errand *task = &greeting->task;
    const char *player_id = task->job.identity.player.id;
    // Nobody is welcomed with a token that is on its way out: the answer comes from behind that write.
    if (task->job.status == STORE_NOT_FOUND ||
        (task->job.status == STORE_OK && keyring_is_renewing(task->lobby, player_id))) {
        ask_about_token(greeting, STORE_ADMIT_TOKEN);
        return false;
    }
    if (task->job.status != STORE_OK) {
        welcome_refuse(task);
        return true;
    }
    if (greeting->link_code[0]) {
        if (!device_link_token(task->lobby, greeting->link_code)) {
            return refuse(greeting, ERROR_BAD_TOKEN);
        }
        device_link_end(task->lobby, player_id);
    }
    welcome(greeting);
    return true;
}

static bool finish_returning(errand *task) {
    hello *greeting = CONTAINER_OF(task, hello, task);
    if (task->lobby->stopping) {
        // Their run may have been suspended meanwhile, and a welcome would deny that it exists.
        return refuse(greeting, ERROR_RESTARTING);
    }
    return task->job.kind == STORE_FIND_PLAYER ? finish_finding(greeting) : finish_recognising(greeting);
}

static void find_player(const lobby_request *request, const hello *wanted) {
    hello *greeting = memcpy(system_allocate(sizeof *greeting), wanted, sizeof *wanted);
    errand_prepare(&greeting->task, request, STORE_RECOGNISE_TOKEN, finish_returning);
    ask_about_token(greeting, STORE_RECOGNISE_TOKEN);
    errand_start(&greeting->task);
}

// A client has one box for both kinds of code, so a link code may come as a recovery code.
static void recover_player(const lobby_request *request, const char *typed, bool is_link) {
    hello wanted = {.is_guess = true};
    char code[LINK_CODE_SIZE];
    if (!request_takes_one(request, LIMIT_RECOVERY_GUESSES)) {
        return;
    }
    bool is_short = code_read_spoken(typed, code, sizeof code);
    const char *linked = is_short ? device_link_token(request->lobby, code) : NULL;
    if (linked) {
        text_copy(wanted.link_code, sizeof wanted.link_code, code);
        text_copy(wanted.given.token, sizeof wanted.given.token, linked);
    } else if (is_link || is_short || !code_read_typed(typed, wanted.given.token, TOKEN_SIZE)) {
        request_refuse(request, is_link || is_short ? ERROR_BAD_LINK_CODE : ERROR_RECOVERY_CODE_FORM);
        return;
    }
    find_player(request, &wanted);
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
    errand_prepare(task, request, STORE_CREATE_PLAYER, finish_creating);
    code_generate(self, record.id, sizeof record.id);
    code_generate(self, greeting->given.token, sizeof greeting->given.token);
    task->job.identity = (store_identity){.player = record, .at_ms = lobby_unix_ms(self)};
    code_hash_token(greeting->given.token, task->job.identity.token_hash);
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
    const char *link_code = json_read_string(request->message, FIELD(linkCode), &request->fault);
    hello wanted = {0};
    credentials_read_key(&wanted.given, request);
    if (request_is_malformed(request)) {
        return;
    }
    if (token) {
        // One too long becomes nobody's, rather than being cut to somebody's.
        text_copy(wanted.given.token, TOKEN_SIZE, strlen(token) < TOKEN_SIZE ? token : "");
        find_player(request, &wanted);
    } else if (recovery_code || link_code) {
        recover_player(request, recovery_code ? recovery_code : link_code, !recovery_code);
    } else {
        create_player(request);
    }
}

const lobby_part identity_part = {.requests = {{"hello", on_hello}, {"rename", welcome_on_rename}}};
