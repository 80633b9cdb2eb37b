// The messages of solo play, written once for the server and the offline clients.
#pragma once

#include "common/engine/setup_writer.h"
#include "common/engine/solo.h"

enum {
    PROTOCOL_VERSION = 1,
    PROGRESS_PAGE_MAX = 200,
    NO_REQUEST_ID = -1,
    MESSAGE_SIZE_MAX = 256 * 1024,
};

// These leave the message's object open, for the caller to add to and close.
void message_open(json_writer *out, const char *type, int64_t request_id);
void message_error(json_writer *out, int64_t request_id, error_code error, const char *detail);
void message_welcome(json_writer *out, int64_t request_id, const char *const *features, size_t feature_count);
void message_started(json_writer *out, int64_t request_id, const game_run *run, int64_t now_ms, bool resumed);
// Plays the move too: see run_move.
error_code message_moved(json_writer *out, int64_t request_id, game_run *run, const move_request *request,
                         int64_t now_ms);
void message_update(json_writer *out, const game_run *run, int64_t now_ms);
void message_over(json_writer *out, int64_t request_id, const run_outcome *outcome);
// The levels from `from`, which is at least 1.
void message_progress(json_writer *out, int64_t request_id, const game_def *game,
                      const game_campaign *campaign, const player_progress *progress, int32_t from);

// A game's entry in a list of games: the fields `id`, `title`, `summary` and `modes`.
void message_game_fields(json_writer *out, const game_def *game);
// A whole entry of the message `games`, which adds how far the player has come.
void message_game_entry(json_writer *out, const game_def *game, const game_campaign *campaign,
                        const player_progress *progress);
// An entry of `bests` in `welcome`.
void message_best(json_writer *out, const game_def *game, const game_mode *mode, int64_t score);
// The field `tutorialsSeen` of `welcome`.
void message_tutorials_field(json_writer *out, const player_progress *progress);
