// Who is in a tournament, and under what name; and all the tournaments that a player has to do with.
#pragma once

#include "server/lobby/tournaments/tournament.h"

// Gives a tournament that is being opened an entry that was stored.
void entrants_restore(tournament *self, const entrant_record *record);
// The one that they have; else a new one, with no entry.
tournament_entrant *entrants_obtain(tournament *self, const player_record *player);
// Frees one that nothing needs any more.
void entrants_tidy(tournament_entrant *entrant);
void entrants_free_all(tournament *self);

// These save and tell. A `name` comes from name_take, and gets a number if the table has it already.
void entrant_enter(tournament_entrant *entrant, const char *name);
void entrant_rename(tournament_entrant *entrant, const char *name);
void entrant_remove(tournament_entrant *entrant);
void entrant_set_cohost(tournament_entrant *entrant, bool is_cohost);
// Ends any part that they have in running it. The first co-host, if there is one, takes a host's place.
void entrant_depose(const tournament_entrant *entrant);

// Walks a player's, from an `after` of null.
tournament_entrant *entrants_next_of(const lobby *self, const char *player_id,
                                     const tournament_entrant *after);
// Their entry in a tournament that is playing, of which they have at most one; else null.
tournament_entrant *entrants_playing(const lobby *self, const char *player_id, const tournament *besides);
// Whether it is playing, or may begin at any moment.
bool tournament_is_at_hand(const tournament *self);
