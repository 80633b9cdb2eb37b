// The operator's commands about blocked words.
#include <stdlib.h>
#include <string.h>

#include "common/protocol/name_words.h"
#include "common/protocol/utf8.h"
#include "server/cli/commands.h"
#include "server/cli/storage.h"

static bool check_words(const char *words) {
    char *pattern = name_words_pattern(words);
    bool usable = *pattern && !words[utf8_valid_length(words, strlen(words))] && !strpbrk(words, "\r\n");
    if (!usable) {
        cli_complain("the words must be one line of UTF-8, with more in it than spaces and punctuation");
    }
    free(pattern);
    return usable;
}

// The players are read once the block is committed, so that a long search keeps no server from writing.
int command_block(const settings *chosen) {
    store_job job = {.kind = STORE_BLOCK, .command.subject = chosen->operands[1]};
    if (!check_words(job.command.subject)) {
        return EXIT_USAGE;
    }
    if (!storage_run(chosen, &job)) {
        return EXIT_FAILURE;
    }
    printf("%s %s\n", job.command.repeated ? "already blocked:" : "blocked", job.command.subject);
    int64_t count = storage_print_players(chosen, STORE_LIST_MATCHING);
    if (count > 0) {
        puts("These players keep their names until you rename them.");
    }
    return count >= 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_unblock(const settings *chosen) {
    store_job job = {.kind = STORE_UNBLOCK, .command.subject = chosen->operands[1]};
    if (!check_words(job.command.subject)) {
        return EXIT_USAGE;
    }
    if (!storage_run(chosen, &job)) {
        return EXIT_FAILURE;
    }
    if (job.command.repeated) {
        cli_complain("\"%s\" is not blocked (try the command blocked)", job.command.subject);
        return EXIT_FAILURE;
    }
    printf("unblocked %s\n", job.command.subject);
    return EXIT_SUCCESS;
}

static void print_words(const char *words) {
    puts(words);
}

int command_blocked(const settings *chosen) {
    store_job job = {.kind = STORE_LIST_BLOCKED, .listing.visit.words = print_words};
    return storage_run(chosen, &job) ? EXIT_SUCCESS : EXIT_FAILURE;
}
