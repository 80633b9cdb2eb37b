// Turns a client's messages into the engine's typed requests. They point into the message's tree.
#pragma once

#include "common/engine/solo.h"
#include "common/protocol/json_reader.h"

// A request, and the room for what it points to.
typedef struct play_message {
    play_request request;
    game_seed seed;
    game_rules rules;
    given_board board;
} play_message;

bool request_read_play(const cJSON *message, play_message *play, json_fault *fault);
bool request_read_move(const cJSON *message, move_request *move, json_fault *fault);
