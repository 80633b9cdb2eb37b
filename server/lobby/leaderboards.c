#include "server/lobby/leaderboards.h"

#include "server/lobby/context.h"

static bool select_period(const char *name, board_key *key, json_fault *fault) {
    for (int period = 0; period < PERIOD_COUNT; period++) {
        if (!name || text_equal(name, board_period_name((board_period)period))) {
            key->period = (board_period)period;
            return true;
        }
    }
    return json_fail(fault, "\"period\" must be all, week or day");
}

bool leaderboard_is_for_bots(const char *board, json_fault *fault) {
    bool bots = board && text_equal(board, "bots");
    if (board && !bots && !text_equal(board, "people")) {
        json_fail(fault, "\"board\" must be people or bots");
    }
    return bots;
}

bool leaderboard_select(const lobby *self, const leaderboard_choice *choice, board_key *key,
                        json_fault *fault) {
    *key = (board_key){
        .game = choice->game,
        .mode = choice->mode,
        .rules = choice->mode->rules,
        .bots = leaderboard_is_for_bots(choice->board, fault),
        .at_ms = lobby_unix_ms(self),
    };
    if (choice->level) {
        return json_fail(fault, "only a campaign has a board for each \"level\"");
    }
    return select_period(choice->period, key, fault) && !json_failed(fault);
}

void leaderboard_write_entry(json_writer *out, const board_entry *entry) {
    json_open(out, '{');
    json_int_field(out, "rank", entry->rank);
    json_string_field(out, "playerId", entry->player.id);
    json_string_field(out, "name", entry->player.name);
    json_int_field(out, "score", entry->score);
    json_string_field(out, "runId", entry->run_id);
    json_time_field(out, "at", entry->at_ms);
    json_close(out, '}');
}

void leaderboard_write_fields(json_writer *out, const store_page *page) {
    const board_key *key = &page->board;
    json_string_field(out, "game", key->game->id);
    json_string_field(out, "mode", key->mode->id);
    json_optional_int_field(out, "level", key->level != 0, key->level);
    json_string_field(out, "period", board_period_name(key->period));
    json_string_field(out, "board", key->bots ? "bots" : "people");
    json_int_field(out, "total", page->total);
    json_int_field(out, "offset", page->offset);
    json_open_field(out, "entries", '[');
    for (size_t i = 0; i < page->count; i++) {
        leaderboard_write_entry(out, &page->entries[i]);
    }
    json_close(out, ']');
}
