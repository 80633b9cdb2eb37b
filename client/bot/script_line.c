#include "client/bot/script_line.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"

#define DIGITS "0123456789"
#define NAME_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define DAY_MS INT64_C(86400000)

enum {
    QUOTED_MAX = 40,
    ADVANCE_MAX_DAYS = 400,
    SILENCE_DEFAULT_MS = 50,
    SILENCE_MAX_MS = 600000,
};

typedef struct line_reader {
    const char *at;
    script_step *step;
    json_fault *fault;
} line_reader;

static size_t word_length(const char *at) {
    return strcspn(at, SCRIPT_BLANKS "{");
}

static void pass(const char **at, size_t length) {
    *at += length;
    *at += strspn(*at, SCRIPT_BLANKS);
}

// Moves past these words if they come next, however they are spaced.
static bool take(const char **at, const char *words) {
    const char *next = *at;
    while (*words) {
        size_t length = word_length(words);
        if (word_length(next) != length || strncmp(next, words, length) != 0) {
            return false;
        }
        pass(&words, length);
        pass(&next, length);
    }
    *at = next;
    return true;
}

static bool refuse(const line_reader *in, const char *wanted) {
    int length = (int)min_i64((int64_t)strcspn(in->at, "\r\n"), QUOTED_MAX);
    return length ? json_fail(in->fault, "expected %s, not \"%.*s\"", wanted, length, in->at)
                  : json_fail(in->fault, "expected %s at the end of the line", wanted);
}

static bool read_number(line_reader *in, const char *wanted, int64_t min, int64_t max, int64_t *value) {
    size_t length = strspn(in->at, DIGITS);
    *value = strtoll(in->at, NULL, 10);
    if (length == 0 || length != word_length(in->at) || *value < min || *value > max) {
        json_fault range = {0};
        json_fail(&range, "%s from %" PRId64 " to %" PRId64, wanted, min, max);
        return refuse(in, range.message);
    }
    pass(&in->at, length);
    return true;
}

static bool read_duration(line_reader *in, int64_t max_ms, const char *wanted) {
    static const struct {
        const char *name;
        int64_t ms;
    } units[] = {{"ms", 1}, {"s", 1000}, {"min", 60000}, {"h", 3600000}, {"d", DAY_MS}};
    size_t length = strspn(in->at, DIGITS);
    int64_t count = strtoll(in->at, NULL, 10);
    const char *unit = in->at;
    pass(&unit, length);
    for (size_t i = 0; length > 0 && i < COUNT_OF(units); i++) {
        if (count <= max_ms / units[i].ms && take(&unit, units[i].name)) {
            in->step->number = count * units[i].ms;
            in->at = unit;
            return true;
        }
    }
    return refuse(in, wanted);
}

static bool read_text(line_reader *in, size_t length, const char *wanted) {
    if (length == 0) {
        return refuse(in, wanted);
    }
    in->step->text = system_require(strndup(in->at, length));
    pass(&in->at, length);
    return true;
}

static bool read_object(line_reader *in) {
    if (*in->at != '{') {
        return refuse(in, "a JSON object");
    }
    size_t length = strlen(in->at);
    in->step->json = json_parse(in->at, length, in->fault);
    in->at += length;
    return in->step->json != NULL;
}

static bool read_optional_object(line_reader *in) {
    return !*in->at || read_object(in);
}

static bool read_raw(line_reader *in) {
    return read_text(in, strlen(in->at), "the text to send");
}

static bool read_silence(line_reader *in) {
    in->step->number = SILENCE_DEFAULT_MS;
    if (take(&in->at, "for") && !read_duration(in, SILENCE_MAX_MS, "a time such as 500ms, up to 10min")) {
        return false;
    }
    return !take(&in->at, "like") || read_object(in);
}

static bool read_close(line_reader *in) {
    return read_number(in, "a close code", 1000, 4999, &in->step->number);
}

static bool read_get(line_reader *in) {
    return read_text(in, *in->at == '/' ? strcspn(in->at, SCRIPT_BLANKS) : 0, "a route such as /healthz") &&
           read_number(in, "an HTTP status", 100, 599, &in->step->number) && read_optional_object(in);
}

static bool read_keep(line_reader *in) {
    size_t length = strspn(in->at, NAME_CHARACTERS);
    if (length == 0 || length >= sizeof in->step->name) {
        return refuse(in, "a name of up to 40 letters, digits and underscores");
    }
    memcpy(in->step->name, in->at, length);
    pass(&in->at, length);
    if (*in->at != '=') {
        return refuse(in, "= and a field, as in: keep hint = state.hint");
    }
    pass(&in->at, 1);
    return read_text(in, word_length(in->at), "a field such as state.hint");
}

static bool read_advance(line_reader *in) {
    return read_duration(in, ADVANCE_MAX_DAYS * DAY_MS, "a time such as 500ms, 3s, 5min or 2h, up to 400d");
}

static bool read_date(line_reader *in) {
    return read_text(in, strcspn(in->at, SCRIPT_BLANKS), "a date such as 2030-01-31");
}

static bool read_seeds(line_reader *in) {
    return read_number(in, "a number", 0, UINT32_MAX, &in->step->number);
}

typedef struct phrase {
    const char *words;
    step_kind kind;
    bool (*read_rest)(line_reader *in);
} phrase;

// A phrase comes before any shorter one that it begins with.
static const phrase plain_phrases[] = {
    {"needs test-mode", STEP_NEEDS_TEST_MODE, NULL},
    {"needs rate-limits", STEP_NEEDS_RATE_LIMITS, NULL},
    {"needs own-server", STEP_NEEDS_OWN_SERVER, NULL},
    {"get", STEP_GET, read_get},
    {"keep", STEP_KEEP, read_keep},
    {"advance", STEP_ADVANCE, read_advance},
    {"date", STEP_DATE, read_date},
    {"seeds", STEP_SEEDS, read_seeds},
    {"announce", STEP_ANNOUNCE, read_raw},
    {"restart", STEP_RESTART, NULL},
    {0},
};

static const phrase client_phrases[] = {
    {"connects", STEP_CONNECT, NULL},
    {"joins", STEP_JOIN, read_optional_object},
    {"reconnects", STEP_RECONNECT, NULL},
    {"drops", STEP_DROP, NULL},
    {"sends text", STEP_SEND_TEXT, read_raw},
    {"sends", STEP_SEND, read_object},
    {"expects nothing", STEP_EXPECT_NOTHING, read_silence},
    {"expects close", STEP_EXPECT_CLOSE, read_close},
    {"expects", STEP_EXPECT, read_object},
    {"follows hints patiently", STEP_FOLLOW_PATIENTLY, NULL},
    {"follows hints", STEP_FOLLOW, NULL},
    {"is banned", STEP_BAN, NULL},
    {0},
};

static const phrase *take_phrase(line_reader *in, const phrase *phrases) {
    for (; phrases->words; phrases++) {
        if (take(&in->at, phrases->words)) {
            in->step->kind = phrases->kind;
            return phrases;
        }
    }
    return NULL;
}

static bool find_client(line_reader *in, script *parsed, const char *name) {
    int client = 0;
    while (client < parsed->client_count && !text_equal(parsed->clients[client], name)) {
        client++;
    }
    in->step->client = client;
    if (client < parsed->client_count) {
        return true;
    }
    if (in->step->kind != STEP_CONNECT && in->step->kind != STEP_JOIN) {
        return json_fail(in->fault, "there is no client %s; begin with: %s joins", name, name);
    }
    if (client == SCRIPT_CLIENTS_MAX) {
        return json_fail(in->fault, "a file may have at most %d clients", SCRIPT_CLIENTS_MAX);
    }
    return text_copy(parsed->clients[parsed->client_count++], SCRIPT_CLIENT_NAME_SIZE, name);
}

static const phrase *read_client_phrase(line_reader *in, script *parsed) {
    char name[SCRIPT_CLIENT_NAME_SIZE] = "";
    size_t length = word_length(in->at);
    if (take(&in->at, "needs")) {
        refuse(in, "test-mode, rate-limits or own-server");
        return NULL;
    }
    if (length == 0 || length >= sizeof name || strspn(in->at, NAME_CHARACTERS) != length) {
        refuse(in, "a step, or a client's name of up to 11 ASCII letters, digits and underscores");
        return NULL;
    }
    memcpy(name, in->at, length);
    pass(&in->at, length);
    const phrase *found = take_phrase(in, client_phrases);
    if (!found) {
        json_fault verbs = {0};
        json_fail(&verbs, "connects, joins, sends, expects, follows hints, drops or reconnects after %s",
                  name);
        refuse(in, verbs.message);
    }
    return found && find_client(in, parsed, name) ? found : NULL;
}

static bool is_need(step_kind kind) {
    return kind <= STEP_NEEDS_OWN_SERVER;
}

static bool check_needs(const script *parsed, step_kind kind, json_fault *fault) {
    bool moves_clock =
        kind == STEP_ADVANCE || kind == STEP_DATE || kind == STEP_SEEDS || kind == STEP_FOLLOW_PATIENTLY;
    if (moves_clock && !script_has(parsed, STEP_NEEDS_TEST_MODE)) {
        return json_fail(fault, "for this step the file must begin with: needs test-mode");
    }
    bool is_operators = kind == STEP_RESTART || kind == STEP_BAN || kind == STEP_ANNOUNCE;
    if (is_operators && !script_has(parsed, STEP_NEEDS_OWN_SERVER)) {
        return json_fail(fault, "for this step the file must begin with: needs own-server");
    }
    bool at_top = parsed->step_count == 0 || is_need(parsed->steps[parsed->step_count - 1].kind);
    return at_top || !is_need(kind) || json_fail(fault, "\"needs\" goes at the top of the file");
}

bool script_line_parse(const char *text, script *parsed, script_step *step, json_fault *fault) {
    line_reader in = {.at = text, .step = step, .fault = fault};
    if (take(&in.at, "repeat") && !read_number(&in, "a count", 1, SCRIPT_REPEATS_MAX, &step->repeats)) {
        return false;
    }
    const phrase *found = take_phrase(&in, plain_phrases);
    found = found ? found : read_client_phrase(&in, parsed);
    if (!found || (found->read_rest && !found->read_rest(&in))) {
        return false;
    }
    return *in.at ? refuse(&in, "the end of the line") : check_needs(parsed, step->kind, fault);
}

bool script_line_is_raw(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    if (text == end || *text == '#') {
        return false;
    }
    if (take(&text, "repeat")) {
        pass(&text, word_length(text));
    }
    pass(&text, word_length(text));
    return text < end && take(&text, "sends text");
}
