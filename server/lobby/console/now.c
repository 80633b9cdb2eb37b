#include "server/lobby/console/now.h"

#include "server/lobby/session/notices.h"

enum {
    HOUR_STEPS = 60,
    DAY_STEP_MINUTES = 5,
    DAY_STEPS = SAMPLES_KEPT / DAY_STEP_MINUTES,
};

typedef struct asking {
    errand task;
    bool is_for_day;
} asking;

static void write_series(json_writer *out, const char *key, const sample steps[], size_t count,
                         size_t offset) {
    json_open_field(out, key, '[');
    for (size_t i = 0; i < count; i++) {
        json_int(out, (int64_t) * (const uint64_t *)((const char *)&steps[i] + offset));
    }
    json_close(out, ']');
}

static void write_samples(json_writer *out, lobby *self, bool is_for_day) {
    sample_log *log = self->options.samples ? self->options.samples : &(sample_log){0};
    samples_note(log, lobby_unix_ms(self), lobby_sample(&self->counts));
    sample steps[DAY_STEPS];
    size_t minutes = is_for_day ? DAY_STEP_MINUTES : 1;
    int64_t ends_at_ms;
    size_t count = samples_read(log, minutes, steps, is_for_day ? DAY_STEPS : HOUR_STEPS, &ends_at_ms);
    json_open_field(out, FIELD(samples), '{');
    json_time_field(out, FIELD(endsAt), ends_at_ms);
    json_int_field(out, FIELD(stepMs), (int64_t)minutes * SAMPLE_MS);
    write_series(out, FIELD(online), steps, count, offsetof(sample, online));
    write_series(out, FIELD(games), steps, count, offsetof(sample, games));
    write_series(out, FIELD(moves), steps, count, offsetof(sample, moves));
    json_close(out, '}');
}

static void write_storage(json_writer *out, const lobby *self, const store_notice *health) {
    json_open_field(out, FIELD(storage), '{');
    json_bool_field(out, FIELD(ready), self->store->is_ready(self->store));
    json_int_field(out, FIELD(unsaved), (int64_t)self->unsaved.count);
    json_optional_int_field(out, FIELD(bytes), health->bytes >= 0, health->bytes);
    json_optional_int_field(out, FIELD(freeBytes), health->free_bytes >= 0, health->free_bytes);
    json_close(out, '}');
    json_int_field(out, FIELD(backupHours), self->options.backup_hours);
    json_key(out, FIELD(lastBackup));
    if (!health->backup.at_ms) {
        json_null(out);
        return;
    }
    json_open(out, '{');
    json_time_field(out, FIELD(at), health->backup.at_ms);
    json_int_field(out, FIELD(bytes), health->backup.bytes);
    json_close(out, '}');
}

static bool finish_now(errand *task) {
    lobby_request request = errand_request(task);
    lobby *self = request.lobby;
    json_writer out = console_reply(&request);
    json_string_field(&out, FIELD(version), GEMRACE_VERSION);
    json_int_field(&out, FIELD(uptimeMs), self->host.now_ms(self->host.context) - self->options.started_ms);
    json_int_field(&out, FIELD(online), (int64_t)self->counts.online);
    json_int_field(&out, FIELD(connections), (int64_t)self->clients.count);
    json_int_field(&out, FIELD(runs), (int64_t)self->counts.runs);
    json_int_field(&out, FIELD(rooms), (int64_t)self->counts.rooms);
    json_int_field(&out, FIELD(queued), (int64_t)self->counts.queued);
    write_storage(&out, self, &task->job.notice);
    write_samples(&out, self, CONTAINER_OF(task, asking, task)->is_for_day);
    json_string_field(&out, FIELD(notice), notices_standing(self));
    client_send(request.client, &out);
    return true;
}

void now_answer(lobby_request *request) {
    const char *span = json_read_string(request->message, FIELD(span), &request->fault);
    bool is_for_day = span && text_equal(span, "day");
    if (span && !is_for_day && !text_equal(span, "hour")) {
        json_fail(&request->fault, "\"span\" must be hour or day");
    }
    if (!request_is_malformed(request)) {
        errand *task = console_errand(request, STORE_READ_HEALTH, sizeof(asking), finish_now);
        CONTAINER_OF(task, asking, task)->is_for_day = is_for_day;
        errand_start(task);
    }
}
