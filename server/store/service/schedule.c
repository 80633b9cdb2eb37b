#include "server/store/service/schedule.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/base/log.h"

enum {
    HOUR_MS = 60 * 60 * 1000
};

typedef struct listing {
    file_path folder;
    struct dirent **entries; // In order of name, which for our copies is oldest first.
    int count;
} listing;

static file_path path_at(const upkeep_options *options, int64_t unix_ms) {
    return files_copy_path(options->db, options->backup_dir, "scheduled", unix_ms);
}

static listing list_beside(const char *path) {
    listing all = {.folder = files_folder(path)};
    all.count = scandir(all.folder.text, &all.entries, NULL, alphasort);
    return all;
}

static void free_listing(listing *all) {
    for (int i = 0; i < all->count; i++) {
        free(all->entries[i]);
    }
    free(all->entries);
}

// What follows in `name` if it starts as `model` does but for the time; otherwise null.
static const char *after_copy_name(const upkeep_options *options, const char *name, const char *model) {
    size_t time_from = strlen(files_name(options->db));
    size_t at = 0;
    for (; model[at]; at++) {
        bool digits = isdigit((unsigned char)model[at]) && isdigit((unsigned char)name[at]);
        if (name[at] != model[at] && !(at >= time_from && digits)) {
            return NULL;
        }
    }
    return name + at;
}

// A copy dated later than `newest` comes from a wrong clock, and must not hold up or push out real ones.
static bool is_copy_until(const upkeep_options *options, const char *name, const char *newest) {
    const char *rest = after_copy_name(options, name, newest);
    return rest && !*rest && strcmp(name, newest) <= 0;
}

// One that a crash left unfinished.
static bool is_draft(const upkeep_options *options, const char *name, const char *model) {
    const char *rest = after_copy_name(options, name, model);
    return rest && strncmp(rest, FILES_DRAFT_ENDING, strcspn(FILES_DRAFT_ENDING, "X")) == 0;
}

bool schedule_is_due(const upkeep_options *options, int64_t unix_ms) {
    if (options->backup_hours == 0) {
        return false;
    }
    file_path now = path_at(options, unix_ms);
    file_path stale = path_at(options, unix_ms - options->backup_hours * HOUR_MS);
    listing all = list_beside(now.text);
    bool due = true;
    for (int i = 0; i < all.count && due; i++) {
        const char *name = all.entries[i]->d_name;
        due =
            !is_copy_until(options, name, files_name(now.text)) || strcmp(name, files_name(stale.text)) <= 0;
    }
    free_listing(&all);
    return due;
}

backup_record schedule_newest(const upkeep_options *options, int64_t unix_ms) {
    file_path now = path_at(options, unix_ms);
    listing all = list_beside(now.text);
    backup_record newest = {0};
    for (int i = all.count - 1; i >= 0 && !newest.at_ms; i--) {
        const char *name = all.entries[i]->d_name;
        file_path path = files_path("%s/%s", all.folder.text, name);
        struct stat status;
        if (is_copy_until(options, name, files_name(now.text)) && stat(path.text, &status) == 0) {
            newest = (backup_record){(int64_t)status.st_mtime * 1000, status.st_size};
        }
    }
    free_listing(&all);
    return newest;
}

static void prune(const upkeep_options *options, const char *newest_path) {
    const char *newest = files_name(newest_path);
    listing all = list_beside(newest_path);
    int64_t copies = 0;
    for (int i = all.count - 1; i >= 0; i--) {
        const char *name = all.entries[i]->d_name;
        bool surplus = is_copy_until(options, name, newest) && ++copies > options->backups_kept;
        file_path path = files_path("%s/%s", all.folder.text, name);
        if ((surplus || is_draft(options, name, newest)) && unlink(path.text) != 0) {
            log_warn("cannot remove the old copy %s: %s", path.text, strerror(errno));
        }
    }
    free_listing(&all);
}

bool schedule_copy(sql *db, const upkeep_options *options, int64_t unix_ms, file_path *copy,
                   file_fault *fault) {
    *copy = path_at(options, unix_ms);
    if (!files_prepare_folder(options->backup_dir, fault) || !db->driver->back_up(db, copy->text, fault)) {
        return false;
    }
    prune(options, copy->text);
    return true;
}
