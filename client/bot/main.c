// gemrace-bot: plays whole games against a server, and prints a line for each; or runs scenario files,
// or a load.
#include <errno.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/bot/load/dialect.h"
#include "client/bot/player.h"
#include "client/bot/run.h"
#include "client/bot/terminal.h"

static bool print_result(long number, const cJSON *over, json_fault *fault) {
    int64_t score = json_read_int(over, FIELD(score), 0, JSON_INT_MAX, 0, fault);
    int64_t rank = json_read_int(over, FIELD(rank), 1, JSON_INT_MAX, 0, fault);
    bool saved = json_read_bool(over, FIELD(saved), fault);
    if (json_failed(fault)) {
        return false;
    }
    char rank_text[sizeof "-9223372036854775808"] = "none";
    if (rank) {
        snprintf(rank_text, sizeof rank_text, "%" PRId64, rank);
    }
    return print_line(stdout, "game %ld: score %" PRId64 ", reason %s, rank %s, run %s%s", number, score,
                      message_text(over, FIELD(reason)), rank_text, message_text(over, FIELD(runId)),
                      saved ? "" : " (not saved yet)") ||
           json_fail(fault, "cannot write the result: %s", strerror(errno));
}

static bool play_games(conversation *talk, const bot_options *options) {
    bot_player player;
    const cJSON *welcome = player_join(&player, talk, options);
    if (!welcome) {
        return false;
    }
    if (!options->token) {
        print_line(stderr, "playing as %s; to be this player again, pass --token %s",
                   message_text(json_field(welcome, FIELD(player)), FIELD(name)),
                   message_text(welcome, FIELD(token)));
    }
    for (long number = 1; number <= options->games; number++) {
        const cJSON *over = player_play(&player);
        if (!over || !print_result(number, over, &talk->fault)) {
            return false;
        }
    }
    return true;
}

int main(int count, char **arguments) {
    if (count > 1 && text_equal(arguments[1], "load")) {
        return load_main(count - 2, arguments + 2, &LOAD_GEMRACE_DIALECT);
    }
    bot_options options = options_read(count, arguments);
    if (sodium_init() < 0) {
        print_line(stderr, "gemrace-bot: the system gives no random numbers");
        return EXIT_FAILURE;
    }
    if (options.files) {
        return run_files(&options);
    }
    conversation talk;
    bool played =
        conversation_open(&talk, &options.address, options.timeout_s) && play_games(&talk, &options);
    if (!played) {
        char url[LINK_URL_SIZE];
        link_address_format(&options.address, url);
        print_line(stderr, "gemrace-bot: %s: %s", url, talk.fault.message);
    }
    conversation_close(&talk);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
