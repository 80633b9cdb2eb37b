#include "server/api/download.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>

#include "common/base/system.h"

enum {
    FILE_NAME_SIZE = 160,
    HEADER_SIZE = FILE_NAME_SIZE + 64,
    DEPOSIT_NS_A_ROW = 10000,
};

typedef struct download {
    query_form as_form;
    char name[FILE_NAME_SIZE];
    download_writer *write;
    download_turner *turn;
    csv out;
    char *text;
    size_t length;
    int64_t deposit_ns;
} download;

bool download_is_wanted(api_call *call) {
    const char *format = call_text(call, "format");
    bool is_wanted = format && text_equal(format, "csv");
    if (format && !is_wanted && !text_equal(format, "json")) {
        json_fail(&call->fault, "\"format\" must be json or csv");
    }
    return is_wanted;
}

static download *download_of(const api_query *query) {
    return CONTAINER_OF(query->form, download, as_form);
}

static void free_download(api_query *query) {
    download *self = download_of(query);
    payer_charge(query->payer, LIMIT_STORE, -self->deposit_ns);
    fclose(self->out.file);
    free(self->text);
    free(self);
}

static void send_file(api_query *query) {
    download *self = download_of(query);
    if (fflush(self->out.file) != 0 || ferror(self->out.file)) {
        query_refuse(query, 503, ERROR_UNAVAILABLE);
        return;
    }
    char header[HEADER_SIZE];
    (void)snprintf(header, sizeof header, "Content-Disposition: attachment; filename=\"%s.csv\"\r\n",
                   self->name);
    query_respond(query, &(net_response){.status = 200,
                                         .content_type = "text/csv; charset=utf-8",
                                         .body = self->text,
                                         .length = self->length,
                                         .headers = header});
}

// A file that has begun is finished, whatever that costs. The deposit keeps its sender from beginning many.
static void take_page(api_query *query) {
    download *self = download_of(query);
    self->write(&self->out, &query->job);
    int64_t rows_left = self->turn ? self->turn(&query->job) : 0;
    if (rows_left <= 0) {
        send_file(query);
        return;
    }
    if (!self->deposit_ns) {
        if (!query_is_within(query, LIMIT_STORE)) {
            return;
        }
        self->deposit_ns = rows_left * DEPOSIT_NS_A_ROW;
        payer_charge(query->payer, LIMIT_STORE, self->deposit_ns);
    }
    query->api->store->submit(query->api->store, &query->job);
}

void download_instead(api_query *query, const char *heading, download_writer *write, const char *name, ...) {
    download *self = system_allocate(sizeof *self);
    va_list blanks;
    va_start(blanks, name);
    (void)vsnprintf(self->name, sizeof self->name, name, blanks);
    va_end(blanks);
    for (char *at = self->name; *at; at++) {
        *at = isascii(*at) && isalnum(*at) ? *at : '-';
    }
    self->write = write;
    self->out = csv_begin(system_require(open_memstream(&self->text, &self->length)), heading);
    self->as_form = (query_form){take_page, free_download};
    query->form = &self->as_form;
}

void download_in_pages(api_query *query, download_turner *turn) {
    download_of(query)->turn = turn;
}
