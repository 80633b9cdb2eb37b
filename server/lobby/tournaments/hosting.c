// The requests that make and run a tournament.
#include "common/protocol/message.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/tournaments/access.h"
#include "server/lobby/tournaments/entrants.h"
#include "server/lobby/tournaments/following.h"
#include "server/lobby/tournaments/schedule.h"
#include "server/lobby/tournaments/terms.h"

enum {
    ROUNDS_DEFAULT = 5,
    HOSTED_MAX = 10,
    FROM_ADDRESS_MAX = 200, // They last for months, so a rate alone would let one address take them all.
    UNFINISHED_MAX = 10000,
};

static void charge_to(tournament *self, const lobby_request *request) {
    payer *earlier = self->payer;
    self->payer = payer_hold(request->client->payer);
    payer_release(earlier);
}

static error_code why_not_created(store_status status) {
    if (status == STORE_NAME_BLOCKED) {
        return ERROR_NAME_BLOCKED;
    }
    return status == STORE_NOT_FOUND ? ERROR_NO_CLUB : ERROR_NOT_ADMIN;
}

static bool finish_create(errand *task) {
    lobby_request request = errand_request(task);
    tournament_record *record = &task->job.tournament.table.record;
    if (task->job.status == STORE_NAME_TAKEN) {
        code_generate_spoken(request.lobby, record->code, sizeof record->code);
        return false;
    }
    if (task->job.status != STORE_OK) {
        request_refuse(&request, why_not_created(task->job.status));
        return true;
    }
    tournament *self = schedule_restore(request.lobby, &task->job.tournament.table);
    charge_to(self, &request);
    following_begin(request.client, self, request.id);
    return true;
}

// Its maker has gone, and will find it in their list.
static void keep_unclaimed(lobby *self, const store_job *job) {
    if (job->status == STORE_OK) {
        schedule_restore(self, &job->tournament.table);
    }
}

static size_t count_from_address(const lobby_request *request) {
    size_t count = 0;
    size_t cursor = 0;
    for (const tournament *each; (each = table_next(tournament_registry(request->lobby), &cursor));) {
        count += each->record.phase != TOURNAMENT_FINISHED &&
                 payers_share_address(each->payer, request->client->payer);
    }
    return count;
}

static error_code why_no_more(const lobby_request *request) {
    size_t hosted = 0;
    for (const tournament_entrant *each = NULL;
         (each = entrants_next_of(request->lobby, request->player->record.id, each));) {
        hosted += entrant_role(each) == ROLE_HOST && each->tournament->record.phase != TOURNAMENT_FINISHED;
    }
    if (hosted >= HOSTED_MAX || count_from_address(request) >= FROM_ADDRESS_MAX) {
        return ERROR_HOSTING_TOO_MANY;
    }
    return schedule_count_unfinished(request->lobby) >= UNFINISHED_MAX ? ERROR_TOURNAMENTS_FULL : ERROR_NONE;
}

static bool refuses(const lobby_request *request, error_code reason) {
    return request_fails(request, (error_cause){.reason = reason});
}

static void on_create(lobby_request *request) {
    lobby *self = request->lobby;
    const char *format = json_require_string(request->message, FIELD(format), &request->fault);
    const char *club_id = json_read_string(request->message, FIELD(clubId), &request->fault);
    const tournament_policy *policy = format ? schedule_policy(self, tournament_format_named(format)) : NULL;
    if (!policy) {
        json_fail(&request->fault, "\"format\" must be rounds or arena");
    }
    if (request_is_malformed(request) || !policy) {
        return;
    }
    tournament_record record = {.format = policy->format,
                                .rounds = ROUNDS_DEFAULT,
                                .minutes = policy->default_minutes,
                                .active_at_ms = lobby_unix_ms(self),
                                .host = request->player->record};
    text_copy(record.club_id, sizeof record.club_id, club_id ? club_id : "");
    bool is_no_club = club_id && (!club_id[0] || !text_equal(club_id, record.club_id));
    if (!access_read_name(request, name_take_title, record.name) || !terms_accept(request, policy, &record) ||
        refuses(request, is_no_club ? ERROR_NO_CLUB : why_no_more(request)) || !access_may_store(request) ||
        !request_takes_one(request, LIMIT_TOURNAMENTS)) {
        return;
    }
    code_generate(self, record.id, sizeof record.id);
    do {
        code_generate_spoken(self, record.code, sizeof record.code);
    } while (tournament_find(self, record.code));
    errand *task = errand_create(request, STORE_CREATE_TOURNAMENT, finish_create);
    task->job.tournament.table.record = record;
    task->irrevocable = true;
    task->unclaimed = keep_unclaimed;
    errand_start(task);
}

static tournament_role role_in(const tournament *self, const lobby_request *request) {
    return entrant_role(entrant_find(self, request->player->record.id));
}

// Else it refuses the request.
static bool is_from_host(const lobby_request *request, const tournament *self) {
    return !refuses(request, role_in(self, request) == ROLE_NONE ? ERROR_NOT_HOST : ERROR_NONE);
}

// The same for a request that adds to what is stored. Ending something is always allowed.
static bool may_run(const lobby_request *request, tournament *self) {
    if (!is_from_host(request, self) || !access_may_store(request)) {
        return false;
    }
    charge_to(self, request);
    return true;
}

static bool may_run_unfinished(const lobby_request *request, tournament *self) {
    return may_run(request, self) &&
           !refuses(request, self->record.phase == TOURNAMENT_FINISHED ? ERROR_TOURNAMENT_OVER : ERROR_NONE);
}

static error_code why_too_late(tournament *self, const tournament_record *wanted) {
    const tournament_record *record = &self->record;
    if (record->phase == TOURNAMENT_WAITING) {
        return ERROR_NONE;
    }
    bool is_same = wanted->mode == record->mode && wanted->level == record->level &&
                   wanted->starts_at_ms == record->starts_at_ms;
    int32_t rounds_begun = record->round + tournament_look(self).is_in_round;
    return is_same && wanted->rounds >= rounds_begun ? ERROR_NONE : ERROR_TOURNAMENT_BEGUN;
}

static bool clears_name(const lobby_request *request) {
    return message_is(request->message, FIELD(name), "");
}

static void set_terms(lobby_request *request, const tournament_access *found) {
    tournament *self = found->tournament;
    tournament_record wanted = self->record;
    if (!may_run_unfinished(request, self) || !terms_accept(request, self->policy, &wanted) ||
        refuses(request, why_too_late(self, &wanted))) {
        return;
    }
    if (found->name || clears_name(request)) {
        text_copy(wanted.name, sizeof wanted.name, found->name ? found->name : "");
    }
    self->record = wanted;
    schedule_review(self);
    tournament_save(self, NULL);
    tournament_changed(self);
    if (self->record.phase == TOURNAMENT_PLAYING && self->policy->terms_changed) {
        self->policy->terms_changed(self);
    }
    following_send(request->client, self, request->id);
}

static void start(lobby_request *request, const tournament_access *found) {
    tournament *self = found->tournament;
    if (may_run_unfinished(request, self) && !refuses(request, self->policy->start(self))) {
        following_send(request->client, self, request->id);
    }
}

static void end_round(lobby_request *request, const tournament_access *found) {
    tournament *self = found->tournament;
    bool has_rounds = self->record.phase == TOURNAMENT_PLAYING && self->policy->end_round;
    if (is_from_host(request, self) &&
        !refuses(request, has_rounds ? self->policy->end_round(self) : ERROR_NO_ROUND)) {
        following_send(request->client, self, request->id);
    }
}

static void end(lobby_request *request, const tournament_access *found) {
    if (is_from_host(request, found->tournament)) {
        schedule_end(found->tournament);
        following_send(request->client, found->tournament, request->id);
    }
}

// The one in the table whom the request names, if its sender may act on them; else it refuses the request.
static tournament_entrant *subject_of(lobby_request *request, tournament *self) {
    const char *id = json_require_string(request->message, FIELD(playerId), &request->fault);
    if (request_is_malformed(request) || !may_run(request, self)) {
        return NULL;
    }
    tournament_entrant *entrant = entrant_find(self, id);
    if (entrant_role(entrant) == ROLE_HOST && role_in(self, request) != ROLE_HOST) {
        request_refuse(request, ERROR_NOT_HOST);
    } else if (!entrant_is_listed(entrant)) {
        request_refuse(request, ERROR_NO_SUCH_ENTRANT);
    } else {
        return entrant;
    }
    return NULL;
}

static void rename_entrant(lobby_request *request, const tournament_access *found) {
    tournament_entrant *entrant = subject_of(request, found->tournament);
    bool is_locked = entrant && entrant->record.player.name_locked;
    if (entrant && !refuses(request, is_locked ? ERROR_NAME_LOCKED : ERROR_NONE)) {
        entrant->record.is_renamed = true;
        entrant_rename(entrant, found->name);
        following_send(request->client, found->tournament, request->id);
    }
}

static void remove_entrant(lobby_request *request, const tournament_access *found) {
    tournament_entrant *entrant = subject_of(request, found->tournament);
    bool is_peer = entrant_role(entrant) == ROLE_COHOST && role_in(found->tournament, request) != ROLE_HOST;
    if (entrant && !refuses(request, is_peer ? ERROR_NOT_HOST : ERROR_NONE)) {
        entrant_remove(entrant);
        following_send(request->client, found->tournament, request->id);
    }
}

static error_code why_no_cohost(const lobby_request *request, const tournament_entrant *entrant,
                                bool wanted) {
    const tournament *self = entrant->tournament;
    if (role_in(self, request) != ROLE_HOST) {
        return ERROR_NOT_HOST;
    }
    bool is_full = self->record.cohost_count == TOURNAMENT_COHOSTS_MAX;
    return wanted && is_full && entrant_role(entrant) == ROLE_NONE ? ERROR_COHOSTS_FULL : ERROR_NONE;
}

static void set_cohost(lobby_request *request, const tournament_access *found) {
    bool wanted = !json_field(request->message, FIELD(cohost)) ||
                  json_read_bool(request->message, FIELD(cohost), &request->fault);
    tournament_entrant *entrant = subject_of(request, found->tournament);
    if (!entrant || refuses(request, why_no_cohost(request, entrant, wanted))) {
        return;
    }
    if (!wanted || entrant_role(entrant) == ROLE_NONE) {
        entrant_set_cohost(entrant, wanted);
    }
    following_send(request->client, found->tournament, request->id);
}

static void on_set(lobby_request *request) {
    char name[NAME_SIZE] = "";
    if (clears_name(request) || access_read_name(request, name_take_title, name)) {
        access_tournament(request, name, set_terms);
    }
}

static void on_rename_entrant(lobby_request *request) {
    char name[NAME_SIZE];
    json_require_string(request->message, FIELD(name), &request->fault);
    if (access_read_name(request, name_take, name)) {
        access_tournament(request, name, rename_entrant);
    }
}

static void on_start(lobby_request *request) {
    access_tournament(request, NULL, start);
}

static void on_end_round(lobby_request *request) {
    access_tournament(request, NULL, end_round);
}

static void on_end(lobby_request *request) {
    access_tournament(request, NULL, end);
}

static void on_remove_entrant(lobby_request *request) {
    access_tournament(request, NULL, remove_entrant);
}

static void on_set_cohost(lobby_request *request) {
    access_tournament(request, NULL, set_cohost);
}

const lobby_part hosting_part = {
    .requests = {{"create_tournament", on_create},
                 {"set_tournament", on_set},
                 {"start_tournament", on_start},
                 {"end_round", on_end_round},
                 {"end_tournament", on_end},
                 {"rename_entrant", on_rename_entrant},
                 {"remove_entrant", on_remove_entrant},
                 {"set_cohost", on_set_cohost}},
};
