#include "client/sdl/net/parts.h"

#include "client/sdl/net/compose.h"

void model_announce(const client_model *model) {
    if (model->wake && model->queue->child) {
        model->wake(model->wake_context);
    }
}

int model_ask(client_model *model, cJSON *request, bool quiet) {
    int id = line_next_id(&model->line);
    compose_set(request, FIELD(id), model->offline && quiet ? NULL : cJSON_CreateNumber(id));
    if (model->offline) {
        offline_ask(model->offline, request);
        cJSON_Delete(request);
    } else {
        line_ask(&model->line, request, quiet);
    }
    model_announce(model);
    return id;
}
