#include "client/bot/run.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "client/bot/junit.h"
#include "client/bot/script_reader.h"
#include "client/bot/steps.h"
#include "client/bot/terminal.h"

enum {
    UNIQUE_BYTES = 4,
    CONNECTIONS_MAX = 2 * SCRIPT_CLIENTS_MAX, // With the runner's own, and those that are closing.
};

// Lines take effect in the file's order, also when they are on different connections.
static bool catch_up_others(stage *self, int client) {
    for (int other = 0; other < self->script->client_count; other++) {
        actor *who = &self->clients[other];
        if (other != client && who->unconfirmed && !stage_catch_up(self, who)) {
            return false;
        }
    }
    return true;
}

static bool play_step(stage *self, const script_step *step) {
    self->result->line = step->line;
    bool going = catch_up_others(self, step->client);
    for (int64_t round = 1; going && round <= step->repeats; round++) {
        stage_keep(self, "n", cJSON_CreateNumber((double)round));
        going = (!stage_interruption || STAGE_FAIL(self, "interrupted")) &&
                (step->client == SCRIPT_NO_CLIENT ? steps_play_server(self, step)
                                                  : steps_play_client(self, step));
    }
    return going;
}

static void play_steps(stage *self) {
    unsigned char bytes[UNIQUE_BYTES];
    char unique[2 * UNIQUE_BYTES + 1];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(unique, sizeof unique, bytes, sizeof bytes);
    stage_keep(self, "unique", cJSON_CreateString(unique));
    bool going = true;
    for (size_t i = 0; going && i < self->script->step_count; i++) {
        going = play_step(self, &self->script->steps[i]);
    }
    for (int client = 0; going && client < self->script->client_count; client++) {
        going = stage_catch_up(self, &self->clients[client]) && steps_check_unread(self, client);
    }
    if (going) {
        self->result->line = 0;
    }
}

static void clear_stage(stage *self) {
    for (int client = 0; client < self->script->client_count; client++) {
        actor_free(&self->clients[client]);
    }
    actor_free(&self->director);
    actor_free(&self->errand);
    cJSON_Delete(self->values);
    cJSON_Delete(self->matched);
    if (self->hub) {
        link_hub_destroy(self->hub);
    }
    json_fault stopping = {0};
    bool had_failed = !self->server.pid && json_failed(&self->result->cause);
    if (!scratch_server_stop(&self->server, NULL, &stopping) || had_failed) {
        STAGE_FAIL(self, "%s", stopping.message);
        scratch_server_log(&self->server, self->result->log, sizeof self->result->log);
    }
    scratch_server_remove(&self->server);
}

static void play_script(const script *parsed, const bot_options *options, outcome *result) {
    stage self = {
        .script = parsed,
        .result = result,
        .timeout_s = options->timeout_s,
        .server = {.rate_limits = script_has(parsed, STEP_NEEDS_RATE_LIMITS),
                   .timeout_s = options->timeout_s},
        .values = cJSON_CreateObject(),
    };
    if (options->address.port || scratch_server_start(&self.server, &result->cause)) {
        self.address = options->address.port ? options->address : self.server.address;
        self.hub = link_hub_create(CONNECTIONS_MAX);
    }
    if (self.hub) {
        play_steps(&self);
    } else {
        STAGE_FAIL(&self, "out of memory or file descriptors");
    }
    clear_stage(&self);
}

static void play_file(const bot_options *options, outcome *result) {
    int64_t start_ms = system_monotonic_ms();
    script parsed;
    script_fault fault;
    if (script_read(result->path, &parsed, &fault)) {
        play_script(&parsed, options, result);
        script_free(&parsed);
    } else {
        result->unreadable = true;
        result->line = fault.line;
        result->cause = fault.cause;
    }
    result->duration_ms = system_monotonic_ms() - start_ms;
}

static void report(const outcome *result) {
    if (!json_failed(&result->cause)) {
        print_line(stdout, "ok   %s (%ld ms)", result->path, (long)result->duration_ms);
        return;
    }
    if (result->line) {
        print_line(stdout, "FAIL %s:%zu: %s", result->path, result->line, result->cause.message);
    } else {
        print_line(stdout, "FAIL %s: %s", result->path, result->cause.message);
    }
    if (*result->expected) {
        print_line(stdout, "  expected: %s", result->expected);
    }
    if (*result->expected || *result->actual) {
        print_line(stdout, "  actual:   %s", *result->actual ? result->actual : "nothing");
    }
    for (const char *at = result->log; *at; at += *at == '\n') {
        int length = (int)strcspn(at, "\n");
        print_line(stdout, "  server:   %.*s", length, at);
        at += length;
    }
}

static void on_signal(int number) {
    stage_interruption = number;
}

static void catch_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        sigaction(endings[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

static int refuse_junit(const char *path) {
    print_line(stderr, "gemrace-bot: cannot write %s: %s", path, strerror(errno));
    return EXIT_USAGE;
}

static bool save_junit(const char *path, const outcome *outcomes, int count) {
    FILE *out = fopen(path, "w");
    if (!out) {
        return false;
    }
    junit_write(out, outcomes, count);
    bool written = !ferror(out);
    return fclose(out) == 0 && written;
}

static int play_files(const bot_options *options, outcome *outcomes) {
    int count = 0;
    int failed = 0;
    bool unreadable = false;
    for (; count < options->file_count && !stage_interruption; count++) {
        outcome *result = &outcomes[count];
        result->path = options->files[count];
        play_file(options, result);
        report(result);
        failed += json_failed(&result->cause);
        unreadable |= result->unreadable;
    }
    print_line(stdout, "%d passed, %d failed", count - failed, failed);
    if (options->junit && !save_junit(options->junit, outcomes, count)) {
        return refuse_junit(options->junit);
    }
    return unreadable ? EXIT_USAGE : failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

// `--junit *.scenario`, with the report's name forgotten, must not overwrite the first of them.
static bool is_scenario(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && text_equal(extension, ".scenario");
}

int run_files(const bot_options *options) {
    if (options->junit && is_scenario(options->junit)) {
        print_line(stderr, "gemrace-bot: --junit would overwrite the scenario %s", options->junit);
        return EXIT_USAGE;
    }
    outcome *outcomes = system_allocate((size_t)options->file_count * sizeof *outcomes);
    catch_signals();
    int code = play_files(options, outcomes);
    free(outcomes);
    if (stage_interruption) {
        signal(stage_interruption, SIG_DFL);
        raise(stage_interruption);
    }
    return code;
}
