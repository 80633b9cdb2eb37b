#include "client/bot/junit.h"

#include <string.h>

#include "common/protocol/utf8.h"

// XML has no way to write most control characters, or bytes that are not UTF-8.
static void write_text(FILE *out, const char *text) {
    for (size_t at = 0, length = strlen(text); at < length;) {
        size_t start = at;
        UChar32 code = utf8_next(text, &at, length);
        if (code > 0 && code < 0x80 && strchr("<>&\"\t\n\r", code)) {
            fprintf(out, "&#%d;", code);
        } else if (code < ' ' || code == 0xfffe || code == 0xffff) {
            fputs("\ufffd", out);
        } else {
            fwrite(text + start, 1, at - start, out);
        }
    }
}

static void write_detail(FILE *out, const char *label, const char *text) {
    if (*text) {
        fprintf(out, "\n%s: ", label);
        write_text(out, text);
    }
}

static void write_failure(FILE *out, const outcome *result) {
    const char *element = result->unreadable ? "error" : "failure";
    fprintf(out, "    <%s message=\"", element);
    write_text(out, result->cause.message);
    fputs("\">", out);
    write_text(out, result->path);
    if (result->line) {
        fprintf(out, ":%zu", result->line);
    }
    write_detail(out, "expected", result->expected);
    write_detail(out, "actual", result->actual);
    write_detail(out, "server log", result->log);
    fprintf(out, "</%s>\n", element);
}

void junit_write(FILE *out, const outcome *outcomes, int count) {
    int failures = 0;
    int errors = 0;
    int64_t duration_ms = 0;
    for (int i = 0; i < count; i++) {
        errors += outcomes[i].unreadable;
        failures += !outcomes[i].unreadable && json_failed(&outcomes[i].cause);
        duration_ms += outcomes[i].duration_ms;
    }
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", out);
    fprintf(out, "<testsuite name=\"gemrace\" tests=\"%d\" failures=\"%d\" errors=\"%d\" time=\"%.3f\">\n",
            count, failures, errors, (double)duration_ms / 1000);
    for (int i = 0; i < count; i++) {
        fputs("  <testcase classname=\"scenario\" name=\"", out);
        write_text(out, outcomes[i].path);
        fprintf(out, "\" time=\"%.3f\">\n", (double)outcomes[i].duration_ms / 1000);
        if (json_failed(&outcomes[i].cause)) {
            write_failure(out, &outcomes[i]);
        }
        fputs("  </testcase>\n", out);
    }
    fputs("</testsuite>\n", out);
}
