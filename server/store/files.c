#include "server/store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const files_endings[FILES_ENDING_COUNT] = {"", "-wal", "-shm", "-journal"};

bool files_fail(file_fault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    return false;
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

void files_remove_database(const char *path) {
    for (size_t i = FILES_ENDING_COUNT; i-- > 0;) {
        file_path part = files_path("%s%s", path, files_endings[i]);
        (void)unlink(part.text);
    }
}

static bool fail_to_write(const char *kind, const char *path, file_fault *fault) {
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
                           : fail_to_write("folder", folder, fault);
}

static bool check_writable(const char *path, file_fault *fault) {
    file_path folder = files_folder(path);
    if (!files_check_folder(folder.text, fault)) {
        return false;
    }
    for (size_t i = 0; i < FILES_ENDING_COUNT; i++) {
        file_path part = files_path("%s%s", path, files_endings[i]);
        if (access(part.text, R_OK | W_OK) != 0 && errno != ENOENT) {
            return fail_to_write("file", part.text, fault);
        }
    }
    return true;
}

static bool lock_descriptor(int file, const char *path, file_fault *fault) {
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        return files_fail(fault, "%s",
                          errno == EWOULDBLOCK ? "another server is running on it" : strerror(errno));
    }
    struct stat locked;
    struct stat named;
    if (fstat(file, &locked) != 0 || stat(path, &named) != 0 || locked.st_ino != named.st_ino) {
        return files_fail(fault, "it was replaced while it was being opened");
    }
    return S_ISREG(locked.st_mode) || files_fail(fault, "it is not an ordinary file");
}

bool files_lock_database(const char *path, bool *made, file_fault *fault) {
    *made = false;
    if (!check_writable(path, fault)) {
        return false;
    }
    bool missing = files_size(path) < 0;
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return files_fail(fault, "%s", strerror(errno));
    }
    if (!lock_descriptor(file, path, fault)) {
        close(file);
        return false;
    }
    *made = missing && files_size(path) == 0;
    return true;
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
