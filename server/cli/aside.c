#include "server/cli/aside.h"

#include <stdlib.h>

#include "server/priority.h"
#include "server/system.h"

static void work(uv_work_t *request) {
    lobby_task *task = request->data;
    priority_take(PRIORITY_BACKGROUND);
    task->work(task);
}

static void finish(uv_work_t *request, int status) {
    (void)status;
    lobby_task *task = request->data;
    free(request);
    task->done(task);
}

void aside_start(uv_loop_t *loop, lobby_task *task) {
    uv_work_t *request = system_allocate(sizeof *request);
    request->data = task;
    uv_queue_work(loop, request, work, finish);
}
