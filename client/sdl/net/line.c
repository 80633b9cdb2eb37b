#include "client/sdl/net/line.h"

#include <sodium.h>
#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/net/clock.h"
#include "client/sdl/net/compose.h"
#include "common/engine/base.h"

enum {
    QUIET_MS = 4000,
    DEAD_MS = 7000, // Longer than the 5 s that a reply may wait on the server's storage.
    CONNECT_MS = 15000,
    HOLD_MS = 10000,
    REPLY_MS = 30000,
    DOWNLOAD_MS = 10 * 60 * 1000,
    RETRY_FIRST_MS = 250,
    RETRY_DOUBLINGS_MAX = 5,
    RESTART_MS = 30000, // A restarted server holds a game's clock for this long.
    RESTART_RETRY_MS = 600,
    REQUEST_SIZE_MAX = 16 * 1024,
    ID_MAX = 900000000,
    CLOSE_RESTARTING = 1012,
    CLOSE_RESTARTING_AS_REPORTED = 1002, // What libwebsockets makes of a code that it doesn't know.
    CLOSE_REPLACED = 4001,
    CLOSE_DISMISSED = 4002,
    EVERY_STAGE = REQUEST_HELD | REQUEST_SENT | REQUEST_FETCHING,
};

saved_identity line_identity(const server_line *line) {
    return (saved_identity){line->settings, &line->address};
}

int line_next_id(server_line *line) {
    line->last_id = line->last_id % ID_MAX + 1;
    return line->last_id;
}

static void set_status(server_line *line, model_line_status status, const char *cause) {
    if (status != line->status || strcmp(cause, line->cause) != 0) {
        line->status = status;
        text_copy(line->cause, sizeof line->cause, cause);
        cJSON_AddItemToArray(line->queue, compose("status", ""));
    }
}

// Those at any of the stages, whose deadline is no later than `by_ms`.
static void lose_requests(server_line *line, unsigned stages, int64_t by_ms) {
    for (int index = 0; index < (int)line->requests.count;) {
        const pending_request *request = &line->requests.items[index];
        if (!(request->stage & stages) || request->deadline_ms > by_ms) {
            index++;
            continue;
        }
        if (request->stage == REQUEST_FETCHING) {
            network_close(line->network, request->id);
        }
        requests_lose(&line->requests, index, tr("net:unreachable"));
    }
}

static void end_sign_in(server_line *line) {
    cJSON_Delete(line->sign_in);
    line->sign_in = NULL;
}

static void hang_up(server_line *line, unsigned lost_stages) {
    if (line->channel) {
        network_close(line->network, line->channel);
    }
    line->channel = line->hello_id = 0;
    line->timer_ms = line->ping_ms = -1;
    line->probing = line->forgotten = false;
    cJSON_Delete(line->ban);
    line->ban = NULL;
    end_sign_in(line);
    lose_requests(line, lost_stages, INT64_MAX);
}

void line_stop(server_line *line) {
    hang_up(line, EVERY_STAGE);
    line->failures = 0;
    line->restart_until_ms = 0;
    set_status(line, MODEL_OFFLINE, "");
}

static model_line_status waiting_status(const server_line *line) {
    return line->status == MODEL_OFFLINE || line->status == MODEL_CONNECTING ? MODEL_CONNECTING
                                                                             : MODEL_RECONNECTING;
}

static void retry_later(server_line *line, const char *cause) {
    bool restarting = model_now_ms() < line->restart_until_ms;
    set_status(line, waiting_status(line), restarting ? tr("net:cause.restarting") : cause);
    hang_up(line, REQUEST_SENT);
    uint32_t half_ms = (restarting ? RESTART_RETRY_MS : RETRY_FIRST_MS << line->failures) / 2;
    line->failures += !restarting && line->failures < RETRY_DOUBLINGS_MAX;
    // Spread out, so that a restarted server isn't met by every player at once.
    line->timer_ms = model_now_ms() + half_ms + randombytes_uniform(half_ms);
}

// Reconnecting here would take the player back, and the two windows would fight for ever.
static void yield(server_line *line) {
    set_status(line, MODEL_REPLACED, translate(LINK_REPLACED));
    hang_up(line, REQUEST_HELD | REQUEST_SENT);
}

// `error` is optional.
static void accept_ban(server_line *line, const cJSON *error) {
    cJSON_AddItemToArray(line->queue, compose("dismissed", ""));
    set_status(line, MODEL_BANNED, tr("net:cause.banned"));
    hang_up(line, REQUEST_HELD | REQUEST_SENT);
    line->ban = cJSON_Duplicate(error, true);
}

// Whether only the player can bring about another try.
static bool stays_away(const server_line *line) {
    return line->status == MODEL_REPLACED || line->status == MODEL_BANNED;
}

void line_connect(server_line *line) {
    set_status(line, waiting_status(line), stays_away(line) ? "" : line->cause);
    hang_up(line, REQUEST_SENT);
    line->channel = line_next_id(line);
    line->timer_ms = model_now_ms() + CONNECT_MS;
    if (!network_open(line->network, line->channel, &line->address, NULL, NULL)) {
        retry_later(line, tr("net:cause.noNetwork"));
    }
}

// One that the thread can't take is lost at its deadline.
static void send_held(server_line *line) {
    for (size_t i = 0; line->status == MODEL_ONLINE && i < line->requests.count; i++) {
        pending_request *request = &line->requests.items[i];
        if (request->stage == REQUEST_HELD) {
            network_send(line->network, line->channel, request->text);
            request->stage = REQUEST_SENT;
            request->sent_ms = model_now_ms();
            request->deadline_ms = request->sent_ms + REPLY_MS;
        }
    }
}

void line_ask(server_line *line, cJSON *request, bool quiet) {
    pending_request pending = {
        .id = message_int(request, FIELD(id)),
        .stage = REQUEST_HELD,
        .quiet = quiet,
        .deadline_ms = model_now_ms() + HOLD_MS,
        .text = cJSON_PrintUnformatted(request),
    };
    bool may_wait = !stays_away(line) && !message_is(request, FIELD(type), "move");
    cJSON_Delete(request);
    if (!pending.text || strlen(pending.text) > REQUEST_SIZE_MAX) {
        requests_refuse(&line->requests, &pending, "bad_request", tr("error:answer_too_long"));
    } else if (line->status != MODEL_ONLINE && !may_wait) {
        requests_refuse(&line->requests, &pending, "lost",
                        tr(line->status == MODEL_REPLACED ? "error:replaced" : "net:unreachable"));
    } else {
        requests_add(&line->requests, pending);
        send_held(line);
        return;
    }
    cJSON_free(pending.text);
}

static void ping(server_line *line) {
    line_ask(line, compose("ping", "id:i", line_next_id(line)), true);
}

void line_sign_in(server_line *line, cJSON *hello) {
    line_connect(line);
    // What was held was asked as the other player.
    lose_requests(line, REQUEST_HELD, INT64_MAX);
    pending_request pending = {
        .id = message_int(hello, FIELD(id)), .stage = REQUEST_SENT, .deadline_ms = model_now_ms() + REPLY_MS};
    if (requests_add(&line->requests, pending)) {
        line->sign_in = hello;
    } else {
        cJSON_Delete(hello);
    }
}

static void greet(server_line *line) {
    saved_edit(line->settings); // Another window may have replaced the token.
    const char *token = line->sign_in || line->forgotten ? NULL : identity_token(line_identity(line));
    line->sent_token = token != NULL;
    cJSON *hello = line->sign_in ? cJSON_Duplicate(line->sign_in, true)
                                 : compose("hello", "id:i protocol:i token:s retryKey:s", line_next_id(line),
                                           1, token, token ? identity_retry_key(line_identity(line)) : NULL);
    char *text = cJSON_PrintUnformatted(hello);
    if (text) {
        network_send(line->network, line->channel, text);
    }
    line->hello_id = message_int(hello, FIELD(id));
    line->timer_ms = model_now_ms() + DEAD_MS;
    cJSON_free(text);
    cJSON_Delete(hello);
}

// Takes the message. It keeps its id only as the first reply to a screen's request.
static void pass_on(server_line *line, cJSON *message, int64_t at_ms) {
    int index = requests_find(&line->requests, message_int(message, FIELD(id)));
    const pending_request *request = index >= 0 ? &line->requests.items[index] : NULL;
    bool answers = request && request->stage == REQUEST_SENT;
    bool awaited = answers && !request->quiet;
    compose_set(message, FIELD(id), awaited ? cJSON_CreateNumber(request->id) : NULL);
    if (answers && (message_is(message, FIELD(type), "pong") || message_is(message, FIELD(type), "moved"))) {
        line->ping_ms = (int)max_i64(0, at_ms - request->sent_ms);
    }
    if (answers) {
        requests_remove(&line->requests, index);
    }
    if (!awaited && message_is(message, FIELD(type), "error")) {
        cJSON_Delete(message);
    } else {
        cJSON_AddItemToArray(line->queue, message);
    }
}

static bool ends_token(const cJSON *error) {
    return message_is(error, FIELD(reason), "token_ended");
}

// `news` is an `erased`, or an error that disowns the token.
static void start_anew(server_line *line, const cJSON *news) {
    identity_set_ended(line_identity(line), ends_token(news));
    identity_replace(line_identity(line), NULL);
    settings_set(line->settings, NULL, "resultSeen", NULL);
    cJSON_AddItemToArray(line->queue, compose("dismissed", ""));
    if (!ends_token(news)) {
        compose_toast(line->queue,
                      tr(message_is(news, FIELD(type), "erased") ? "net:erased" : "net:erasedByOperator"));
    }
    line_connect(line);
}

static void take_welcome(server_line *line, cJSON *welcome, int64_t at_ms) {
    saved_identity identity = line_identity(line);
    const char *token = message_text(welcome, FIELD(token));
    if (!identity_is(identity, token)) {
        (line->sent_token ? identity_renew : identity_replace)(identity, token);
    }
    pass_on(line, welcome, at_ms);
    if (line->sign_in) {
        identity_set_ended(identity, false);
    } else if (line->forgotten && !identity_has_ended(identity)) {
        compose_toast(line->queue, tr("net:forgotten"));
    }
    end_sign_in(line);
    line->failures = 0;
    line->restart_until_ms = 0;
    line->timer_ms = at_ms + QUIET_MS;
    set_status(line, MODEL_ONLINE, "");
    // Whatever resumes comes before the `pong`.
    ping(line);
}

static void take_refusal(server_line *line, cJSON *error, int64_t at_ms) {
    if (line->sign_in) {
        end_sign_in(line);
        pass_on(line, error, at_ms);
        greet(line);
        return;
    }
    if (message_is(error, FIELD(code), "banned")) {
        accept_ban(line, error);
    } else if (line->sent_token && (message_is(error, FIELD(code), "bad_token") ||
                                    message_is(error, FIELD(code), "bad_request"))) {
        line->forgotten = true;
        identity_set_ended(line_identity(line), ends_token(error));
        greet(line);
    } else {
        phrase_text words = message_refusal(error, tr("net:cause.refused"));
        retry_later(line, strlen(words.text) < LINK_FAILURE_SIZE ? words.text : tr("net:cause.refused"));
    }
    cJSON_Delete(error);
}

// The model's own types are not a server's to send.
static bool is_servers_type(const char *type) {
    static const char *const others[] = {"",     "status",     "toast",     "http",
                                         "gone", "restarting", "dismissed", "deserted"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (strcmp(type, others[i]) == 0) {
            return false;
        }
    }
    return true;
}

static void receive_online(server_line *line, cJSON *message, int64_t at_ms) {
    bool is_error = message_is(message, FIELD(type), "error");
    bool banned = is_error && message_is(message, FIELD(code), "banned");
    bool gone =
        is_error ? message_is(message, FIELD(code), "bad_token") : message_is(message, FIELD(type), "erased");
    cJSON *parting = banned || gone ? cJSON_Duplicate(message, true) : NULL;
    if (message_is(message, FIELD(type), "recovery")) {
        identity_renew(line_identity(line), message_text(message, FIELD(token)));
    }
    line->probing = false;
    line->timer_ms = at_ms + QUIET_MS;
    pass_on(line, message, at_ms);
    if (parting) {
        (banned ? accept_ban : start_anew)(line, parting);
    }
    cJSON_Delete(parting);
}

static void receive(server_line *line, cJSON *message, int64_t at_ms) {
    bool is_error = message_is(message, FIELD(type), "error");
    bool is_welcome = message_is(message, FIELD(type), "welcome");
    bool greeted =
        line->status != MODEL_ONLINE && line->hello_id && message_int(message, FIELD(id)) == line->hello_id;
    if (is_error && message_is(message, FIELD(code), "replaced")) {
        yield(line);
        cJSON_Delete(message);
    } else if (greeted && is_welcome) {
        take_welcome(line, message, at_ms);
    } else if (greeted && is_error) {
        take_refusal(line, message, at_ms);
    } else if (line->status == MODEL_ONLINE && !is_welcome &&
               is_servers_type(message_text(message, FIELD(type)))) {
        receive_online(line, message, at_ms);
    } else {
        cJSON_Delete(message);
    }
}

static void take_end(server_line *line, const network_event *event) {
    if (event->code == CLOSE_RESTARTING || event->code == CLOSE_RESTARTING_AS_REPORTED) {
        line->restart_until_ms = event->at_ms + RESTART_MS;
        cJSON_AddItemToArray(line->queue, compose("restarting", ""));
    }
    if (event->code == CLOSE_REPLACED) {
        yield(line);
    } else if (event->code == CLOSE_DISMISSED && line->status == MODEL_ONLINE) {
        accept_ban(line, NULL);
    } else {
        retry_later(line, event->cause);
    }
}

void line_get(server_line *line, int id, const char *path, const network_download *download) {
    pending_request pending = {.id = id,
                               .stage = REQUEST_FETCHING,
                               .deadline_ms = model_now_ms() + (download ? DOWNLOAD_MS : REPLY_MS)};
    if (line->status == MODEL_OFFLINE) {
        requests_refuse(&line->requests, &pending, "lost", tr("error:needs_server"));
    } else if (!path) {
        requests_refuse(&line->requests, &pending, "not_found", tr("error:not_found"));
    } else if (requests_add(&line->requests, pending) &&
               !network_open(line->network, id, &line->address, path, download)) {
        requests_lose(&line->requests, requests_find(&line->requests, id), tr("net:unreachable"));
    }
}

void line_take(server_line *line, network_event *event) {
    int index = requests_find(&line->requests, event->channel);
    if (index >= 0) {
        requests_take_response(&line->requests, index, event);
    } else if (event->channel != line->channel) {
        cJSON_Delete(event->json);
    } else if (event->kind == NETWORK_OPENED) {
        greet(line);
    } else if (event->kind == NETWORK_RECEIVED) {
        receive(line, event->json, event->at_ms);
    } else {
        take_end(line, event);
    }
}

int64_t line_due_ms(const server_line *line) {
    int64_t due_ms = line->timer_ms;
    for (size_t i = 0; i < line->requests.count; i++) {
        int64_t deadline_ms = line->requests.items[i].deadline_ms;
        due_ms = due_ms < 0 ? deadline_ms : min_i64(due_ms, deadline_ms);
    }
    return due_ms;
}

void line_advance(server_line *line, int64_t now_ms) {
    lose_requests(line, EVERY_STAGE, now_ms);
    if (line->timer_ms < 0 || now_ms < line->timer_ms) {
        return;
    }
    if (!line->channel) {
        line_connect(line);
    } else if (line->status == MODEL_ONLINE && !line->probing) {
        line->probing = true;
        line->timer_ms = now_ms + DEAD_MS;
        ping(line);
    } else {
        retry_later(line, translate(LINK_LATE));
    }
}
