// A whole leaderboard as CSV (RFC 4180), for a spreadsheet.
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/games/games.h"
#include "server/bodies/leaderboards.h"
#include "server/cli/commands.h"
#include "server/cli/storage.h"

static csv sheet;

static void print_entry(const board_entry *entry) {
    leaderboard_write_row(&sheet, entry);
}

static bool choose_board(const settings *chosen, const level_book *levels, board_key *key) {
    leaderboard_choice choice = {.period = chosen->period,
                                 .date = chosen->date,
                                 .board = chosen->board,
                                 .level = chosen->level,
                                 .rules_version = chosen->rules_version};
    char *game = system_copy_text(chosen->operands[1]);
    char *mode = strchr(game, '/');
    if (mode) {
        *mode++ = '\0';
        choice.game = games_find(game);
        choice.mode = choice.game ? games_find_mode(choice.game, mode) : NULL;
    }
    free(game);
    json_fault fault = {0};
    if (!choice.mode) {
        cli_complain("there is no leaderboard \"%s\"; one is %s/%s", chosen->operands[1], games[0]->id,
                     games[0]->modes[0].id);
    } else if (!leaderboard_select_at(levels, system_unix_ms(), &choice, key, &fault)) {
        cli_complain("%s", fault.message);
    } else {
        return true;
    }
    return false;
}

static int print_board(const settings *chosen, const board_key *key) {
    database *db = storage_open(chosen);
    if (!db) {
        return EXIT_FAILURE;
    }
    sheet = csv_begin(stdout, LEADERBOARD_HEADING);
    store_job job = {.kind = STORE_LIST_BOARD, .listing = {.board = *key, .visit.entry = print_entry}};
    return storage_finish(chosen, db, &job) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_export(const settings *chosen) {
    level_book *levels = cli_load_levels(chosen->levels);
    if (!levels) {
        return EXIT_FAILURE;
    }
    board_key key;
    bool found = choose_board(chosen, levels, &key);
    levels_free(levels);
    return found ? print_board(chosen, &key) : EXIT_USAGE;
}
