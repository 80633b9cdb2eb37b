// What the store keeps of tournaments, as plain data.
#pragma once

#include "server/store/records.h"

enum {
    TOURNAMENT_CODE_SIZE = 7,
    TOURNAMENT_ENTRANTS_MAX = 1000,
    TOURNAMENT_ROUNDS_MAX = 20,
    TOURNAMENT_COHOSTS_MAX = 8,
    TOURNAMENT_LIST_MAX = 50,
};

// Each is a store_tournament, and uses its `table` unless it says otherwise.
//
// CREATE: stores the record, and fills in its `club_name`. STORE_NAME_BLOCKED; STORE_NAME_TAKEN if another
//   has the code; STORE_NOT_FOUND if there is no such club; STORE_REFUSED if the host is not its admin.
// VET: STORE_NAME_BLOCKED if `name` has blocked words; else tells how `player_id` stands in `record.club_id`,
//   which comes back empty if the club is gone.
// SAVE: the record, and any number of entrants. It makes the server's own arena if that is not stored yet.
// SAVE_ROUND: the same, and round `record.round` with the `last` of each of the job's entrants.
// SAVE_ARENA_GAME: the same, and `race` with the `last` and `streak` of each of the job's entrants.
// DELETE: by `record.id`.
// READ: by `record.code`, with all who are in its table, in order.
// LIST: `player_id`'s, into `listed`: the unfinished first, then the latest.
//
// The three that save, and DELETE, are for saving.h: they may be done twice, and in any order. Of two records
// or entries, the one saved with the higher `record.version` stands. The store adds up points, games and wins
// by itself, and works out ranks and podiums whenever the stored phase is finished.
#define TOURNAMENT_JOBS(X)                                                                                   \
    X(CREATE_TOURNAMENT, tournaments_create, WRITES)                                                         \
    X(VET_TOURNAMENT, tournaments_vet, READS)                                                                \
    X(SAVE_TOURNAMENT, tournaments_save, WRITES)                                                             \
    X(SAVE_ROUND, tournaments_save, WRITES)                                                                  \
    X(SAVE_ARENA_GAME, tournaments_save, WRITES)                                                             \
    X(DELETE_TOURNAMENT, tournaments_delete, WRITES)                                                         \
    X(READ_TOURNAMENT, tournaments_read, READS)                                                              \
    X(LIST_TOURNAMENTS, tournaments_list, READS)

typedef enum tournament_format {
    FORMAT_ROUNDS,
    FORMAT_ARENA,
    FORMAT_COUNT
} tournament_format;

typedef enum tournament_phase {
    TOURNAMENT_WAITING,
    TOURNAMENT_PLAYING,
    TOURNAMENT_FINISHED,
    TOURNAMENT_PHASE_COUNT
} tournament_phase;

typedef enum tournament_role {
    ROLE_NONE,
    ROLE_HOST,
    ROLE_COHOST,
} tournament_role;

// The protocol's words, which are also what is stored. ROLE_NONE has null.
const char *tournament_format_name(tournament_format format);
const char *tournament_phase_name(tournament_phase phase);
const char *tournament_role_name(tournament_role role);
// These give the COUNT for any other word.
tournament_format tournament_format_named(const char *name);
tournament_phase tournament_phase_named(const char *name);

// Times are since 1970. An empty text, and a time or level of 0, is none.
typedef struct tournament_record {
    // These never change.
    char id[ID_SIZE];
    char code[TOURNAMENT_CODE_SIZE];
    tournament_format format;
    bool is_public; // The server's own arena.
    char club_id[ID_SIZE];
    char club_name[NAME_SIZE]; // Only read.

    int64_t version; // Raised by one for every job that saves.
    char name[NAME_SIZE];
    const game_def *game;
    const game_mode *mode;
    int32_t level;
    int32_t rounds; // 0 in an arena.
    int32_t minutes;
    bool is_auto;
    bool is_locked;
    tournament_phase phase;
    int64_t starts_at_ms; // As scheduled; once it has begun, when it did.
    int64_t ends_at_ms;   // An arena's end; once it is finished, when it was.
    int64_t active_at_ms; // When something last happened.
    player_record host;   // If they are erased or banned, the first co-host is read in their place.
    size_t cohost_count;
    char cohost_ids[TOURNAMENT_COHOSTS_MAX][ID_SIZE];

    // The last round that is stored, or 0. Only STORE_SAVE_ROUND saves these.
    int32_t round;
    int32_t round_players;
    game_seed round_seed;
} tournament_record;

typedef enum entry_state {
    ENTRY_IN,
    ENTRY_WITHDRAWN, // Still in the table.
    ENTRY_REMOVED,   // By a host: out of the table, and for good.
    ENTRY_DELETED,   // Left with no game. It is saved, and never read.
} entry_state;

// A part in a round, or in an arena's game.
typedef struct entrant_game {
    int32_t round; // 0 in an arena.
    int32_t place; // 0 if there has been none.
    int32_t points;
    int64_t score;
    bool is_win;
    bool forfeit;
    char run_id[ID_SIZE];
} entrant_game;

typedef struct entrant_record {
    player_record player; // With their name in this tournament.
    bool has_alias;       // Only loaded: else that name is the player's own, and follows it.
    bool is_renamed;      // By a host.
    bool is_banned;       // Only loaded: out of the table while the ban lasts.
    entry_state state;
    int64_t arrival; // Rises with each new entry.
    int32_t points;
    int32_t games;
    int32_t wins;
    int32_t streak;
    entrant_game last;
    // These are not stored.
    int32_t rank;
    int32_t rise;
    bool present;
    bool playing;
} entrant_record;

// Whether a comes before b in the table (below 0) or after; never 0 for two entries.
int entrant_compare(const tournament_record *record, const entrant_record *a, const entrant_record *b);
// Sorts those who are in a table, and sets each `rank` and `rise`.
void tournament_rank(const tournament_record *record, entrant_record **table, size_t count);

typedef struct tournament_table {
    tournament_record record;
    entrant_record *entrants; // On the heap.
    size_t count;
} tournament_table;

// The unfinished tournaments, as a start finds them, with their entrants in order of arrival.
typedef struct tournament_tables {
    tournament_table *items;
    size_t count;
} tournament_tables;

void tournament_tables_free(tournament_tables *tables);

typedef struct tournament_listed {
    tournament_record record;
    int32_t total;
    // These are a player's.
    tournament_role role;
    bool entered;
    int32_t rank; // 0 unless it is finished, and they are in its table.
} tournament_listed;

typedef struct profile_podium {
    int64_t rank;
    const char *name; // Or null.
    const char *format;
    const char *game;
    const char *mode;
    int64_t total;
    int64_t at_ms;
    const char *code; // Null but for the server's own arenas.
    struct profile_podium *next;
} profile_podium;

// All that it points to is on the heap, and released with it.
typedef struct store_tournament {
    tournament_table table;
    struct store_race *race; // With its places.
    char player_id[ID_SIZE];
    char name[NAME_SIZE];
    bool wants_rounds; // Reading then fills in `round_points`, unless it is an arena.
    int64_t offset;    // These two are the reader's own: the whole table is read.
    int64_t limit;
    // The rest comes back.
    bool is_member;
    bool is_admin;
    int32_t (*round_points)[TOURNAMENT_ROUNDS_MAX]; // For each entrant; -1 for a round that they missed.
    tournament_listed *listed;
    size_t listed_count;
} store_tournament;

// Adds a copy to the job's entrants.
void store_tournament_add(store_tournament *job, const entrant_record *entrant);
// All but the race.
void store_tournament_release(store_tournament *job);
