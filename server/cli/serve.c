// Joins the network, the lobby and the store on one event loop.
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>

#include "server/api/api.h"
#include "server/cli/addresses.h"
#include "server/cli/commands.h"
#include "server/log.h"
#include "server/store/worker.h"
#include "server/system.h"

enum {
    CLOSE_RESTARTING = 1012,
};

typedef struct service {
    uv_loop_t loop;
    net_server *net;
    store *store;
    lobby *lobby;
    api *api;
    const level_book *levels;
    uv_prepare_t before_waiting;
    uv_timer_t alarm;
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

static void *on_open(void *context, net_socket *socket, const char *address) {
    return lobby_connect(((service *)context)->lobby, socket, address);
}

static void on_message(void *peer, const char *text, size_t length) {
    lobby_receive(peer, text, length);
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
    } else {
        uv_timer_start(&self->alarm, on_alarm, (uint64_t)max_i64(0, due_ms - system_monotonic_ms()), 0);
    }
}

static void on_signal(uv_signal_t *handle, int number) {
    service *self = handle->data;
    log_info("stopping on %s", number == SIGINT ? "SIGINT" : "SIGTERM");
    for (size_t i = 0; i < COUNT_OF(self->signals); i++) {
        uv_close((uv_handle_t *)&self->signals[i], NULL);
    }
    uv_close((uv_handle_t *)&self->before_waiting, NULL);
    uv_close((uv_handle_t *)&self->alarm, NULL);
    lobby_stop(self->lobby);
    worker_stop(self->store);
    net_stop(self->net, CLOSE_RESTARTING);
}

static void watch_time_and_signals(service *self) {
    self->alarm.data = self->before_waiting.data = self;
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
        .rate_limits = !chosen->no_rate_limits,
    };
    net_handlers handlers = {self, on_open, on_message, on_round_trip, on_close, on_request};
    self->net = net_start(&self->loop, &options, &handlers, fault, FAULT_SIZE);
    return self->net != NULL;
}

// Returns whether every result was saved.
static bool serve(service *self, const settings *chosen, database *db) {
    static const lobby_host host = {
        .now_ms = host_now_ms,
        .unix_ms = host_unix_ms,
        .random = host_random,
        .send = host_send,
        .close = host_close,
        .hold = host_hold,
        .measure_round_trip = host_measure,
    };
    self->store = worker_start(&self->loop, db);
    self->lobby = lobby_create(
        &host, self->store, &(lobby_options){.levels = self->levels, .rate_limits = !chosen->no_rate_limits});
    self->api = api_create(self->lobby, self->store);
    watch_time_and_signals(self);
    addresses_announce(chosen->host, net_port(self->net));
    uv_run(&self->loop, UV_RUN_DEFAULT);
    net_free(self->net);
    api_free(self->api);
    bool all_saved = lobby_lost_results(self->lobby) == 0;
    lobby_free(self->lobby);
    return all_saved;
}

static int open_and_serve(const settings *chosen, const level_book *levels) {
    service self = {.levels = levels};
    char fault[FAULT_SIZE] = "cannot start the event loop";
    // The port comes first, so that a start which fails there has not touched the database.
    if (uv_loop_init(&self.loop) != 0 || !listen_for_clients(&self, chosen, fault)) {
        cli_complain("%s", fault);
        uv_loop_close(&self.loop);
        return EXIT_FAILURE;
    }
    database *db = database_open(chosen->db, fault, sizeof fault);
    bool served = db && serve(&self, chosen, db);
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
    json_fault fault = {0};
    level_book *levels = levels_load(chosen->levels, &fault);
    if (!levels) {
        cli_complain("%s: %s", chosen->levels ? chosen->levels : "the built-in levels", fault.message);
        return EXIT_FAILURE;
    }
    int status = open_and_serve(chosen, levels);
    levels_free(levels);
    return status;
}
