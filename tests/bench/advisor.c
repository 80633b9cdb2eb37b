// The house bots' strategies for a script: a line `{rules, board, strength, whim}` in, and a move out.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/games/match3/match3.h"
#include "common/protocol/setup_reader.h"

enum {
    LINE_SIZE = 4096
};

static const char *advise(const cJSON *question, char move[MOVE_TEXT_SIZE], json_fault *fault) {
    game_rules rules = match3_game.modes[0].rules;
    given_board board;
    int64_t strength = json_read_int(question, "strength", BOT_SIMPLE, BOT_STRONG, BOT_STRONG, fault);
    int64_t whim = json_read_int(question, "whim", 0, INT32_MAX, 0, fault);
    if (json_failed(fault) || !setup_read_rules(json_field(question, "rules"), &match3_game, &rules, fault) ||
        !setup_read_board(json_field(question, "board"), &board, fault)) {
        return fault->message;
    }
    return match3_suggest(&rules, &board, (bot_strength)strength, (uint64_t)whim, move);
}

int main(void) {
    for (char line[LINE_SIZE]; fgets(line, sizeof line, stdin);) {
        json_fault fault = {0};
        char move[MOVE_TEXT_SIZE];
        cJSON *question = json_parse(line, strlen(line), &fault);
        const char *complaint = question ? advise(question, move, &fault) : fault.message;
        cJSON_Delete(question);
        if (complaint) {
            (void)fprintf(stderr, "gemrace-advisor: %s\n", complaint);
            return EXIT_FAILURE;
        }
        if (puts(move) < 0 || fflush(stdout) != 0) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
