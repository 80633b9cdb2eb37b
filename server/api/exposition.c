// /metrics, in Prometheus' text format, for the operator alone.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "server/api/page.h"
#include "server/api/routes.h"
#include "server/base/metrics.h"

static void describe(FILE *out, const char *name, const char *type, const char *help) {
    (void)fprintf(out, "# HELP gemrace_%s %s\n# TYPE gemrace_%s %s\n", name, help, name, type);
}

static void write_single(FILE *out, const char *name, const char *type, const char *help, uint64_t value) {
    describe(out, name, type, help);
    (void)fprintf(out, "gemrace_%s %" PRIu64 "\n", name, value);
}

static void write_refusals(FILE *out, const lobby_counts *counts) {
    describe(out, "refusals_total", "counter", "Errors sent to players, by the protocol's code.");
    for (int code = ERROR_NONE + 1; code < ERROR_COUNT; code++) {
        (void)fprintf(out, "gemrace_refusals_total{code=\"%s\"} %" PRIu64 "\n", error_name((error_code)code),
                      counts->refusals[code]);
    }
}

static void write_histogram(FILE *out, const char *name, const char *help, metrics_timing timing) {
    metrics_histogram read = metrics_read(timing);
    describe(out, name, "histogram", help);
    for (size_t i = 0; i < METRICS_BOUND_COUNT; i++) {
        (void)fprintf(out, "gemrace_%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                      (double)metrics_bounds_ns[i] / NS_PER_S, read.within_bound[i]);
    }
    (void)fprintf(out, "gemrace_%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, read.count);
    (void)fprintf(out, "gemrace_%s_sum %.9f\n", name, (double)read.sum_ns / NS_PER_S);
    (void)fprintf(out, "gemrace_%s_count %" PRIu64 "\n", name, read.count);
}

static void write_metrics(FILE *out, const api *self) {
    lobby_counts counts = lobby_census(self->lobby);
    describe(out, "build_info", "gauge", "The server's version and the page's build, as labels.");
    (void)fprintf(out, "gemrace_build_info{version=\"" GEMRACE_VERSION "\",build=\"%s\"} 1\n",
                  page_build_id());
    write_single(out, "connections", "gauge", "Open WebSockets.", net_connection_count(self->net));
    write_single(out, "runs", "gauge", "Runs in progress.", counts.runs);
    write_single(out, "rooms", "gauge", "Open rooms.", counts.rooms);
    write_single(out, "queued", "gauge", "Players waiting for an opponent.", counts.queued);
    write_single(out, "unsaved_results", "gauge", "Results and batches of telemetry not yet on disk.",
                 counts.unsaved);
    write_single(out, "storage_ready", "gauge", "1 while storage works, and 0 while it fails.",
                 self->store->is_ready(self->store));
    write_single(out, "moves_total", "counter", "Moves played.", counts.moves);
    write_refusals(out, &counts);
    write_histogram(out, "move_seconds", "Time taken to handle a move.", METRICS_MOVE);
    write_histogram(out, "loop_delay_seconds", "How late the event loop runs.", METRICS_LOOP_DELAY);
    write_histogram(out, "commit_seconds", "Time taken to commit to the database.", METRICS_COMMIT);
}

void route_metrics(api_call *call) {
    if (!call->request->is_insider) {
        call_refuse(call->exchange, 404, ERROR_NOT_FOUND);
        return;
    }
    char *text = NULL;
    size_t length = 0;
    FILE *out = system_require(open_memstream(&text, &length));
    write_metrics(out, call->api);
    system_require(fclose(out) == 0 ? text : NULL);
    const char *type = "text/plain; version=0.0.4; charset=utf-8";
    net_respond(call->exchange,
                &(net_response){.status = 200, .content_type = type, .body = text, .length = length});
    free(text);
}
