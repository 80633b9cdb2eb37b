#include "common/protocol/replay_reader.h"

#include <inttypes.h>
#include <stdalign.h>
#include <stdlib.h>
#include <strings.h>

#include "common/base/system.h"
#include "common/engine/fields.h"
#include "common/engine/rules.h"
#include "common/protocol/commitment.h"
#include "common/protocol/setup_reader.h"

static bool has_every_field(const cJSON *root, json_fault *fault) {
    static const char *const keys[] = {"format",     "game",  "mode",  "rulesVersion", "rules", "seed",
                                       "commitment", "moves", "endMs", "score",        "reason"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!json_field(root, keys[i])) {
            return json_fail(fault, "it is not a replay: \"%s\" is missing", keys[i]);
        }
    }
    return true;
}

// 0 on a fault.
static int32_t read_version(const cJSON *root, const char *key, int64_t newest, json_fault *fault) {
    int64_t version = json_read_int(root, key, 1, INT32_MAX, 1, fault);
    if (version > newest) {
        json_fail(fault, "its %s is %" PRId64 ", which needs a newer Gemrace", key, version);
    }
    return json_failed(fault) ? 0 : (int32_t)version;
}

static bool read_setup(const cJSON *root, replay_document *document, json_fault *fault) {
    run_setup *setup = &document->replay.setup;
    if (!read_version(root, "format", REPLAY_FORMAT, fault) ||
        !setup_read_mode(root, &setup->game, &setup->mode, fault)) {
        return false;
    }
    rules_set_version(setup->game, &setup->rules,
                      read_version(root, "rulesVersion", setup->game->rules_version, fault));
    setup->level = (int32_t)json_read_int(root, FIELD(level), 1, INT32_MAX, 0, fault);
    setup_read_seed(root, &setup->seed, fault);
    const cJSON *rules = json_read_object(root, FIELD(rules), fault);
    const cJSON *board = json_read_object(root, FIELD(board), fault);
    if (board && setup_read_board(board, &document->board, fault)) {
        setup->board = &document->board;
    }
    return rules && setup_read_rules(rules, setup->game, &setup->rules, fault) && !json_failed(fault);
}

static bool read_moves(const cJSON *moves, replay_document *document, json_fault *fault) {
    document->replay.moves = document->moves;
    for (const cJSON *pair = moves->child; pair; pair = pair->next) {
        timed_move *move = &document->moves[document->replay.move_count++];
        const char *text = cJSON_GetStringValue(cJSON_GetArrayItem(pair, 1));
        int64_t at_ms = 0;
        if (!cJSON_IsArray(pair) || !json_as_int(pair->child, &at_ms) || at_ms < 0 ||
            at_ms > RUN_CLOCK_MAX_MS || !text || !text_copy(move->text, sizeof move->text, text)) {
            return json_fail(fault, "move %zu must be a time and a move, like [1000, \"a3b3\"]",
                             document->replay.move_count);
        }
        move->at_ms = at_ms;
    }
    return true;
}

static bool read_ending(const cJSON *root, replay_document *document, json_fault *fault) {
    replay *recorded = &document->replay;
    recorded->end_ms = json_read_int(root, FIELD(endMs), 0, RUN_CLOCK_MAX_MS, 0, fault);
    recorded->score = json_read_int(root, FIELD(score), 0, JSON_INT_MAX, 0, fault);
    recorded->commitment = document->commitment;
    const char *commitment = json_read_string(root, FIELD(commitment), fault);
    if (commitment && !text_copy(document->commitment, sizeof document->commitment, commitment)) {
        return json_fail(fault, "\"commitment\" must be 64 hex digits");
    }
    const char *reason = json_read_string(root, FIELD(reason), fault);
    for (int each = END_NONE + 1; reason && each < END_REASON_COUNT; each++) {
        if (text_equal(reason, end_reason_name((end_reason)each))) {
            recorded->reason = (end_reason)each;
        }
    }
    return recorded->reason ? !json_failed(fault) : json_fail(fault, "\"reason\" is not a way a run can end");
}

replay_document *replay_read(const cJSON *root, json_fault *fault) {
    const cJSON *moves = has_every_field(root, fault) ? json_read_array(root, FIELD(moves), fault) : NULL;
    if (!moves) {
        return NULL;
    }
    replay_document *document =
        system_allocate(sizeof *document + (size_t)cJSON_GetArraySize(moves) * sizeof(timed_move));
    if (!read_setup(root, document, fault) || !read_moves(moves, document, fault) ||
        !read_ending(root, document, fault)) {
        free(document);
        return NULL;
    }
    return document;
}

static bool verify_moves(const replay *recorded, void *state, json_fault *fault) {
    for (size_t i = 0; i < recorded->move_count; i++) {
        const timed_move *move = &recorded->moves[i];
        const char *cause = move->at_ms > recorded->end_ms
                                ? "It comes after \"endMs\"."
                                : replay_step(recorded->setup.game, state, move, NULL);
        if (cause) {
            return json_fail(fault, "move %zu (%s at %" PRId64 " ms) cannot be played. %s", i + 1, move->text,
                             move->at_ms, cause);
        }
    }
    return true;
}

static bool verify_ending(const replay *recorded, game_status status, json_fault *fault) {
    if (status.score != recorded->score) {
        return json_fail(fault, "the score is given as %" PRId64 ", but the moves make %" PRId64,
                         recorded->score, status.score);
    }
    if (!status.over) {
        return json_fail(fault, "the reason is given as \"%s\", but at endMs the game has not ended",
                         end_reason_name(recorded->reason));
    }
    return status.over == recorded->reason ||
           json_fail(fault, "the reason is given as \"%s\", but the game ends by \"%s\"",
                     end_reason_name(recorded->reason), end_reason_name(status.over));
}

bool replay_verify(const replay *recorded, json_fault *fault) {
    char commitment[COMMITMENT_SIZE];
    commitment_of(&recorded->setup.seed, commitment);
    if (strcasecmp(commitment, recorded->commitment) != 0) {
        return json_fail(fault, "the commitment is not the SHA-256 of the seed");
    }
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    const char *cause = run_deal(&recorded->setup, state);
    if (cause) {
        return json_fail(fault, "the game cannot be dealt: %s", cause);
    }
    if (!verify_moves(recorded, state, fault)) {
        return false;
    }
    replay_finish(recorded, state);
    return verify_ending(recorded, recorded->setup.game->status(state), fault);
}
