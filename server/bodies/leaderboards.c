#include "server/bodies/leaderboards.h"

#include "common/engine/calendar.h"
#include "common/engine/fields.h"
#include "common/engine/rules.h"

static bool select_period(const char *name, board_key *key, json_fault *fault) {
    for (int period = 0; period < PERIOD_COUNT; period++) {
        if (!name || text_equal(name, board_period_name((board_period)period))) {
            key->period = (board_period)period;
            return true;
        }
    }
    return json_fail(fault, "\"period\" must be all, month, week or day");
}

static bool select_level(const level_book *levels, int64_t level, board_key *key, json_fault *fault) {
    if (key->mode->kind == MODE_TUTORIAL) {
        return json_fail(fault, "the tutorial has no leaderboard");
    }
    if (key->mode->kind == MODE_BATTLE) {
        return json_fail(fault, "a battle has no leaderboard");
    }
    if (key->mode->kind != MODE_CAMPAIGN) {
        return !level || json_fail(fault, "only a campaign has a board for each \"level\"");
    }
    const game_campaign *campaign = levels_campaign(levels, key->game);
    if (level > campaign->count) {
        return json_fail(fault, "\"level\" must be from 1 to %d", campaign->count);
    }
    key->level = level ? (int32_t)level : 1;
    key->rules = campaign->levels[key->level - 1].rules;
    return true;
}

static bool select_version(int64_t version, board_key *key, json_fault *fault) {
    int32_t current = rules_version(&key->rules);
    if (version > current) {
        return json_fail(fault, "\"rulesVersion\" must be from 1 to %d", current);
    }
    rules_set_version(key->game, &key->rules, version ? (int32_t)version : current);
    return true;
}

bool leaderboard_is_for_bots(const char *board, json_fault *fault) {
    bool bots = board && text_equal(board, "bots");
    if (board && !bots && !text_equal(board, "people")) {
        json_fail(fault, "\"board\" must be people or bots");
    }
    return bots;
}

bool leaderboard_select_at(const level_book *levels, int64_t unix_ms, const leaderboard_choice *choice,
                           board_key *key, json_fault *fault) {
    *key = (board_key){
        .game = choice->game,
        .mode = choice->mode,
        .rules = choice->mode->rules,
        .bots = leaderboard_is_for_bots(choice->board, fault),
        .at_ms = unix_ms,
    };
    const char *date = choice->date;
    if (date && (text_length(date) != CALENDAR_DATE_LENGTH || !calendar_parse(date, &key->at_ms))) {
        json_fail(fault, "\"date\" must be a day from 1971 on, such as 2026-01-31");
    }
    return select_level(levels, choice->level, key, fault) &&
           select_version(choice->rules_version, key, fault) && select_period(choice->period, key, fault) &&
           !json_failed(fault);
}

bool leaderboard_is_past(const board_key *key, int64_t unix_ms) {
    return board_last_day(key) < calendar_day(unix_ms);
}

void leaderboard_write_entry(json_writer *out, const board_entry *entry) {
    json_open(out, '{');
    json_int_field(out, FIELD(rank), entry->rank);
    json_string_field(out, FIELD(playerId), entry->player.id);
    json_string_field(out, FIELD(name), entry->player.name);
    json_int_field(out, FIELD(score), entry->score);
    json_string_field(out, FIELD(runId), entry->run_id);
    json_time_field(out, FIELD(at), entry->at_ms);
    json_close(out, '}');
}

static void write_versions(json_writer *out, const store_page *page) {
    int32_t current = rules_version(&page->board.mode->rules);
    json_int_field(out, FIELD(rulesVersion), rules_version(&page->board.rules));
    json_open_field(out, FIELD(rulesVersions), '[');
    for (int32_t version = 1; version <= current; version++) {
        if (version == current || (page->earlier_versions >> version & 1)) {
            json_int(out, version);
        }
    }
    json_close(out, ']');
}

void leaderboard_write_fields(json_writer *out, const store_page *page) {
    const board_key *key = &page->board;
    json_string_field(out, FIELD(game), key->game->id);
    json_string_field(out, FIELD(mode), key->mode->id);
    json_optional_int_field(out, FIELD(level), key->level != 0, key->level);
    write_versions(out, page);
    json_string_field(out, FIELD(period), board_period_name(key->period));
    json_date_field(out, FIELD(from), board_first_day(key));
    json_date_field(out, FIELD(to), key->period == PERIOD_ALL ? 0 : board_last_day(key));
    json_string_field(out, FIELD(clubId), page->cut.club_id[0] ? page->cut.club_id : NULL);
    json_string_field(out, FIELD(board), key->bots ? "bots" : "people");
    json_int_field(out, FIELD(total), page->total);
    json_int_field(out, FIELD(offset), page->offset);
    json_open_field(out, FIELD(entries), '[');
    for (size_t i = 0; i < page->count; i++) {
        leaderboard_write_entry(out, &page->entries[i]);
    }
    json_close(out, ']');
}

void leaderboard_write_row(csv *out, const board_entry *entry) {
    csv_int(out, entry->rank);
    csv_text(out, entry->player.name);
    csv_int(out, entry->score);
    csv_time(out, entry->at_ms);
    csv_word(out, entry->player.id);
    csv_word(out, entry->run_id);
    csv_end_row(out);
}
