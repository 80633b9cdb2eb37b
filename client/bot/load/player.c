#include "client/bot/load/player.h"

#include <string.h>

#include "common/base/system.h"
#include "common/engine/base.h"

_Static_assert((int)LOAD_PAYLOAD_SIZE <= (int)WIRE_PAYLOAD_MAX, "a request must fit a frame");
_Static_assert((int)LOAD_PATH_SIZE >= (int)LINK_PATH_SIZE, "the path of --url must fit");

// Returns the payload's length.
static size_t send_request(load_player *player, load_request request) {
    uint8_t payload[LOAD_PAYLOAD_SIZE];
    uint8_t opcode = LOAD_OPCODE_TEXT;
    request.id = ++player->request_count;
    size_t length = player->venue->dialect->encode(&request, payload, &opcode);
    if (length) {
        wire_send(&player->line, opcode, payload, length);
    }
    return length;
}

static void ask(load_player *player, load_request_kind kind) {
    send_request(player, (load_request){.kind = kind, .at_ms = -1});
}

static void ask_for_game(load_player *player) {
    if (player->venue->phase == PHASE_DRAINING) {
        player->state = PLAYER_RESTING;
        return;
    }
    load_request_kind solo = player->venue->settings->practice ? LOAD_REQUEST_PRACTICE : LOAD_REQUEST_PLAY;
    player->state = PLAYER_STARTING;
    ask(player, player->races ? LOAD_REQUEST_QUEUE : solo);
}

static void send_move(load_player *player, int64_t now_ns) {
    bool paced = player->venue->settings->pace_ms > 0;
    load_request move = {.kind = LOAD_REQUEST_MOVE,
                         .run_id = &player->run_id,
                         .move = &player->hint,
                         .ply = player->ply,
                         .at_ms = paced ? (now_ns - player->clock_zero_ns) / NS_PER_MS : -1};
    player->pace.move_pending = true;
    player->move_bytes = (uint32_t)send_request(player, move);
}

static void wake(timer *fired);

static void plan_move(load_player *player, int64_t now_ns) {
    if (!pacing_plan_move(player->venue, &player->pace, now_ns)) {
        return;
    }
    if (player->pace.due_ns > now_ns) {
        timer_set(&player->venue->plan, &player->pace.alarm, player->pace.due_ns, wake);
    } else {
        send_move(player, now_ns);
    }
}

static void take_state(load_player *player, const load_event *event, int64_t now_ns) {
    player->ply = event->ply;
    player->hint = event->hint;
    player->clock_zero_ns = now_ns - event->clock_ms * NS_PER_MS;
    if (event->over) {
        player->state = PLAYER_FINISHING;
    } else if (event->hint.length == 0) {
        wire_fail(&player->line, "the server gave no hint");
    } else {
        plan_move(player, now_ns);
    }
}

static void take_welcome(load_player *player) {
    player->venue->greeting_count--;
    if (player->follows) {
        ask(player, LOAD_REQUEST_FOLLOW);
    }
    ask_for_game(player);
}

static void take_started(load_player *player, const load_event *event, int64_t now_ns) {
    player->state = PLAYER_PLAYING;
    player->run_id = event->run_id;
    pacing_begin_run(player->venue, &player->pace, player->races, event->deal, now_ns);
    take_state(player, event, now_ns);
}

static void take_moved(load_player *player, const load_event *event, size_t length, int64_t now_ns) {
    load_venue *venue = player->venue;
    venue->counts.moves++;
    venue->counts.request_bytes += player->move_bytes;
    venue->counts.reply_bytes += length;
    pacing_time_move(player->venue, &player->pace, now_ns, venue->phase == PHASE_DRAINING && !event->over);
    take_state(player, event, now_ns);
}

// The run's `over` may come on either side of this.
static void take_too_late(load_player *player, int64_t now_ns) {
    player->venue->counts.too_late++;
    pacing_time_move(player->venue, &player->pace, now_ns, false);
    if (player->state == PLAYER_PLAYING) {
        player->state = PLAYER_FINISHING;
    }
}

// An `over` that was not saved comes again later, and must not end the next run.
static void take_over(load_player *player, const load_event *event) {
    bool in_run = player->state == PLAYER_PLAYING || player->state == PLAYER_FINISHING;
    if (!in_run || memcmp(event->run_id.bytes, player->run_id.bytes, event->run_id.length) != 0) {
        return;
    }
    load_venue *venue = player->venue;
    venue->counts.games++;
    if (event->error_code[0]) {
        report_count_error(&venue->report, event->error_code);
    }
    timer_cancel(&venue->plan, &player->pace.alarm);
    player->state = PLAYER_RESTING;
    if (!player->races) {
        ask_for_game(player);
    }
}

static void take_standings(load_player *player) {
    player->venue->counts.standings++;
    ask_for_game(player);
}

static void take_error(load_player *player, const load_event *event) {
    report_count_error(&player->venue->report, event->error_code);
    wire_fail(&player->line, "the error %s", event->error_code);
}

// Messages that the player is not waiting for are passed over.
static void take_message(void *owner, const uint8_t *payload, size_t length) {
    load_player *player = owner;
    load_venue *venue = player->venue;
    int64_t now_ns = system_clock_ns(CLOCK_MONOTONIC);
    load_event event = {0};
    venue->dialect->decode(payload, length, &event);
    venue->counts.rivals += event.kind == LOAD_EVENT_RIVAL;
    venue->counts.leaderboards += event.kind == LOAD_EVENT_LEADERBOARD;
    if (event.kind == LOAD_EVENT_MOVED && player->pace.move_pending && player->state == PLAYER_PLAYING) {
        take_moved(player, &event, length, now_ns);
    } else if (event.kind == LOAD_EVENT_TOO_LATE && player->pace.move_pending) {
        take_too_late(player, now_ns);
    } else if (event.kind == LOAD_EVENT_INVITED && player->state == PLAYER_GREETING) {
        ask(player, LOAD_REQUEST_ACKNOWLEDGE);
        ask(player, LOAD_REQUEST_HELLO);
    } else if (event.kind == LOAD_EVENT_WELCOME && player->state == PLAYER_GREETING) {
        take_welcome(player);
    } else if (event.kind == LOAD_EVENT_STARTED && player->state == PLAYER_STARTING) {
        take_started(player, &event, now_ns);
    } else if (event.kind == LOAD_EVENT_OVER) {
        take_over(player, &event);
    } else if (event.kind == LOAD_EVENT_STANDINGS && player->state == PLAYER_RESTING) {
        take_standings(player);
    } else if (event.kind == LOAD_EVENT_ERROR) {
        take_error(player, &event);
    }
}

static void take_opening(void *owner) {
    load_player *player = owner;
    if (!player->venue->dialect->server_speaks_first) {
        ask(player, LOAD_REQUEST_HELLO);
    }
}

const wire_handlers LOAD_PLAYER_HANDLERS = {.opened = take_opening, .message = take_message};

void load_player_leave(load_player *player, const char *fault) {
    load_venue *venue = player->venue;
    if (player->pace.move_pending) {
        pacing_time_move(player->venue, &player->pace, system_clock_ns(CLOCK_MONOTONIC), true);
    }
    if (fault && venue->report.dropped++ == 0) {
        text_copy(venue->report.first_fault, sizeof venue->report.first_fault, fault);
    }
    venue->greeting_count -= player->state == PLAYER_GREETING;
    player->state = PLAYER_ABSENT;
    timer_cancel(&venue->plan, &player->pace.alarm);
    wire_close(&player->line);
}

static void leave_if_failed(load_player *player) {
    if (player->line.fault[0]) {
        load_player_leave(player, player->line.fault);
    }
}

void load_player_connect(load_player *player) {
    load_venue *venue = player->venue;
    char path[LOAD_PATH_SIZE];
    text_copy(path, sizeof path, venue->settings->url.path);
    player->state = PLAYER_GREETING;
    venue->greeting_count++;
    if (venue->dialect->path && !venue->dialect->path(player->number, venue->settings->url.path, path)) {
        wire_fail(&player->line, "it was given no path to connect to");
    } else {
        wire_open(&player->line, &venue->route, path, player);
    }
    leave_if_failed(player);
}

void load_player_serve(load_player *player, uint32_t epoll_events) {
    if (player->state != PLAYER_ABSENT) {
        wire_serve(&player->line, epoll_events);
        leave_if_failed(player);
    }
}

static void wake(timer *fired) {
    load_player *player = CONTAINER_OF(fired, load_player, pace.alarm);
    load_venue *venue = player->venue;
    int64_t now_ns = system_clock_ns(CLOCK_MONOTONIC);
    if (venue->phase >= PHASE_MEASURING) {
        histogram_add(&venue->report.lateness_ns, now_ns - player->pace.due_ns);
    }
    send_move(player, now_ns);
    leave_if_failed(player);
}

void load_player_release(load_player *player) {
    if (player->state == PLAYER_PLAYING && !player->pace.move_pending && !player->venue->settings->pace_ms) {
        plan_move(player, system_clock_ns(CLOCK_MONOTONIC));
        leave_if_failed(player);
    }
}

bool load_player_is_owed(const load_player *player) {
    bool between_games = player->state == PLAYER_STARTING || player->state == PLAYER_FINISHING;
    return player->pace.move_pending || (between_games && !player->races);
}
