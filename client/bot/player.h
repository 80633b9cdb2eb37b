// A bot that plays whole games of Match-3 over a conversation, whose `fault` tells of any failure.
#pragma once

#include "client/bot/conversation.h"
#include "client/bot/options.h"

enum {
    PLAYER_ID_SIZE = 65
};

typedef struct bot_player {
    conversation *talk;
    bot_strength strength;
    char run_id[PLAYER_ID_SIZE]; // Of the run in progress; empty with none.
    game_rules rules;
} bot_player;

// These return the server's message, which the conversation owns; null on failure.

// Says hello, and gives the `welcome`.
const cJSON *player_join(bot_player *player, conversation *talk, const bot_options *options);
// Plays the run that the welcome named, or else a new one, and gives its `over`.
const cJSON *player_play(bot_player *player);
