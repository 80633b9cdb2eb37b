#include "client/sdl/net/model.h"

#include <stdlib.h>
#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/net/parts.h"
#include "client/sdl/net/settings.h"
#include "common/base/system.h"
#include "common/engine/base.h"

enum {
    STEPS_A_CALL_MAX = 256 // So that a flood of messages which come to nothing can't hold up a frame.
};

#define DEFAULT_SERVER "localhost"

// What is queued came from a server that no longer counts, so replies become losses and the rest goes.
static void void_queue(client_model *model) {
    for (int count = cJSON_GetArraySize(model->queue); count > 0; count--) {
        cJSON *message = compose_take_first(model->queue);
        if (message_is(message, FIELD(type), "toast")) {
            cJSON_AddItemToArray(model->queue, message);
            continue;
        }
        pending_request request = {
            .id = message_int(message, FIELD(id)),
            .stage = message_is(message, FIELD(type), "http") ? REQUEST_FETCHING : REQUEST_SENT,
            .quiet = !message_has(message, FIELD(id)),
        };
        requests_refuse(&model->line.requests, &request, "lost", tr("net:unreachable"));
        cJSON_Delete(message);
    }
}

static void part_from_server(client_model *model) {
    bool welcomed = model_welcome(model) || message_find(model->queue, "", FIELD(type), "gone");
    offline_destroy(model->offline);
    model->offline = NULL;
    line_stop(&model->line);
    void_queue(model);
    state_clear(&model->state);
    if (welcomed) {
        cJSON_AddItemToArray(model->queue, compose("gone", ""));
    }
}

void model_go_offline(client_model *model) {
    if (model->offline) {
        return;
    }
    part_from_server(model);
    model->offline = offline_create(model->folder, model->queue);
    model_ask(model, compose("hello", ""), true);
    cJSON_AddItemToArray(model->queue, compose("status", ""));
}

void model_reconnect(client_model *model) {
    if (model->offline) {
        part_from_server(model);
    }
    line_connect(&model->line);
    model_announce(model);
}

static const char *choose_server(client_model *model, const char *text) {
    link_address address;
    const char *fault = link_address_parse(text, &address);
    if (!fault) {
        part_from_server(model);
        model->line.address = address;
        text_copy(model->server, sizeof model->server, text + strspn(text, " \t\r\n"));
        model->server[strcspn(model->server, " \t\r\n")] = '\0';
    }
    return fault ? translate(fault) : NULL;
}

static void remember_server(client_model *model) {
    settings_set(&model->settings, NULL, "server", cJSON_CreateString(model->server));
}

const char *model_set_server(client_model *model, const char *address) {
    const char *fault = choose_server(model, address);
    if (!fault) {
        remember_server(model);
        model_reconnect(model);
    }
    return fault;
}

static void choose_first_server(client_model *model, const char *given) {
    const char *text = given ? given : message_text(model->settings.root, "server");
    const char *fault = choose_server(model, text);
    if (fault && text[0]) {
        compose_toast(model->queue, TR("net:badServer", WITH(cause, fault)).text);
    }
    if (fault) {
        choose_server(model, DEFAULT_SERVER);
    } else {
        remember_server(model);
    }
}

client_model *model_create(const model_options *options) {
    client_model *model = system_allocate(sizeof *model);
    model->wake = options->wake;
    model->wake_context = options->wake_context;
    model->queue = system_require(cJSON_CreateArray());
    model->folder = system_copy_text(options->settings_folder ? options->settings_folder : "");
    model->line = (server_line){
        .network = network_create(options->wake, options->wake_context),
        .settings = &model->settings,
        .queue = model->queue,
        .requests.queue = model->queue,
        .status = MODEL_OFFLINE,
    };
    saved_open(&model->settings, model->folder, SETTINGS_FILE, model->queue);
    choose_first_server(model, options->server);
    (options->offline ? model_go_offline : model_reconnect)(model);
    return model;
}

void model_destroy(client_model *model) {
    if (model_can_pause(model)) {
        model_leave_run(model);
    }
    model->line.channel = 0; // The thread closes it, once what was asked has gone out.
    part_from_server(model);
    network_destroy(model->line.network);
    state_sweep(&model->state);
    saved_close(&model->settings);
    cJSON_Delete(model->given);
    cJSON_Delete(model->queue);
    free(model->folder);
    free(model);
}

// Returns whether the screens are to have it.
static bool take_in(client_model *model, cJSON *message) {
    if (message_is(message, FIELD(type), "error")) {
        compose_set(message, FIELD(message),
                    cJSON_CreateString(message_refusal(message, tr("net:refused")).text));
    }
    const cJSON *room = model_room(model);
    unsigned calls_for = state_take(&model->state, message, model_now_ms());
    pausing_follow(model, message, calls_for);
    rooms_follow(model, message, room);
    tournaments_follow(model, message);
    if (calls_for & STATE_GONE) {
        cJSON_AddItemToArray(model->queue, compose("gone", ""));
    }
    if (calls_for & STATE_RUN_LOST) {
        compose_toast(model->queue, tr("net:runLost"));
    }
    if (calls_for & STATE_TOURNAMENT_CLOSED) {
        compose_toast(model->queue, tr("net:tournamentClosedByModerator"));
    }
    if (calls_for & STATE_MOVES_REFUSED) {
        model->refused_move_id = message_int(message, FIELD(id));
    }
    // Resuming is how a client that has fallen behind gets the current state.
    if (model_refuses_moves(model, message) && message_is(message, FIELD(code), "stale") &&
        model_is_playing(model)) {
        if (model->offline) {
            model_ask(model, compose("hello", ""), true);
        } else {
            line_connect(&model->line);
        }
    }
    return !(calls_for & STATE_IGNORE) || message_has(message, FIELD(id));
}

// Returns whether more may follow. Timers come last: after a long frame, a line with unread messages isn't
// dead.
static bool refill_queue(client_model *model) {
    network_event event;
    if (network_take(model->line.network, &event)) {
        line_take(&model->line, &event);
        return true;
    }
    line_advance(&model->line, model_now_ms());
    if (model->offline) {
        offline_advance(model->offline);
    }
    return model->queue->child != NULL;
}

const cJSON *model_next_message(client_model *model) {
    for (int step = 0; step < STEPS_A_CALL_MAX; step++) {
        state_sweep(&model->state);
        cJSON_Delete(model->given);
        model->given = compose_take_first(model->queue);
        if (model->given && take_in(model, model->given)) {
            return model->given;
        }
        if (!model->given && !refill_queue(model)) {
            break;
        }
    }
    return NULL;
}

int model_wait_ms(const client_model *model) {
    if (model->queue->child || network_has_event(model->line.network)) {
        return 0;
    }
    int64_t due_ms = model->offline ? offline_due_ms(model->offline) : line_due_ms(&model->line);
    return due_ms < 0 ? -1 : (int)min_i64(INT32_MAX, max_i64(0, due_ms - model_now_ms()));
}

int model_request(client_model *model, const char *type, const char *fields, ...) {
    va_list arguments;
    va_start(arguments, fields);
    cJSON *request = compose_from(type, fields, arguments);
    va_end(arguments);
    return model_ask(model, request, false);
}

int model_get(client_model *model, const char *format, ...) {
    char path[LINK_PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    bool fits = compose_path(path, sizeof path, format, arguments);
    va_end(arguments);
    int id = line_next_id(&model->line);
    line_get(&model->line, id, fits ? path : NULL, NULL);
    model_announce(model);
    return id;
}

int model_move(client_model *model, const char *move, int64_t at_ms) {
    int ply = message_int(model_state(model), FIELD(ply)) + model->state.move_count;
    int id = model_request(model, "move", "move:s runId:s ply:i atMs:l", move,
                           message_text(model_started(model), FIELD(runId)), ply, max_i64(0, at_ms));
    state_note_move(&model->state, id, model_now_ms());
    return id;
}

int model_resign(client_model *model) {
    return model_request(model, "resign", "runId:s", message_text(model_started(model), FIELD(runId)));
}
