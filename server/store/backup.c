#include "server/store/backup.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/engine/base.h"
#include "server/store/inspect.h"
#include "server/store/migrations.h"

file_path backup_path(const char *db, const char *folder, const char *label, int64_t unix_ms) {
    time_t seconds = (time_t)(unix_ms / 1000);
    struct tm utc;
    char stamp[32];
    (void)strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&seconds, &utc));
    file_path beside = files_folder(db);
    const char *place = folder ? folder : beside.text;
    const char *separator = *files_name(place) ? "/" : "";
    return files_path("%s%s%s.%s-%s.%03d.bak", place, separator, files_name(db), label, stamp,
                      (int)(unix_ms % 1000));
}

bool backup_prepare_folder(const char *folder, file_fault *fault) {
    if (!folder || mkdir(folder, S_IRWXU) == 0 || errno == EEXIST) {
        return true;
    }
    int cause = errno;
    file_path parent = files_folder(folder);
    return files_check_folder(parent.text, fault) &&
           files_fail(fault, "cannot make the folder %s: %s", folder, strerror(cause));
}

bool backup_draft(sql *source, const char *destination, file_path *draft, file_fault *fault) {
    if (migrations_version(source) <= 0) {
        return inspect_went_well(source, fault) && files_fail(fault, "it is not a Gemrace database");
    }
    file_path real = files_resolve(destination);
    file_path folder = files_folder(real.text);
    if (!files_check_folder(folder.text, fault)) {
        return false;
    }
    *draft = files_path("%s" BACKUP_DRAFT_ENDING, real.text);
    int file = mkstemp(draft->text);
    if (file < 0) {
        return files_fail(fault, "cannot write in %s: %s", folder.text, strerror(errno));
    }
    close(file);
    sql_run(source, "VACUUM INTO ?", SQL_VALUES(sql_text(draft->text)));
    if (source->error) {
        files_remove_database(draft->text);
    }
    return inspect_went_well(source, fault);
}

static bool is_free(sql *source, const char *destination, file_fault *fault) {
    file_path real = files_resolve(destination);
    for (size_t i = 0; i < FILES_ENDING_COUNT; i++) {
        file_path part = files_path("%s%s", sqlite3_db_filename(source->handle, "main"), files_endings[i]);
        if (text_equal(part.text, real.text)) {
            return files_fail(fault, "%s is the database itself", destination);
        }
        // A log left under the copy's name would be applied to it.
        file_path taken = files_path("%s%s", destination, files_endings[i]);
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
    files_remove_database(draft.text);
    file_path folder = files_folder(destination);
    return placed && files_sync(folder.text, fault);
}
