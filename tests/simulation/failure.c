// Says how to repeat a failure or a crash. It also stands in for the server's log.
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/log.h"
#include "tests/simulation/parts.h"

static const simulation *watched;
static uint32_t watched_seed;

// A sanitizer's finding must reach on_crash.
const char *__asan_default_options(void);
const char *__ubsan_default_options(void);

const char *__asan_default_options(void) {
    return "abort_on_error=1";
}

const char *__ubsan_default_options(void) {
    return "abort_on_error=1:print_stacktrace=1";
}

static _Noreturn void end_with_recipe(void) {
    if (watched) {
        (void)fprintf(stderr,
                      "\nFailed at seed %" PRIu32 ", step %" PRId64 ". To repeat it (--trace shows more):\n"
                      "  gemrace-simulate --seed %" PRIu32 " --steps %" PRId64 "\n",
                      watched_seed, watched->step, watched_seed, watched->step);
    }
    (void)fflush(stdout);
    _Exit(EXIT_FAILURE);
}

static void on_crash(int number) {
    (void)fprintf(stderr, "The server crashed: %s", strsignal(number));
    end_with_recipe();
}

void failure_watch(const simulation *sim, uint32_t seed) {
    static const int crashes[] = {SIGABRT, SIGILL, SIGTRAP, SIGSEGV};
    watched = sim;
    watched_seed = seed;
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        struct sigaction earlier;
        sigaction(crashes[i], NULL, &earlier);
        // A sanitizer's own handler says more, and then aborts.
        if (crashes[i] != SIGSEGV || earlier.sa_handler == SIG_DFL) {
            sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash}, NULL);
        }
    }
}

void failure(const char *format, ...) {
    (void)fflush(stdout);
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    end_with_recipe();
}

void log_info(const char *format, ...) {
    (void)format;
}

void log_warn(const char *format, ...) {
    failure("The server warned: %s", format);
}

void log_error(const char *format, ...) {
    REQUIRE(watched->stopping && strstr(format, "could not be saved"), "The server logged: %s", format);
    tally("storage", "result lost at a stop");
}
