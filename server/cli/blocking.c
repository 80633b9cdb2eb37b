// The operator's commands about blocked words.
#include <stdlib.h>
#include <string.h>

#include "common/protocol/name_words.h"
#include "common/protocol/utf8.h"
#include "server/cli/commands.h"
#include "server/cli/moderating.h"
#include "server/store/blocklist.h"

// The players are read once the block is committed, so that a long search keeps no server from writing.
static int block(const settings *chosen, database *db, const char *pattern) {
    bool added = blocklist_add(db, pattern, chosen->operands[1]);
    if (!moderating_end(chosen, db)) {
        return EXIT_FAILURE;
    }
    printf("%s %s\n", added ? "blocked" : "already blocked:", chosen->operands[1]);
    database *reader = moderating_begin(chosen, false);
    if (!reader) {
        return EXIT_FAILURE;
    }
    size_t count = 0;
    moderation_search_pattern(reader, pattern, moderating_print_player, &count);
    if (count > 0) {
        puts("These players keep their names until you rename them.");
    }
    return moderating_end(chosen, reader) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int unblock(const settings *chosen, database *db, const char *pattern) {
    bool removed = blocklist_remove(db, pattern, chosen->operands[1]);
    if (!moderating_end(chosen, db)) {
        return EXIT_FAILURE;
    }
    if (!removed) {
        cli_complain("\"%s\" is not blocked (try the command blocked)", chosen->operands[1]);
        return EXIT_FAILURE;
    }
    printf("unblocked %s\n", chosen->operands[1]);
    return EXIT_SUCCESS;
}

// `change` ends the transaction.
static int change_list(const settings *chosen,
                       int (*change)(const settings *chosen, database *db, const char *pattern)) {
    const char *words = chosen->operands[1];
    char *pattern = name_words_pattern(words);
    int status = EXIT_USAGE;
    if (!*pattern || words[utf8_valid_length(words, strlen(words))] || strpbrk(words, "\r\n")) {
        cli_complain("the words must be one line of UTF-8, with more in it than spaces and punctuation");
    } else {
        database *db = moderating_begin(chosen, true);
        status = db ? change(chosen, db, pattern) : EXIT_FAILURE;
    }
    free(pattern);
    return status;
}

int command_block(const settings *chosen) {
    return change_list(chosen, block);
}

int command_unblock(const settings *chosen) {
    return change_list(chosen, unblock);
}

static void print_words(const char *words) {
    puts(words);
}

int command_blocked(const settings *chosen) {
    database *db = moderating_begin(chosen, false);
    if (!db) {
        return EXIT_FAILURE;
    }
    blocklist_visit(db, print_words);
    return moderating_end(chosen, db) ? EXIT_SUCCESS : EXIT_FAILURE;
}
