// The protocol of docs/protocol.md, as the load speaks it. A move is whatever text the server hints.
#include <string.h>

#include "client/bot/load/dialect.h"
#include "client/bot/load/scan.h"
#include "common/engine/fields.h"
#include "common/engine/messages.h"

#define MODE "classic"
#define PRACTICE_RULES "{\"moves\":1000,\"seconds\":0,\"levelPoints\":0}"

// The hint and the id are kept as the server wrote them, so they need no escaping.
static void write_move(json_writer *out, const load_request *request) {
    json_key(out, FIELD(runId));
    json_plain(out, request->run_id->bytes, request->run_id->length);
    json_int_field(out, FIELD(ply), request->ply);
    json_key(out, FIELD(move));
    json_plain(out, request->move->bytes, request->move->length);
    if (request->at_ms >= 0) {
        json_int_field(out, FIELD(atMs), request->at_ms);
    }
}

static void write_fields(json_writer *out, const load_request *request) {
    switch (request->kind) {
    case LOAD_REQUEST_HELLO:
        json_int_field(out, FIELD(protocol), PROTOCOL_VERSION);
        json_bool_field(out, FIELD(bot), true);
        break;
    case LOAD_REQUEST_FOLLOW:
        json_string_field(out, FIELD(mode), MODE);
        json_string_field(out, FIELD(board), "bots");
        break;
    case LOAD_REQUEST_PLAY:
        json_string_field(out, FIELD(mode), MODE);
        break;
    case LOAD_REQUEST_PRACTICE:
        json_string_field(out, FIELD(mode), MODE);
        json_key(out, FIELD(rules));
        json_raw(out, PRACTICE_RULES, strlen(PRACTICE_RULES));
        break;
    case LOAD_REQUEST_MOVE:
        write_move(out, request);
        break;
    default:
        break;
    }
}

static size_t encode(const load_request *request, uint8_t payload[LOAD_PAYLOAD_SIZE], uint8_t *opcode) {
    static const char *const types[] = {
        [LOAD_REQUEST_HELLO] = "hello",   [LOAD_REQUEST_FOLLOW] = "follow", [LOAD_REQUEST_PLAY] = "play",
        [LOAD_REQUEST_PRACTICE] = "play", [LOAD_REQUEST_QUEUE] = "queue",   [LOAD_REQUEST_MOVE] = "move"};
    if (!types[request->kind]) {
        return 0;
    }
    json_writer out = json_writer_over((char *)payload, LOAD_PAYLOAD_SIZE);
    message_open(&out, types[request->kind], request->id & INT32_MAX);
    write_fields(&out, request);
    json_close(&out, '}');
    ENGINE_ASSERT(!out.overflowed);
    *opcode = LOAD_OPCODE_TEXT;
    return out.length;
}

// Returns the length copied: 0 if the text does not fit.
static uint8_t keep(span text, char *to, size_t size) {
    size_t length = text.length <= size ? text.length : 0;
    memcpy(to, text.bytes, length);
    return (uint8_t)length;
}

static void read_run_id(span json, load_event *event) {
    event->run_id.length = keep(scan_string(json, FIELD(runId)), event->run_id.bytes, LOAD_RUN_ID_SIZE);
}

static void read_state(span json, load_event *event) {
    span state = scan_value(json, FIELD(state));
    event->clock_ms = scan_count(json, FIELD(clockMs));
    event->ply = scan_count(state, FIELD(ply));
    event->over = scan_string(state, FIELD(over)).length > 0;
    event->hint.length = keep(scan_string(state, FIELD(hint)), event->hint.bytes, LOAD_HINT_SIZE);
}

static void read_started(span json, load_event *event) {
    read_run_id(json, event);
    read_state(json, event);
    span commitment = scan_string(json, FIELD(commitment));
    for (size_t i = 0; i < commitment.length; i++) {
        event->deal = event->deal * 31 + (uint8_t)commitment.bytes[i];
    }
}

static void read_over(span json, load_event *event) {
    read_run_id(json, event);
    if (span_starts_with(scan_value(json, FIELD(saved)), "false")) {
        text_copy(event->error_code, LOAD_ERROR_CODE_SIZE, "not_saved");
    }
}

static void read_error(span json, load_event *event) {
    span code = scan_string(json, FIELD(code));
    if (span_equals(code, "no_run")) {
        event->kind = LOAD_EVENT_TOO_LATE;
    } else {
        keep(code, event->error_code, LOAD_ERROR_CODE_SIZE - 1);
    }
}

static void decode(const uint8_t *payload, size_t length, load_event *event) {
    static const struct {
        const char *type;
        load_event_kind kind;
        void (*read)(span json, load_event *event);
    } messages[] = {
        {"moved", LOAD_EVENT_MOVED, read_state},       {"rival", LOAD_EVENT_RIVAL, NULL},
        {"started", LOAD_EVENT_STARTED, read_started}, {"over", LOAD_EVENT_OVER, read_over},
        {"leaderboard", LOAD_EVENT_LEADERBOARD, NULL}, {"standings", LOAD_EVENT_STANDINGS, NULL},
        {"welcome", LOAD_EVENT_WELCOME, NULL},         {"error", LOAD_EVENT_ERROR, read_error},
    };
    span json = {(const char *)payload, length};
    span type = scan_string(json, FIELD(type));
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        if (span_equals(type, messages[i].type)) {
            event->kind = messages[i].kind;
            if (messages[i].read) {
                messages[i].read(json, event);
            }
            return;
        }
    }
}

const load_dialect LOAD_GEMRACE_DIALECT = {.command = "gemrace-bot load", .encode = encode, .decode = decode};
