#include "server/base/priority.h"

#ifdef __linux__
#include <linux/sched.h>
#include <linux/sched/types.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    NICENESS_MAX = 19
};

// Since Linux 6.12, a waking thread with a shorter time slice need not wait for the running one's to end.
static const struct {
    unsigned policy;
    int added_niceness;
    unsigned slice_ns; // 0 for the system's.
} PRIORITIES[] = {
    [PRIORITY_LOOP] = {SCHED_NORMAL, 0, 100000},
    [PRIORITY_STORAGE] = {SCHED_BATCH, 0, 0},
    [PRIORITY_BACKGROUND] = {SCHED_BATCH, 10, 0},
    [PRIORITY_IDLE] = {SCHED_BATCH, NICENESS_MAX, 0},
};

void priority_take(thread_priority priority) {
    static _Thread_local bool taken;
    if (taken) {
        return;
    }
    taken = true;
    int niceness = getpriority(PRIO_PROCESS, 0) + PRIORITIES[priority].added_niceness;
    struct sched_attr wanted = {
        .size = sizeof wanted,
        .sched_policy = PRIORITIES[priority].policy,
        .sched_nice = niceness < NICENESS_MAX ? niceness : NICENESS_MAX,
        .sched_runtime = PRIORITIES[priority].slice_ns,
    };
    (void)syscall(SYS_sched_setattr, 0, &wanted, 0);
}
#else
void priority_take(thread_priority priority) {
    (void)priority;
}
#endif
