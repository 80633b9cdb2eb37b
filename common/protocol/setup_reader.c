#include "common/protocol/setup_reader.h"

#include <stdio.h>

#include "common/engine/fields.h"
#include "common/engine/rules.h"
#include "common/games/games.h"

bool setup_take_rule(const cJSON *item, const game_def *game, size_t index, game_rules *rules) {
    if (rules_is_text(game, index)) {
        return cJSON_IsString(item) && rules_set_text(game, rules, index, item->valuestring);
    }
    int64_t value = 0;
    if (!json_as_int(item, &value) || !rules_in_range(&game->rules[index], value)) {
        return false;
    }
    rules->values[index] = (int32_t)value;
    return true;
}

const char *setup_describe_rule(const rule_spec *spec, bool is_text, char text[JSON_FAULT_SIZE]) {
    if (is_text) {
        (void)snprintf(text, JSON_FAULT_SIZE, "a text of %d to %d plain letters, digits and signs", spec->min,
                       spec->max);
    } else {
        (void)snprintf(text, JSON_FAULT_SIZE, "%sa whole number from %d to %d",
                       spec->optional && spec->min > 0 ? "0 or " : "", spec->min, spec->max);
    }
    return text;
}

bool setup_read_rules(const cJSON *object, const game_def *game, game_rules *rules, json_fault *fault) {
    for (const cJSON *item = object->child; item; item = item->next) {
        size_t index = rules_index(game, item->string);
        if (index == game->rule_count) {
            return json_fail(fault, "%s has no rule \"%.40s\"", game->title, item->string);
        }
        if (!cJSON_IsNull(item) && !setup_take_rule(item, game, index, rules)) {
            char wanted[JSON_FAULT_SIZE];
            return json_fail(fault, "\"%s\" must be %s", item->string,
                             setup_describe_rule(&game->rules[index], rules_is_text(game, index), wanted));
        }
    }
    return true;
}

static bool read_rows(const cJSON *rows, given_board *board, json_fault *fault) {
    for (const cJSON *row = rows->child; row; row = row->next) {
        if (!cJSON_IsString(row)) {
            return json_fail(fault, "each of the board's rows must be a string");
        }
        if (board->row_count == BOARD_ROWS_MAX ||
            !text_copy(board->rows[board->row_count++], BOARD_ROW_SIZE, row->valuestring)) {
            return json_fail(fault, "the board is too large");
        }
    }
    return true;
}

static bool read_marks(const cJSON *marks, given_board *board, json_fault *fault) {
    for (const cJSON *mark = marks->child; mark; mark = mark->next) {
        size_t index = board->mark_count++;
        if (index == BOARD_MARKS_MAX) {
            return json_fail(fault, "the board has too many specials");
        }
        if (!cJSON_IsString(mark) ||
            !text_copy(board->marks[index].cell, sizeof board->marks[index].cell, mark->string) ||
            !text_copy(board->marks[index].kind, sizeof board->marks[index].kind, mark->valuestring)) {
            return json_fail(fault, "\"specials\" must map cells to kinds, and \"%.20s\" does not",
                             mark->string);
        }
    }
    return true;
}

bool setup_read_board(const cJSON *object, given_board *board, json_fault *fault) {
    *board = (given_board){0};
    const cJSON *rows = json_read_array(object, FIELD(rows), fault);
    const cJSON *marks = json_read_object(object, FIELD(specials), fault);
    if (!rows || json_failed(fault)) {
        return json_fail(fault, "a board needs \"rows\"");
    }
    return read_rows(rows, board, fault) && (!marks || read_marks(marks, board, fault));
}

bool setup_read_seed(const cJSON *object, game_seed *seed, json_fault *fault) {
    const char *text = json_read_string(object, FIELD(seed), fault);
    return text && (seed_parse(text, seed) || json_fail(fault, "\"seed\" must be 32 hex digits"));
}

const game_def *setup_read_game(const cJSON *object, json_fault *fault) {
    const char *id = json_read_string(object, FIELD(game), fault);
    const game_def *game = games_find(id);
    if (!game) {
        json_fail(fault, "there is no game \"%.40s\"", id);
    }
    return game;
}

bool setup_read_mode(const cJSON *object, const game_def **game, const game_mode **mode, json_fault *fault) {
    const char *mode_id = json_read_string(object, FIELD(mode), fault);
    *game = setup_read_game(object, fault);
    if (!*game) {
        return false;
    }
    *mode = games_find_mode(*game, mode_id);
    if (!*mode) {
        return json_fail(fault, "%s has no mode \"%.40s\"", (*game)->title, mode_id);
    }
    return !json_failed(fault);
}
