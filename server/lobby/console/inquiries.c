// What the console reads of players, and of its own log.
#include "server/bodies/complaints.h"
#include "server/bodies/reports.h"
#include "server/bodies/staff.h"
#include "server/lobby/console/console.h"
#include "server/lobby/session/ids.h"
#include "server/lobby/session/player.h"

enum {
    RUNS_PAGE = 20
};

static void on_me(lobby_request *request) {
    json_writer out = console_reply(request);
    staff_write_person(&out, FIELD(player), console_actor(request));
    json_string_field(&out, FIELD(role), staff_role_name(console_actor(request)->role));
    about_write(&out, &request->lobby->options.about);
    json_int_field(&out, FIELD(waiting), request->client->console->waiting);
    client_send(request->client, &out);
}

static void write_found(json_writer *out, const store_staff *found) {
    json_open_field(out, FIELD(players), '[');
    for (size_t i = 0; i < found->player_count; i++) {
        staff_write_listed(out, &found->players[i]);
    }
    json_close(out, ']');
}

static bool answer(errand *task) {
    lobby_request request = errand_request(task);
    const store_job *job = &task->job;
    if (job->status != STORE_OK) {
        request_refuse(&request, ERROR_NO_SUCH_PLAYER);
        return true;
    }
    json_writer out = console_reply(&request);
    if (job->kind == STORE_SEARCH_PLAYERS) {
        write_found(&out, &job->staff);
    } else if (job->kind == STORE_READ_DOSSIER) {
        const lobby_player *player = player_find(request.lobby, job->staff.text);
        staff_write_dossier(&out, &job->staff);
        complaints_write_reports(&out, &job->staff.reports);
        json_bool_field(&out, FIELD(online), player && player->client);
    } else if (job->kind == STORE_READ_RUNS) {
        reports_write_runs(&out, &job->report);
    } else {
        staff_write_deeds(&out, &job->staff);
    }
    client_send(request.client, &out);
    return true;
}

static void inquire(lobby_request *request, store_kind kind, const char *text, int64_t before) {
    if (text && text_length(text) >= NAME_SIZE) {
        json_fail(&request->fault, "that is longer than any id or name");
    }
    if (!request_is_malformed(request)) {
        errand *task = console_errand(request, kind, sizeof *task, answer);
        text_copy(task->job.staff.text, sizeof task->job.staff.text, text ? text : "");
        task->job.staff.before = before;
        errand_start(task);
    }
}

static void on_find(lobby_request *request) {
    inquire(request, STORE_SEARCH_PLAYERS, json_read_string(request->message, FIELD(text), &request->fault),
            0);
}

static void on_player(lobby_request *request) {
    const char *player_id = json_require_string(request->message, FIELD(playerId), &request->fault);
    inquire(request, STORE_READ_DOSSIER, player_id, 0);
}

static void on_audit(lobby_request *request) {
    const char *player_id = json_read_string(request->message, FIELD(playerId), &request->fault);
    int64_t before = json_read_int(request->message, FIELD(before), 1, JSON_INT_MAX, 0, &request->fault);
    inquire(request, STORE_READ_DEEDS, player_id, before);
}

static void on_runs(lobby_request *request) {
    char player_id[ID_SIZE];
    request_read_id(request, FIELD(playerId), player_id);
    int64_t offset = json_read_int(request->message, FIELD(offset), 0, INT32_MAX, 0, &request->fault);
    if (!request_is_malformed(request)) {
        errand *task = console_errand(request, STORE_READ_RUNS, sizeof *task, answer);
        task->job.report = (store_report){.with_banned = true, .offset = offset, .limit = RUNS_PAGE};
        text_copy(task->job.report.player_id, ID_SIZE, player_id);
        errand_start(task);
    }
}

const console_action console_inquiries_actions[] = {
    {"me", STAFF_MODERATOR, on_me},         {"find", STAFF_MODERATOR, on_find},
    {"player", STAFF_MODERATOR, on_player}, {"runs", STAFF_MODERATOR, on_runs},
    {"audit", STAFF_MODERATOR, on_audit},   {0},
};
