#include "server/lobby/session/test_mode.h"

#include "common/engine/calendar.h"
#include "server/lobby/session/topics.h"

#define ADVANCE_MAX_MS (400 * (int64_t)CALENDAR_DAY_MS)

game_seed lobby_next_seed(lobby *self) {
    game_seed seed = {{0}};
    if (!self->options.test_mode) {
        lobby_random(self, &seed, sizeof seed);
        return seed;
    }
    uint32_t lane = self->test_seeds++;
    uint32_t counter = 0;
    for (size_t i = 0; i < SEED_BYTES; i++) {
        seed.bytes[i] = (uint8_t)random_draw(&(game_seed){{0}}, lane, &counter, 256);
    }
    return seed;
}

// Refuses the request unless the server is in test mode and the request is well formed.
static bool is_accepted(const lobby_request *request) {
    if (!request->lobby->options.test_mode) {
        request_refuse(request, ERROR_NEEDS_TEST_MODE);
        return false;
    }
    return !request_is_malformed(request);
}

static int64_t require_int(lobby_request *request, const char *key, int64_t max) {
    if (!json_field(request->message, key)) {
        json_fail(&request->fault, "\"%s\" is missing", key);
    }
    return json_read_int(request->message, key, 0, max, 0, &request->fault);
}

static void reply(const lobby_request *request, int64_t unix_ms) {
    json_writer out = lobby_message(request->lobby, "test_clock", request->id);
    json_time_field(&out, FIELD(now), unix_ms);
    client_send(request->client, &out);
}

static void on_advance(lobby_request *request) {
    lobby *self = request->lobby;
    int64_t left_ms = require_int(request, FIELD(ms), ADVANCE_MAX_MS);
    if (!is_accepted(request)) {
        return;
    }
    reply(request, lobby_unix_ms(self) + left_ms);
    // From one timer to the next, so that each happens at its own time.
    do {
        int64_t now_ms = lobby_now_ms(self);
        int64_t step_ms = max_i64(0, min_i64(now_ms + left_ms, timers_next_due(&self->timers)) - now_ms);
        self->advanced_ms += step_ms;
        budget_skip(self->options.budget, step_ms);
        left_ms -= step_ms;
        timers_run(&self->timers, lobby_now_ms(self));
    } while (left_ms > 0);
}

static void on_date(lobby_request *request) {
    lobby *self = request->lobby;
    const char *text = json_require_string(request->message, FIELD(at), &request->fault);
    int64_t unix_ms = 0;
    if (text && !calendar_parse(text, &unix_ms)) {
        json_fail(&request->fault, "\"at\" must be like 2030-01-31 or 2030-01-31T23:59:00Z, from 1971 on");
    }
    if (is_accepted(request)) {
        self->date_moved_ms += unix_ms - lobby_unix_ms(self);
        reply(request, unix_ms);
        topics_all_changed(self);
    }
}

static void on_seeds(lobby_request *request) {
    int64_t from = require_int(request, FIELD(from), UINT32_MAX);
    if (is_accepted(request)) {
        request->lobby->test_seeds = (uint32_t)from;
        reply(request, lobby_unix_ms(request->lobby));
    }
}

const lobby_part test_mode_part = {
    .requests = {{"test_advance", on_advance}, {"test_date", on_date}, {"test_seeds", on_seeds}},
};
