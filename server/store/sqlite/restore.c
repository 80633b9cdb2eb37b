#include "server/store/sqlite/restore.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/system.h"
#include "common/engine/base.h"
#include "server/store/sqlite/backup.h"
#include "server/store/sqlite/file_set.h"
#include "server/store/sqlite/handle.h"

static bool draft_from(const char *copy, const char *db, file_path *draft, file_fault *fault) {
    sql source = {0};
    file_fault cause;
    bool drafted = handle_open_to_inspect(&source, copy, &cause) && handle_is_usable(&source, &cause) &&
                   backup_draft(&source, db, draft, &cause);
    sql_close(&source);
    return drafted || files_fail(fault, "cannot use the copy: %s", cause.text);
}

// The runs saved in a copy have been resumed since, and each may be only once.
static bool forget_suspended(const char *draft, file_fault *fault) {
    sql db = {0};
    bool opened = handle_open_to_inspect(&db, draft, fault);
    if (opened && sql_scalar(&db, "SELECT count(*) FROM sqlite_schema WHERE name = 'suspended'", NULL)) {
        sql_run(&db, "DELETE FROM suspended", NULL);
    }
    sql_close(&db);
    return opened && sql_went_well(&db, fault);
}

// Root may restore for a server that runs as another user: the file's owner, or for a new file the folder's.
static bool pass_on_owner(const char *db, bool is_new, const char *draft, file_fault *fault) {
    file_path folder = files_folder(db);
    struct stat model;
    bool passed = stat(is_new ? folder.text : db, &model) == 0 &&
                  (geteuid() != 0 || chown(draft, model.st_uid, model.st_gid) == 0) &&
                  (is_new || chmod(draft, model.st_mode & ACCESSPERMS) == 0);
    return passed || files_fail(fault, "cannot give the copy the database's owner: %s", strerror(errno));
}

// A sound database takes in its log, so that it is complete by itself whenever the restore is cut short.
static bool fold_log(const char *path, file_fault *fault) {
    sql db = {0};
    file_fault unsound;
    bool busy = handle_open_to_inspect(&db, path, &unsound) && handle_is_usable(&db, &unsound) &&
                sql_scalar(&db, "PRAGMA wal_checkpoint(TRUNCATE)", NULL);
    sql_close(&db);
    return !busy || files_fail(fault, "another program is using it");
}

// Leaves the database's own name in place, and nothing beside it that SQLite would apply to its successor.
static bool set_aside(const char *db, const char *kept, bool *any_kept, file_fault *fault) {
    for (size_t i = 0; i < FILE_SET_SIZE; i++) {
        file_path part = files_path("%s%s", db, file_set_endings[i]);
        file_path aside = files_path("%s%s", kept, file_set_endings[i]);
        bool has_data = files_size(part.text) > 0 && !text_equal(file_set_endings[i], "-shm");
        if (has_data && !files_link(part.text, aside.text, fault)) {
            return false;
        }
        *any_kept |= has_data;
        if (*file_set_endings[i] && unlink(part.text) != 0 && errno != ENOENT) {
            return files_fail(fault, "cannot remove %s: %s", part.text, strerror(errno));
        }
    }
    return true;
}

static bool swap_in(const char *draft, const char *db, file_path *kept, file_fault *fault) {
    file_path folder = files_folder(db);
    file_path aside = files_copy_path(db, NULL, "replaced", system_unix_ms());
    bool any_kept = false;
    if (!files_sync(draft, fault) || !fold_log(db, fault) || !set_aside(db, aside.text, &any_kept, fault) ||
        !files_sync(folder.text, fault)) {
        return false;
    }
    if (any_kept) {
        *kept = aside;
    }
    return rename(draft, db) == 0 || files_fail_by_errno(fault);
}

bool restore_database(const char *db, const char *copy, file_path *kept, file_fault *fault) {
    file_path real = files_resolve(db);
    file_path source = files_resolve(copy);
    kept->text[0] = '\0';
    if (text_equal(real.text, source.text)) {
        return files_fail(fault, "the copy is the database itself");
    }
    bool made;
    if (!file_set_lock(real.text, &made, fault)) {
        return false;
    }
    file_path draft;
    bool drafted = draft_from(copy, real.text, &draft, fault);
    bool restored = drafted && forget_suspended(draft.text, fault) &&
                    pass_on_owner(real.text, made, draft.text, fault) &&
                    swap_in(draft.text, real.text, kept, fault);
    if (drafted && !restored) {
        file_set_remove(draft.text);
    }
    if (made && !restored) {
        (void)unlink(real.text);
    }
    file_path folder = files_folder(real.text);
    return restored && files_sync(folder.text, fault);
}
