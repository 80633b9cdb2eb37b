#include "server/cli/settings.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/engine/base.h"
#include "common/protocol/flags.h"
#include "server/cli/setting_text.h"

extern char **environ;

typedef enum setting_type {
    SETTING_TEXT,
    SETTING_PATH,
    SETTING_LIST,
    SETTING_NUMBER,
    SETTING_SWITCH,
} setting_type;

typedef struct setting {
    const char *name;
    setting_type type;
    size_t offset;
    const char *placeholder;
    const char *fallback;
    const char *help;
    int64_t min;
    int64_t max;
    bool is_flag_only; // It is part of one act, which a forgotten variable must not change.
} setting;

#define TEXT(name, field, placeholder, fallback, help)                                                       \
    { name, SETTING_TEXT, offsetof(settings, field), placeholder, fallback, help, 0, 0, false }
#define PATH(name, field, placeholder, fallback, help)                                                       \
    { name, SETTING_PATH, offsetof(settings, field), placeholder, fallback, help, 0, 0, false }
#define LIST(name, field, help)                                                                              \
    { name, SETTING_LIST, offsetof(settings, field), "LIST", NULL, help, 0, 0, false }
#define NUMBER(name, field, min, max, fallback, help)                                                        \
    { name, SETTING_NUMBER, offsetof(settings, field), "N", fallback, help, min, max, false }
#define SWITCH(name, field, help)                                                                            \
    { name, SETTING_SWITCH, offsetof(settings, field), "", NULL, help, 0, 0, false }
#define OF_ACT(name, type, field, placeholder, help)                                                         \
    { name, type, offsetof(settings, field), placeholder, NULL, help, 0, 0, true }

static const setting known[] = {
    TEXT("host", host, "ADDRESS", "127.0.0.1", "where to listen; 0.0.0.0 lets other devices in"),
    NUMBER("port", port, 0, 65535, "8080", "the port; 0 picks a free one"),
    PATH("db", db, "FILE", "gemrace.db", "the SQLite database, made if it is missing"),
    PATH("levels", levels, "FILE", NULL, "campaign levels, in place of the built-in ones"),
    NUMBER("max-connections", max_connections, 1, 1000000, "16384", "connections in all"),
    NUMBER("max-rooms", max_rooms, 1, 1000000, "10000", "rooms that players may have made at once"),
    NUMBER("hourly-arena", hourly_arena, 0, 60, "30", "minutes of the public arena each hour; 0 for none"),
    SWITCH("test-mode", test_mode, "repeatable seeds, and a clock that clients can move; loopback only"),
    SWITCH("no-rate-limits", no_rate_limits, "lift the limits on each connection and address"),
    LIST("trusted-proxies", trusted_proxies, "addresses or ranges whose X-Forwarded-For counts"),
    LIST("allowed-origins", allowed_origins, "other sites that may connect; * for any"),
    TEXT("server-name", about.name, "TEXT", NULL, "what players are told this server is called"),
    TEXT("contact", about.contact, "TEXT", NULL, "how to reach you: an e-mail address, a URL or words"),
    TEXT("privacy-url", about.privacy_url, "URL", NULL, "your privacy page"),
    TEXT("public-url", about.public_url, "URL", NULL, "where players open the game, for links' previews"),
    TEXT("log-format", log_format, "text|json", "text", "how the log is written"),
    PATH("backup-dir", backup_dir, "DIR", NULL, "where copies go, if not beside the database"),
    NUMBER("backup-hours", backup_hours, 0, 8760, "0", "hours between copies; 0 makes none"),
    NUMBER("backup-keep", backup_keep, 1, 10000, "7", "scheduled copies to keep"),
    NUMBER("keep-practice-days", keep_practice_days, 0, 36500, "90",
           "days to keep practice runs; 0 for ever"),
    NUMBER("keep-events-days", keep_events_days, 0, 36500, "90", "days to keep telemetry; 0 for ever"),
    TEXT("period", period, "all|month|week|day", NULL, "with export: which board"),
    TEXT("date", date, "YYYY-MM-DD", NULL, "with export: a day of that period; by default today"),
    TEXT("board", board, "people|bots", NULL, "with export: whose"),
    NUMBER("level", level, 1, 1000, NULL, "with export: a campaign's level"),
    NUMBER("rules-version", rules_version, 1, 1000, NULL, "with export: an earlier version's board"),
    SWITCH("jsonl", jsonl, "with stats: print every event as a line of JSON"),
    OF_ACT("reason", SETTING_TEXT, reason, "TEXT", "with ban: what the player is told"),
    OF_ACT("until", SETTING_TEXT, until, "DATE", "with ban: when it ends, in UTC"),
    OF_ACT("for", SETTING_TEXT, duration, "TIME", "with ban: how long it lasts, such as 12h or 7d"),
    OF_ACT("admin", SETTING_SWITCH, admin, "", "with promote: make an admin"),
    OF_ACT("standing", SETTING_SWITCH, standing, "", "with announce: keep it on the menu"),
};

// What `settings` points to, for as long as the program runs.
static char *bare_texts[COUNT_OF(known)];

void cli_complain(const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "gemrace-server: %s\n", line);
}

static bool parse_number(const setting *each, const char *source, const char *text, int64_t *value) {
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    if (errno || end == text || *end || *value < each->min || *value > each->max) {
        cli_complain("%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"", source,
                     each->min, each->max, text);
        return false;
    }
    return true;
}

static bool parse_switch(const char *source, const char *text, bool *value) {
    static const char *const words[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *value = i % 2 == 1;
            return true;
        }
    }
    cli_complain("%s must be true or false, not \"%s\"", source, text);
    return false;
}

static bool exists(const char *path) {
    return path && access(path, F_OK) == 0;
}

// A file may have been made and filled under the path as it was `written`, and must not be left behind.
static bool check_path(const char *source, const char *written, const char *path) {
    if (exists(written) && (!path || !text_equal(written, path))) {
        cli_complain(
            "%s has quotes, spaces or invisible characters around its name or value. Read with them, it "
            "means [%.*s], which exists; without them, [%s]. Rename or remove the first, with any -wal "
            "file beside it",
            source, (int)strcspn(written, "\r\n"), written, path ? path : "");
        return false;
    }
    const char *oddity = path && !exists(path) ? setting_text_oddity(path) : NULL;
    if (oddity) {
        cli_complain("%s has %s in it; give only the path", source, oddity);
    }
    return !oddity;
}

// Null if nothing is left of it.
static const char *keep_bare(const setting *each, const char *text) {
    char **bare = &bare_texts[each - known];
    free(*bare);
    *bare = setting_text_bare(text, strlen(text));
    if (each->type == SETTING_LIST) {
        setting_text_unquote_list(*bare);
    }
    return **bare ? *bare : NULL;
}

// `source` is the flag or variable that was `written` so, and `text` what it means.
static bool assign(settings *chosen, const setting *each, const char *source, const char *written,
                   const char *text) {
    void *field = (char *)chosen + each->offset;
    if (each->type == SETTING_NUMBER) {
        return !text || parse_number(each, source, text, field);
    }
    if (each->type == SETTING_SWITCH) {
        return !text || parse_switch(source, text, field);
    }
    *(const char **)field = text;
    return each->type != SETTING_PATH || check_path(source, written, text);
}

// An env file's byte-order mark ends up in its first name, and a space before "=" in any. Such a variable
// wins over a clean one, which can only be a default from elsewhere.
static const char *find_variable(const char *variable) {
    const char *value = getenv(variable);
    for (char **entry = environ; *entry; entry++) {
        size_t length = strcspn(*entry, "=");
        char *name = setting_text_bare(*entry, length);
        if ((*entry)[length] && length != strlen(variable) && text_equal(name, variable)) {
            value = *entry + length + 1;
        }
        free(name);
    }
    return value ? value : "";
}

// An empty variable counts as not set, which is how compose files pass on one that isn't.
static bool read_variable(settings *chosen, const setting *each) {
    char variable[64];
    (void)snprintf(variable, sizeof variable, "GEMRACE_%s", each->name);
    for (char *at = variable; *at; at++) {
        *at = (char)(*at == '-' ? '_' : toupper((unsigned char)*at));
    }
    const char *written = getenv(variable);
    const char *text = keep_bare(each, find_variable(variable));
    return assign(chosen, each, variable, written && *written ? written : each->fallback,
                  text ? text : each->fallback);
}

// `word` is `--name=value`, or `--name` with any value after it, which may not be another flag.
static bool read_flag(settings *chosen, const setting *each, const char *word, const char *value) {
    char flag[64];
    (void)snprintf(flag, sizeof flag, "--%s", each->name);
    const char *written = value;
    if (!strchr(word, '=') && (!value || text_starts_with(value, "--"))) {
        written = each->type == SETTING_SWITCH ? "true" : "";
    }
    const char *text = keep_bare(each, written);
    if (!text) {
        cli_complain("%s needs a value (see --help)", flag);
        return false;
    }
    return assign(chosen, each, flag, written, text);
}

static bool add_operand(settings *chosen, const char *word) {
    if (chosen->operand_count == OPERANDS_MAX) {
        cli_complain("too many arguments (see --help)");
        return false;
    }
    chosen->operands[chosen->operand_count++] = word;
    return true;
}

static bool read_words(settings *chosen, int argc, char **argv, bool given[]) {
    struct option flags[COUNT_OF(known) + 3] = {{"help", no_argument, NULL, FLAGS_HELP},
                                                {"version", no_argument, NULL, 'v'}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        int takes = known[i].type == SETTING_SWITCH ? optional_argument : required_argument;
        flags[2 + i] = (struct option){known[i].name, takes, NULL, FLAGS_OWN + (int)i};
    }
    bool good = true;
    const char *word = NULL;
    for (int found; good && (found = flags_next(argc, argv, flags, &word)) != FLAGS_END;) {
        chosen->help |= found == FLAGS_HELP;
        chosen->version |= found == 'v';
        if (found >= FLAGS_OWN) {
            given[found - FLAGS_OWN] = true;
            good = read_flag(chosen, &known[found - FLAGS_OWN], word, optarg);
        } else if (found == FLAGS_OPERAND) {
            good = add_operand(chosen, word);
        } else if (found == FLAGS_UNKNOWN) {
            cli_complain("there is no flag %.*s (see --help)", (int)strcspn(word, "="), word);
            good = false;
        }
        while (good && found == FLAGS_REST && optind < argc) {
            good = add_operand(chosen, argv[optind++]);
        }
    }
    return good;
}

bool settings_read(settings *chosen, int argc, char **argv) {
    *chosen = (settings){0};
    bool given[COUNT_OF(known)] = {0};
    bool good = read_words(chosen, argc, argv, given);
    for (size_t i = 0; good && i < COUNT_OF(known) && !chosen->help && !chosen->version; i++) {
        good = given[i] || known[i].is_flag_only || read_variable(chosen, &known[i]);
    }
    return good;
}

void settings_print_help(FILE *out) {
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        char usage[64];
        (void)snprintf(usage, sizeof usage, "--%s %s", known[i].name, known[i].placeholder);
        (void)fprintf(out, "  %-28s %s%s", usage, known[i].help,
                      known[i].is_flag_only ? " (no variable)" : "");
        (void)fprintf(out, known[i].fallback ? " (%s)\n" : "\n", known[i].fallback);
    }
}
