#include "server/api/call.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"

enum {
    DIGITS_MAX = 16
};

static void refuse(net_exchange *exchange, net_response response, error_cause cause) {
    json_writer out = call_body();
    error_write_fields(&out, cause, NULL);
    call_respond_with(exchange, response, &out);
}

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
    if (json_failed(&call->fault)) {
        refuse(call->exchange, (net_response){.status = 400}, error_invalid(call->fault.message));
    }
    return json_failed(&call->fault);
}

void call_copy_id(char id[ID_SIZE], const char *given) {
    if (!text_copy(id, ID_SIZE, given)) {
        text_copy(id, ID_SIZE, "-");
    }
}

json_writer call_body_of(size_t size) {
    json_writer out = json_writer_over(system_reallocate(NULL, size), size);
    json_open(&out, '{');
    return out;
}

json_writer call_body(void) {
    return call_body_of(BODY_SIZE_USUAL);
}

void call_respond_with(net_exchange *exchange, net_response response, json_writer *out) {
    json_close(out, '}');
    ENGINE_ASSERT(!out->overflowed);
    response.content_type = "application/json";
    response.body = out->data;
    response.length = out->length;
    net_respond(exchange, &response);
    free(out->data);
}

void call_respond(net_exchange *exchange, int status, json_writer *out) {
    call_respond_with(exchange, (net_response){.status = status}, out);
}

void call_refuse_for(net_exchange *exchange, int status, error_code error, int64_t wait_ms) {
    net_response response = {.status = status,
                             .retry_after_ms = wait_ms,
                             .headers = status == 401 ? "WWW-Authenticate: Bearer\r\n" : NULL};
    refuse(exchange, response, (error_cause){.reason = error});
}

void call_refuse(net_exchange *exchange, int status, error_code error) {
    call_refuse_for(exchange, status, error, 0);
}

bool call_is_within(net_exchange *exchange, const payer *who, budget_limit limit) {
    error_code refusal = payer_excess(who, limit);
    if (refusal) {
        call_refuse_for(exchange, 429, refusal, payer_wait_ms(who, limit, BUDGET_SPENT));
    }
    return !refusal;
}
