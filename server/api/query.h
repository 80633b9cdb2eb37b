// An answer that waits on the store.
#pragma once

#include "server/api/call.h"

// Writes the fields of a job that went well.
typedef void query_writer(json_writer *out, const store_job *job);

struct api_query;

// Another way to answer than with `write`.
typedef struct query_form {
    void (*answer)(struct api_query *query);
    void (*release)(struct api_query *query);
} query_form;

typedef struct api_query {
    store_job job;
    const api *api;
    net_exchange *exchange;
    payer *payer;
    error_code not_found;
    query_writer *write;
    // What follows a job that went well: query_answer, unless the route has more to do first.
    void (*found)(struct api_query *query);
    json_writer body;
    query_form *form; // Null for JSON.
} api_query;

// The caller fills in the job, and submits it. The query answers and frees itself.
api_query *query_create(const api_call *call, store_kind kind, query_writer *write);
// The same for the console: the store does the job only if the request's token has that role. Null, after
// refusing, if the request is from another origin.
api_query *query_create_for_staff(const api_call *call, staff_role needs, store_kind kind,
                                  query_writer *write);
void query_submit(api_query *query);

// Writes the body. It touches nothing but the query, so any thread may do it.
void query_compose(api_query *query);
// Each of these frees the query. The first composes the body, unless that is done.
void query_answer(api_query *query);
void query_respond(api_query *query, const net_response *response);
void query_refuse(api_query *query, int status, error_code error);
void query_refuse_for(api_query *query, int status, error_code error, int64_t wait_ms);
// Likewise, with 429 and false, if its sender has spent that limit.
bool query_is_within(api_query *query, budget_limit limit);
