#include "client/sdl/records/fetch.h"

void fetch_reset(records_fetch *fetch, int id) {
    cJSON_Delete(fetch->body);
    cJSON_Delete(fetch->failure);
    *fetch = (records_fetch){.id = id};
}

void fetch_keep(records_fetch *fetch, const cJSON *body) {
    fetch_reset(fetch, fetch->id);
    fetch->body = cJSON_Duplicate(body, true);
}

bool fetch_take(records_fetch *fetch, const cJSON *message) {
    if (!model_answers(message, fetch->id)) {
        return false;
    }
    bool is_http = message_is(message, FIELD(type), "http");
    const cJSON *body = is_http ? message_item(message, "body") : message;
    bool refused =
        is_http ? message_int(message, FIELD(status)) != 200 : message_is(message, FIELD(type), "error");
    fetch_reset(fetch, 0);
    if (refused || !cJSON_IsObject(body)) {
        fetch->failure = cJSON_Duplicate(message, true);
    } else {
        fetch_keep(fetch, body);
    }
    return true;
}
