// A whole leaderboard as CSV (RFC 4180), for a spreadsheet.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "common/protocol/levels_reader.h"
#include "server/cli/commands.h"
#include "server/cli/moderating.h"
#include "server/system.h"

// Without it, Excel reads the file in the system's legacy encoding.
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

// By its key, so that the full-width signs, which some spreadsheets also accept, count too.
static bool looks_like_formula(const char *text) {
    char *key = name_key(text);
    bool formula = !key || strspn(key, "=+-@") > 0;
    free(key);
    return formula;
}

static void print_text(const char *text) {
    printf("\"%s", looks_like_formula(text) ? "'" : "");
    for (; *text; text++) {
        if (*text == '"') {
            putchar('"');
        }
        putchar(*text);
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

// Each of these three fills in its part of the key, or complains.
static bool choose_mode(const char *path, board_key *key) {
    char *game = system_copy_text(path);
    char *mode = strchr(game, '/');
    if (mode) {
        *mode++ = '\0';
        key->game = games_find(game);
        key->mode = key->game ? games_find_mode(key->game, mode) : NULL;
    }
    free(game);
    if (!key->mode || key->mode->kind == MODE_TUTORIAL) {
        cli_complain("there is no leaderboard \"%s\"; one is %s/%s", path, games[0]->id,
                     games[0]->modes[0].id);
        return false;
    }
    return true;
}

static bool choose_rules(int64_t level, const level_book *levels, board_key *key) {
    if (key->mode->kind != MODE_CAMPAIGN) {
        key->rules = key->mode->rules;
        if (level) {
            cli_complain("--level is only for a campaign");
        }
        return !level;
    }
    const game_campaign *campaign = levels_campaign(levels, key->game);
    if (level > campaign->count) {
        cli_complain("--level must be from 1 to %d", campaign->count);
        return false;
    }
    key->level = (int32_t)max_i64(1, level);
    key->rules = campaign->levels[key->level - 1].rules;
    return true;
}

static bool choose_period_and_board(const settings *chosen, board_key *key) {
    key->bots = chosen->board && text_equal(chosen->board, "bots");
    if (chosen->board && !key->bots && !text_equal(chosen->board, "people")) {
        cli_complain("--board must be people or bots, not \"%s\"", chosen->board);
        return false;
    }
    for (key->period = PERIOD_ALL; key->period < PERIOD_COUNT; key->period++) {
        if (!chosen->period || text_equal(chosen->period, board_period_name(key->period))) {
            return true;
        }
    }
    cli_complain("--period must be all, week or day, not \"%s\"", chosen->period);
    return false;
}

static int print_board(const settings *chosen, const board_key *key) {
    database *db = moderating_begin(chosen, false);
    if (!db) {
        return EXIT_FAILURE;
    }
    printf(BYTE_ORDER_MARK "rank,name,score,at,playerId,runId\r\n");
    moderation_visit_board(db, key, print_entry);
    return moderating_end(chosen, db) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_export(const settings *chosen) {
    json_fault fault = {0};
    level_book *levels = levels_load(chosen->levels, &fault);
    if (!levels) {
        cli_complain("%s: %s", chosen->levels ? chosen->levels : "the built-in levels", fault.message);
        return EXIT_FAILURE;
    }
    board_key key = {.at_ms = system_unix_ms()};
    bool found = choose_mode(chosen->operands[1], &key) && choose_rules(chosen->level, levels, &key) &&
                 choose_period_and_board(chosen, &key);
    levels_free(levels);
    return found ? print_board(chosen, &key) : EXIT_USAGE;
}
