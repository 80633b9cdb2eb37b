#include "client/sdl/net/pausing.h"

#include <stdio.h>
#include <string.h>

#include "client/sdl/net/compose.h"
#include "client/sdl/net/parts.h"
#include "client/sdl/net/preferences.h"
#include "common/engine/snapshot.h"

enum {
    NOTES_KEY_SIZE = 2 * MODEL_ID_SIZE
};

#define UNSEEN_RUN_NOTE "unseenRun"
#define UNSENT_NOTE "unsentMarks" // Names the run whose latest notes the server may lack.

// One run's notes are kept for each game, as "RUN_ID NOTES". `run` is its `started`.
static const char *notes_key(const client_model *model, const cJSON *run, char key[NOTES_KEY_SIZE]) {
    (void)snprintf(key, NOTES_KEY_SIZE, "marks:%s%s", model->offline ? "offline:" : "",
                   message_text(run, FIELD(game)));
    return key;
}

static const char *notes_of(const client_model *model, const cJSON *run) {
    char key[NOTES_KEY_SIZE];
    const char *kept = model_note(model, notes_key(model, run, key));
    const char *run_id = message_text(run, FIELD(runId));
    size_t length = strlen(run_id);
    return strncmp(kept, run_id, length) == 0 && kept[length] == ' ' ? kept + length + 1 : "";
}

const char *model_run_notes(const client_model *model) {
    return notes_of(model, model_started(model));
}

static void keep_notes(client_model *model, const cJSON *run, const char *notes) {
    char key[NOTES_KEY_SIZE];
    char text[MODEL_ID_SIZE + NOTES_SIZE];
    (void)snprintf(text, sizeof text, "%s %s", message_text(run, FIELD(runId)), notes);
    model_set_note(model, notes_key(model, run, key), text);
}

static void send_notes(client_model *model, const cJSON *run) {
    const char *run_id = message_text(run, FIELD(runId));
    if (!model->offline) {
        model_set_note(model, UNSENT_NOTE, run_id);
        model_ask(model, compose("note", "runId:s notes:s", run_id, notes_of(model, run)), true);
    }
}

void model_set_run_notes(client_model *model, const char *notes) {
    const cJSON *run = model_started(model);
    if (run && strcmp(notes, notes_of(model, run)) != 0) {
        keep_notes(model, run, notes);
        if (model_can_pause(model) && !message_has(model_state(model), FIELD(over))) {
            send_notes(model, run);
        }
    }
}

// The run's notes count, unless this device's are newer.
static void take_notes(client_model *model, const cJSON *started) {
    if (message_is(started, FIELD(runId), model_note(model, UNSENT_NOTE))) {
        send_notes(model, started);
    } else if (message_has(started, FIELD(notes))) {
        keep_notes(model, started, message_text(started, FIELD(notes)));
    }
}

static int ask_to_pause(client_model *model, const cJSON *run, bool quiet) {
    const char *notes = notes_of(model, run);
    return model_ask(
        model, compose("pause", "runId:s notes:s", message_text(run, FIELD(runId)), *notes ? notes : NULL),
        quiet);
}

static void give_up(client_model *model, const char *run_id) {
    model_ask(model, compose("resign", "runId:s", run_id), true);
    state_unlist(&model->state, run_id);
}

static bool is_unfinished(const client_model *model) {
    return model_started(model) && !model_over(model);
}

bool model_can_pause(const client_model *model) {
    return model_is_playing(model) && message_flag(model_started(model), FIELD(pausable));
}

bool model_is_put_aside(const client_model *model) {
    return is_unfinished(model) && !model_is_playing(model);
}

// One that is put aside may have been played on since, on another device.
bool model_has_work(const client_model *model) {
    int moves = message_int(model_state(model), FIELD(ply)) + model->state.move_count;
    return is_unfinished(model) && (moves > 0 || *model_run_notes(model) || model_is_put_aside(model));
}

void model_pause(client_model *model) {
    if (model_can_pause(model)) {
        state_pause(&model->state, ask_to_pause(model, model_started(model), false));
    }
}

const cJSON *model_paused_run(const client_model *model, const char *game) {
    return message_find(model_welcome(model), FIELD(paused), FIELD(game), game);
}

void model_give_up_paused_run(client_model *model, const char *game) {
    const cJSON *paused = model_paused_run(model, game);
    if (paused) {
        give_up(model, message_text(paused, FIELD(runId)));
    }
}

void model_condemn_run(client_model *model) {
    model->state.condemned = true;
    state_unlist(&model->state, message_text(model_started(model), FIELD(runId)));
}

// A race ends in standings and a tutorial in nothing, so neither has a result to come back to.
static void note_unseen_run(client_model *model, const cJSON *message) {
    if (model->offline) {
        return;
    }
    if (message_is(message, FIELD(type), "welcome") && !model_over(model)) {
        text_copy(model->state.unseen_run_id, MODEL_ID_SIZE, model_note(model, UNSEEN_RUN_NOTE));
    } else if (message_is(message, FIELD(type), "started") && model_is_playing(model)) {
        const cJSON *run = model_started(model);
        bool has_card = !message_has(run, FIELD(roomCode)) && !message_has(run, FIELD(tournamentCode)) &&
                        !message_has(run, FIELD(tutorial));
        model_set_note(model, UNSEEN_RUN_NOTE, has_card ? message_text(run, FIELD(runId)) : NULL);
    }
}

bool model_is_result_unseen(const client_model *model) {
    return model_over(model) &&
           message_is(model_over(model), FIELD(runId), model_note(model, UNSEEN_RUN_NOTE));
}

void model_mark_result_seen(client_model *model) {
    if (!model->offline) {
        model_set_note(model, UNSEEN_RUN_NOTE, NULL);
    }
}

void model_leave_run(client_model *model) {
    const cJSON *run = model_started(model);
    if (model_has_work(model) && message_flag(run, FIELD(pausable)) && !model->state.condemned) {
        model_pause(model);
    } else if (is_unfinished(model)) {
        give_up(model, message_text(run, FIELD(runId)));
    }
    state_leave_run(&model->state);
    model_mark_result_seen(model);
}

void pausing_follow(client_model *model, const cJSON *message, unsigned calls_for) {
    note_unseen_run(model, message);
    if (calls_for & STATE_RESIGN_AGAIN) {
        give_up(model, message_text(message, FIELD(runId)));
    } else if (calls_for & STATE_PAUSE_AGAIN) {
        ask_to_pause(model, message, true);
    } else if (message_is(message, FIELD(type), "started") && !(calls_for & STATE_IGNORE)) {
        take_notes(model, message);
    } else if (message_is(message, FIELD(type), "noted") &&
               message_is(message, FIELD(notes), model_run_notes(model))) {
        model_set_note(model, UNSENT_NOTE, NULL);
    }
}
