// Joins the network, the lobby and the store on one event loop.
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>

#include "server/api/api.h"
#include "server/api/page.h"
#include "server/aside.h"
#include "server/cli/addresses.h"
#include "server/cli/commands.h"
#include "server/log.h"
#include "server/metrics.h"
#include "server/priority.h"
#include "server/store/suspended.h"
#include "server/store/upkeep.h"
#include "server/store/worker.h"
#include "server/system.h"

enum {
    CLOSE_RESTARTING = 1012,
    PULSE_MS = 250,
    PULSES_BETWEEN_ORDERS = 4,
};

typedef struct service {
    uv_loop_t loop;
    budget *budget;
    net_server *net;
    store *store;
    lobby *lobby;
    api *api;
    upkeep *chores;
    aside *bots;
    aside *playbacks;
    const level_book *levels;
    uv_prepare_t before_waiting;
    uv_timer_t alarm;
    int64_t alarm_due_ms;
    uv_timer_t pulse;
    uint64_t pulse_due_ns;
    uint64_t pulse_count;
    uv_signal_t signals[2];
} service;

static int64_t host_now_ms(void *context) {
    (void)context;
    return system_monotonic_ms();
}

static int64_t host_unix_ms(void *context) {
    (void)context;
    return system_unix_ms();
}

static int64_t host_work_ns(void *context) {
    (void)context;
    return system_work_ns();
}

static void host_random(void *context, void *bytes, size_t size) {
    (void)context;
    randombytes_buf(bytes, size);
}

static void host_send(void *socket, const char *text, size_t length) {
    net_send(socket, text, length);
}

static void host_close(void *socket, uint16_t code) {
    net_close(socket, code);
}

static void host_hold(void *socket, bool held) {
    net_hold(socket, held);
}

static void host_measure(void *socket) {
    net_measure_round_trip(socket);
}

static void host_set_aside(void *context, aside_task *task) {
    aside_add(((service *)context)->bots, task);
}

static void *on_open(void *context, net_socket *socket, payer *who) {
    return lobby_connect(((service *)context)->lobby, socket, who);
}

static void on_message(void *peer, const char *text, size_t length) {
    uint64_t began_ns = uv_hrtime();
    if (lobby_receive(peer, text, length)) {
        metrics_observe(METRICS_MOVE, uv_hrtime() - began_ns);
    }
}

static void on_round_trip(void *peer, int64_t round_trip_ms) {
    lobby_round_trip(peer, round_trip_ms);
}

static void on_close(void *peer) {
    lobby_disconnect(peer);
}

static void on_request(void *context, net_exchange *exchange, const net_request *request) {
    api_handle(((service *)context)->api, exchange, request);
}

static void on_alarm(uv_timer_t *alarm) {
    lobby_run_timers(((service *)alarm->data)->lobby);
}

static void set_alarm(uv_prepare_t *handle) {
    service *self = handle->data;
    int64_t due_ms = lobby_next_due_ms(self->lobby);
    if (due_ms == INT64_MAX) {
        uv_timer_stop(&self->alarm);
    } else if (due_ms != self->alarm_due_ms || !uv_is_active((uv_handle_t *)&self->alarm)) {
        uv_timer_start(&self->alarm, on_alarm, (uint64_t)max_i64(0, due_ms - system_monotonic_ms()), 0);
    }
    self->alarm_due_ms = due_ms;
}

// How late this timer fires is how long anything else would have waited for the loop.
static void on_pulse(uv_timer_t *pulse) {
    service *self = pulse->data;
    uint64_t now_ns = uv_hrtime();
    if (self->pulse_count > 0) {
        metrics_observe(METRICS_LOOP_DELAY, now_ns > self->pulse_due_ns ? now_ns - self->pulse_due_ns : 0);
    }
    if (self->pulse_count++ % PULSES_BETWEEN_ORDERS == 0) {
        lobby_check_orders(self->lobby);
    }
    self->pulse_due_ns = now_ns + PULSE_MS * UINT64_C(1000000);
    uv_update_time(&self->loop);
    uv_timer_start(pulse, on_pulse, PULSE_MS, 0);
}

static void on_signal(uv_signal_t *handle, int number) {
    service *self = handle->data;
    log_info("stopping on %s", number == SIGINT ? "SIGINT" : "SIGTERM");
    for (size_t i = 0; i < COUNT_OF(self->signals); i++) {
        uv_close((uv_handle_t *)&self->signals[i], NULL);
    }
    uv_close((uv_handle_t *)&self->before_waiting, NULL);
    uv_close((uv_handle_t *)&self->alarm, NULL);
    uv_close((uv_handle_t *)&self->pulse, NULL);
    upkeep_stop(self->chores);
    // Where storage is failing, players are better told that their game is lost than left to expect it back.
    if (self->store->is_ready(self->store)) {
        lobby_suspend(self->lobby);
    }
    lobby_stop(self->lobby);
    aside_stop(self->bots);
    worker_stop(self->store);
    aside_stop(self->playbacks);
    net_stop(self->net, CLOSE_RESTARTING);
}

static void watch_time_and_signals(service *self) {
    self->alarm.data = self->before_waiting.data = self->pulse.data = self;
    uv_timer_init(&self->loop, &self->pulse);
    uv_timer_start(&self->pulse, on_pulse, 0, 0);
    uv_timer_init(&self->loop, &self->alarm);
    uv_prepare_init(&self->loop, &self->before_waiting);
    uv_prepare_start(&self->before_waiting, set_alarm);
    const int numbers[COUNT_OF(self->signals)] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        self->signals[i].data = self;
        uv_signal_init(&self->loop, &self->signals[i]);
        uv_signal_start(&self->signals[i], on_signal, numbers[i]);
    }
}

static bool listen_for_clients(service *self, const settings *chosen, char fault[FAULT_SIZE]) {
    net_options options = {
        .host = chosen->host,
        .port = (uint16_t)chosen->port,
        .max_connections = (size_t)chosen->max_connections,
        .budget = self->budget,
        .trusted_proxies = chosen->trusted_proxies,
        .allowed_origins = chosen->allowed_origins,
    };
    net_handlers handlers = {self, on_open, on_message, on_round_trip, on_close, on_request};
    self->net = net_start(&self->loop, &options, &handlers, fault, FAULT_SIZE);
    return self->net != NULL;
}

// Returns whether every result was saved.
static bool serve(service *self, const settings *chosen, database *db, store_job *suspended) {
    const lobby_host host = {
        .context = self,
        .now_ms = host_now_ms,
        .unix_ms = host_unix_ms,
        .random = host_random,
        .send = host_send,
        .close = host_close,
        .hold = host_hold,
        .measure_round_trip = host_measure,
        .set_aside = host_set_aside,
    };
    self->bots = aside_start(&self->loop, self->budget, LIMIT_BOTS);
    self->playbacks = aside_start(&self->loop, self->budget, LIMIT_PLAYBACKS);
    self->store = worker_start(&self->loop, db, self->budget);
    self->lobby = lobby_create(&host, self->store,
                               &(lobby_options){.levels = self->levels,
                                                .build = page_build_id(),
                                                .max_rooms = (size_t)chosen->max_rooms,
                                                .test_mode = chosen->test_mode,
                                                .budget = self->budget});
    self->api = api_create(self->lobby, self->store, self->playbacks, self->net);
    if (suspended->suspended.count > 0) {
        lobby_resume(self->lobby, &suspended->suspended);
        log_info("resumed %zu runs and %zu rooms", lobby_census(self->lobby).runs,
                 lobby_census(self->lobby).rooms);
    }
    store_job_release(suspended);
    watch_time_and_signals(self);
    addresses_announce(chosen->host, net_port(self->net));
    self->chores = upkeep_start(&(upkeep_options){chosen->db, chosen->backup_dir, chosen->backup_hours,
                                                  chosen->backup_keep, chosen->keep_practice_days,
                                                  chosen->keep_events_days});
    priority_take(PRIORITY_LOOP);
    uv_run(&self->loop, UV_RUN_DEFAULT);
    net_free(self->net);
    api_free(self->api);
    bool all_saved = lobby_lost_results(self->lobby) == 0;
    lobby_free(self->lobby);
    return all_saved;
}

static database *open_database(const settings *chosen, store_job *suspended, char fault[FAULT_SIZE]) {
    database *db =
        database_open_to_serve(chosen->db, chosen->backup_dir, chosen->test_mode, fault, FAULT_SIZE);
    if (db && !suspended_take(db, suspended)) {
        (void)snprintf(fault, FAULT_SIZE, "cannot use the database %s: %s", chosen->db, database_message(db));
        store_job_release(suspended);
        database_close(db);
        return NULL;
    }
    return db;
}

static int open_and_serve(const settings *chosen, const level_book *levels, budget *shares) {
    service self = {.levels = levels, .budget = shares};
    char fault[FAULT_SIZE] = "cannot start the event loop";
    // The port comes first, so that a start which fails there has not touched the database.
    if (uv_loop_init(&self.loop) != 0 || !listen_for_clients(&self, chosen, fault)) {
        cli_complain("%s", fault);
        uv_loop_close(&self.loop);
        return EXIT_FAILURE;
    }
    store_job suspended = {0};
    database *db = open_database(chosen, &suspended, fault);
    bool served = db && serve(&self, chosen, db, &suspended);
    if (!db) {
        cli_complain("%s", fault);
        net_stop(self.net, CLOSE_RESTARTING);
        uv_run(&self.loop, UV_RUN_DEFAULT);
        net_free(self.net);
    }
    uv_loop_close(&self.loop);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_serve(const settings *chosen) {
    // A closed socket and a file at its size limit are errors to handle, not reasons to die.
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    bool json = text_equal(chosen->log_format, "json");
    if (!json && !text_equal(chosen->log_format, "text")) {
        cli_complain("--log-format must be text or json, not \"%s\"", chosen->log_format);
        return EXIT_USAGE;
    }
    if (chosen->test_mode && (!addresses_is_loopback(chosen->host) || chosen->trusted_proxies)) {
        cli_complain("--test-mode lets any client move the clock, so it serves only loopback, with no proxy");
        return EXIT_USAGE;
    }
    log_use_json(json);
    json_fault fault = {0};
    level_book *levels = levels_load(chosen->levels, &fault);
    if (!levels) {
        cli_complain("%s: %s", chosen->levels ? chosen->levels : "the built-in levels", fault.message);
        return EXIT_FAILURE;
    }
    const budget_clock clock = {.now_ms = host_now_ms, .work_ns = host_work_ns};
    budget *shares = chosen->no_rate_limits ? NULL : budget_create(&clock);
    int status = open_and_serve(chosen, levels, shares);
    budget_free(shares);
    levels_free(levels);
    return status;
}
