// What the rest of a room sees of a race. In a guarded one, a racer sees no rival's board until they have
// finished, and watchers are kept behind, so that nobody can pass on the gems to come. In a puzzle nobody
// sees a board or a move at all.
#pragma once

#include "server/lobby/rooms/racers.h"

enum {
    WATCHER_DELAY_MS = 10000
};

// For a racer who is at the first board.
void audience_enter(race_entrant *racer);
json_writer audience_write_watching(const room_race *race, bool for_watcher);
// Sends `watching` to one member, or with null to every watcher.
void audience_welcome(const room_race *race, const room_member *to);
// Sends a racer where each of the others stands.
void audience_send_rivals(const room_race *race, const lobby_player *to);
// The racer's live view has changed: by `move`, or with null by time or an end.
void audience_report(race_entrant *racer, const timed_move *move);
// Lets watchers see at once all that is delayed.
void audience_flush(room_race *race);
void audience_discard(room_race *race);
// For a resumed racer who has made these moves: brings the shown board as far as watchers may see.
void audience_restore(race_entrant *racer, const timed_move *moves, size_t count);
void audience_pause(room_race *race);
void audience_unpause(room_race *race, int64_t paused_ms);
