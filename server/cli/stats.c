#include <inttypes.h>
#include <stdlib.h>

#include "server/cli/commands.h"
#include "server/store/events.h"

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

static void print_event(void *context, const telemetry_event *event) {
    char line[EVENT_LINE_SIZE];
    json_writer out = json_writer_over(line, sizeof line);
    telemetry_write(&out, event);
    (void)fprintf(context, "%s\n", json_finish(&out));
}

int command_stats(const settings *chosen) {
    char fault[FAULT_SIZE];
    database *db = database_open_existing(chosen->db, fault, sizeof fault);
    if (!db) {
        cli_complain("%s", fault);
        return EXIT_FAILURE;
    }
    if (!chosen->jsonl) {
        printf("%-10s %-10s %5s %8s %8s %8s %8s\n", "game", "mode", "level", "starts", "wins", "losses",
               "won");
    }
    bool read = chosen->jsonl ? events_export(db, print_event, stdout) : events_tally(db, print_tally);
    if (!read) {
        cli_complain("cannot read the database %s: %s", chosen->db, database_message(db));
    }
    database_close(db);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}
