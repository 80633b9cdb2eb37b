#include "server/store/sqlite/file_set.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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
