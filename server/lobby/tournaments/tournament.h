// A tournament in memory: its entrants, its table, who follows it, and the policy of its format. Every
// unfinished one is here, and a finished one for as long as someone follows it.
#pragma once

#include "server/bodies/tournaments.h"
#include "server/lobby/session/player.h"

#define MINUTE_MS INT64_C(60000)

typedef struct tournament tournament;

// All that ties a player to a tournament. A host who is not entered has one too, as ENTRY_DELETED. None is
// freed while its tournament is playing.
typedef struct tournament_entrant {
    entrant_record record; // The format writes `playing`, and adds what it has stored to the figures.
    tournament *tournament;
    lobby_player *player; // While they are connected; else null.
    void *contest;        // The format's.
    // The rest belongs to entrants.c and following.c.
    char *name_key; // While they are in the table.
    bool has_row;
    bool has_own_name;  // Else it follows the player's.
    bool is_following;  // Or was, when their connection went.
    bool is_club_admin; // When the store was last asked.
    struct player_ties *ties;
    list_link tie;
} tournament_entrant;

// What a format hands to tournaments, in its lobby_part. Those marked * are optional.
typedef struct tournament_policy {
    tournament_format format;
    int32_t default_minutes;
    size_t state_size; // Of `contest`, which starts zeroed.
    // * Says why it cannot play a mode that a room can.
    error_code (*check_mode)(const game_mode *mode);
    // Begins it, with tournament_begin, or its next round; or says why not. A scheduled start that is
    // refused is tried again every few seconds.
    error_code (*start)(tournament *self);
    // A start has found it playing. Snapshots are read afterwards.
    void (*loaded)(tournament *self);
    // * A host has changed its terms while it is playing.
    void (*terms_changed)(tournament *self);
    // * Says why not.
    error_code (*end_round)(tournament *self);
    // Ends one that is playing as it stands, and calls tournament_finish once its games are stored. It
    // finds `is_ending` set, and may be called again meanwhile.
    void (*stop)(tournament *self);
    // These three are called only while it is playing.
    // They are no longer ENTRY_IN, or are banned: any game of theirs is to be resigned.
    void (*entrant_left)(tournament_entrant *entrant);
    // * They have entered, or their connection has come or gone.
    void (*presence_changed)(tournament_entrant *entrant);
    // * Also when they are erased.
    void (*renamed)(tournament_entrant *entrant);
    // * Fills in the view from `step` on, but for `present`, while it is playing.
    void (*describe)(tournament *self, tournament_view *view);
    // * As of the last `describe`; 0 for none.
    int32_t (*live_place)(const tournament_entrant *entrant);
    // * A connection has been sent `tournament` and is to be shown the games, as a watcher or an entrant.
    void (*catch_up)(tournament *self, lobby_client *client, bool is_watcher);
    // Frees what `contest` points to, and cancels its timers. Entrants are freed afterwards.
    void (*release)(tournament *self);
} tournament_policy;

struct tournament {
    tournament_record record;
    lobby *lobby;
    const tournament_policy *policy;
    void *contest;
    payer *payer;   // Of whoever last ran it, for what its timers cost. It may be null.
    bool is_stored; // The server's own arena is not, until someone enters.
    bool has_expired;
    bool is_closed;  // By a moderator.
    bool is_ending;  // It finishes once the games that are over are stored.
    size_t unsaved;  // Jobs, for which it stays in memory.
    table entrants;  // By player id.
    table name_keys; // Of those in the table.
    // Those in the table: see tournament_order.
    entrant_record **rows;
    size_t total;
    size_t capacity;
    bool is_in_order;
    int64_t present;
    int64_t arrivals;
    timer due; // schedule.c
    // following.c: connections of those who are entered, and of the rest.
    list players;
    list watchers;
    timer news;
    int64_t quiet_until_ms;
};

static inline tournament_entrant *entrant_of(entrant_record *row) {
    return CONTAINER_OF(row, tournament_entrant, record);
}

static inline bool entrant_is_in(const tournament_entrant *entrant) {
    return entrant && entrant->record.state == ENTRY_IN && !entrant->record.is_banned;
}

// Whether they are in the table.
static inline bool entrant_is_listed(const tournament_entrant *entrant) {
    return entrant && entrant->record.state <= ENTRY_WITHDRAWN && !entrant->record.is_banned;
}

static inline int32_t entrant_live_place(const tournament_entrant *entrant) {
    const tournament_policy *policy = entrant->tournament->policy;
    return policy->live_place ? policy->live_place(entrant) : 0;
}

// tournament.c

tournament *tournament_find(const lobby *self, const char *code);
// Every one in memory, by code.
table *tournament_registry(const lobby *self);
tournament_entrant *entrant_find(const tournament *self, const char *player_id);
// Whether they are entered, connected, and in no game, room or queue.
bool entrant_is_free(const tournament_entrant *entrant);
// Null has none.
tournament_role entrant_role(const tournament_entrant *entrant);
// What a game of it is played by, but for the seed. `round` counts from 1, and moves the level on where the
// seed changes nothing.
error_cause tournament_plan(const lobby *self, const tournament_record *record, int32_t round,
                            game_run *planned);
// Puts `rows` in order, with each `rank` and `rise`, unless they are.
void tournament_order(tournament *self);
// It lasts until anything changes.
tournament_view tournament_look(tournament *self);
// Makes `job` one of that kind that saves the record as it stands. The caller adds entrants.
void tournament_prepare_job(tournament *self, store_job *job, store_kind kind);
// Saves the record, and that entrant's entry unless it is null.
void tournament_save(tournament *self, const tournament_entrant *entrant);
// From the store.
void tournament_delete(tournament *self);

// schedule.c

// Puts a copy of the record in memory, and keeps its schedule. One that is not stored yet is stored when
// someone enters.
tournament *tournament_open(lobby *self, const tournament_record *record, bool is_stored);
void tournament_free(tournament *self);
// From waiting to playing: sets `starts_at_ms`, and an arena's `ends_at_ms`, at which the policy's `stop` is
// called. Saves, and tells.
void tournament_begin(tournament *self);
// Saves, and tells. It is freed later, never from inside this call. With no game played, one that has expired
// or is the server's own is deleted.
void tournament_finish(tournament *self);

// entrants.c

// As `leave` does, but they go on following, and are sent `tournament` with `entered` false.
void entrant_withdraw(tournament_entrant *entrant);

// following.c

// Followers are told soon, with other changes.
void tournament_changed(tournament *self);
// The same when points have changed.
void tournament_scored(tournament *self);
// Followers are told now.
void tournament_tell(tournament *self);
// Sends a closed message to each follower who is not entered.
void tournament_send_to_watchers(const tournament *self, const json_writer *out);
// Has every entrant who is free follow it, whatever they followed. The caller tells them.
void tournament_call_in(tournament *self);
