#include "client/sdl/race/ghost.h"

#include <string.h>

#include "client/sdl/play/flow.h"
#include "client/sdl/race/race.h"
#include "client/sdl/race/words.h"

enum {
    GHOST_INDEX = 1
};

static struct {
    cJSON *playback;
    bool wanted;        // Until its game starts.
    phrase_text run_id; // Of the player's run beside it.
    int request_id;     // For the playback of a game that was resumed.
    const cJSON *next_turn;
    race_boards boards;
    phrase_text verdict;
} ghost;

void race_ghost_forget(void) {
    race_boards_clear(&ghost.boards);
    cJSON_Delete(ghost.playback);
    memset(&ghost, 0, sizeof ghost);
}

void race_ghost_start(desktop_app *app, const cJSON *playback) {
    cJSON *copy = cJSON_Duplicate(playback, true);
    race_ghost_forget();
    ghost.playback = copy;
    ghost.wanted = true;
    play_start_replay(app, copy);
}

bool race_has_ghost(desktop_app *app) {
    return ghost.run_id.text[0] && message_is(model_started(app->model), FIELD(runId), ghost.run_id.text);
}

const cJSON *race_ghost_playback(desktop_app *app) {
    return race_has_ghost(app) ? ghost.playback : NULL;
}

bool race_restart_ghost(desktop_app *app) {
    if (!race_has_ghost(app)) {
        return false;
    }
    ghost.wanted = true;
    play_start_replay(app, ghost.playback);
    return true;
}

const char *race_ghost_verdict(desktop_app *app) {
    if (!race_has_ghost(app) || !model_over(app->model)) {
        return NULL;
    }
    ghost.verdict = race_ghost_outcome(message_long(model_over(app->model), FIELD(score)), ghost.playback);
    return ghost.verdict.text;
}

static void summon(const cJSON *started) {
    cJSON *race = cJSON_Parse("{\"racers\":[{\"playerId\":\"me\"},{\"ghost\":true}]}");
    cJSON *rival = cJSON_GetArrayItem(cJSON_GetObjectItem(race, FIELD(racers)), GHOST_INDEX);
    cJSON_AddStringToObject(race, FIELD(game), message_text(ghost.playback, FIELD(game)));
    cJSON_AddStringToObject(race, FIELD(mode), message_text(ghost.playback, FIELD(mode)));
    cJSON_AddNumberToObject(race, FIELD(rulesVersion), message_int(ghost.playback, FIELD(rulesVersion)));
    cJSON_AddItemReferenceToObject(race, FIELD(rules), cJSON_GetObjectItem(ghost.playback, FIELD(rules)));
    cJSON_AddStringToObject(rival, FIELD(name), message_text(ghost.playback, FIELD(name)));
    cJSON_AddItemReferenceToObject(rival, FIELD(state), cJSON_GetObjectItem(ghost.playback, FIELD(start)));
    race_boards_begin(&ghost.boards, race, "me");
    cJSON_Delete(race);
    ghost.wanted = false;
    ghost.run_id = phrase_of("%s", message_text(started, FIELD(runId)));
    ghost.next_turn = message_first(ghost.playback, FIELD(turns));
}

// The notes let a game that outlives the program get its ghost back.
static void on_started(desktop_app *app, const cJSON *started) {
    bool same_gems = message_is(started, FIELD(commitment), message_text(ghost.playback, FIELD(commitment)));
    if (ghost.wanted && same_gems && !message_has(started, FIELD(roomCode))) {
        summon(started);
        model_set_note(app->model, "ghost", message_text(ghost.playback, FIELD(runId)));
        model_set_note(app->model, "ghostRacedIn", ghost.run_id.text);
        return;
    }
    race_ghost_forget();
    if (message_is(started, FIELD(runId), model_note(app->model, "ghostRacedIn"))) {
        ghost.request_id = model_get(app->model, "runs/%s/playback", model_note(app->model, "ghost"));
    }
}

void race_ghost_observe(desktop_app *app, const char *type, const cJSON *message) {
    if (strcmp(type, "started") == 0 && !race_has_ghost(app)) {
        on_started(app, message);
    } else if (model_answers(message, ghost.request_id) && message_int(message, FIELD(status)) == 200) {
        ghost.playback = cJSON_Duplicate(message_item(message, "body"), true);
        summon(model_started(app->model));
    }
    if (race_has_ghost(app) && message_is(message, FIELD(runId), ghost.run_id.text)) {
        race_boards_report_own(&ghost.boards, message);
    }
}

// Several turns at once are not animated.
static void advance(int64_t clock_ms) {
    const cJSON *turn = NULL;
    while (ghost.next_turn && message_long(ghost.next_turn, FIELD(atMs)) <= clock_ms) {
        turn = ghost.next_turn;
        ghost.next_turn = turn->next;
    }
    if (turn) {
        race_boards_report(&ghost.boards, GHOST_INDEX, turn, message_long(turn, FIELD(atMs)));
    }
    race_racer *racer = &ghost.boards.field.racers[GHOST_INDEX];
    int64_t end_ms = message_long(ghost.playback, FIELD(endMs));
    if (clock_ms >= end_ms && !message_has(racer->state, FIELD(over))) {
        cJSON *ending = cJSON_CreateObject();
        cJSON_AddItemReferenceToObject(ending, FIELD(state), cJSON_GetObjectItem(ghost.playback, FIELD(end)));
        if (ending && ending->child) {
            race_boards_report(&ghost.boards, GHOST_INDEX, ending, end_ms);
        }
        cJSON_Delete(ending);
        // Its score stands, even if the run was resigned.
        race_racer_finish(racer, "finished");
    }
}

race_boards *race_ghost_boards(desktop_app *app, int64_t clock_ms) {
    advance(model_over(app->model) ? INT64_MAX : clock_ms);
    if (ghost.next_turn) {
        ui_wake_at(app->ui, ui_now_ms(app->ui) + message_long(ghost.next_turn, FIELD(atMs)) - clock_ms);
    }
    return &ghost.boards;
}
