#include "client/bot/player.h"

#include <sodium.h>

#include "common/engine/messages.h"
#include "common/games/match3/match3.h"
#include "common/protocol/setup_reader.h"

static void note_run(bot_player *player, const cJSON *message) {
    if (!text_copy(player->run_id, sizeof player->run_id, message_text(message, FIELD(runId)))) {
        json_fail(&player->talk->fault, "the server sent too long a run id");
    }
}

const cJSON *player_join(bot_player *player, conversation *talk, const bot_options *options) {
    *player = (bot_player){.talk = talk, .strength = options->strength};
    json_writer *hello = conversation_begin(talk, "hello");
    json_int_field(hello, FIELD(protocol), PROTOCOL_VERSION);
    json_bool_field(hello, FIELD(bot), true);
    json_string_field(hello, FIELD(name), options->name);
    json_string_field(hello, FIELD(token), options->token);
    const cJSON *welcome = conversation_ask(talk, "welcome", NULL);
    if (!welcome) {
        return NULL;
    }
    // With a token the server ignores `bot`, and a bot must not take over a person's game.
    if (!cJSON_IsTrue(json_field(json_field(welcome, FIELD(player)), FIELD(bot)))) {
        json_fail(&talk->fault, "that token is a person's, not a bot's");
    }
    note_run(player, welcome);
    return json_failed(&talk->fault) ? NULL : welcome;
}

static const cJSON *ask_to_play(conversation *talk) {
    json_writer *play = conversation_begin(talk, "play");
    json_string_field(play, FIELD(game), match3_game.id);
    json_string_field(play, FIELD(mode), "classic");
    return conversation_ask(talk, "started", NULL);
}

static bool read_started(bot_player *player, const cJSON *started) {
    json_fault *fault = &player->talk->fault;
    const cJSON *rules = json_field(started, FIELD(rules));
    note_run(player, started);
    if (!text_equal(message_text(started, FIELD(game)), match3_game.id) || !cJSON_IsObject(rules)) {
        return json_fail(fault, "the run that the server started is not one of Match-3");
    }
    player->rules = match3_game.modes[0].rules;
    return setup_read_rules(rules, &match3_game, &player->rules, fault);
}

static bool choose_move(const bot_player *player, const cJSON *state, char move[MOVE_TEXT_SIZE]) {
    json_fault unreadable = {0};
    given_board board;
    const char *fault =
        setup_read_board(json_field(state, FIELD(board)), &board, &unreadable)
            ? match3_suggest(&player->rules, &board, player->strength, randombytes_random(), move)
            : unreadable.message;
    return !fault || json_fail(&player->talk->fault, "the server sent a bad state: %s", fault);
}

// Takes the latest `started` or `moved` and gives the next; null once the run has ended, or on failure.
static const cJSON *play_turn(const bot_player *player, const cJSON *latest) {
    conversation *talk = player->talk;
    const cJSON *state = json_field(latest, FIELD(state));
    char move[MOVE_TEXT_SIZE];
    if (json_field(state, FIELD(over)) || !choose_move(player, state, move)) {
        return NULL;
    }
    json_writer *request = conversation_begin(talk, "move");
    json_string_field(request, FIELD(move), move);
    json_string_field(request, FIELD(runId), player->run_id);
    json_int_field(request, FIELD(ply), json_read_int(state, FIELD(ply), 0, INT32_MAX, 0, &talk->fault));
    json_int_field(request, FIELD(atMs),
                   json_read_int(latest, FIELD(clockMs), 0, JSON_INT_MAX, 0, &talk->fault));
    // The deadline may pass between two moves.
    return conversation_ask(talk, "moved", error_name(ERROR_NO_RUN));
}

const cJSON *player_play(bot_player *player) {
    conversation *talk = player->talk;
    const cJSON *latest =
        player->run_id[0] ? conversation_await_started(talk, player->run_id) : ask_to_play(talk);
    if (!latest || !read_started(player, latest)) {
        return NULL;
    }
    while (latest) {
        latest = play_turn(player, latest);
    }
    const cJSON *over = conversation_await_over(talk, player->run_id);
    player->run_id[0] = '\0';
    return over;
}
