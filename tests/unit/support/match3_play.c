#include "tests/unit/support/match3_play.h"

#include <stdio.h>
#include <string.h>

#include "common/protocol/setup_reader.h"

static char text[PLAY_TEXT_SIZE];

static cJSON *parse_quoted(const char *json) {
    char copy[2048];
    assert_true(text_copy(copy, sizeof copy, json));
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    cJSON *parsed = cJSON_Parse(copy);
    assert_non_null(parsed);
    return parsed;
}

game_rules play_rules(const char *changes) {
    game_rules rules = match3_game.modes[0].rules;
    json_fault fault = {0};
    cJSON *object = parse_quoted(changes);
    setup_read_rules(object, &match3_game, &rules, &fault);
    cJSON_Delete(object);
    assert_string_equal(fault.message, "");
    return rules;
}

given_board play_board(const char *json) {
    given_board board;
    json_fault fault = {0};
    cJSON *object = parse_quoted(json);
    setup_read_board(object, &board, &fault);
    cJSON_Delete(object);
    assert_string_equal(fault.message, "");
    return board;
}

game_seed play_seed(uint32_t number) {
    return (game_seed){
        {(uint8_t)number, (uint8_t)(number >> 8), (uint8_t)(number >> 16), (uint8_t)(number >> 24)}};
}

match3_state play_start(const char *rule_changes, uint32_t seed, const char *board) {
    game_rules rules = play_rules(rule_changes);
    game_seed key = play_seed(seed);
    given_board given = board ? play_board(board) : (given_board){0};
    match3_state game;
    assert_null(match3_game.check_rules(&rules));
    match3_game.init(&game, &rules, 0);
    const char *fault = match3_game.start(&game, &key, board ? &given : NULL);
    assert_string_equal(fault ? fault : "", "");
    return game;
}

match3_state play_varied(uint32_t seed) {
    char rules[200];
    (void)snprintf(rules, sizeof rules,
                   "{'gridSize':%u,'colors':%u,'moves':40,'seconds':0,'levelPoints':0,'baseGoal':%d,"
                   "'gemPoints':%d}",
                   5 + seed % 4, 4 + seed % 3, seed % 5 ? 0 : 1000, seed % 7 ? 0 : 10);
    return play_start(rules, seed, NULL);
}

void play_move(match3_state *game, const char *move, json_writer *effects) {
    assert_int_equal(match3_game.move(game, move, game->ready_ms, effects), ERROR_NONE);
}

void play_suggestion(match3_state *game, bot_strength strength, json_writer *effects) {
    char move[MOVE_TEXT_SIZE];
    match3_game.suggest(game, strength, (uint64_t)game->ply * 7919 + (uint64_t)game->score / 10, move);
    play_move(game, move, effects);
}

const char *play_state_text(const match3_state *game) {
    json_writer out = json_writer_over(text, sizeof text);
    match3_game.write_state(game, false, &out);
    return json_finish(&out);
}

const char *play_effects_text(match3_state *game, const char *move) {
    json_writer out = json_writer_over(text, sizeof text);
    json_open(&out, '{');
    play_move(game, move, &out);
    json_close(&out, '}');
    assert_false(out.overflowed);
    return json_finish(&out);
}

void assert_full_and_stable(const match3_state *game) {
    cell_set colored = 0;
    for (size_t color = 0; color < COLORS_MAX; color++) {
        assert_int_equal(colored & game->board.colors[color], 0);
        assert_true(color < game->rules.colors || !game->board.colors[color]);
        colored |= game->board.colors[color];
    }
    cell_set grid = cells_of_grid(game->rules.size);
    assert_int_equal(colored & game->board.cubes, 0);
    assert_int_equal(colored | game->board.cubes, grid);
    assert_int_equal(match3_specials(&game->board) & ~colored, 0);
    assert_false(match3_any_line(match3_find_lines(&game->board)));
    assert_true(match3_any_swap(match3_legal_swaps(&game->board, grid)));
}
