#include "common/engine/replay.h"

#include "common/engine/fields.h"
#include "common/engine/setup_writer.h"

enum {
    REPLAY_HEAD_SIZE_MAX = 4096, // All but the moves, a given board included.
    REPLAY_MOVE_SIZE_MAX = 20 + 2 * MOVE_TEXT_SIZE,
};

replay replay_of(const game_run *run) {
    game_status status = run_status(run);
    return (replay){
        .setup = run->setup,
        .commitment = run->commitment,
        .moves = run->log.moves,
        .move_count = run->log.count,
        .end_ms = run->end_ms,
        .score = status.score,
        .reason = status.over,
    };
}

size_t replay_size_max(const replay *recorded) {
    return REPLAY_HEAD_SIZE_MAX + recorded->move_count * REPLAY_MOVE_SIZE_MAX;
}

// The game has accepted the board, so its cells are safe as keys.
static void write_board(const given_board *board, json_writer *out) {
    json_open_field(out, FIELD(board), '{');
    json_open_field(out, FIELD(rows), '[');
    for (size_t i = 0; i < board->row_count; i++) {
        json_string(out, board->rows[i]);
    }
    json_close(out, ']');
    json_open_field(out, FIELD(specials), '{');
    for (size_t i = 0; i < board->mark_count; i++) {
        json_string_field(out, board->marks[i].cell, board->marks[i].kind);
    }
    json_close(out, '}');
    json_close(out, '}');
}

void replay_write_fields(const replay *recorded, json_writer *out) {
    json_int_field(out, FIELD(format), REPLAY_FORMAT);
    message_setup_fields(out, &recorded->setup);
    if (recorded->setup.board) {
        write_board(recorded->setup.board, out);
    }
    message_seed_field(out, &recorded->setup.seed);
    json_string_field(out, FIELD(commitment), recorded->commitment);
    json_open_field(out, FIELD(moves), '[');
    for (size_t i = 0; i < recorded->move_count; i++) {
        json_open(out, '[');
        json_int(out, recorded->moves[i].at_ms);
        json_string(out, recorded->moves[i].text);
        json_close(out, ']');
    }
    json_close(out, ']');
    json_int_field(out, FIELD(endMs), recorded->end_ms);
    json_int_field(out, FIELD(score), recorded->score);
    json_string_field(out, FIELD(reason), end_reason_name(recorded->reason));
}

void replay_write(const replay *recorded, json_writer *out) {
    json_open(out, '{');
    replay_write_fields(recorded, out);
    json_close(out, '}');
}

static const char *receive(const game_def *game, void *state, const timed_move *arrival,
                           json_writer *effects) {
    if (!game->battle || !game->battle->receive(state, arrival->text, arrival->at_ms)) {
        return "No rival could have sent that.";
    }
    if (effects) {
        json_open_field(effects, FIELD(steps), '[');
        json_close(effects, ']');
        json_string_field(effects, FIELD(reset), NULL);
    }
    return NULL;
}

const char *replay_step(const game_def *game, void *state, const timed_move *move, json_writer *effects) {
    if (!game->status(state).over) {
        game->advance(state, move->at_ms);
    }
    game_status status = game->status(state);
    if (status.over) {
        return "The game was already over.";
    }
    if (is_arrival(move)) {
        return receive(game, state, move, effects);
    }
    if (move->at_ms < status.ready_ms) {
        return "The move before it had not finished.";
    }
    error_code error = game->move(state, move->text, move->at_ms, effects);
    return error ? error_message(error) : NULL;
}

void replay_finish(const replay *recorded, void *state) {
    const game_def *game = recorded->setup.game;
    if (!game->status(state).over) {
        game->advance(state, recorded->end_ms);
    }
    end_reason reason = recorded->reason;
    if (!game->status(state).over &&
        (reason == END_RESIGNED || reason == END_ABANDONED || reason == END_ABORTED)) {
        game->stop(state, reason);
    }
}

void replay_write_playback(const replay *recorded, void *state, json_writer *out) {
    const game_def *game = recorded->setup.game;
    json_key(out, FIELD(start));
    game->write_state(state, false, out);
    json_open_field(out, FIELD(turns), '[');
    for (size_t i = 0; i < recorded->move_count && !out->overflowed; i++) {
        json_open(out, '{');
        json_string_field(out, FIELD(move), recorded->moves[i].text);
        json_int_field(out, FIELD(atMs), recorded->moves[i].at_ms);
        replay_step(game, state, &recorded->moves[i], out);
        json_key(out, FIELD(state));
        game->write_state(state, false, out);
        json_close(out, '}');
    }
    json_close(out, ']');
    replay_finish(recorded, state);
    json_key(out, FIELD(end));
    game->write_state(state, false, out);
}
