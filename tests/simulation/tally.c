// Counts what happened, so that a run which exercised nothing cannot pass.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "tests/simulation/parts.h"

enum {
    KINDS_MAX = 512,
    KIND_SIZE = 48,
    COLUMNS = 3,
};

typedef struct counter {
    char kind[KIND_SIZE];
    int64_t count;
} counter;

static counter counters[KINDS_MAX]; // In order of kind.
static size_t counter_count;

// Each group's kinds, separated by commas.
static const char *const expected[][2] = {
    {"answered", "hello,rename,erase,play,move,resign,ping,follow,unfollow,daily,progress,events"},
    {"answered", "create_room,join_room,ready,set_room,add_bot,remove_player,queue,leave,activity,emote"},
    {"answered",
     "create_tournament,join_tournament,set_tournament,start_tournament,end_round,end_tournament"},
    {"answered", "rename_entrant,remove_entrant,set_cohost,tournaments"},
    {"heard", "over,countdown,watching,rival,standings,leaderboard,update"},
    {"refused", "bad_json,bad_request,unknown_type,hello_first,name_taken,busy,no_room,room_full,not_host"},
    {"refused", "unavailable,no_run,stale,no_match,replaced"},
    {"started", "classic,blitz,battle,daily,goals,campaign,tutorial,resumed,after a pause,race,rated "
                "duel,with a house bot"},
    {"started", "round,arena game"},
    {"resumed", "round,arena game"},
    {"finished", "rounds,arena"},
    {"ended", "time,won,resigned,abandoned,aborted"},
    {"client", "drop,return,takeover,pipeline,garbage"},
    {"storage", "batch,failed whole,failed at a step,said unsaved"},
    {"rescued", "result,events,games,tournament,points"},
    {"server", "midnight,upgrade,stop,crash"},
    {"checked", "replay,saved run,rank,page,rating,saved place,revealed seed,veiled rival,secret replay"},
    {"checked", "points told,round's points,arena's points,round played again"},
};

static int compare_kinds(const void *a, const void *b) {
    return strcmp(a, b);
}

static counter *find(const char *kind) {
    return bsearch(kind, counters, counter_count, sizeof *counters, compare_kinds);
}

void tally(const char *group, const char *kind) {
    counter first = {.count = 1};
    (void)snprintf(first.kind, sizeof first.kind, "%s: %s", group, kind);
    counter *known = find(first.kind);
    if (known) {
        known->count++;
        return;
    }
    REQUIRE(counter_count < KINDS_MAX, "There are too many kinds to count");
    counters[counter_count++] = first;
    qsort(counters, counter_count, sizeof *counters, compare_kinds);
}

void tally_print(FILE *out) {
    size_t rows = (counter_count + COLUMNS - 1) / COLUMNS;
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = row; i < counter_count; i += rows) {
            int width = i + rows < counter_count ? KIND_SIZE / 2 + 4 : 0;
            (void)fprintf(out, "%8" PRId64 " %-*s", counters[i].count, width, counters[i].kind);
        }
        (void)fputc('\n', out);
    }
}

int tally_report_missing(void) {
    int missing = 0;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        for (const char *rest = expected[i][1]; *rest;) {
            size_t length = strcspn(rest, ",");
            char kind[KIND_SIZE];
            (void)snprintf(kind, sizeof kind, "%s: %.*s", expected[i][0], (int)length, rest);
            if (!find(kind)) {
                (void)fprintf(stderr, "This never happened: %s\n", kind);
                missing++;
            }
            rest += length + (rest[length] == ',');
        }
    }
    return missing;
}
