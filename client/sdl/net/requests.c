#include "client/sdl/net/requests.h"

#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"

enum {
    HTTP_OK = 200
};

void requests_refuse(const request_list *list, const pending_request *request, const char *code,
                     const char *words) {
    if (request->quiet) {
        return;
    }
    bool fetching = request->stage == REQUEST_FETCHING;
    cJSON *failure = compose(fetching ? "http" : "error", "id:i code:s message:s", request->id, code, words);
    compose_set(failure, FIELD(status), fetching ? cJSON_CreateNumber(0) : NULL);
    cJSON_AddItemToArray(list->queue, failure);
}

bool requests_add(request_list *list, pending_request request) {
    if (list->count == REQUESTS_MAX) {
        requests_refuse(list, &request, "rate_limited", tr("error:rate_limited"));
        cJSON_free(request.text);
        return false;
    }
    list->items[list->count++] = request;
    return true;
}

int requests_find(const request_list *list, int id) {
    int index = (int)list->count - 1;
    while (index >= 0 && list->items[index].id != id) {
        index--;
    }
    return index;
}

void requests_remove(request_list *list, int index) {
    cJSON_free(list->items[index].text);
    list->count--;
    memmove(list->items + index, list->items + index + 1, (list->count - index) * sizeof list->items[0]);
}

void requests_lose(request_list *list, int index, const char *words) {
    requests_refuse(list, &list->items[index], "lost", words);
    requests_remove(list, index);
}

void requests_take_response(request_list *list, int index, const network_event *event) {
    if (!event->code || (event->code == HTTP_OK && !cJSON_IsObject(event->json))) {
        requests_lose(list, index,
                      event->code ? tr("net:unreadable")
                                  : TR("net:unreachableBecause", WITH(cause, event->cause)).text);
        cJSON_Delete(event->json);
        return;
    }
    cJSON *response = compose("http", "id:i status:i", event->channel, event->code);
    if (event->code != HTTP_OK) {
        phrase_text words =
            message_refusal(event->json, TR("net:httpFailed", WITH(status, event->code)).text);
        cJSON_AddStringToObject(response, FIELD(code), message_text(event->json, FIELD(code)));
        cJSON_AddStringToObject(response, FIELD(message), words.text);
    }
    compose_set(response, "body", event->json);
    cJSON_AddItemToArray(list->queue, response);
    requests_remove(list, index);
}
