#include "client/bot/script_reader.h"

#include <stdlib.h>
#include <string.h>

#include "client/bot/script_line.h"
#include "common/base/system.h"
#include "common/protocol/text_file.h"
#include "common/protocol/utf8.h"

static size_t break_length(const char *at) {
    return at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0';
}

// Blanks the comment of the line at `at`, counts its brackets into `depth`, and returns its end.
static char *scan_line(char *at, int *depth) {
    char *end = at + strcspn(at, "\r\n");
    bool quoted = false;
    for (const char *start = at; at < end; at++) {
        if (*at == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += *at == '\\';
        } else if (*at == '#' && (at == start || at[-1] == ' ' || at[-1] == '\t')) {
            memset(at, ' ', (size_t)(end - at));
        } else {
            *depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        }
    }
    return end;
}

// Takes the next step's text, with the indented lines that its open brackets run on to.
static char *cut_step(char **at, size_t *line) {
    char *start = *at + strspn(*at, " \t");
    bool raw = script_line_is_raw(start);
    char *end = NULL;
    int depth = 0;
    do {
        end = raw ? *at + strcspn(*at, "\r\n") : scan_line(*at, &depth);
        *at = end + break_length(end);
        ++*line;
    } while (depth > 0 && **at && strchr(SCRIPT_BLANKS "#}]", **at));
    while (end > start && strchr(SCRIPT_BLANKS, end[-1])) {
        end--;
    }
    *end = '\0';
    return start + strspn(start, SCRIPT_BLANKS);
}

// What a word processor, a web page or a terminal put in a line is the likeliest reason why it can't be read.
static void blame_typography(const char *text, json_fault *fault) {
    static const char *const causes[][2] = {
        {"\u201c", "curly quotes; use straight ones (\")"},
        {"\u201d", "curly quotes; use straight ones (\")"},
        {"\u00a0", "a no-break space; use a plain one"},
        {"\u200b", "a zero-width space; delete it"},
        {"\ufeff", "a byte-order mark; delete it"},
        {"\x1b", "a terminal's colour codes; delete them"},
        {"\u2013", "a long dash; use a plain one (-)"},
    };
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        if (strstr(text, causes[i][0])) {
            json_fault plain = *fault;
            *fault = (json_fault){0};
            json_fail(fault, "the line has %s: %s", causes[i][1], plain.message);
            return;
        }
    }
}

static bool add_step(script *parsed, const char *text, script_fault *fault) {
    if (parsed->step_count == SCRIPT_STEPS_MAX) {
        return json_fail(&fault->cause, "a file may have at most %d steps", SCRIPT_STEPS_MAX);
    }
    script_step step = {.line = fault->line, .client = SCRIPT_NO_CLIENT, .repeats = 1};
    if (!script_line_parse(text, parsed, &step, &fault->cause)) {
        blame_typography(text, &fault->cause);
        script_free_step(&step);
        return false;
    }
    parsed->steps[parsed->step_count++] = step;
    return true;
}

static bool check_encoding(const text_file *file, script_fault *fault) {
    size_t good = utf8_valid_length(file->text, strlen(file->text));
    if (good == file->length) {
        return true;
    }
    fault->line = text_file_line(file, good);
    return json_fail(&fault->cause, file->text[good] ? "the text is not UTF-8; save it as UTF-8"
                                                     : "there is a NUL byte; delete it");
}

static bool add_steps(const text_file *file, script *parsed, script_fault *fault) {
    size_t lines = text_file_line(file, file->length);
    parsed->steps =
        system_allocate((lines < SCRIPT_STEPS_MAX ? lines : SCRIPT_STEPS_MAX) * sizeof *parsed->steps);
    size_t next_line = 1;
    for (char *at = file->text; *at;) {
        fault->line = next_line;
        const char *text = cut_step(&at, &next_line);
        if (*text && !add_step(parsed, text, fault)) {
            return false;
        }
    }
    fault->line = 0;
    return parsed->step_count > 0 || json_fail(&fault->cause, "it has no steps");
}

static bool parse_and_free(text_file *file, script *parsed, script_fault *fault) {
    bool whole = check_encoding(file, fault) && add_steps(file, parsed, fault);
    free(file->text);
    if (!whole) {
        script_free(parsed);
    }
    return whole;
}

bool script_parse(const unsigned char *bytes, size_t size, script *parsed, script_fault *fault) {
    *parsed = (script){0};
    *fault = (script_fault){0};
    text_file file;
    return text_file_decode(bytes, size, &file, &fault->cause) && parse_and_free(&file, parsed, fault);
}

bool script_read(const char *path, script *parsed, script_fault *fault) {
    *parsed = (script){0};
    *fault = (script_fault){0};
    text_file file;
    return text_file_read(path, SCRIPT_SIZE_MAX, &file, &fault->cause) &&
           parse_and_free(&file, parsed, fault);
}
