#include "client/sdl/race/outcome.h"

#include <string.h>

#include "client/sdl/core/phrase.h"
#include "client/sdl/net/compose.h"

#define NOTE "standings"
// Standings can come again. They are known by their first run.
#define IDENTITY "places.0.runId"

static struct {
    cJSON *standings;
    int level;
    bool paired;
    phrase_text dismissed_run_id;
    phrase_text sounded_run_id;
} outcome;

static void hold(cJSON *standings) {
    cJSON_Delete(outcome.standings);
    outcome.standings = standings;
}

static void keep(desktop_app *app, cJSON *standings) {
    char *text = standings ? cJSON_PrintUnformatted(standings) : NULL;
    hold(standings);
    model_set_note(app->model, NOTE, text);
    cJSON_free(text);
}

const cJSON *race_standings(desktop_app *app) {
    const cJSON *room = model_room(app->model);
    int rounds_since = message_int(room, "round") - message_int(outcome.standings, "round");
    bool current = message_is(room, "code", message_text(outcome.standings, "roomCode")) &&
                   rounds_since <= (message_is(room, "phase", "lobby") ? 1 : 0);
    return !room || current ? outcome.standings : NULL;
}

void race_dismiss_standings(desktop_app *app) {
    if (outcome.standings) {
        outcome.dismissed_run_id = phrase_of("%s", message_text(outcome.standings, IDENTITY));
        keep(app, NULL);
    }
}

bool race_announce_standings(desktop_app *app) {
    const cJSON *mine = message_find(race_standings(app), "places", "playerId", model_player_id(app->model));
    if (mine && strcmp(message_text(mine, "runId"), outcome.sounded_run_id.text) != 0) {
        outcome.sounded_run_id = phrase_of("%s", message_text(mine, "runId"));
        sound_play(app->sound, message_int(mine, "place") == 1 ? "win" : "gameOver", 0);
        return true;
    }
    return false;
}

static void take_standings(desktop_app *app, const cJSON *message) {
    if (!message || message_is(message, IDENTITY, outcome.dismissed_run_id.text)) {
        return;
    }
    // On resuming they come before the room does.
    const cJSON *room = model_room(app->model);
    const char *code =
        room ? message_text(room, "code") : message_text(model_welcome(app->model), "roomCode");
    cJSON *standings = cJSON_Duplicate(message, true);
    compose_set(standings, "roomCode", cJSON_CreateString(code));
    compose_set(standings, "level", cJSON_CreateNumber(outcome.level));
    compose_set(standings, "paired", cJSON_CreateBool(outcome.paired));
    keep(app, standings);
}

static void recall(desktop_app *app, const cJSON *welcome) {
    hold(cJSON_Parse(model_note(app->model, NOTE)));
    if (!message_is(outcome.standings, "roomCode", message_text(welcome, "roomCode"))) {
        keep(app, NULL);
    } else {
        outcome.level = message_int(outcome.standings, "level");
        outcome.paired = message_flag(outcome.standings, "paired");
    }
}

void race_outcome_observe(desktop_app *app, const char *type, const cJSON *message) {
    if (strcmp(type, "standings") == 0) {
        take_standings(app, model_standings(app->model));
    } else if (strcmp(type, "welcome") == 0) {
        recall(app, message);
    } else if (strcmp(type, "countdown") == 0 || message_is(message, "reason", "removed")) {
        race_dismiss_standings(app);
    } else if (strcmp(type, "room") == 0 && message_is(message, "phase", "playing")) {
        outcome.level = message_int(message, "level");
        outcome.paired = message_flag(message, "paired");
    }
}

void race_outcome_free(void) {
    hold(NULL);
}
