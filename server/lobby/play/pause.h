// After a restart, a run's clock stays stopped until its player is back, and a race's until all of them are.
// After a stall, the same goes for those who had given the server up; the others go on at once.
#pragma once

#include "server/lobby/rooms/race.h"

// However many are still away, every clock runs again in 30 s.
void pause_set_limit(lobby *self);
// The player has come back, and has not yet been sent their run.
void pause_note_return(lobby_player *player);
// Lets a paused race go on if it waits for nobody. `arriving`, if there is one, is about to be told anyway.
void pause_review(room_race *race, const lobby_player *arriving);
// Whether what is being heard now may have been sent during a stall.
bool pause_has_just_woken(const lobby *self);
// The player's connection has gone.
void pause_note_departure(lobby_player *player);
