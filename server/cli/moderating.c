#include "server/cli/moderating.h"

#include <inttypes.h>
#include <string.h>

#include "common/engine/calendar.h"

database *moderating_begin(const settings *chosen, bool writes) {
    char fault[FAULT_SIZE];
    database *db = database_open_existing(chosen->db, fault, sizeof fault);
    if (db) {
        moderation_begin(db, writes);
    } else {
        cli_complain("%s", fault);
    }
    return db;
}

bool moderating_end(const settings *chosen, database *db) {
    bool committed = moderation_commit(db);
    if (!committed) {
        cli_complain("cannot use the database %s: %s; nothing was changed", chosen->db, database_message(db));
    } else if (!database_finish_erasing(db)) {
        cli_complain("some erased rows are hidden but not yet removed (%s); the server will remove them",
                     database_message(db));
    }
    database_close(db);
    return committed;
}

// The name comes last, since its width on a terminal can't be known.
void moderating_print_player(void *count, const player_file *file) {
    const player_record *player = &file->player;
    if ((*(size_t *)count)++ == 0) {
        printf("%-*s  %-10s  %6s  %-6s  %-6s  %s\n", (int)strlen(player->id), "id", "since", "runs", "kind",
               "status", "name");
    }
    char since[CALENDAR_TIME_SIZE];
    calendar_format(file->created_at_ms, since);
    printf("%s  %.*s  %6" PRId64 "  %-6s  %-6s  %s\n", player->id, CALENDAR_DATE_LENGTH, since, file->runs,
           player->bot ? "bot" : "person", file->banned ? "banned" : "active", player->name);
}
