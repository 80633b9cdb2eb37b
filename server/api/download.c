#include "server/api/download.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>

#include "common/base/system.h"

enum {
    HEADER_SIZE = DOWNLOAD_NAME_SIZE + 64
};

typedef struct spreadsheet {
    aside_task task;
    api_query *query;
    char *text;
    size_t length;
} spreadsheet;

bool download_is_wanted(api_call *call) {
    const char *format = call_text(call, "format");
    bool is_wanted = format && text_equal(format, "csv");
    if (format && !is_wanted && !text_equal(format, "json")) {
        json_fail(&call->fault, "\"format\" must be json or csv");
    }
    return is_wanted;
}

static void compose(aside_task *task) {
    spreadsheet *sheet = CONTAINER_OF(task, spreadsheet, task);
    const api_query *query = sheet->query;
    csv out =
        csv_begin(system_require(open_memstream(&sheet->text, &sheet->length)), query->download.heading);
    query->download.write(&out, &query->job);
    fclose(out.file);
}

static void on_composed(aside_task *task) {
    spreadsheet *sheet = CONTAINER_OF(task, spreadsheet, task);
    if (task->was_dropped) {
        query_refuse(sheet->query, 503, ERROR_UNAVAILABLE);
    } else {
        char header[HEADER_SIZE];
        snprintf(header, sizeof header, "Content-Disposition: attachment; filename=\"%s.csv\"\r\n",
                 sheet->query->download.name);
        query_respond(sheet->query, &(net_response){.status = 200,
                                                    .content_type = "text/csv; charset=utf-8",
                                                    .body = sheet->text,
                                                    .length = sheet->length,
                                                    .headers = header});
    }
    free(sheet->text);
    free(sheet);
}

static void set_aside(api_query *query) {
    if (query_is_within(query, LIMIT_PLAYBACKS)) {
        spreadsheet *sheet = system_allocate(sizeof *sheet);
        sheet->task = (aside_task){.work = compose, .done = on_composed, .is_optional = true};
        sheet->query = query;
        aside_add(query->api->playbacks, &sheet->task);
    }
}

void download_instead(api_query *query, const char *heading, download_writer *write, const char *name, ...) {
    va_list blanks;
    va_start(blanks, name);
    vsnprintf(query->download.name, sizeof query->download.name, name, blanks);
    va_end(blanks);
    for (char *at = query->download.name; *at; at++) {
        *at = isascii(*at) && isalnum(*at) ? *at : '-';
    }
    query->download.heading = heading;
    query->download.write = write;
    query->answer = set_aside;
}
