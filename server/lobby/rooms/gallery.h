// The leading boards of a race with too many runs to show them all.
#pragma once

#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/view.h"

enum {
    GALLERY_BOARDS_MAX = 4,
    GALLERY_CHANGE_GAP_MS = 5000,
};

typedef struct gallery gallery;

typedef struct gallery_leader {
    live_run *run;
    const char *name;
} gallery_leader;

gallery *gallery_open(lobby *self, const run_setup *setup, watcher_relay watchers);
// Of the runs that are still going, best first. If that changes the boards, and they have stood for a while,
// it sends `watching`. A board keeps its position, and one that has ended stays until another needs it.
// Returns whether a change is being held back, for which it is to be called again.
bool gallery_choose(gallery *self, const gallery_leader leaders[], size_t count);
// For an observer's `changed`, of any run.
void gallery_report(gallery *self, const live_run *live, const timed_move *move);
void gallery_welcome(const gallery *self, lobby_client *watcher);
void gallery_rename(gallery *self, const char *player_id, const char *name);
// Harmless for null.
void gallery_free(gallery *self);
