// The request by which a player tells the moderators of another.
#include "common/base/system.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/ids.h"
#include "server/lobby/session/player.h"

static bool finish_report(errand *task) {
    lobby_request request = errand_request(task);
    const store_complaint *filed = &task->job.complaint;
    if (!filed->is_new) {
        payer_charge(request.client->payer, LIMIT_REPORTS, -1);
    }
    if (!request_fails(&request, (error_cause){.reason = filed->refusal})) {
        request_acknowledge(&request, "reported");
    }
    return true;
}

static void on_report(lobby_request *request) {
    store_complaint asked = {.at_ms = lobby_unix_ms(request->lobby)};
    request_read_id(request, FIELD(playerId), asked.player_id);
    if (json_field(request->message, FIELD(runId))) {
        request_read_id(request, FIELD(runId), asked.run_id);
    }
    const char *typed = json_require_string(request->message, FIELD(reason), &request->fault);
    char reason[TEXT_SIZE];
    if (request_is_malformed(request) || request_fails(request, text_take(typed, reason, sizeof reason)) ||
        !request_is_within(request, LIMIT_DISK) || !request_takes_one(request, LIMIT_REPORTS)) {
        return;
    }
    text_copy(asked.reporter_id, sizeof asked.reporter_id, request->player->record.id);
    asked.text = system_copy_text(reason);
    errand *task = errand_create(request, STORE_FILE_REPORT, finish_report);
    task->job.complaint = asked;
    errand_start(task);
}

const lobby_part reporting_part = {.requests = {{"report", on_report}}};
