#include "server/store/rescue/rescue_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/system.h"
#include "server/base/log.h"

enum {
    RESERVE_MIN_BYTES = 1024 * 1024,
    GROW_AGAIN_AFTER_MS = 250,
};

struct rescue_file {
    file_path path;
    int descriptor;
    size_t reserved;
    int64_t grow_from_ms; // After a failure.
    bool is_short;
    rescue_text text;
};

typedef struct mapping {
    char *bytes; // Null if the file is empty, or on a failure.
    size_t size;
} mapping;

file_path rescue_file_path(const char *db_path) {
    file_path real = files_resolve(db_path);
    return files_path("%s-rescue", real.text);
}

static mapping map(int descriptor, int protection) {
    struct stat status;
    size_t size = fstat(descriptor, &status) == 0 ? (size_t)status.st_size : SIZE_MAX;
    void *bytes = mmap(NULL, size, protection, MAP_SHARED, descriptor, 0);
    return (mapping){bytes == MAP_FAILED ? NULL : bytes, size};
}

static void unmap(mapping file) {
    if (file.bytes) {
        munmap(file.bytes, file.size);
    }
}

static bool is_blank(mapping file) {
    return !file.bytes || (!file.bytes[0] && memcmp(file.bytes, file.bytes + 1, file.size - 1) == 0);
}

bool rescue_file_is_waiting(const char *db_path) {
    file_path path = rescue_file_path(db_path);
    int descriptor = open(path.text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    mapping file = map(descriptor, PROT_READ);
    bool waiting = !is_blank(file);
    unmap(file);
    close(descriptor);
    return waiting;
}

void rescue_file_remove_if_blank(const char *db_path) {
    file_path path = rescue_file_path(db_path);
    if (access(path.text, R_OK) == 0 && !rescue_file_is_waiting(db_path)) {
        (void)unlink(path.text);
    }
}

static bool open_descriptor(rescue_file *self, file_fault *fault) {
    if (self->descriptor >= 0) {
        close(self->descriptor);
    }
    self->descriptor = open(self->path.text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return self->descriptor >= 0 || files_fail_by_errno(fault);
}

static bool set_aside(rescue_file *self, file_fault *fault) {
    file_path kept = files_path("%s.foreign-%" PRId64, self->path.text, system_unix_ms());
    if (rename(self->path.text, kept.text) != 0) {
        return files_fail_by_errno(fault);
    }
    log_warn("the rescue file is another database's, and is kept as %s", kept.text);
    return open_descriptor(self, fault);
}

static bool take_in_text(rescue_file *self, database *db, mapping file, file_fault *fault) {
    rescue_intake intake;
    if (!rescue_take_in(db, file.bytes, file.size, &intake, fault)) {
        return false;
    }
    if (intake.foreign) {
        return set_aside(self, fault);
    }
    if (intake.damaged) {
        log_error("part of %s is damaged or missing, and what was there is lost", self->path.text);
    }
    log_info("took in %zu results and %zu games from %s", intake.results, intake.games, self->path.text);
    // Its games must be gone for good before any of them is resumed.
    return (ftruncate(self->descriptor, 0) == 0 && fsync(self->descriptor) == 0) ||
           files_fail_by_errno(fault);
}

static bool take_in(rescue_file *self, database *db, file_fault *fault) {
    mapping file = map(self->descriptor, PROT_READ);
    if (!file.bytes && file.size > 0) {
        return files_fail_by_errno(fault);
    }
    bool taken = is_blank(file) || take_in_text(self, db, file, fault);
    unmap(file);
    return taken;
}

static void free_file(rescue_file *self) {
    if (self->descriptor >= 0) {
        close(self->descriptor);
    }
    free(self->text.bytes);
    free(self);
}

// Takes `wanted` bytes, or else as much of them as there is. Gives the cause if that is less than `needed`.
static int grow(rescue_file *self, size_t wanted, size_t needed) {
    int error = 0;
    for (size_t size = wanted; size > self->reserved; size = size / 2 > needed ? size / 2 : needed) {
        error = posix_fallocate(self->descriptor, 0, (off_t)size);
        self->reserved = error ? self->reserved : size;
        if (!error || size == needed) {
            break;
        }
    }
    return self->reserved < needed ? error : 0;
}

rescue_file *rescue_file_open(const char *db_path, database *db, file_fault *fault) {
    rescue_file *self = system_allocate(sizeof *self);
    self->path = rescue_file_path(db_path);
    self->descriptor = -1;
    file_fault cause;
    if (!open_descriptor(self, &cause) || !take_in(self, db, &cause)) {
        files_fail(fault, "its rescue file %s cannot be taken in (%s), and is kept for the next start",
                   self->path.text, cause.text);
        free_file(self);
        return NULL;
    }
    grow(self, RESERVE_MIN_BYTES, 0);
    return self;
}

bool rescue_file_reserve(rescue_file *self, size_t bytes) {
    if (bytes + bytes / 2 > self->reserved && system_monotonic_ms() >= self->grow_from_ms) {
        int error = grow(self, 2 * bytes, bytes);
        self->grow_from_ms = self->reserved < 2 * bytes ? system_monotonic_ms() + GROW_AGAIN_AFTER_MS : 0;
        if (error && !self->is_short) {
            log_error("%s cannot grow (%s), so new games are refused", self->path.text, strerror(error));
        }
        self->is_short = error || (self->is_short && self->reserved < 2 * bytes);
    }
    return bytes <= self->reserved;
}

void rescue_file_add(rescue_file *self, const store_job *job) {
    rescue_add(&self->text, job);
}

// A limit on file size refuses any write beyond it, even into space that the file has. Memory has no such
// rule, but reports a failing disk by ending the process, so it is used only for that.
static bool write_in_place(rescue_file *self, file_fault *fault) {
    mapping file = map(self->descriptor, PROT_READ | PROT_WRITE);
    size_t fitting = file.size < self->text.length ? file.size : self->text.length;
    bool written = file.bytes && msync(memcpy(file.bytes, self->text.bytes, fitting), fitting, MS_SYNC) == 0;
    int cause = fitting < self->text.length ? EFBIG : errno;
    unmap(file);
    return (written && fitting == self->text.length) || files_fail(fault, "%s", strerror(cause));
}

static bool write_text(rescue_file *self, file_fault *fault) {
    for (size_t done = 0; done < self->text.length;) {
        ssize_t count =
            pwrite(self->descriptor, self->text.bytes + done, self->text.length - done, (off_t)done);
        if (count < 0) {
            return errno == EFBIG ? write_in_place(self, fault) : files_fail_by_errno(fault);
        }
        done += (size_t)count;
    }
    return true;
}

static bool keep(rescue_file *self, file_fault *fault) {
    rescue_end(&self->text);
    // Someone who clears a full disk may have taken it for rubbish.
    bool is_there = files_size(self->path.text) >= 0;
    if ((!is_there && !open_descriptor(self, fault)) || !write_text(self, fault)) {
        return false;
    }
    // The rest of the reserve may be the very space that the next start needs.
    (void)!ftruncate(self->descriptor, (off_t)self->text.length);
    file_path folder = files_folder(self->path.text);
    return (fsync(self->descriptor) == 0 || files_fail_by_errno(fault)) && files_sync(folder.text, fault);
}

bool rescue_file_close(rescue_file *self) {
    const rescue_text *text = &self->text;
    file_fault fault;
    bool kept = text->length == 0 || keep(self, &fault);
    if (text->length == 0) {
        (void)unlink(self->path.text);
    } else if (kept) {
        log_warn("storage would not take %zu results and %zu games; they are in %s for the next start",
                 text->results, text->games, self->path.text);
    } else {
        log_error("up to %zu results and %zu games are lost: storage would not take them, nor would %s (%s)",
                  text->results, text->games, self->path.text, fault.text);
    }
    free_file(self);
    return kept;
}
