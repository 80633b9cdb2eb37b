// Joins the network, the lobby and the store on one event loop.
#include <sodium.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "server/api/api.h"
#include "server/api/page.h"
#include "server/base/aside.h"
#include "server/base/log.h"
#include "server/base/metrics.h"
#include "server/base/priority.h"
#include "server/base/uptime.h"
#include "server/cli/about.h"
#include "server/cli/addresses.h"
#include "server/cli/commands.h"
#include "server/cli/signals.h"
#include "server/review/backlog.h"
#include "server/store/rescue/rescue_file.h"
#include "server/store/service/upkeep.h"
#include "server/store/service/worker.h"

enum {
    CLOSE_RESTARTING = 1012,
    PULSES_BETWEEN_ORDERS = 4,
};

typedef struct service {
    uv_loop_t loop;
    budget *budget;
    net_server *net;
    store *store;
    rescue_file *rescue;
    lobby *lobby;
    api api;
    upkeep *chores;
    backlog *reviews;
    aside *bots;
    aside *playbacks;
    const level_book *levels;
    uv_prepare_t before_waiting;
    uv_timer_t alarm;
    int64_t alarm_due_ms;
    uv_timer_t pulse;
    uint64_t pulse_due_ns;
    uint64_t pulse_count;
    sample_log samples;
    store_job standing; // The notice, read before anyone can be welcomed.
    stop_signals signals;
    bool failed;
} service;

static int64_t host_now_ms(void *context) {
    (void)context;
    return uptime_ms();
}

static int64_t host_woke_at_ms(void *context) {
    (void)context;
    return uptime_woke_at_ms();
}

// Limits refill during a stall, since clients go on sending.
static int64_t budget_now_ms(void *context) {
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

static void host_play_back(void *context, aside_task *task) {
    aside_add(((service *)context)->playbacks, task);
}

static bool host_reserve(void *context, size_t bytes) {
    return rescue_file_reserve(((service *)context)->rescue, bytes);
}

static void host_rescue(void *context, const store_job *job) {
    rescue_file_add(((service *)context)->rescue, job);
}

static void *on_open(void *context, net_socket *socket, payer *who) {
    lobby_client *client = lobby_connect(((service *)context)->lobby, socket, who);
    if (net_is_foreign(socket)) {
        lobby_mark_foreign(client);
    }
    return client;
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
    api_handle(&((service *)context)->api, exchange, request);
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
        uv_timer_start(&self->alarm, on_alarm, (uint64_t)max_i64(0, due_ms - uptime_ms()), 0);
    }
    self->alarm_due_ms = due_ms;
}

// How late this timer fires is how long anything else would have waited for the loop.
static void on_pulse(uv_timer_t *pulse) {
    service *self = pulse->data;
    uint64_t now_ns = uv_hrtime();
    uptime_ms();
    lobby_check_stall(self->lobby);
    if (self->pulse_count > 0) {
        metrics_observe(METRICS_LOOP_DELAY, now_ns > self->pulse_due_ns ? now_ns - self->pulse_due_ns : 0);
    }
    if (self->pulse_count++ % PULSES_BETWEEN_ORDERS == 0) {
        lobby_check_orders(self->lobby);
        lobby_check_notices(self->lobby);
        lobby_counts counts = lobby_census(self->lobby);
        samples_note(&self->samples, lobby_date_ms(self->lobby), lobby_sample(&counts));
    }
    self->pulse_due_ns = now_ns + UPTIME_PULSE_MS * UINT64_C(1000000);
    uv_update_time(&self->loop);
    uv_timer_start(pulse, on_pulse, UPTIME_PULSE_MS, 0);
}

static void stop(service *self) {
    uv_close((uv_handle_t *)&self->before_waiting, NULL);
    uv_close((uv_handle_t *)&self->alarm, NULL);
    uv_close((uv_handle_t *)&self->pulse, NULL);
    upkeep_stop(self->chores);
    backlog_stop(self->reviews);
    lobby_suspend(self->lobby);
    lobby_stop(self->lobby);
    aside_stop(self->bots);
    worker_stop(self->store);
    self->failed |= !rescue_file_close(self->rescue);
    aside_stop(self->playbacks);
    net_stop(self->net, CLOSE_RESTARTING);
}

static void on_signal(stop_signals *signals, const char *name) {
    log_info("stopping on %s", name);
    stop(CONTAINER_OF(signals, service, signals));
}

static void watch_time(service *self) {
    self->alarm.data = self->before_waiting.data = self->pulse.data = self;
    uv_timer_init(&self->loop, &self->pulse);
    uv_timer_start(&self->pulse, on_pulse, 0, 0);
    uv_timer_init(&self->loop, &self->alarm);
    uv_prepare_init(&self->loop, &self->before_waiting);
    uv_prepare_start(&self->before_waiting, set_alarm);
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

static void assemble(service *self, const settings *chosen, database *db) {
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
        .play_back = host_play_back,
        .woke_at_ms = host_woke_at_ms,
        .reserve = host_reserve,
        .rescue = host_rescue,
    };
    self->bots = aside_start(&self->loop, self->budget, LIMIT_BOTS, PRIORITY_BACKGROUND);
    self->playbacks = aside_start(&self->loop, self->budget, LIMIT_PLAYBACKS, PRIORITY_BACKGROUND);
    self->store = worker_start(&self->loop, db, self->budget);
    self->lobby = lobby_create(&host, self->store,
                               &(lobby_options){.levels = self->levels,
                                                .build = page_build_id(),
                                                .about = chosen->about,
                                                .max_rooms = (size_t)chosen->max_rooms,
                                                .hourly_arena_minutes = (int32_t)chosen->hourly_arena,
                                                .test_mode = chosen->test_mode,
                                                .samples = &self->samples,
                                                .started_ms = uptime_ms(),
                                                .backup_hours = chosen->backup_hours,
                                                .budget = self->budget});
    self->api = (api){self->lobby, self->store, self->playbacks, self->net};
}

// The games leave the database only once the server has said that it listens, and before it serves anyone: so
// a start that is killed keeps them, and none is played twice.
static void open_doors(service *self, const settings *chosen, database *db, const store_suspended *games) {
    if (games->count > 0 || games->tournaments.count > 0) {
        lobby_resume(self->lobby, games);
    }
    if (games->count > 0) {
        log_info("resumed %zu runs and %zu rooms", lobby_census(self->lobby).runs,
                 lobby_census(self->lobby).rooms);
    }
    addresses_announce(chosen->host, net_port(self->net));
    file_fault fault;
    self->failed = !database_finish_taking(db, &fault);
    if (self->failed) {
        log_error("stopping, since the resumed games cannot be taken out of the database: %s", fault.text);
    }
    lobby_expel_resumed(self->lobby, games);
}

static void serve(service *self, const settings *chosen, database *db, store_job *suspended) {
    assemble(self, chosen, db);
    lobby_hear_notice(self->lobby, &self->standing);
    open_doors(self, chosen, db, &suspended->suspended);
    store_job_release(suspended);
    self->chores = upkeep_start(&(upkeep_options){chosen->db, chosen->backup_dir, chosen->backup_hours,
                                                  chosen->backup_keep, chosen->keep_practice_days,
                                                  chosen->keep_events_days});
    self->reviews = backlog_start(&self->loop, self->store, chosen->test_mode);
    watch_time(self);
    if (self->failed) {
        stop(self);
    } else {
        self->signals.on_first = on_signal;
    }
    priority_take(PRIORITY_LOOP);
    uptime_forget_stalls();
    signals_run_loop(&self->signals, &self->loop);
    net_free(self->net);
    lobby_free(self->lobby);
}

static database *open_database(service *self, const settings *chosen, store_job *suspended,
                               char fault[FAULT_SIZE]) {
    database *db =
        database_open_to_serve(chosen->db, chosen->backup_dir, chosen->test_mode, fault, FAULT_SIZE);
    if (!db) {
        return NULL;
    }
    file_fault cause;
    self->rescue = rescue_file_open(chosen->db, db, &cause);
    self->standing.kind = STORE_READ_NOTICE;
    (void)database_run(db, &(store_job *){&self->standing}, 1);
    if (self->rescue && database_begin_taking(db, suspended, &cause)) {
        return db;
    }
    store_job_release(&self->standing);
    (void)snprintf(fault, FAULT_SIZE, "cannot use the database %s: %s", chosen->db, cause.text);
    if (self->rescue) {
        rescue_file_close(self->rescue);
    }
    store_job_release(suspended);
    database_close(db);
    return NULL;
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
    database *db = open_database(&self, chosen, &suspended, fault);
    if (db) {
        serve(&self, chosen, db, &suspended);
    } else {
        cli_complain("%s", fault);
        net_stop(self.net, CLOSE_RESTARTING);
        uv_run(&self.loop, UV_RUN_DEFAULT);
        net_free(self.net);
    }
    uv_loop_close(&self.loop);
    return db && !self.failed ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_serve(const settings *chosen) {
    signals_hold();
    bool json = text_equal(chosen->log_format, "json");
    if (!json && !text_equal(chosen->log_format, "text")) {
        cli_complain("--log-format must be text or json, not \"%s\"", chosen->log_format);
        return EXIT_USAGE;
    }
    if (chosen->test_mode && (!addresses_is_loopback(chosen->host) || chosen->trusted_proxies)) {
        cli_complain("--test-mode lets any client move the clock, so it serves only loopback, with no proxy");
        return EXIT_USAGE;
    }
    if (!about_check(&chosen->about)) {
        return EXIT_USAGE;
    }
    log_use_json(json);
    level_book *levels = cli_load_levels(chosen->levels);
    if (!levels) {
        return EXIT_FAILURE;
    }
    const budget_clock clock = {.now_ms = budget_now_ms, .work_ns = host_work_ns};
    budget *shares = chosen->no_rate_limits ? NULL : budget_create(&clock);
    int status = open_and_serve(chosen, levels, shares);
    budget_free(shares);
    levels_free(levels);
    return status;
}
