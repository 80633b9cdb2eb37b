// A whole leaderboard as CSV (RFC 4180), for a spreadsheet.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "common/protocol/utf8.h"
#include "server/bodies/leaderboards.h"
#include "server/cli/commands.h"
#include "server/cli/storage.h"

// Without it, Excel reads the file in the system's legacy encoding.
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

// By its key, so that the full-width signs, which some spreadsheets also accept, count too.
static bool is_among(const char *character, size_t size, const char *signs) {
    char alone[U8_MAX_LENGTH + 1];
    text_copy(alone, size + 1, character);
    char *key = name_key(alone);
    bool among = *key && strchr(signs, *key);
    free(key);
    return among;
}

// A spreadsheet that splits on something other than commas does not see our quotes, so any separator in the
// text may begin a cell. It may then drop spaces and quotes from that cell's start.
static void print_text(const char *text) {
    putchar('"');
    bool begins_cell = true;
    for (size_t at = 0, length = strlen(text); at < length;) {
        const char *character = text + at;
        utf8_next(text, &at, length);
        size_t size = (size_t)(text + at - character);
        if (begins_cell && is_among(character, size, "=+-@")) {
            putchar('\'');
        }
        printf("%s%.*s", *character == '"' ? "\"" : "", (int)size, character);
        begins_cell = strchr(";\t,|", *character) || (begins_cell && strchr(" \"", *character));
    }
    putchar('"');
}

static void print_entry(const board_entry *entry) {
    char at[CALENDAR_TIME_SIZE];
    calendar_format(entry->at_ms, at);
    printf("%" PRId64 ",", entry->rank);
    print_text(entry->player.name);
    printf(",%" PRId64 ",%s,%s,%s\r\n", entry->score, at, entry->player.id, entry->run_id);
}

static bool choose_board(const settings *chosen, const level_book *levels, board_key *key) {
    leaderboard_choice choice = {.period = chosen->period,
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
    printf(BYTE_ORDER_MARK "rank,name,score,at,playerId,runId\r\n");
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
