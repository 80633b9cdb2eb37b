#include "client/bot/load/crowd.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "common/base/system.h"
#include "common/engine/base.h"

enum {
    GREETINGS_MAX = 128, // Within any listener's backlog, beyond which a connection stalls for a second.
    EVENTS_MAX = 256,
    POLL_AHEAD_NS = 300000, // Waking from sleep can take this long, so the last of a wait is spent polling.
};

// Whether `number` is among `chosen` of `all`, spread evenly.
static bool is_chosen(uint32_t number, uint32_t chosen, uint32_t all) {
    return (uint64_t)number * chosen % all < chosen;
}

static void cast_players(load_crowd *crowd, const load_settings *settings) {
    uint32_t all = settings->players;
    uint32_t racers = all * settings->racing_percent / 100 / 2 * 2;
    uint32_t followers = all * settings->following_percent / 100;
    for (uint32_t number = 0; number < all; number++) {
        crowd->players[number] = (load_player){.venue = &crowd->venue,
                                               .number = number,
                                               .races = is_chosen(number, racers, all),
                                               .follows = is_chosen(all - 1 - number, followers, all)};
    }
}

load_crowd *crowd_create(const load_settings *settings, const load_dialect *dialect) {
    load_crowd *crowd = system_allocate(sizeof *crowd + settings->players * sizeof(load_player));
    load_venue *venue = &crowd->venue;
    venue->settings = settings;
    venue->dialect = dialect;
    link_address_authority(&settings->url, crowd->authority);
    venue->route =
        (wire_route){epoll_create1(EPOLL_CLOEXEC), settings->address, crowd->authority, LOAD_PLAYER_HANDLERS};
    if (venue->route.epoll_fd < 0) {
        free(crowd);
        return NULL;
    }
    cast_players(crowd, settings);
    prctl(PR_SET_TIMERSLACK, 1UL); // Else the kernel may add 50 µs to each sleep.
    return crowd;
}

void crowd_destroy(load_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->called_count; i++) {
        wire_close(&crowd->players[i].line);
    }
    close(crowd->venue.route.epoll_fd);
    timers_free(&crowd->venue.plan);
    free(crowd);
}

void crowd_call_players(load_crowd *crowd) {
    const load_venue *venue = &crowd->venue;
    while (crowd->called_count < venue->settings->players && venue->greeting_count < GREETINGS_MAX &&
           !venue->report.dropped) {
        load_player_connect(&crowd->players[crowd->called_count++]);
    }
}

static int64_t next_due_ns(const load_crowd *crowd) {
    return crowd->venue.phase == PHASE_DRAINING ? INT64_MAX : timers_next_due(&crowd->venue.plan);
}

static void move_if_due(load_crowd *crowd) {
    if (next_due_ns(crowd) != INT64_MAX) {
        timers_run(&crowd->venue.plan, system_clock_ns(CLOCK_MONOTONIC));
    }
}

// epoll's own time-out counts whole milliseconds.
static void sleep_until(const load_crowd *crowd, int64_t until_ns) {
    int64_t wait_ns =
        min_i64(until_ns, next_due_ns(crowd) - POLL_AHEAD_NS) - system_clock_ns(CLOCK_MONOTONIC);
    if (wait_ns > 0) {
        struct pollfd arrivals = {.fd = crowd->venue.route.epoll_fd, .events = POLLIN};
        ppoll(&arrivals, 1, &(struct timespec){wait_ns / NS_PER_S, wait_ns % NS_PER_S}, NULL);
    }
}

void crowd_turn(load_crowd *crowd, int64_t until_ns) {
    struct epoll_event events[EVENTS_MAX];
    move_if_due(crowd);
    int count = epoll_wait(crowd->venue.route.epoll_fd, events, EVENTS_MAX, 0);
    for (int i = 0; i < count; i++) {
        load_player_serve(events[i].data.ptr, events[i].events);
        move_if_due(crowd);
    }
    if (count <= 0) {
        sleep_until(crowd, until_ns);
    }
}

bool crowd_is_owed(const load_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->called_count; i++) {
        if (load_player_is_owed(&crowd->players[i])) {
            return true;
        }
    }
    return false;
}
