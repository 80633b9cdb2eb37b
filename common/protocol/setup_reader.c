#include "common/protocol/setup_reader.h"

#include "common/games/games.h"

static bool read_rule(const cJSON *item, const rule_spec *spec, int32_t *rule, json_fault *fault) {
    int64_t value = 0;
    if (json_as_int(item, &value) &&
        ((value >= spec->min && value <= spec->max) || (value == 0 && spec->optional))) {
        *rule = (int32_t)value;
        return true;
    }
    return json_fail(fault, "\"%s\" must be %sa whole number from %d to %d", spec->name,
                     spec->optional && spec->min > 0 ? "0 or " : "", spec->min, spec->max);
}

bool setup_read_rules(const cJSON *object, const game_def *game, game_rules *rules, json_fault *fault) {
    for (const cJSON *item = object->child; item; item = item->next) {
        size_t index = 0;
        while (index < game->rule_count && !text_equal(game->rules[index].name, item->string)) {
            index++;
        }
        if (index == game->rule_count) {
            return json_fail(fault, "%s has no rule \"%.40s\"", game->title, item->string);
        }
        if (!cJSON_IsNull(item) && !read_rule(item, &game->rules[index], &rules->values[index], fault)) {
            return false;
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
    const cJSON *rows = json_read_array(object, "rows", fault);
    const cJSON *marks = json_read_object(object, "specials", fault);
    if (!rows || json_failed(fault)) {
        return json_fail(fault, "a board needs \"rows\"");
    }
    return read_rows(rows, board, fault) && (!marks || read_marks(marks, board, fault));
}

bool setup_read_seed(const cJSON *object, game_seed *seed, json_fault *fault) {
    const char *text = json_read_string(object, "seed", fault);
    return text && (seed_parse(text, seed) || json_fail(fault, "\"seed\" must be 32 hex digits"));
}

const game_def *setup_read_game(const cJSON *object, json_fault *fault) {
    const char *id = json_read_string(object, "game", fault);
    const game_def *game = games_find(id);
    if (!game) {
        json_fail(fault, "there is no game \"%.40s\"", id);
    }
    return game;
}

bool setup_read_mode(const cJSON *object, const game_def **game, const game_mode **mode, json_fault *fault) {
    const char *mode_id = json_read_string(object, "mode", fault);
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
