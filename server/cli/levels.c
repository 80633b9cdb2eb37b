#include <stdlib.h>

#include "common/games/games.h"
#include "server/cli/commands.h"

level_book *cli_load_levels(const char *path) {
    json_fault fault = {0};
    level_book *book = levels_load(path, &fault);
    if (!book) {
        cli_complain("%s: %s", path ? path : "the built-in levels", fault.message);
    }
    return book;
}

int command_check_levels(const settings *chosen) {
    level_book *book = cli_load_levels(chosen->operands[1]);
    if (!book) {
        return EXIT_FAILURE;
    }
    const char *lead = "ok: ";
    for (size_t i = 0; i < game_count; i++) {
        int32_t count = levels_campaign(book, games[i])->count;
        if (count > 0) {
            printf("%s%s %s %d level%s", lead, games[i]->id,
                   levels_are_built_in(book, games[i]) ? "keeps its default" : "has", count,
                   count == 1 ? "" : "s");
            lead = "; ";
        }
    }
    printf("\n");
    levels_free(book);
    return EXIT_SUCCESS;
}
