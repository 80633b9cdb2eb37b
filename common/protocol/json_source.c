#include "common/protocol/json_source.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    QUOTED_BYTES_MAX = 40
};

// A string, a bare word or number, or one mark. It is empty at the end of the text.
typedef struct token {
    const char *text;
    size_t length;
    int line;
} token;

// What stands before a token.
typedef struct surroundings {
    token previous;
    token key; // The latest, by which a fault is found on a long line.
    size_t depth;
    token open[JSON_DEPTH_MAX];
} surroundings;

bool json_source_fail(json_fault *fault, int line, const char *format, ...) {
    char cause[JSON_FAULT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    for (char *at = cause; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            *at = '?';
        }
    }
    return json_fail(fault, "line %d: %s", line, cause);
}

int json_source_line(const cJSON *item) {
    return item->valueint;
}

static bool is_one_of(char byte, const char *set) {
    return byte && strchr(set, byte);
}

// Up to the closing quote, or the end of the line if there is none.
static size_t string_body_length(const char *text) {
    size_t length = 1;
    while (text[length] && !is_one_of(text[length], "\"\r\n")) {
        length += text[length] == '\\' && is_one_of(text[length + 1], "\"\\") ? 2 : 1;
    }
    return length;
}

static token token_after(token previous) {
    token next = {.text = previous.text + previous.length, .line = previous.line};
    for (; is_one_of(*next.text, " \t\r\n"); next.text++) {
        next.line += next.text[0] == '\n' || (next.text[0] == '\r' && next.text[1] != '\n');
    }
    if (*next.text == '"') {
        next.length = string_body_length(next.text);
        next.length += next.text[next.length] == '"';
    } else {
        next.length = is_one_of(*next.text, "{}[],:") ? 1 : strcspn(next.text, "{}[],:\" \t\r\n");
    }
    return next;
}

static int quoted_length(token word) {
    return (int)min_i64((int64_t)word.length, QUOTED_BYTES_MAX);
}

static bool slip(const surroundings *seen, token at, const char *cause, json_fault *fault) {
    if (!seen->key.text) {
        return json_source_fail(fault, at.line, "%s", cause);
    }
    return json_source_fail(fault, at.line, "after %.*s, %s", quoted_length(seen->key), seen->key.text,
                            cause);
}

// What word processors, web pages and other languages leave in a file.
static const char *foreign_mark(token word) {
    static const struct {
        const char *marks[6];
        const char *cause;
    } kinds[] = {
        {{"//", "/*", "#"}, "there is a comment, which JSON does not allow"},
        {{"“", "”", "„", "‘", "’"}, "there is a curly quote; use straight double quotes (\")"},
        {{"```"}, "there is a Markdown code fence; remove it"},
        {{"'", "`"}, "there is a single quote; use straight double quotes (\")"},
        {{"\u00a0", "\u202f", "\u200b", "\ufeff"},
         "there is a no-break or invisible space; use plain spaces"},
    };
    for (size_t at = 0; at < word.length; at++) {
        for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
            for (const char *const *mark = kinds[kind].marks; *mark; mark++) {
                if (strncmp(word.text + at, *mark, strlen(*mark)) == 0) {
                    return kinds[kind].cause;
                }
            }
        }
    }
    return NULL;
}

static const char *token_fault(token next) {
    if (*next.text != '"') {
        return foreign_mark(next);
    }
    bool closed = string_body_length(next.text) < next.length;
    return closed ? NULL : "a text has no straight closing quote (\") on its line";
}

static bool may_mark_thousands(token word) {
    size_t whole = strspn(word.text, "0123456789");
    return whole <= 3 && *word.text != '0' && word.text[whole] == '.' && word.length == whole + 4 &&
           strspn(word.text + whole + 1, "0123456789") == 3;
}

static bool is_in_object(const surroundings *seen) {
    return seen->depth > 0 && *seen->open[seen->depth - 1].text == '{';
}

static bool is_at_key(const surroundings *seen) {
    return is_in_object(seen) && is_one_of(*seen->previous.text, "{,");
}

static bool is_after_value(const surroundings *seen) {
    return !is_one_of(*seen->previous.text, "{[,:") && seen->previous.text != seen->key.text;
}

// Why cJSON stopped at this token. Null for a string in its right place, whose fault is inside it.
static const char *name_slip(const surroundings *seen, token at) {
    char before = *seen->previous.text;
    if (seen->previous.text == seen->key.text) {
        return "a colon is missing";
    }
    if (seen->depth == 0 && is_after_value(seen)) {
        return "there is more text after the JSON";
    }
    if (is_one_of(*at.text, "}]") && before != ':') {
        return before == ','        ? "there is a trailing comma; remove it"
               : is_in_object(seen) ? "a } is missing before the ]"
                                    : "a ] is missing before the }";
    }
    bool is_digit = isdigit((unsigned char)*at.text);
    if (is_after_value(seen)) {
        return is_digit && isdigit((unsigned char)before) ? "a number holds a space, or a comma is missing"
                                                          : "a comma is missing";
    }
    if (*at.text == '"') {
        return NULL;
    }
    if (is_at_key(seen)) {
        return is_digit && before == ',' ? "a number holds a comma; write it with digits alone"
               : *at.text == ','         ? "there is a comma too many"
                                         : "a key in double quotes must come next";
    }
    return is_one_of(*at.text, "}],:") ? "a value is missing"
                                       : "the value is neither a plain number nor text in double quotes";
}

// Where cJSON wants a key's quote and finds none, it stops one byte further on.
static bool is_stop(const surroundings *seen, token next, const char *stop) {
    bool closes_empty = *seen->previous.text == '{' && *next.text == '}';
    return next.text + next.length + (is_at_key(seen) && *next.text != '"' && !closes_empty) > stop;
}

// True if it has no words for the slip.
static bool check_stop(const surroundings *seen, token at, json_fault *fault) {
    const char *cause = name_slip(seen, at);
    // A comma, or the lack of one, belongs to the line before a break.
    bool about_comma =
        is_one_of(*at.text, "}]") ? *seen->previous.text == ',' : seen->depth > 0 && is_after_value(seen);
    return !cause || slip(seen, about_comma ? seen->previous : at, cause, fault);
}

// Goes through what cJSON took, for what a person cannot have meant, and names the slip that stopped it.
static bool check_tokens(token first, const char *stop, json_fault *fault) {
    surroundings seen = {.previous = {.text = ":"}}; // As after a colon, one value is due.
    for (token next = first; next.length; seen.previous = next, next = token_after(next)) {
        const char *cause = token_fault(next);
        if (cause) {
            return slip(&seen, next, cause, fault);
        }
        if (is_stop(&seen, next, stop)) {
            return check_stop(&seen, next, fault);
        }
        if (may_mark_thousands(next)) {
            return slip(&seen, next,
                        "the point could mark thousands or decimals; write the number without it", fault);
        }
        if (is_one_of(*next.text, "{[")) {
            if (seen.depth == JSON_DEPTH_MAX) {
                return slip(&seen, next, "it is nested too deeply", fault);
            }
            seen.open[seen.depth++] = next;
        } else if (is_one_of(*next.text, "}]")) {
            seen.depth -= seen.depth > 0;
        } else if (is_at_key(&seen)) {
            seen.key = next;
        }
    }
    const token *unclosed = seen.depth ? &seen.open[seen.depth - 1] : NULL;
    return !unclosed ||
           json_source_fail(fault, seen.previous.line, "the file ends, but the %c of line %d is open",
                            *unclosed->text, unclosed->line);
}

// Items and their tokens come in the same order. A member of an object stands where its key does.
static void number_lines(cJSON *root, token at) {
    cJSON *pending[JSON_DEPTH_MAX + 2] = {root};
    for (size_t count = 1; count > 0; at = token_after(at)) {
        if (is_one_of(*at.text, "}],")) {
            continue;
        }
        cJSON *item = pending[--count];
        item->valueint = at.line;
        at = item->string ? token_after(token_after(at)) : at;
        if (item->next) {
            pending[count++] = item->next;
        }
        if (item->child) {
            pending[count++] = item->child;
        }
    }
}

cJSON *json_source_parse(const text_file *file, json_fault *fault) {
    token first = token_after((token){.text = file->text, .line = 1});
    if (first.text == file->text + file->length) {
        json_fail(fault, "it is empty");
        return NULL;
    }
    const char *stop = file->text;
    cJSON_Delete(cJSON_ParseWithOpts(file->text, &stop, true));
    json_fault strict = {0};
    cJSON *root = check_tokens(first, stop, fault) ? json_parse(file->text, file->length, &strict) : NULL;
    if (root) {
        number_lines(root, first);
    } else {
        json_source_fail(fault, (int)text_file_line(file, strict.offset), "%s", strict.message);
    }
    return root;
}
