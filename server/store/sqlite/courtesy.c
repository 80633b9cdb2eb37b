#include "server/store/sqlite/courtesy.h"

#include <sched.h>
#include <sqlite3.h>
#include <sys/types.h>
#include <uv.h>

enum {
    ALLOWANCE_NS = 20 * 1000 * 1000,
    STEPS_BETWEEN_OFFERS = 64,
};

typedef ssize_t write_call(int descriptor, const void *bytes, size_t size, int64_t offset);

static _Thread_local int64_t allowance_ns;
static write_call *plain_write;

static int offer_core(void *unused) {
    (void)unused;
    if (allowance_ns > 0) {
        uint64_t began_ns = uv_hrtime();
        (void)sched_yield();
        allowance_ns -= (int64_t)(uv_hrtime() - began_ns);
    }
    return 0;
}

static ssize_t write_courteously(int descriptor, const void *bytes, size_t size, int64_t offset) {
    offer_core(NULL);
    return plain_write(descriptor, bytes, size, offset);
}

// A commit and a checkpoint run no SQL, so they are reached through the system call that SQLite writes pages
// with. Where it has another, they make no offers.
static void reach_writes(void) {
    sqlite3_vfs *files = sqlite3_vfs_find(NULL);
    if (files->iVersion >= 3 && files->xGetSystemCall) {
        plain_write = (write_call *)files->xGetSystemCall(files, "pwrite64");
        if (plain_write) {
            files->xSetSystemCall(files, "pwrite64", (sqlite3_syscall_ptr)write_courteously);
        }
    }
}

void courtesy_renew(sql *db) {
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, reach_writes);
    sqlite3_progress_handler(db->handle, STEPS_BETWEEN_OFFERS, offer_core, NULL);
    allowance_ns = ALLOWANCE_NS;
}
