#include <inttypes.h>
#include <stdlib.h>

#include "server/cli/commands.h"
#include "server/cli/storage.h"

enum {
    EVENT_LINE_SIZE = 4096
};

static void print_tally(const level_tally *tally) {
    printf("%-10s %-10s %5" PRId64 " %8" PRId64 " %8" PRId64 " %8" PRId64, tally->game, tally->mode,
           tally->level, tally->starts, tally->wins, tally->losses);
    int64_t ended = tally->wins + tally->losses;
    if (ended > 0) {
        printf(" %7.0f%%", 100.0 * (double)tally->wins / (double)ended);
    }
    putchar('\n');
}

static void print_event(const telemetry_event *event) {
    char line[EVENT_LINE_SIZE];
    json_writer out = json_writer_over(line, sizeof line);
    telemetry_write(&out, event);
    puts(json_finish(&out));
}

int command_stats(const settings *chosen) {
    database *db = storage_open(chosen);
    if (!db) {
        return EXIT_FAILURE;
    }
    store_job job = {.kind = STORE_LIST_EVENTS, .listing.visit.event = print_event};
    if (!chosen->jsonl) {
        job.kind = STORE_LIST_TALLIES;
        job.listing.visit.tally = print_tally;
        printf("%-10s %-10s %5s %8s %8s %8s %8s\n", "game", "mode", "level", "starts", "wins", "losses",
               "won");
    }
    bool read = database_run(db, (store_job *[]){&job}, 1) == DATABASE_DONE;
    if (!read) {
        cli_complain("cannot read the database %s: %s", chosen->db, database_message(db));
    }
    database_close(db);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}
