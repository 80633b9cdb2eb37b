#include "client/sdl/review/subjects.h"

#include "client/sdl/play/words.h"
#include "client/sdl/race/ghost.h"
#include "client/sdl/review/parts.h"

// From a racer, a place or a playback.
static void identify(const desktop_app *app, review_subject *subject, const cJSON *record) {
    subject->name = phrase_of("%s", message_text(record, FIELD(name)));
    subject->is_mine = message_is(record, FIELD(playerId), model_player_id(app->model));
}

static void ask(desktop_app *app, review_subject *subject, const char *run_id, const cJSON *record) {
    if (subject->run_id[0] || !run_id[0]) {
        return;
    }
    text_copy(subject->run_id, sizeof subject->run_id, run_id);
    fetch_reset(&subject->review, review_request(app, run_id));
    if (record) {
        identify(app, subject, record);
    } else {
        fetch_reset(&subject->playback, review_request_playback(app, run_id));
    }
}

static void ask_for_rival(desktop_app *app, review_subject *subjects, const cJSON *record) {
    // The model's trees don't outlast a request.
    cJSON *copy = cJSON_Duplicate(record, true);
    ask(app, &subjects[1], message_text(copy, FIELD(runId)), copy);
    cJSON_Delete(copy);
}

static const cJSON *place_of(const desktop_app *app, const char *run_id) {
    return message_find(model_standings(app->model), FIELD(places), FIELD(runId), run_id);
}

static void find_rival_in_race(desktop_app *app, review_subject *subjects) {
    if (place_of(app, subjects->run_id)) {
        ask_for_rival(app, subjects, review_rival_place(model_standings(app->model), subjects->run_id));
    }
}

void subjects_open(desktop_app *app, review_subject subjects[READING_SIDES], const char *run_id) {
    bool just_played = message_is(model_over(app->model), FIELD(runId), run_id);
    cJSON *place = cJSON_Duplicate(place_of(app, run_id), true);
    ask(app, subjects, run_id, just_played ? &(cJSON){0} : place);
    cJSON_Delete(place);
    subjects->is_mine |= just_played;
    find_rival_in_race(app, subjects);
    if (just_played && !message_has(model_started(app->model), FIELD(roomCode))) {
        const cJSON *ghost = race_ghost_playback(app);
        ask_for_rival(app, subjects, ghost ? ghost : play_house_rival(model_started(app->model)));
        subjects[1].is_mine = false;
    }
}

void subjects_close(review_subject subjects[READING_SIDES]) {
    for (int side = 0; side < READING_SIDES; side++) {
        fetch_reset(&subjects[side].review, 0);
        fetch_reset(&subjects[side].playback, 0);
    }
}

void subjects_retry(desktop_app *app, review_subject subjects[READING_SIDES]) {
    for (review_subject *subject = subjects; subject < subjects + READING_SIDES; subject++) {
        if (subject->review.failure) {
            fetch_reset(&subject->review, review_request(app, subject->run_id));
        }
        if (subject->playback.failure) {
            fetch_reset(&subject->playback, review_request_playback(app, subject->run_id));
        }
    }
}

void subjects_take(desktop_app *app, review_subject subjects[READING_SIDES], const cJSON *message) {
    for (review_subject *subject = subjects; subject < subjects + READING_SIDES; subject++) {
        fetch_take(&subject->review, message);
        if (fetch_take(&subject->playback, message) && subject->playback.body) {
            identify(app, subject, subject->playback.body);
            ask(app, &subjects[1], message_text(subject->playback.body, FIELD(rivalRunId)), NULL);
        }
        // While a run is secret, only its own player is given its review.
        subject->is_mine |=
            subject->review.body && message_is(subject->playback.failure, FIELD(code), "secret");
    }
    if (message_is(message, FIELD(type), "standings")) {
        find_rival_in_race(app, subjects);
    } else if (message_is(message, FIELD(type), "welcome")) {
        subjects_retry(app, subjects);
    }
}

bool subjects_are_pending(const review_subject subjects[READING_SIDES]) {
    return subjects[0].review.id || subjects[0].playback.id || subjects[1].review.id ||
           subjects[1].playback.id;
}
