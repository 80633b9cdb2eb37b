// The console's actions on a player. Each is the job of one of the shell's commands.
#include "common/engine/calendar.h"
#include "server/lobby/console/console.h"
#include "server/lobby/session/ids.h"

typedef struct commanding {
    errand task;
    char subject[ID_SIZE];
    char name[NAME_SIZE];
} commanding;

static error_code why_not(const store_job *job) {
    bool is_of_run = job->kind == STORE_REMOVE_SCORE;
    switch (job->status) {
    case STORE_NOT_FOUND:
        return is_of_run ? ERROR_NO_SUCH_RUN : ERROR_NO_SUCH_PLAYER;
    case STORE_NAME_TAKEN:
        return ERROR_NAME_TAKEN;
    case STORE_INELIGIBLE:
        return is_of_run ? ERROR_NOT_RANKED : job->command.player.house ? ERROR_HOUSE_BOT : ERROR_SAID_BOT;
    default:
        return ERROR_NONE;
    }
}

static bool finish(errand *task) {
    lobby_request request = errand_request(task);
    if (!request_fails(&request, (error_cause){.reason = why_not(&task->job)})) {
        console_acknowledge(&request);
    }
    return true;
}

static void command(lobby_request *request, store_kind kind, const store_command *given) {
    const char *key = kind == STORE_REMOVE_SCORE ? FIELD(runId) : FIELD(playerId);
    char subject[ID_SIZE];
    request_read_id(request, key, subject);
    if (request_is_malformed(request)) {
        return;
    }
    errand *task = console_errand(request, kind, sizeof(commanding), finish);
    commanding *kept = CONTAINER_OF(task, commanding, task);
    text_copy(kept->subject, sizeof kept->subject, subject);
    text_copy(kept->name, sizeof kept->name, given->name ? given->name : "");
    task->job.command = *given;
    task->job.command.subject = kept->subject;
    task->job.command.name = kept->name;
    errand_start(task);
}

static void on_ban(lobby_request *request) {
    store_command given = {0};
    const char *reason = json_read_string(request->message, FIELD(reason), &request->fault);
    const char *until = json_read_string(request->message, FIELD(until), &request->fault);
    if (until && (!calendar_parse(until, &given.ban.until_ms) ||
                  given.ban.until_ms <= lobby_unix_ms(request->lobby))) {
        json_fail(&request->fault, "\"until\" must be a date or a time in UTC that is yet to come");
    }
    error_cause fault = text_take(reason, given.ban.reason, sizeof given.ban.reason);
    if (fault.reason == ERROR_TEXT_EMPTY || !request_fails(request, fault)) {
        command(request, STORE_BAN, &given);
    }
}

static void on_rename(lobby_request *request) {
    char name[NAME_SIZE];
    const char *typed = json_require_string(request->message, FIELD(name), &request->fault);
    if (!request_is_malformed(request) &&
        !request_fails(request, (error_cause){.reason = name_take(typed, name)})) {
        command(request, STORE_IMPOSE_NAME, &(store_command){.name = name});
    }
}

static void on_promote(lobby_request *request) {
    const char *name = json_read_string(request->message, FIELD(role), &request->fault);
    staff_role role = name && text_equal(name, staff_role_name(STAFF_ADMIN)) ? STAFF_ADMIN : STAFF_MODERATOR;
    if (!name || !text_equal(name, staff_role_name(role))) {
        json_fail(&request->fault, "\"role\" must be moderator or admin");
    }
    command(request, STORE_SET_ROLE, &(store_command){.role = role});
}

#define PLAIN_COMMAND(name, kind)                                                                            \
    static void name(lobby_request *request) {                                                               \
        command(request, kind, &(store_command){0});                                                         \
    }

PLAIN_COMMAND(on_unban, STORE_UNBAN)
PLAIN_COMMAND(on_unlock_name, STORE_UNLOCK_NAME)
PLAIN_COMMAND(on_to_bots, STORE_MOVE_TO_BOTS)
PLAIN_COMMAND(on_to_people, STORE_MOVE_TO_PEOPLE)
PLAIN_COMMAND(on_remove_score, STORE_REMOVE_SCORE)
PLAIN_COMMAND(on_erase, STORE_IMPOSE_ERASURE)
PLAIN_COMMAND(on_demote, STORE_SET_ROLE)

const console_action console_players_actions[] = {
    {"ban", STAFF_MODERATOR, on_ban},
    {"unban", STAFF_MODERATOR, on_unban},
    {"rename", STAFF_MODERATOR, on_rename},
    {"unlock_name", STAFF_MODERATOR, on_unlock_name},
    {"to_bots", STAFF_MODERATOR, on_to_bots},
    {"to_people", STAFF_MODERATOR, on_to_people},
    {"remove_score", STAFF_MODERATOR, on_remove_score},
    {"erase", STAFF_ADMIN, on_erase},
    {"promote", STAFF_ADMIN, on_promote},
    {"demote", STAFF_ADMIN, on_demote},
    {0},
};
