#include "server/cli/storage.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"

database *storage_open(const settings *chosen) {
    char fault[FAULT_SIZE];
    database *db = database_open_existing(chosen->db, fault, sizeof fault);
    if (!db) {
        cli_complain("%s", fault);
    }
    return db;
}

bool storage_finish(const settings *chosen, database *db, store_job *job) {
    job->actor.at_ms = system_unix_ms();
    bool done = database_run(db, &job, 1) == DATABASE_DONE;
    if (!done) {
        cli_complain("cannot use the database %s: %s; nothing was changed", chosen->db, database_message(db));
    } else if (job->kind == STORE_IMPOSE_ERASURE && job->status == STORE_OK && !database_finish_erasing(db)) {
        cli_complain("some erased rows are hidden but not yet removed (%s); the server will remove them",
                     database_message(db));
    }
    database_close(db);
    return done;
}

bool storage_run(const settings *chosen, store_job *job) {
    database *db = storage_open(chosen);
    return db && storage_finish(chosen, db, job);
}

// The name comes last, since its width on a terminal can't be known.
static void print_player(const player_file *file, bool is_first) {
    static const char *const standings[] = {
        [STAFF_NONE] = "active", [STAFF_MODERATOR] = "mod", [STAFF_ADMIN] = "admin"};
    const player_record *player = &file->player;
    if (is_first) {
        printf("%-*s  %-10s  %6s  %-6s  %-6s  %s\n", (int)strlen(player->id), "id", "since", "runs", "kind",
               "status", "name");
    }
    char since[CALENDAR_TIME_SIZE];
    calendar_format(file->created_at_ms, since);
    printf("%s  %.*s  %6" PRId64 "  %-6s  %-6s  %s\n", player->id, CALENDAR_DATE_LENGTH, since, file->runs,
           player->bot     ? "bot"
           : player->moved ? "moved"
                           : "person",
           file->banned ? "banned" : standings[player->role], player->name);
}

int64_t storage_print_players(const settings *chosen, store_kind kind) {
    store_job job = {.kind = kind, .listing = {.text = chosen->operands[1], .visit.player = print_player}};
    return storage_run(chosen, &job) ? (int64_t)job.listing.player_count : -1;
}
