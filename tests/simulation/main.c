#include <inttypes.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "common/engine/base.h"
#include "tests/simulation/simulation.h"

enum {
    EXIT_USAGE = 2
};

static const char usage[] =
    "Usage: gemrace-simulate [--seed N] [--seeds N] [--steps N] [--seconds N] [--trace]\n"
    "Plays a seeded crowd against the real lobby and store, and checks them at every step.\n"
    "  --seed N     the first seed (1)\n"
    "  --seeds N    how many seeds (1; with --seconds, as many as fit)\n"
    "  --steps N    steps for each seed (20000)\n"
    "  --seconds N  begin no new seed after this long\n"
    "  --trace      print every message\n"
    "It fails if an invariant breaks, or if some kind of event never happened.\n";

typedef struct options {
    int64_t seed;
    int64_t seeds;
    int64_t steps;
    int64_t seconds;
    bool trace;
} options;

static bool read_number(options *chosen, const char *name, const char *text) {
    const struct {
        const char *name;
        int64_t *value;
    } numbers[] = {{"--seed", &chosen->seed},
                   {"--seeds", &chosen->seeds},
                   {"--steps", &chosen->steps},
                   {"--seconds", &chosen->seconds}};
    for (size_t i = 0; text && i < COUNT_OF(numbers); i++) {
        if (text_equal(name, numbers[i].name)) {
            char *end = NULL;
            *numbers[i].value = strtoll(text, &end, 10);
            return !*end && *numbers[i].value >= 1 && *numbers[i].value <= INT32_MAX;
        }
    }
    return false;
}

static int simulate(const options *chosen) {
    int64_t began_ms = system_monotonic_ms();
    int64_t seeds = chosen->seeds ? chosen->seeds : chosen->seconds ? INT32_MAX : 1;
    int64_t done = 0;
    int64_t spent_ms = 0;
    while (done < seeds && (!chosen->seconds || spent_ms < chosen->seconds * 1000)) {
        simulation_run((uint32_t)(chosen->seed + done++), chosen->steps, chosen->trace);
        spent_ms = max_i64(1, system_monotonic_ms() - began_ms);
    }
    tally_print(stdout);
    printf("Seeds %" PRId64 " to %" PRId64 ": %" PRId64 " steps in %.1f s, and no invariant broken.\n",
           chosen->seed, chosen->seed + done - 1, done * chosen->steps, (double)spent_ms / 1000);
    return tally_report_missing() ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int count, char **arguments) {
    options chosen = {.seed = 1, .steps = SIMULATION_DEFAULT_STEPS};
    for (int i = 1; i < count; i++) {
        if (text_equal(arguments[i], "--help")) {
            (void)fputs(usage, stdout);
            return EXIT_SUCCESS;
        }
        if (text_equal(arguments[i], "--trace")) {
            chosen.trace = true;
        } else if (read_number(&chosen, arguments[i], arguments[i + 1])) {
            i++;
        } else {
            (void)fprintf(stderr, "%s is unknown, or needs a number from 1.\n%s", arguments[i], usage);
            return EXIT_USAGE;
        }
    }
    return simulate(&chosen);
}
