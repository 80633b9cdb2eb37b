#include "server/store/sqlite/file_set.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>
#include <uv.h>

enum {
    LOCK_TRIES = 10,
    LOCK_TRY_GAP_MS = 10,
};

const char *const file_set_endings[FILE_SET_SIZE] = {"", "-wal", "-shm", "-journal"};

void file_set_remove(const char *path) {
    for (size_t i = FILE_SET_SIZE; i-- > 0;) {
        file_path part = files_path("%s%s", path, file_set_endings[i]);
        (void)unlink(part.text);
    }
}

static bool check_writable(const char *path, file_fault *fault) {
    file_path folder = files_folder(path);
    if (!files_check_folder(folder.text, fault)) {
        return false;
    }
    for (size_t i = 0; i < FILE_SET_SIZE; i++) {
        file_path part = files_path("%s%s", path, file_set_endings[i]);
        if (access(part.text, R_OK | W_OK) != 0 && errno != ENOENT) {
            return files_fail_to_write("file", part.text, fault);
        }
    }
    return true;
}

// file_set_is_locked holds the lock for a moment, which must not stop a start.
static bool take_lock(int file) {
    for (int tries = 1; flock(file, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == LOCK_TRIES) {
            return false;
        }
        uv_sleep(LOCK_TRY_GAP_MS);
    }
    return true;
}

static bool lock_descriptor(int file, const char *path, file_fault *fault) {
    if (!take_lock(file)) {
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

bool file_set_lock(const char *path, bool *made, file_fault *fault) {
    *made = false;
    if (!check_writable(path, fault)) {
        return false;
    }
    bool missing = files_size(path) < 0;
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return files_fail_by_errno(fault);
    }
    if (!lock_descriptor(file, path, fault)) {
        close(file);
        return false;
    }
    *made = missing && files_size(path) == 0;
    return true;
}

bool file_set_is_locked(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool is_locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return is_locked;
}

void file_set_measure(const char *path, int64_t *bytes, int64_t *free_bytes) {
    *bytes = files_size(path);
    for (size_t i = 1; i < FILE_SET_SIZE && *bytes >= 0; i++) {
        file_path part = files_path("%s%s", path, file_set_endings[i]);
        int64_t size = files_size(part.text);
        *bytes += size > 0 ? size : 0;
    }
    struct statvfs disk;
    *free_bytes = statvfs(path, &disk) == 0 ? (int64_t)(disk.f_bavail * disk.f_frsize) : -1;
}
