#include "server/api/query.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "server/lobby/session/codes.h"

static void free_query(api_query *query) {
    if (query->form) {
        query->form->release(query);
    }
    store_job_release(&query->job);
    payer_release(query->payer);
    free(query);
}

void query_respond(api_query *query, const net_response *response) {
    net_respond(query->exchange, response);
    free_query(query);
}

void query_refuse_for(api_query *query, int status, error_code error, int64_t wait_ms) {
    free(query->body.data);
    call_refuse_for(query->exchange, status, error, wait_ms);
    free_query(query);
}

void query_refuse(api_query *query, int status, error_code error) {
    query_refuse_for(query, status, error, 0);
}

bool query_is_within(api_query *query, budget_limit limit) {
    bool within = call_is_within(query->exchange, query->payer, limit);
    if (!within) {
        free_query(query);
    }
    return within;
}

static bool can_be_closed(const json_writer *body) {
    return !body->overflowed && body->length < body->capacity;
}

void query_compose(api_query *query) {
    static const size_t usual_sizes[] = {1, 4, 64};
    for (size_t i = 0; i < COUNT_OF(usual_sizes) && !can_be_closed(&query->body); i++) {
        free(query->body.data);
        query->body = call_body_of(usual_sizes[i] * BODY_SIZE_USUAL);
        query->write(&query->body, &query->job);
    }
}

void query_answer(api_query *query) {
    if (query->form) {
        query->form->answer(query);
        return;
    }
    if (!query->body.data) {
        query_compose(query);
    }
    if (can_be_closed(&query->body)) {
        net_response response = {.status = 200, .headers = query->job.actor.needs ? PRIVATE_HEADERS : NULL};
        call_respond_with(query->exchange, response, &query->body);
        free_query(query);
    } else {
        query_refuse(query, 400, ERROR_ANSWER_TOO_LONG);
    }
}

static void on_done(store_job *job) {
    api_query *query = CONTAINER_OF(job, api_query, job);
    if (job->status == STORE_OK) {
        query->found(query);
    } else if (job->status == STORE_NOT_FOUND) {
        query_refuse(query, query->not_found == ERROR_BAD_TOKEN ? 401 : 404, query->not_found);
    } else if (job->status == STORE_REFUSED && job->actor.refusal) {
        query_refuse(query, 403, job->actor.refusal);
    } else {
        query_refuse(query, 503, ERROR_UNAVAILABLE);
    }
}

api_query *query_create(const api_call *call, store_kind kind, query_writer *write) {
    api_query *query = system_allocate(sizeof *query);
    query->job.kind = kind;
    query->job.done = on_done;
    query->api = call->api;
    query->exchange = call->exchange;
    query->payer = payer_hold(call->request->payer);
    query->not_found = ERROR_NOT_FOUND;
    query->write = write;
    query->found = query_answer;
    return query;
}

api_query *query_create_for_staff(const api_call *call, staff_role needs, store_kind kind,
                                  query_writer *write) {
    if (call->request->is_cross_origin) {
        call_refuse(call->exchange, 403, ERROR_FOREIGN_CONSOLE);
        return NULL;
    }
    api_query *query = query_create(call, kind, write);
    query->job.actor = (store_actor){.needs = needs, .at_ms = lobby_date_ms(call->api->lobby)};
    code_hash_token(span_of(call->request->bearer).start, query->job.actor.token_hash);
    return query;
}

void query_submit(api_query *query) {
    if (query_is_within(query, LIMIT_STORE)) {
        query->api->store->submit(query->api->store, &query->job);
    }
}
