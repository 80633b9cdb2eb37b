#include "server/store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool files_fail(file_fault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    return false;
}

bool files_fail_by_errno(file_fault *fault) {
    return files_fail(fault, "%s", strerror(errno));
}

file_path files_path(const char *format, ...) {
    file_path path;
    va_list arguments;
    va_start(arguments, format);
    if ((size_t)vsnprintf(path.text, sizeof path.text, format, arguments) >= sizeof path.text) {
        path.text[0] = '\0';
    }
    va_end(arguments);
    return path;
}

file_path files_folder(const char *path) {
    file_path scratch = files_path("%s", path);
    return files_path("%s", dirname(scratch.text));
}

const char *files_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

file_path files_resolve(const char *path) {
    file_path real;
    if (realpath(path, real.text)) {
        return real;
    }
    file_path folder = files_folder(path);
    return realpath(folder.text, real.text) ? files_path("%s/%s", real.text, files_name(path))
                                            : files_path("%s", path);
}

int64_t files_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

bool files_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool files_fail_to_write(const char *kind, const char *path, file_fault *fault) {
    int cause = errno;
    char scratch[1024];
    struct passwd entry;
    struct passwd *user = NULL;
    (void)getpwuid_r(geteuid(), &entry, scratch, sizeof scratch, &user);
    return files_fail(fault, "the %s %s is not writable by user %s (uid %u): %s", kind, path,
                      user ? user->pw_name : "without a name", (unsigned)geteuid(), strerror(cause));
}

bool files_check_folder(const char *folder, file_fault *fault) {
    if (access(folder, W_OK | X_OK) == 0) {
        return true;
    }
    return errno == ENOENT ? files_fail(fault, "the folder %s does not exist", folder)
                           : files_fail_to_write("folder", folder, fault);
}

bool files_sync(const char *path, file_fault *fault) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    // Some file systems cannot flush a folder, and say so with EINVAL.
    bool synced = (file >= 0 && (fsync(file) == 0 || errno == EINVAL)) ||
                  files_fail(fault, "cannot flush %s: %s", path, strerror(errno));
    if (file >= 0) {
        close(file);
    }
    return synced;
}

bool files_link(const char *from, const char *to, file_fault *fault) {
    if (link(from, to) == 0) {
        return true;
    }
    if (errno == EEXIST || files_size(to) >= 0) {
        return files_fail(fault, "%s exists already", to);
    }
    return rename(from, to) == 0 || files_fail(fault, "cannot make %s: %s", to, strerror(errno));
}

file_path files_copy_path(const char *db, const char *folder, const char *label, int64_t unix_ms) {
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

bool files_prepare_folder(const char *folder, file_fault *fault) {
    if (!folder || mkdir(folder, S_IRWXU) == 0 || errno == EEXIST) {
        return true;
    }
    int cause = errno;
    file_path parent = files_folder(folder);
    return files_check_folder(parent.text, fault) &&
           files_fail(fault, "cannot make the folder %s: %s", folder, strerror(cause));
}
