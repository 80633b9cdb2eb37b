// What the store keeps of reports, and what else the moderators' queue, words and funnel ask, as plain data.
#pragma once

#include "server/store/reviews.h"

// Each is a store_complaint, and all but the first are a moderator's.
//
// FILE_REPORT: by `reporter_id`, on `player_id` and perhaps `run_id`, with `text`. STORE_REFUSED, or
// `is_new`. READ_QUEUE: into `items`, of `total`. DISMISS_ITEM, DISBAND_CLUB: by `subject_id`. FIND_MATCHING:
// adds to `players` from a slice of them, whose names `text` would refuse as blocked words.
//   It is to be done again until `is_done`.
// READ_WORDS, READ_FUNNEL: into `words`, and `levels`.
// clang-format off
#define COMPLAINT_JOBS(X)                                                                                    \
    X(FILE_REPORT, complaints_file, WRITES)                                                                  \
    X(READ_QUEUE, complaints_read_queue, READS)                                                              \
    X(DISMISS_ITEM, complaints_dismiss, WRITES)                                                              \
    X(DISBAND_CLUB, clubs_disband, WRITES)                                                                   \
    X(FIND_MATCHING, blocklist_find_matching, READS)                                                         \
    X(READ_WORDS, blocklist_read, READS)                                                                     \
    X(READ_FUNNEL, events_read_funnel, READS)
// clang-format on

enum {
    REPORTS_A_DAY = 20, // From one player.
    PLAYER_REPORTS_MAX = 20,
    QUEUE_ITEMS_MAX = 100,
    QUEUE_COUNT_MAX = 10000, // Of each kind: no more are counted.
    MATCHING_PLAYERS_MAX = 50,
    LISTED_WORDS_MAX = 10000,
    FUNNEL_LEVELS_MAX = 3000,
    KEYWORD_SIZE = 32,
};

// An id that is empty is none.
typedef struct report_record {
    int64_t at_ms;
    player_record reporter; // None if the reader is the one reported.
    char run_id[ID_SIZE];
    char reason[TEXT_SIZE];
    bool is_open;
} report_record;

// A player's latest, on the heap.
typedef struct report_list {
    report_record *items;
    size_t count;
} report_list;

// A report; or a suspect, with the time and id of their latest run in `report`.
typedef struct queue_item {
    char id[ID_SIZE];
    player_file file;
    report_record report;
    char ground[KEYWORD_SIZE]; // Empty for a report.
    run_figures figures;
    int64_t wins; // Or NO_FIGURE.
} queue_item;

typedef struct funnel_level {
    char game[KEYWORD_SIZE];
    char mode[KEYWORD_SIZE];
    int64_t level;
    int64_t starts;
    int64_t wins;
    int64_t losses;
} funnel_level;

// All that it points to is on the heap, and released with it.
typedef struct store_complaint {
    char reporter_id[ID_SIZE];
    char player_id[ID_SIZE];
    char run_id[ID_SIZE];
    char subject_id[ID_SIZE];
    char *text;
    int64_t at_ms;
    // The rest comes back.
    error_code refusal;
    bool is_new;
    bool is_done;
    int64_t below_row; // Where the next slice begins.
    int64_t total;
    size_t count; // Of whichever list the job has.
    queue_item *items;
    player_file *players;
    char **words;
    funnel_level *levels;
} store_complaint;

void store_complaint_release(store_complaint *job);
