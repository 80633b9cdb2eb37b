// GETs of the server's API, which need no WebSocket.

#include <stdio.h>

#include "client/sdl/net/compose.h"
#include "client/sdl/net/line.h"

enum {
    HTTP_OK = 200
};

void line_get(server_line *line, int id, const char *path) {
    pending_request pending = {
        .id = id, .stage = REQUEST_FETCHING, .deadline_ms = model_now_ms() + LINE_REPLY_MS};
    if (line->status == MODEL_OFFLINE) {
        requests_refuse(&line->requests, &pending, "lost",
                        "That needs a server, and you are playing offline.");
    } else if (!path) {
        requests_refuse(&line->requests, &pending, "not_found", "There is nothing at that address.");
    } else if (requests_add(&line->requests, pending) &&
               !network_open(line->network, id, &line->address, path)) {
        requests_lose(&line->requests, requests_find(&line->requests, id), LINE_LOST_WORDS);
    }
}

void line_take_response(server_line *line, int index, const network_event *event) {
    char words[2 * LINK_FAILURE_SIZE];
    if (!event->code || (event->code == HTTP_OK && !cJSON_IsObject(event->json))) {
        snprintf(words, sizeof words, "The server can’t be reached: %s.", event->cause);
        requests_lose(&line->requests, index, event->code ? "The server’s answer could not be read." : words);
        cJSON_Delete(event->json);
        return;
    }
    cJSON *response = compose("http", "id:i status:i", event->channel, event->code);
    if (event->code != HTTP_OK) {
        const char *given = message_text(event->json, "message");
        snprintf(words, sizeof words, "The server could not answer (HTTP %d).", event->code);
        cJSON_AddStringToObject(response, "code", message_text(event->json, "code"));
        cJSON_AddStringToObject(response, "message", given[0] ? given : words);
    }
    compose_set(response, "body", event->json);
    cJSON_AddItemToArray(line->queue, response);
    requests_remove(&line->requests, index);
}
