#include "server/lobby/tournaments/access.h"

#include <stdlib.h>
#include <string.h>

#include "server/lobby/session/codes.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/saving.h"
#include "server/lobby/tournaments/entrants.h"
#include "server/lobby/tournaments/schedule.h"

typedef struct inquiry {
    errand task;
    access_handler *handle;
    char code[TOURNAMENT_CODE_SIZE];
    char name[NAME_SIZE];
    char message[]; // The request's.
} inquiry;

bool access_read_name(lobby_request *request, error_code (*take)(const char *typed, char name[NAME_SIZE]),
                      char name[NAME_SIZE]) {
    const char *typed = json_read_string(request->message, FIELD(name), &request->fault);
    name[0] = '\0';
    return !request_is_malformed(request) &&
           !(typed && request_fails(request, (error_cause){.reason = take(typed, name)}));
}

bool access_may_store(const lobby_request *request) {
    if (saving_is_backed_up(request->lobby)) {
        request_refuse(request, ERROR_UNAVAILABLE);
        return false;
    }
    return request_is_within(request, LIMIT_DISK) && request_is_within(request, LIMIT_STORE);
}

static bool needs_vetting(const tournament *self, const lobby_player *player, const char *name) {
    return player && (name[0] || self->record.club_id[0]);
}

static void ask_to_vet(inquiry *asking, const tournament *self) {
    store_job *job = &asking->task.job;
    job->kind = STORE_VET_TOURNAMENT;
    job->tournament = (store_tournament){.table.record = self->record};
    text_copy(job->tournament.player_id, ID_SIZE, asking->task.client->player->record.id);
    text_copy(job->tournament.name, NAME_SIZE, asking->name);
}

static void hand_over(lobby_request *request, tournament *self, const char *name,
                      const store_tournament *vetted, access_handler *handle) {
    if (vetted) {
        // Its club may have been renamed, or closed.
        text_copy(self->record.club_id, ID_SIZE, vetted->table.record.club_id);
        text_copy(self->record.club_name, NAME_SIZE, vetted->table.record.club_name);
    }
    bool has_club = self->record.club_id[0];
    tournament_access found = {
        .tournament = self,
        .name = name[0] ? name : NULL,
        .is_member = !has_club || (vetted && vetted->is_member),
        .is_admin = has_club && vetted && vetted->is_admin,
    };
    if (found.is_admin || (request->player && entrant_find(self, request->player->record.id))) {
        tournament_entrant *sender = entrants_obtain(self, &request->player->record);
        sender->is_club_admin = found.is_admin;
        // Its table counts towards the club's seasons, so nobody outside the club may change it.
        if (!found.is_member) {
            entrant_depose(sender);
        }
    }
    handle(request, &found);
}

static bool finish(errand *task) {
    inquiry *asking = CONTAINER_OF(task, inquiry, task);
    lobby_request request = errand_request(task);
    const store_tournament *answer = &task->job.tournament;
    bool was_read = task->job.kind == STORE_READ_TOURNAMENT;
    tournament *self = tournament_find(request.lobby, asking->code);
    if (request.lobby->stopping) {
        request_refuse(&request, ERROR_UNAVAILABLE);
        return true;
    }
    if (!self && was_read && task->job.status == STORE_OK &&
        answer->table.record.phase == TOURNAMENT_FINISHED) {
        self = schedule_restore(request.lobby, &answer->table);
    }
    if (!self || task->job.status == STORE_NAME_BLOCKED) {
        request_refuse(&request, self ? ERROR_NAME_BLOCKED : ERROR_NO_TOURNAMENT);
        return true;
    }
    if (was_read) {
        payer_charge(request.client->payer, LIMIT_ROOM_GUESSES, -1);
    }
    if (was_read && needs_vetting(self, request.player, asking->name)) {
        store_job_release(&task->job);
        ask_to_vet(asking, self);
        return false;
    }
    cJSON *message = system_require(cJSON_Parse(asking->message));
    request.message = message;
    hand_over(&request, self, asking->name, was_read ? NULL : answer, asking->handle);
    cJSON_Delete(message);
    return true;
}

static inquiry *prepare(const lobby_request *request, const char *code, const char *name,
                        access_handler *handle) {
    char *message = system_require(cJSON_PrintUnformatted(request->message));
    size_t size = strlen(message) + 1;
    inquiry *asking = system_allocate(sizeof *asking + size);
    errand_prepare(&asking->task, request, STORE_READ_TOURNAMENT, finish);
    asking->handle = handle;
    text_copy(asking->code, sizeof asking->code, code);
    text_copy(asking->name, sizeof asking->name, name);
    memcpy(asking->message, message, size);
    free(message);
    return asking;
}

void access_tournament(lobby_request *request, const char *name, access_handler *handle) {
    const char *typed = json_read_string(request->message, FIELD(code), &request->fault);
    if (request_is_malformed(request) || (typed && !request_takes_one(request, LIMIT_ROOM_GUESSES))) {
        return;
    }
    name = name ? name : "";
    char code[TOURNAMENT_CODE_SIZE];
    tournament *self = request->client->following.tournament;
    if (typed ? !code_read_spoken(typed, code, sizeof code) : !self) {
        request_refuse(request, typed ? ERROR_NO_TOURNAMENT : ERROR_NOT_IN_TOURNAMENT);
        return;
    }
    if (typed) {
        self = tournament_find(request->lobby, code);
        payer_charge(request->client->payer, LIMIT_ROOM_GUESSES, self ? -1 : 0);
    }
    if (self && !needs_vetting(self, request->player, name)) {
        hand_over(request, self, name, NULL, handle);
        return;
    }
    inquiry *asking = prepare(request, self ? self->record.code : code, name, handle);
    if (self) {
        ask_to_vet(asking, self);
    } else {
        text_copy(asking->task.job.tournament.table.record.code, TOURNAMENT_CODE_SIZE, code);
    }
    errand_start(&asking->task);
}
