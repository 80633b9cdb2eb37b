// The commands that copy a database, and put a copy in its place.
#include <signal.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "server/cli/commands.h"
#include "server/store/rescue/rescue_file.h"

// A file at its size limit is then an error to report and clear up after.
static void survive_size_limit(void) {
    (void)signal(SIGXFSZ, SIG_IGN);
}

// For the console. The copy is good without it, so a database that cannot take it is no fault.
static void note_backup(const char *path, const char *copy) {
    char fault[FAULT_SIZE];
    database *db = database_open_existing(path, fault, sizeof fault);
    if (db) {
        store_job job = {.kind = STORE_NOTE_BACKUP, .notice.backup = {system_unix_ms(), files_size(copy)}};
        (void)database_run(db, &(store_job *){&job}, 1);
        database_close(db);
    }
}

int command_backup(const settings *chosen) {
    survive_size_limit();
    const char *wanted = chosen->operands[1];
    file_path copy = files_is_folder(wanted) ? files_copy_path(chosen->db, wanted, "manual", system_unix_ms())
                                             : files_path("%s", wanted);
    file_fault fault;
    if (!database_back_up(chosen->db, copy.text, &fault)) {
        cli_complain("cannot back up the database %s: %s", chosen->db, fault.text);
        return EXIT_FAILURE;
    }
    if (rescue_file_is_waiting(chosen->db)) {
        file_path rescue = rescue_file_path(chosen->db);
        cli_complain("the copy lacks what waits in %s, which the next start takes in", rescue.text);
    }
    note_backup(chosen->db, copy.text);
    puts(copy.text);
    return EXIT_SUCCESS;
}

int command_restore(const settings *chosen) {
    survive_size_limit();
    const char *copy = chosen->operands[1];
    file_path kept;
    file_fault fault;
    if (!database_restore(chosen->db, copy, &kept, &fault)) {
        cli_complain("cannot restore the database %s from %s: %s", chosen->db, copy, fault.text);
        return EXIT_FAILURE;
    }
    rescue_file_remove_if_blank(chosen->db);
    printf("restored %s from %s\n", chosen->db, copy);
    if (kept.text[0]) {
        printf("what it replaced is kept as %s\n", kept.text);
    }
    return EXIT_SUCCESS;
}
