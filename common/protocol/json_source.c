#include "common/protocol/json_source.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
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

typedef enum expectation {
    EXPECT_VALUE,
    EXPECT_KEY,
    EXPECT_COLON,
    EXPECT_COMMA,
} expectation;

typedef struct syntax {
    token previous;
    token key; // The latest, by which a fault is found on a long line.
    expectation expected;
    size_t depth;
    token open[JSON_DEPTH_MAX];
} syntax;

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

static bool slip(const syntax *seen, token at, const char *cause, json_fault *fault) {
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

static bool token_is(token word, const char *text) {
    return word.length == strlen(text) && memcmp(word.text, text, word.length) == 0;
}

static const char *word_fault(token word) {
    if (token_is(word, "true") || token_is(word, "false") || token_is(word, "null")) {
        return NULL;
    }
    char *end = NULL;
    (void)strtod(word.text, &end);
    if (end != word.text + word.length || strspn(word.text, "0123456789+-.eE") != word.length) {
        return "the value is neither a plain number nor text in double quotes";
    }
    size_t whole = strspn(word.text, "0123456789");
    bool may_be_thousands = whole <= 3 && *word.text != '0' && word.text[whole] == '.' &&
                            word.length == whole + 4 && strspn(word.text + whole + 1, "0123456789") == 3;
    return may_be_thousands ? "the point could mark thousands or decimals; write the number without it"
                            : NULL;
}

static const char *take_value(syntax *seen, token next) {
    seen->expected = EXPECT_COMMA;
    if (is_one_of(*next.text, "{[")) {
        if (seen->depth == JSON_DEPTH_MAX) {
            return "it is nested too deeply";
        }
        seen->open[seen->depth++] = next;
        seen->expected = *next.text == '{' ? EXPECT_KEY : EXPECT_VALUE;
        return NULL;
    }
    if (is_one_of(*next.text, "}],:")) {
        return "a value is missing";
    }
    return *next.text == '"' ? NULL : word_fault(next);
}

static const char *take_key(syntax *seen, token next) {
    if (*next.text == '"') {
        seen->key = next;
        seen->expected = EXPECT_COLON;
        return NULL;
    }
    if (isdigit((unsigned char)*next.text) && *seen->previous.text == ',') {
        return "a number holds a comma; write it with digits alone";
    }
    return *next.text == ',' ? "there is a comma too many" : "a key in double quotes must come next";
}

static const char *take_comma(syntax *seen, token next) {
    if (*next.text == ',') {
        seen->expected = *seen->open[seen->depth - 1].text == '{' ? EXPECT_KEY : EXPECT_VALUE;
        return NULL;
    }
    bool splits_number = isdigit((unsigned char)*next.text) && isdigit((unsigned char)*seen->previous.text);
    return splits_number ? "a number holds a space, or a comma is missing" : "a comma is missing";
}

static const char *take_closer(syntax *seen, token next) {
    if (*seen->previous.text == ',') {
        return "there is a trailing comma; remove it";
    }
    bool in_object = *seen->open[--seen->depth].text == '{';
    seen->expected = EXPECT_COMMA;
    if (in_object != (*next.text == '}')) {
        return in_object ? "a } is missing before the ]" : "a ] is missing before the }";
    }
    return NULL;
}

// Steps over one token. Says why it cannot stand there; null if it can.
static const char *take(syntax *seen, token next) {
    if (seen->depth == 0 && seen->expected == EXPECT_COMMA) {
        return "there is more text after the JSON";
    }
    if (seen->expected == EXPECT_COLON) {
        seen->expected = EXPECT_VALUE;
        return *next.text == ':' ? NULL : "a colon is missing";
    }
    if (is_one_of(*next.text, "}]") && seen->depth > 0 && *seen->previous.text != ':') {
        return take_closer(seen, next);
    }
    if (seen->expected == EXPECT_COMMA) {
        return take_comma(seen, next);
    }
    return seen->expected == EXPECT_KEY ? take_key(seen, next) : take_value(seen, next);
}

static bool check_syntax(token first, json_fault *fault) {
    syntax seen = {.previous = first};
    for (token next = first; next.length; next = token_after(next)) {
        const char *cause = token_fault(next);
        if (cause) {
            return slip(&seen, next, cause, fault);
        }
        // A comma, or the lack of one, belongs to the line before a break.
        bool about_comma =
            (seen.expected == EXPECT_COMMA && seen.depth > 0 && !is_one_of(*next.text, "}]")) ||
            (*seen.previous.text == ',' && is_one_of(*next.text, "}]"));
        cause = take(&seen, next);
        if (cause) {
            return slip(&seen, about_comma ? seen.previous : next, cause, fault);
        }
        seen.previous = next;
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
    json_fault strict = {0};
    cJSON *root = check_syntax(first, fault) ? json_parse(file->text, file->length, &strict) : NULL;
    if (root) {
        number_lines(root, first);
    } else {
        json_source_fail(fault, (int)text_file_line(file, strict.offset), "%s", strict.message);
    }
    return root;
}
