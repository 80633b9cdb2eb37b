// The store, as the rest of the server sees it: jobs about players and results go in, and come back done.
#pragma once

#include <stdatomic.h>

#include "server/base/budget.h"
#include "server/store/accounts.h"
#include "server/store/clubs.h"
#include "server/store/complaints.h"
#include "server/store/notices.h"
#include "server/store/records.h"
#include "server/store/reviews.h"
#include "server/store/staff.h"
#include "server/store/tournaments.h"

enum {
    BOARD_PAGE_MAX = 200,
    SEATS_MAX = 8,
    RATED_DUELS_A_DAY = 3, // Between the same two players.
    OPPONENTS_MAX = 32,
    ORDERS_MAX = 64,
    MODE_BESTS_MAX = 16,
    ROW_BYTES = 160, // About what a row takes, with its index entries, apart from any long text.
    PROVISIONAL_DEVIATION = 110,
};

// A feature's header lists its own jobs, each as X(KIND, function, READS or WRITES).
#define FEATURE_JOBS(X)                                                                                      \
    TOURNAMENT_JOBS(X) CLUB_JOBS(X) NOTICE_JOBS(X) COMPLAINT_JOBS(X) STAFF_JOBS(X) ACCOUNT_JOBS(X)
#define JOB_KIND(kind, function, effect) STORE_##kind,

typedef enum store_kind {
    STORE_CREATE_PLAYER,
    STORE_FIND_PLAYER,
    STORE_RENAME_PLAYER,
    STORE_SAVE_RESULT,
    STORE_READ_BOARD,
    STORE_READ_REPLAY,
    STORE_PUBLISH_REPLAY, // After reading one: notes that its day's seed is being given out.
    STORE_SAVE_RACE,
    STORE_READ_DUELIST,
    STORE_OPEN_DAY,
    STORE_READ_DAY,
    STORE_READ_PROFILE,
    STORE_READ_RUNS,
    STORE_READ_RACES,
    STORE_READ_RACE,
    STORE_READ_LADDER,
    STORE_SAVE_EVENTS,
    STORE_READ_EVENTS,
    STORE_SAVE_PAUSED,
    STORE_SUSPEND,
    STORE_ERASE_PLAYER,
    STORE_READ_ORDERS,
    STORE_READ_UNREVIEWED,
    STORE_SAVE_REVIEWS,
    // The operator's: each a store_command,
    STORE_BAN,
    STORE_UNBAN,
    STORE_IMPOSE_NAME, // Blocked words and reserved names don't bind it.
    STORE_UNLOCK_NAME,
    STORE_SET_ROLE,
    STORE_IMPOSE_ERASURE,
    STORE_MOVE_TO_BOTS,
    STORE_MOVE_TO_PEOPLE,
    STORE_REMOVE_SCORE,
    STORE_BLOCK,
    STORE_UNBLOCK,
    // or a store_listing.
    STORE_LIST_PLAYERS,  // With the text as their id or in their name, in order of name, but no house bots.
    STORE_LIST_MATCHING, // The same for those whose names the text would refuse, as blocked words.
    STORE_LIST_BLOCKED,
    STORE_LIST_BOARD,
    STORE_LIST_SUSPECTS,
    STORE_LIST_TALLIES,
    STORE_LIST_EVENTS, // Oldest first.
    // clang-format off
    FEATURE_JOBS(JOB_KIND)
    STORE_KIND_COUNT
    // clang-format on
} store_kind;

typedef enum store_status {
    STORE_OK,
    STORE_NOT_FOUND,
    STORE_NAME_TAKEN,
    STORE_NAME_BLOCKED,
    STORE_NAME_LOCKED,
    STORE_BANNED,
    STORE_UNAVAILABLE, // Nothing was changed, and the job may be submitted again.
    STORE_REFUSED,     // Nothing was changed, and the job says why.
    STORE_INELIGIBLE,  // A command names a house bot, a run that is not ranked, or a bot as a person.
} store_status;

// A player's paused run of one game, or with no snapshot that they have none. Of two, the higher version
// stands.
typedef struct store_paused {
    char player_id[ID_SIZE];
    const game_def *game;
    int64_t version;
    int64_t at_ms;
    char *snapshot;
} store_paused;

typedef struct store_shelf {
    store_paused *runs;
    size_t count;
} store_shelf;

store_paused *store_shelf_find(const store_shelf *shelf, const game_def *game);
// Keeps a copy, unless the shelf has a later version.
void store_shelf_put(store_shelf *shelf, const store_paused *paused);
void store_shelf_free(store_shelf *shelf);

// A player's all-time best in a mode that has no levels.
typedef struct mode_best {
    const game_def *game;
    const game_mode *mode;
    int64_t score;
} mode_best;

// For creating, finding (by the token's hash) and renaming or erasing (by id).
typedef struct store_identity {
    player_record player;
    unsigned char token_hash[TOKEN_HASH_BYTES];
    int64_t at_ms;
    // The rest comes back from finding.
    ban_terms ban; // With STORE_BANNED.
    player_progress progress;
    store_shelf shelf;
    size_t best_count;
    mode_best bests[MODE_BESTS_MAX];
} store_identity;

// Adds to progress whose entries are on the heap.
void store_progress_add(player_progress *progress, progress_entry entry);

// Saving one twice stores it once.
typedef struct store_result {
    char player_id[ID_SIZE];
    char race_id[ID_SIZE]; // Empty for a solo run.
    run_outcome outcome;   // Its best and rank come back filled in.
    board_key board;       // Where it counts if ranked, in every period. The store sets `bots`.
    int64_t ended_at_ms;
    char *replay;
    bool is_review_paid;         // Its address has been charged for a review in the background.
    bool improved[PERIOD_COUNT]; // Comes back: which boards changed,
    club_ids clubs;              // and if any did, whose.
} store_result;

// Which part of a leaderboard or a ladder is read.
typedef struct store_cut {
    char club_id[ID_SIZE]; // If not empty, only that club's members count; not found if there is none.
    // The job is to be done again for each further page, and all come from the order as it first stood.
    bool is_whole;
    struct frozen_ranking *frozen; // The store's.
} store_cut;

// A board of an earlier rules version than its mode's is the newest of that version, whatever its rules.
typedef struct store_page {
    board_key board;
    bool is_past; // Its period is over.
    store_cut cut;
    char around[ID_SIZE]; // If not empty, `offset` comes back such that this player is in the middle.
    int64_t offset;
    int64_t limit;
    // The rest comes back.
    uint64_t earlier_versions; // Those that have a board, as a bit for each.
    int64_t total;
    board_entry *entries;
    size_t count;
} store_page;

typedef struct store_replay {
    char run_id[ID_SIZE];
    // The rest comes back.
    char *replay;
    player_record player;
    int64_t ended_at_ms;
    bool ranked;
    char race_id[ID_SIZE];
    char rival_run_id[ID_SIZE]; // Empty but for a battle whose other run can be read.
    const game_def *game;       // Null if this build doesn't have it.
    const game_mode *mode;      // Likewise.
    int64_t level;
    int64_t score;
    int64_t day;
    bool published; // That day's seed.
} store_replay;

typedef struct race_place {
    player_record player;
    char run_id[ID_SIZE];
    int32_t place;
    int64_t score;
    end_reason reason;
    int64_t end_ms;        // On the run's clock.
    shown_rating at_start; // What the rival is rated against, if this player has been erased since.
    // These come back, if the race was rated.
    int64_t rating_before;
    shown_rating after;
} race_place;

// A race and the ratings it changes are stored together, and once.
typedef struct store_race {
    char id[ID_SIZE];
    const game_def *game;
    const game_mode *mode;
    int64_t day;
    int64_t ended_at_ms;
    race_place *places; // Winner first.
    size_t count;
    bool rated;     // It has two places, and is to be rated if the pair may be.
    bool was_rated; // Comes back.
} store_race;

// What pairing needs to know of a player.
typedef struct store_duelist {
    char player_id[ID_SIZE];
    const game_def *game;
    int64_t at_ms;
    // The rest comes back: the rating, and that day's most frequent opponents in rated duels.
    shown_rating rating;
    size_t opponent_count;
    struct {
        char id[ID_SIZE];
        uint8_t duels;
    } opponents[OPPONENTS_MAX];
} store_duelist;

// Opening a day keeps `seed` unless the day has one that is still secret, and gives back the day's. Reading
// one gives the rows.
typedef struct store_day {
    char player_id[ID_SIZE];
    board_key board;
    int64_t day;
    game_seed seed;
    // The rest comes back. An entry of rank 0 is none.
    bool tried;
    int64_t streak_before; // Days in a row with a try, up to the one before this.
    int64_t total;
    board_entry mine;
    board_entry yesterday;
} store_day;

typedef struct store_events {
    struct {
        char player_id[ID_SIZE];
        telemetry_event event;
    } * items;
    size_t count;
    size_t capacity;
    bool tried; // The store's.
} store_events;

// A player's profile, latest events, or a page of their runs or races; a race; or a page of a game's ladder
// (around that player, if there is one).
typedef struct store_report {
    char player_id[ID_SIZE];
    char race_id[ID_SIZE];
    store_cut cut;
    int64_t before_row; // Unless 0, runs go on from this `last_row`, in place of the offset.
    const game_def *game;
    bool bots;
    bool with_banned; // The player is found even so.
    int64_t at_ms;    // Ratings grow less sure with idle days.
    int64_t offset;
    int64_t limit;
    // The rest comes back, and for a ladder `offset` too.
    player_profile profile; // Of runs or races, only those.
    telemetry_event *events;
    ladder_entry *rungs;
    size_t count;            // Of either, or of runs.
    int64_t total;           // On the ladder, or in the player's list.
    int64_t last_row;        // Of the runs.
    struct kept_block *kept; // All that these point to.
} store_report;

// Zeroed memory, which is released with the job.
void *store_report_allocate(store_report *report, size_t size);
void store_report_release_kept(store_report *report);
// A copy in such memory, or null for null.
const char *store_report_keep(store_report *report, const char *text);

// What was in progress when the server stopped, as texts that only the lobby reads.
typedef struct store_suspended {
    char **texts;
    size_t count;
    size_t capacity;
    struct table *people;          // Only at a start: a player_order for each person in them, by id.
    tournament_tables tournaments; // Only at a start.
} store_suspended;

void store_suspended_add(store_suspended *suspended, const char *text);

// How a player stands after an operator's command; with an empty id, only that some leaderboard changed.
typedef struct player_order {
    player_record player; // Of an erased player, the id alone.
    store_status status;  // STORE_OK, STORE_BANNED or STORE_NOT_FOUND.
    ban_terms ban;
    unsigned char token_hash[TOKEN_HASH_BYTES];
} player_order;

// The operator's commands since an earlier look.
typedef struct store_orders {
    int64_t after;       // Where that look ended, or 0 for the first; comes back as where this one did.
    int64_t deeds_after; // The same for the audit log.
    // The rest comes back, with at most ORDERS_MAX of each.
    player_order *items;
    size_t count;
    deed_record *deeds;
    size_t deed_count;
    bool has_ended_bans; // Which STORE_LIFT_ENDED_BANS would lift.
} store_orders;

// A change by the operator, which a running server hears of through store_orders. Its texts are borrowed.
typedef struct store_command {
    const char *subject; // A player's id or name, a run's id, or words.
    const char *name;    // The new one, from name_clean.
    ban_terms ban;
    staff_role role;
    // The rest comes back.
    player_record player; // As they were before.
    bool repeated;        // It had been done already.
    int64_t score;        // Of a removed run,
    int board_count;      // and on how many boards it was the player's best.
} store_command;

// More rows than a job should hold. Each is visited on the thread that does the job, and lasts for that call.
typedef struct store_listing {
    const char *text;
    board_key board;
    union {
        void (*player)(const player_file *file, bool is_first);
        void (*words)(const char *words);
        void (*entry)(const board_entry *entry);
        void (*evidence)(const suspect_evidence *evidence, bool is_first_of_ground);
        void (*tally)(const level_tally *tally);
        void (*event)(const telemetry_event *event);
    } visit;
    size_t player_count; // Comes back.
} store_listing;

// The caller owns a job, and from `submit` until `done` touches nothing in it but `abandoned`.
typedef struct store_job {
    store_kind kind;
    store_status status;
    void (*done)(struct store_job *job);
    atomic_bool abandoned; // Nobody waits for it any more, so it is skipped if it has not begun.
    struct store_job *next;
    int64_t lock_wait_mark_ms;
    payer *payer;
    store_actor actor;
    int64_t work_ns;      // Comes back: what it cost the store's thread,
    int64_t stored_bytes; // and the disk.
    union {
        store_identity identity;
        store_result result;
        store_page page;
        store_replay replay;
        store_race race;
        store_duelist duelist;
        store_day day;
        store_report report;
        store_events events;
        store_paused paused;
        store_suspended suspended;
        store_orders orders;
        store_reviews reviews;
        store_tournament tournament;
        store_club club;
        store_account account;
        store_staff staff;
        store_complaint complaint;
        store_notice notice;
        store_command command;
        store_listing listing;
    };
} store_job;

// About how many bytes it would store.
int64_t store_job_size(const store_job *job);
// Frees what a job points to.
void store_job_release(store_job *job);

typedef struct store {
    // `done` is called exactly once, on the caller's thread, and never from inside this call.
    void (*submit)(struct store *self, store_job *job);
    // False while writes are failing.
    bool (*is_ready)(struct store *self);
} store;
