#include "common/protocol/request_reader.h"

#include "common/engine/fields.h"
#include "common/engine/rules.h"
#include "common/protocol/setup_reader.h"

bool request_read_play(const cJSON *message, play_message *play, json_fault *fault) {
    play_request *request = &play->request;
    *request = (play_request){0};
    if (!setup_read_mode(message, &request->game, &request->mode, fault)) {
        return false;
    }
    request->level = (int32_t)json_read_int(message, FIELD(level), 1, INT32_MAX, 0, fault);
    request->rival = json_read_string(message, FIELD(rival), fault);
    request->rules_version = (int32_t)json_read_int(message, FIELD(rulesVersion), 1, INT32_MAX, 0, fault);
    if (setup_read_seed(message, &play->seed, fault)) {
        request->seed = &play->seed;
    }
    const cJSON *rules = json_read_object(message, FIELD(rules), fault);
    play->rules = rules_no_changes();
    if (rules && setup_read_rules(rules, request->game, &play->rules, fault)) {
        request->rules = &play->rules;
    }
    const cJSON *board = json_read_object(message, FIELD(board), fault);
    if (board && setup_read_board(board, &play->board, fault)) {
        request->board = &play->board;
    }
    return !json_failed(fault);
}

bool request_read_move(const cJSON *message, move_request *move, json_fault *fault) {
    *move = (move_request){
        .text = json_require_string(message, FIELD(move), fault),
        .run_id = json_read_string(message, FIELD(runId), fault),
        .ply = json_read_int(message, FIELD(ply), 0, JSON_INT_MAX, -1, fault),
        .made_at_ms = json_read_int(message, FIELD(atMs), 0, JSON_INT_MAX, -1, fault),
    };
    return !json_failed(fault);
}
