#include "server/api/call.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/system.h"

enum {
    BODY_SIZE_USUAL = 120 * 1024,
    BODY_SIZE_LONG = 2 * BODY_SIZE_USUAL,
    BODY_SIZE_MAX = 64 * BODY_SIZE_USUAL,
    DIGITS_MAX = 16,
};

const char *call_text(api_call *call, const char *name) {
    const char *value = NULL;
    for (size_t i = 0; i < call->request->query_count; i++) {
        if (text_equal(call->request->query[i].name, name) && call->request->query[i].value[0]) {
            if (value) {
                json_fail(&call->fault, "\"%s\" is given twice", name);
            }
            value = call->request->query[i].value;
        }
    }
    return value;
}

int64_t call_int(api_call *call, const char *name, int64_t min, int64_t max, int64_t absent) {
    const char *text = call_text(call, name);
    if (!text) {
        return absent;
    }
    size_t digits = strspn(text, "0123456789");
    int64_t value = text[digits] || digits > DIGITS_MAX ? INT64_MIN : strtoll(text, NULL, 10);
    if (value < min || value > max) {
        json_fail(&call->fault, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, name, min, max);
        return absent;
    }
    return value;
}

bool call_is_malformed(const api_call *call) {
    if (!json_failed(&call->fault)) {
        return false;
    }
    char text[JSON_FAULT_SIZE + 32];
    (void)snprintf(text, sizeof text, "That request is not valid: %s.", call->fault.message);
    call_refuse(call->exchange, 400, ERROR_BAD_REQUEST, text);
    return true;
}

void call_copy_id(char id[ID_SIZE], const char *given) {
    if (!text_copy(id, ID_SIZE, given)) {
        text_copy(id, ID_SIZE, "-");
    }
}

static json_writer open_body(size_t size) {
    json_writer out = json_writer_over(system_reallocate(NULL, size), size);
    json_open(&out, '{');
    return out;
}

json_writer call_body(void) {
    return open_body(BODY_SIZE_USUAL);
}

void call_respond(net_exchange *exchange, int status, json_writer *out) {
    json_close(out, '}');
    ENGINE_ASSERT(!out->overflowed);
    net_respond(exchange, &(net_response){.status = status,
                                          .content_type = "application/json",
                                          .body = out->data,
                                          .length = out->length});
    free(out->data);
}

void call_refuse(net_exchange *exchange, int status, error_code code, const char *text) {
    json_writer out = call_body();
    json_string_field(&out, "code", error_name(code));
    json_string_field(&out, "message", text ? text : error_message(code));
    call_respond(exchange, status, &out);
}

static void answer(api_query *query) {
    static const size_t sizes[] = {BODY_SIZE_USUAL, BODY_SIZE_LONG, BODY_SIZE_MAX};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        json_writer out = open_body(sizes[i]);
        query->write(&out, &query->job);
        if (!out.overflowed && out.length < out.capacity) {
            call_respond(query->exchange, 200, &out);
            return;
        }
        free(out.data);
    }
    call_refuse(query->exchange, 400, ERROR_BAD_REQUEST, "That is too long to send.");
}

static void on_done(store_job *job) {
    api_query *query = CONTAINER_OF(job, api_query, job);
    if (job->status == STORE_OK) {
        if (!query->withhold || !query->withhold(query)) {
            answer(query);
        }
    } else if (job->status == STORE_NOT_FOUND) {
        call_refuse(query->exchange, 404, ERROR_NOT_FOUND, query->not_found);
    } else {
        call_refuse(query->exchange, 503, ERROR_UNAVAILABLE, NULL);
    }
    store_job_release(job);
    free(query);
}

api_query *call_query(const api_call *call, store_kind kind,
                      void (*write)(json_writer *, const store_job *)) {
    api_query *query = system_allocate(sizeof *query);
    query->job.kind = kind;
    query->job.done = on_done;
    query->api = call->api;
    query->exchange = call->exchange;
    query->write = write;
    return query;
}

void call_submit(const api_call *call, api_query *query) {
    call->api->store->submit(call->api->store, &query->job);
}
