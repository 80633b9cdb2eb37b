#include "client/bot/options.h"

#include <getopt.h>

#define COMMAND "gemrace-bot"

enum {
    GAMES_MAX = 1000000,
    TIMEOUT_DEFAULT_S = 15,
    TIMEOUT_MAX_S = 3600,
};

static const char help[] =
    "Usage: gemrace-bot --url ws://HOST:PORT/ws [options]\n"
    "       gemrace-bot run FILE... [--url URL] [--junit FILE] [--timeout SECONDS]\n"
    "       gemrace-bot load --url ws://127.0.0.1:PORT/ws [options]\n"
    "Plays classic Match-3 as a bot, without waiting for animations, and prints a line for each game.\n"
    "\n"
    "  --url URL          the server: HOST, HOST:PORT, or a ws, wss, http or https address\n"
    "  --games N          how many games to play (default 1)\n"
    "  --strategy NAME    simple: any legal move; medium: the most points at once;\n"
    "                     strong: plans cascades, specials and combos (default)\n"
    "  --name NAME        the new player's name (default: the server invents one)\n"
    "  --token TOKEN      be an earlier player again; a game it left unfinished is played first\n"
    "  --timeout SECONDS  how long to wait for each answer (default 15)\n"
    "  --help             print this\n"
    "  --version          print the version\n"
    "\n"
    "`run` plays scenario files (see scenarios.md). With no --url it starts a gemrace-server for each.\n"
    "\n"
    "  --junit FILE       write the results there too, as JUnit XML\n"
    "\n"
    "`load` plays many games at once, and reports how quickly they are answered: see load --help.\n"
    "\n"
    "Exits with 0 once every game is played or every file has passed, 1 on failure, and 2 on wrong usage\n"
    "or a file that cannot be parsed.\n";

static bot_strength read_strength(const char *text) {
    static const char *const names[BOT_STRENGTH_COUNT] = {
        [BOT_SIMPLE] = "simple", [BOT_MEDIUM] = "medium", [BOT_STRONG] = "strong"};
    for (bot_strength strength = 0; strength < BOT_STRENGTH_COUNT; strength++) {
        if (text_equal(text, names[strength])) {
            return strength;
        }
    }
    usage_refuse(COMMAND, "--strategy must be simple, medium or strong, not \"%s\"", text);
}

static void read_url(const char *text, link_address *address) {
    const char *fault = link_address_parse(text, address);
    if (fault) {
        usage_refuse(COMMAND, "--url: %s", fault);
    }
}

static void read_option(int letter, const char *argument, bot_options *options) {
    switch (letter) {
    case 'u':
        read_url(optarg, &options->address);
        break;
    case 'g':
        options->games = usage_read_number(COMMAND, "--games", optarg, 1, GAMES_MAX);
        break;
    case 's':
        options->strength = read_strength(optarg);
        break;
    case 'n':
        options->name = optarg;
        break;
    case 't':
        options->token = optarg;
        break;
    case 'j':
        options->junit = optarg;
        break;
    case 'w':
        options->timeout_s = usage_read_number(COMMAND, "--timeout", optarg, 1, TIMEOUT_MAX_S);
        break;
    case 'h':
        usage_answer(help);
    case 'v':
        usage_answer("gemrace-bot " GEMRACE_VERSION "\n");
    case ':':
        usage_refuse(COMMAND, "%s needs a value", argument);
    default:
        usage_refuse(COMMAND, "there is no option %s", argument);
    }
}

// The files are gathered at the front of the arguments, over those already read.
static void read_run(int count, char **arguments, bot_options *options) {
    static const struct option flags[] = {
        {"url", required_argument, NULL, 'u'},
        {"junit", required_argument, NULL, 'j'},
        {"timeout", required_argument, NULL, 'w'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    options->files = arguments + 1;
    for (int letter = 0; letter != -1 && optind < count;) {
        const char *argument = arguments[optind];
        letter = getopt_long(count, arguments, "-:h", flags, NULL);
        if (letter == 1) {
            options->files[options->file_count++] = optarg;
        } else if (letter != -1) {
            read_option(letter, argument, options);
        }
    }
    while (optind < count) {
        options->files[options->file_count++] = arguments[optind++];
    }
    if (options->file_count == 0) {
        usage_refuse(COMMAND, "run needs at least one scenario file");
    }
}

bot_options options_read(int count, char **arguments) {
    static const struct option flags[] = {
        {"url", required_argument, NULL, 'u'},
        {"games", required_argument, NULL, 'g'},
        {"strategy", required_argument, NULL, 's'},
        {"name", required_argument, NULL, 'n'},
        {"token", required_argument, NULL, 't'},
        {"timeout", required_argument, NULL, 'w'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {0},
    };
    bot_options options = {.games = 1, .timeout_s = TIMEOUT_DEFAULT_S, .strength = BOT_STRONG};
    if (count > 1 && text_equal(arguments[1], "run")) {
        read_run(count - 1, arguments + 1, &options);
        return options;
    }
    while (optind < count) {
        const char *argument = arguments[optind];
        int letter = getopt_long(count, arguments, "+:h", flags, NULL);
        if (letter == -1) {
            usage_refuse(COMMAND, "unexpected argument \"%s\"", argument);
        }
        read_option(letter, argument, &options);
    }
    if (!options.address.port) {
        usage_refuse(COMMAND, "--url is required");
    }
    if (options.name && options.token) {
        usage_refuse(COMMAND, "--name is for a new player, so it can't go with --token");
    }
    return options;
}
