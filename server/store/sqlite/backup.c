#include "server/store/sqlite/backup.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/engine/base.h"
#include "server/store/sqlite/file_set.h"
#include "server/store/sqlite/handle.h"
#include "server/store/sqlite/migrations.h"

bool backup_draft(sql *source, const char *destination, file_path *draft, file_fault *fault) {
    if (migrations_version(source) <= 0) {
        return sql_went_well(source, fault) && files_fail(fault, "it is not a Gemrace database");
    }
    file_path real = files_resolve(destination);
    file_path folder = files_folder(real.text);
    if (!files_check_folder(folder.text, fault)) {
        return false;
    }
    *draft = files_path("%s" FILES_DRAFT_ENDING, real.text);
    int file = mkstemp(draft->text);
    if (file < 0) {
        return files_fail(fault, "cannot write in %s: %s", folder.text, strerror(errno));
    }
    close(file);
    sql_run(source, "VACUUM INTO ?", SQL_VALUES(sql_text(draft->text)));
    if (source->error) {
        file_set_remove(draft->text);
    }
    return sql_went_well(source, fault);
}

static bool is_free(sql *source, const char *destination, file_fault *fault) {
    file_path real = files_resolve(destination);
    for (size_t i = 0; i < FILE_SET_SIZE; i++) {
        file_path part = files_path("%s%s", sqlite3_db_filename(source->handle, "main"), file_set_endings[i]);
        if (text_equal(part.text, real.text)) {
            return files_fail(fault, "%s is the database itself", destination);
        }
        // A log left under the copy's name would be applied to it.
        file_path taken = files_path("%s%s", destination, file_set_endings[i]);
        if (files_size(taken.text) >= 0) {
            return files_fail(fault, "%s exists already", taken.text);
        }
    }
    return *files_name(destination) || files_fail(fault, "the folder %s does not exist", destination);
}

bool backup_write(sql *source, const char *destination, file_fault *fault) {
    file_path draft;
    if (!is_free(source, destination, fault) || !backup_draft(source, destination, &draft, fault)) {
        return false;
    }
    bool placed = files_sync(draft.text, fault) && files_link(draft.text, destination, fault);
    file_set_remove(draft.text);
    file_path folder = files_folder(destination);
    return placed && files_sync(folder.text, fault);
}
