#include "client/bot/load/settings.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/bot/usage.h"
#include "common/protocol/flags.h"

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

static void read_value(const char *command, int flag, const char *text, load_settings *settings) {
    switch (flag) {
    case 'u':
        read_url(command, text, settings);
        break;
    case 'n':
        settings->players = (uint32_t)usage_read_number(command, "--players", text, 1, PLAYERS_MAX);
        break;
    case 'p':
        settings->pace_ms = (uint32_t)usage_read_number(command, "--pace", text, 0, PACE_MAX_MS);
        break;
    case 's':
        settings->measure_s = (uint32_t)usage_read_number(command, "--seconds", text, 1, DURATION_MAX_S);
        break;
    case 'w':
        settings->warm_up_s = (uint32_t)usage_read_number(command, "--warm-up", text, 0, DURATION_MAX_S);
        break;
    case 'r':
        settings->racing_percent = (uint32_t)usage_read_number(command, "--racing", text, 0, 100);
        break;
    default:
        settings->following_percent = (uint32_t)usage_read_number(command, "--following", text, 0, 100);
    }
}

load_settings load_settings_read(const char *command, int count, char **arguments) {
    static const struct option flags[] = {
        {"url", required_argument, NULL, 'u'},
        {"players", required_argument, NULL, 'n'},
        {"pace", required_argument, NULL, 'p'},
        {"seconds", required_argument, NULL, 's'},
        {"warm-up", required_argument, NULL, 'w'},
        {"racing", required_argument, NULL, 'r'},
        {"following", required_argument, NULL, 'f'},
        {"practice", no_argument, NULL, 'P'},
        {"json", no_argument, NULL, 'j'},
        {"help", no_argument, NULL, FLAGS_HELP},
        {0},
    };
    load_settings settings = {.players = 100, .pace_ms = 2000, .measure_s = 10, .warm_up_s = 2};
    const char *word = NULL;
    for (int flag; (flag = flags_next(count, arguments, flags, &word)) != FLAGS_END;) {
        if (flag == FLAGS_HELP) {
            print_help(command);
        } else if (flag == 'P') {
            settings.practice = true;
        } else if (flag == 'j') {
            settings.json = true;
        } else if (flag == FLAGS_UNKNOWN || flag == FLAGS_OPERAND || flag == FLAGS_REST) {
            usage_refuse(command, "there is no option %s", word);
        } else if (!optarg) {
            usage_refuse(command, "%s needs a value", word);
        } else {
            read_value(command, flag, optarg, &settings);
        }
    }
    if (!settings.url.port) {
        usage_refuse(command, "--url is required");
    }
    return settings;
}
