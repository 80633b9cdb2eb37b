#include "server/cli/signals.h"

#include <signal.h>

#include "common/engine/base.h"

static const struct {
    int number;
    const char *name;
} stopping[] = {{SIGINT, "SIGINT"}, {SIGTERM, "SIGTERM"}, {SIGHUP, "SIGHUP"}};

static void mask(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(stopping); i++) {
        sigaddset(&set, stopping[i].number);
    }
    pthread_sigmask(how, &set, NULL);
}

void signals_hold(void) {
    // A closed socket and a file at its size limit are errors to handle, not reasons to die.
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    mask(SIG_BLOCK);
}

static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    stop_signals *self = handle->data;
    void (*on_first)(stop_signals *, const char *) = self->on_first;
    self->on_first = NULL;
    if (on_first) {
        on_first(self, stopping[handle - self->handles].name);
    }
}

static bool is_under_nohup(void) {
    struct sigaction action;
    return sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void signals_run_loop(stop_signals *self, uv_loop_t *loop) {
    _Static_assert(COUNT_OF(stopping) == COUNT_OF(self->handles), "a handle for each signal");
    for (size_t i = 0; i < COUNT_OF(stopping); i++) {
        self->handles[i].data = self;
        uv_signal_init(loop, &self->handles[i]);
        uv_unref((uv_handle_t *)&self->handles[i]);
        if (stopping[i].number != SIGHUP || !is_under_nohup()) {
            uv_signal_start(&self->handles[i], on_signal, stopping[i].number);
        }
    }
    mask(SIG_UNBLOCK);
    uv_run(loop, UV_RUN_DEFAULT);
    // Closing a handle gives its signal back the power to kill.
    mask(SIG_BLOCK);
    for (size_t i = 0; i < COUNT_OF(stopping); i++) {
        uv_close((uv_handle_t *)&self->handles[i], NULL);
    }
    uv_run(loop, UV_RUN_DEFAULT);
}
