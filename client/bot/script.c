#include "client/bot/script.h"

#include <stdlib.h>

void script_free_step(script_step *step) {
    free(step->text);
    cJSON_Delete(step->json);
}

void script_free(script *parsed) {
    for (size_t i = 0; i < parsed->step_count; i++) {
        script_free_step(&parsed->steps[i]);
    }
    free(parsed->steps);
    *parsed = (script){0};
}

bool script_has(const script *parsed, step_kind kind) {
    for (size_t i = 0; i < parsed->step_count; i++) {
        if (parsed->steps[i].kind == kind) {
            return true;
        }
    }
    return false;
}
