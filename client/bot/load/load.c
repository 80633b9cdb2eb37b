// A load from start to end: connecting, warming up, measuring, draining, and the verdict.
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "client/bot/load/crowd.h"
#include "client/bot/terminal.h"
#include "common/base/system.h"
#include "common/engine/base.h"

enum {
    SPARE_DESCRIPTORS = 16,
    CONNECT_STALL_S = 15, // With no player getting any further.
    CONNECT_MAX_S = 180,
    DRAIN_MAX_S = 5,
};

static volatile sig_atomic_t interrupted;

static void note_interruption(int signal_number) {
    (void)signal_number;
    interrupted = 1;
}

static void catch_interruptions(void) {
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static bool allow_descriptors(const char *command, uint32_t players) {
    rlim_t needed = (rlim_t)players + SPARE_DESCRIPTORS;
    struct rlimit limit = {0};
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur >= needed) {
        return true;
    }
    limit.rlim_cur = needed;
    if (setrlimit(RLIMIT_NOFILE, &limit) == 0) {
        return true;
    }
    print_line(stderr,
               "%s: %" PRIu32 " players need %ju file descriptors, but the hard limit (ulimit -Hn) is %ju",
               command, players, (uintmax_t)needed, (uintmax_t)limit.rlim_max);
    return false;
}

static uint32_t players_left(const load_venue *venue) {
    return venue->settings->players - venue->report.dropped;
}

static bool can_go_on(const load_venue *venue) {
    return !interrupted && players_left(venue) > 0;
}

static bool is_connecting(const load_venue *venue) {
    return !interrupted && !venue->report.dropped && venue->settled_count < venue->settings->players;
}

static void drop_unsettled(load_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->called_count; i++) {
        if (!crowd->players[i].pace.settled) {
            load_player_leave(&crowd->players[i], "no game began in time");
        }
    }
}

// False unless everyone is playing.
static bool connect_all(load_crowd *crowd) {
    const load_venue *venue = &crowd->venue;
    int64_t start_ns = system_clock_ns(CLOCK_MONOTONIC);
    uint32_t progress = 0;
    for (int second = 0, progress_s = 0; is_connecting(venue); second++) {
        print_line(stderr, "connecting %d s: %" PRIu32 " of %" PRIu32 " players", second,
                   venue->settled_count, venue->settings->players);
        progress_s = crowd->called_count + venue->settled_count > progress ? second : progress_s;
        progress = crowd->called_count + venue->settled_count;
        if (second == CONNECT_MAX_S || second - progress_s == CONNECT_STALL_S) {
            drop_unsettled(crowd);
            return false;
        }
        int64_t until_ns = start_ns + (second + 1) * NS_PER_S;
        for (crowd_call_players(crowd);
             is_connecting(venue) && system_clock_ns(CLOCK_MONOTONIC) < until_ns;) {
            crowd_turn(crowd, until_ns);
            crowd_call_players(crowd);
        }
    }
    return venue->settled_count == venue->settings->players && !venue->report.dropped;
}

static void print_progress(const load_venue *venue, uint32_t second) {
    bool measuring = venue->phase == PHASE_MEASURING;
    char latency[sizeof ", 99% within 9223372036854775807 us"] = "";
    if (measuring && venue->report.latency_ns.count) {
        snprintf(latency, sizeof latency, ", 99%% within %" PRId64 " us",
                 histogram_percentile(&venue->report.latency_ns, 0.99) / NS_PER_US);
    }
    const load_counts *counts = &venue->counts;
    print_line(stderr,
               "%s %" PRIu32 " s: %" PRIu32 " players, %" PRIu64 " moves, %" PRIu64 " games, %" PRIu64
               " races, %" PRIu64 " leaderboards%s",
               measuring ? "measuring" : "warming up", second, players_left(venue), counts->moves,
               counts->games, load_races(counts), counts->leaderboards, latency);
}

// Prints a line at the start of each second.
static void play_for(load_crowd *crowd, int64_t start_ns, uint32_t duration_s) {
    const load_venue *venue = &crowd->venue;
    for (uint32_t second = 0; second < duration_s && can_go_on(venue); second++) {
        print_progress(venue, second);
        int64_t until_ns = start_ns + (second + 1) * NS_PER_S;
        while (can_go_on(venue) && system_clock_ns(CLOCK_MONOTONIC) < until_ns) {
            crowd_turn(crowd, until_ns);
        }
    }
}

static void begin_phase(load_venue *venue, load_phase phase) {
    venue->phase = phase;
    venue->counts = (load_counts){0};
}

static void warm_up(load_crowd *crowd) {
    begin_phase(&crowd->venue, PHASE_WARMING_UP);
    for (uint32_t i = 0; i < crowd->called_count; i++) {
        load_player_release(&crowd->players[i]);
    }
    play_for(crowd, system_clock_ns(CLOCK_MONOTONIC), crowd->venue.settings->warm_up_s);
}

static void measure(load_crowd *crowd) {
    load_venue *venue = &crowd->venue;
    int64_t start_cpu_ns = system_clock_ns(CLOCK_PROCESS_CPUTIME_ID);
    int64_t start_ns = system_clock_ns(CLOCK_MONOTONIC);
    begin_phase(venue, PHASE_MEASURING);
    play_for(crowd, start_ns, venue->settings->measure_s);
    venue->measured_until_ns = system_clock_ns(CLOCK_MONOTONIC);
    timers_run(&crowd->venue.plan, venue->measured_until_ns);
    venue->report.elapsed_ns = venue->measured_until_ns - start_ns;
    venue->report.cpu_ns = system_clock_ns(CLOCK_PROCESS_CPUTIME_ID) - start_cpu_ns;
    venue->report.counts = venue->counts;
    if (can_go_on(venue)) {
        print_progress(venue, venue->settings->measure_s);
    }
}

// The slowest answers are the ones still on their way, so leaving without them would flatter the server.
static void drain(load_crowd *crowd) {
    begin_phase(&crowd->venue, PHASE_DRAINING);
    int64_t until_ns = system_clock_ns(CLOCK_MONOTONIC) + DRAIN_MAX_S * NS_PER_S;
    while (!interrupted && crowd_is_owed(crowd) && system_clock_ns(CLOCK_MONOTONIC) < until_ns) {
        crowd_turn(crowd, until_ns);
    }
    for (uint32_t i = 0; i < crowd->called_count; i++) {
        if (load_player_is_owed(&crowd->players[i])) {
            load_player_leave(&crowd->players[i], interrupted ? NULL : "the server stopped answering");
        }
    }
}

static const char *advice_for(const char *fault) {
    if (strstr(fault, "rate_limited") || strstr(fault, "HTTP 429")) {
        return "; start the server with --no-rate-limits, and on a scratch database, since the load makes "
               "players and scores";
    }
    return strstr(fault, "HTTP 503") ? "; raise the server's --max-connections, or its descriptor limit" : "";
}

// Says what went wrong, if anything did.
static bool judge(const load_venue *venue, bool connected) {
    const load_report *report = &venue->report;
    const char *command = venue->dialect->command;
    const char *fault = report->dropped ? report->first_fault : "interrupted";
    if (!connected) {
        print_line(stderr, "%s: only %" PRIu32 " of %" PRIu32 " players got into a game at %s: %s%s", command,
                   venue->settled_count, venue->settings->players, venue->route.authority, fault,
                   advice_for(fault));
    } else if (report->dropped) {
        print_line(stderr, "%s: %" PRIu32 " of %" PRIu32 " players were dropped; the first cause: %s%s",
                   command, report->dropped, venue->settings->players, fault, advice_for(fault));
    } else if (report->error_code_count) {
        print_line(stderr, "%s: the server reported %s", command, report->errors[0].code);
    }
    return connected && !report->dropped && !report->error_code_count;
}

static bool run_load(load_crowd *crowd) {
    const load_venue *venue = &crowd->venue;
    bool connected = connect_all(crowd);
    if (connected) {
        warm_up(crowd);
    }
    if (connected && can_go_on(venue)) {
        measure(crowd);
        drain(crowd);
    }
    if (!report_print(&venue->report, venue->settings)) {
        print_line(stderr, "%s: cannot write the report: %s", venue->dialect->command, strerror(errno));
        return false;
    }
    return judge(venue, connected);
}

int load_main(int count, char **arguments, const load_dialect *dialect) {
    char **words = system_allocate(((size_t)count + 2) * sizeof *words); // getopt_long skips the first.
    words[0] = "load";
    memcpy(words + 1, arguments, (size_t)count * sizeof *words);
    load_settings settings = load_settings_read(dialect->command, count + 1, words);
    free(words);
    if (!allow_descriptors(dialect->command, settings.players)) {
        return EXIT_FAILURE;
    }
    load_crowd *crowd = crowd_create(&settings, dialect);
    if (!crowd) {
        print_line(stderr, "%s: cannot start: %s", dialect->command, strerror(errno));
        return EXIT_FAILURE;
    }
    catch_interruptions();
    bool passed = run_load(crowd);
    crowd_destroy(crowd);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
