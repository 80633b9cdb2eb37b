#include "client/bot/load/settings.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/bot/usage.h"
#include "common/engine/base.h"

enum {
    PLAYERS_MAX = 60000, // Each needs a port.
    PACE_MAX_MS = 60000,
    DURATION_MAX_S = 86400,
    HELP_SIZE = 2048,
};

static const char help[] =
    "Plays many games at once against a server on this machine, and reports how quickly it answers.\n"
    "Start the server with --no-rate-limits, on a scratch database: the load makes players and scores.\n"
    "\n"
    "  --url URL            the server, which must be on loopback and without TLS\n"
    "  --players N          how many connect and play (default 100)\n"
    "  --pace MS            the mean time between a player's moves (default 2000);\n"
    "                       with 0, each moves as soon as it is answered\n"
    "  --seconds S          how long to measure (default 10)\n"
    "  --warm-up S          how long all play before that (default 2)\n"
    "  --racing PERCENT     the share who queue for rated duels (default 0)\n"
    "  --following PERCENT  the share who also follow the leaderboard (default 0)\n"
    "  --practice           play long unranked runs, so that the work is nearly all moves\n"
    "  --json               print the report as one JSON object\n"
    "  --help               print this\n"
    "\n"
    "Progress goes to stderr and the report to stdout; Ctrl-C prints the report so far. Exits with 0, or\n"
    "with 1 if a player could not connect, was dropped or met an error, and with 2 on wrong usage.\n";

static _Noreturn void print_help(const char *command) {
    char text[HELP_SIZE];
    snprintf(text, sizeof text, "Usage: %s --url ws://127.0.0.1:PORT/ws [options]\n%s", command, help);
    usage_answer(text);
}

static bool find_loopback(const link_address *url, wire_address *address) {
    const char *host = strcasecmp(url->host, "localhost") == 0 ? "127.0.0.1" : url->host;
    if (strchr(host, ':')) {
        address->v6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(url->port)};
        return inet_pton(AF_INET6, host, &address->v6.sin6_addr) == 1 &&
               memcmp(&address->v6.sin6_addr, &in6addr_loopback, sizeof in6addr_loopback) == 0;
    }
    address->v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(url->port)};
    return inet_pton(AF_INET, host, &address->v4.sin_addr) == 1 &&
           ntohl(address->v4.sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

static void read_url(const char *command, const char *text, load_settings *settings) {
    const char *fault = link_address_parse(text, &settings->url);
    if (fault) {
        usage_refuse(command, "--url: %s", fault);
    }
    if (!find_loopback(&settings->url, &settings->address)) {
        usage_refuse(command, "--url: load goes only to loopback (127.0.0.1, [::1] or localhost), not to %s",
                     settings->url.host);
    }
    if (settings->url.secure) {
        usage_refuse(command, "--url: load speaks only ws://, so give the server's own port, not a proxy's");
    }
}

// Whether the argument is `flag` or `flag=value`.
static bool names(const char *argument, const char *flag) {
    return strcspn(argument, "=") == strlen(flag) && strncmp(argument, flag, strlen(flag)) == 0;
}

// Moves `*at` on if the value is an argument of its own.
static const char *take_value(const char *command, int count, char **arguments, int *at) {
    const char *equals = strchr(arguments[*at], '=');
    if (!equals && *at + 1 == count) {
        usage_refuse(command, "%s needs a value", arguments[*at]);
    }
    return equals ? equals + 1 : arguments[++*at];
}

static bool read_number(const char *command, int count, char **arguments, int *at, load_settings *settings) {
    const struct {
        const char *flag;
        long min;
        long max;
        uint32_t *value;
    } numbers[] = {
        {"--players", 1, PLAYERS_MAX, &settings->players},
        {"--pace", 0, PACE_MAX_MS, &settings->pace_ms},
        {"--seconds", 1, DURATION_MAX_S, &settings->measure_s},
        {"--warm-up", 0, DURATION_MAX_S, &settings->warm_up_s},
        {"--racing", 0, 100, &settings->racing_percent},
        {"--following", 0, 100, &settings->following_percent},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (names(arguments[*at], numbers[i].flag)) {
            const char *text = take_value(command, count, arguments, at);
            *numbers[i].value =
                (uint32_t)usage_read_number(command, numbers[i].flag, text, numbers[i].min, numbers[i].max);
            return true;
        }
    }
    return false;
}

load_settings load_settings_read(const char *command, int count, char **arguments) {
    load_settings settings = {.players = 100, .pace_ms = 2000, .measure_s = 10, .warm_up_s = 2};
    for (int at = 0; at < count; at++) {
        const char *argument = arguments[at];
        if (text_equal(argument, "--help") || text_equal(argument, "-h")) {
            print_help(command);
        } else if (text_equal(argument, "--practice")) {
            settings.practice = true;
        } else if (text_equal(argument, "--json")) {
            settings.json = true;
        } else if (names(argument, "--url")) {
            read_url(command, take_value(command, count, arguments, &at), &settings);
        } else if (!read_number(command, count, arguments, &at, &settings)) {
            usage_refuse(command, "there is no option %s", argument);
        }
    }
    if (!settings.url.port) {
        usage_refuse(command, "--url is required");
    }
    return settings;
}
