#include "server/base/doorbell.h"

#include <unistd.h>

#include "common/base/system.h"

static void on_readable(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    doorbell *bell = CONTAINER_OF(poll, doorbell, poll);
    char ring;
    if (read(bell->pipe[0], &ring, 1) == 1) {
        bell->ringing = false;
        bell->answer(bell);
    }
}

bool doorbell_open(doorbell *bell, uv_loop_t *loop, void (*answer)(doorbell *bell)) {
    bell->ringing = false;
    bell->answer = answer;
    return uv_pipe(bell->pipe, UV_NONBLOCK_PIPE, 0) == 0 &&
           uv_poll_init(loop, &bell->poll, bell->pipe[0]) == 0 &&
           uv_poll_start(&bell->poll, UV_READABLE, on_readable) == 0;
}

// The pipe never holds more than one byte, so the write cannot block.
void doorbell_ring(doorbell *bell) {
    if (!atomic_exchange(&bell->ringing, true) && write(bell->pipe[1], "", 1) != 1) {
        bell->ringing = false;
    }
}

static void on_closed(uv_handle_t *poll) {
    doorbell *bell = CONTAINER_OF(poll, doorbell, poll);
    close(bell->pipe[0]);
    close(bell->pipe[1]);
    bell->closed(bell);
}

void doorbell_close(doorbell *bell, void (*closed)(doorbell *bell)) {
    bell->closed = closed;
    uv_close((uv_handle_t *)&bell->poll, on_closed);
}
