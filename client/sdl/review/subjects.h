// Whose games a review is of: a run, and the one that it was played against. Their names come from what the
// client still has of the game, or else from their playbacks.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/records/fetch.h"
#include "client/sdl/review/reading.h"

typedef struct review_subject {
    char run_id[MODEL_ID_SIZE]; // "" for a rival that there isn't.
    phrase_text name;           // "" until it is known.
    bool is_mine;
    records_fetch review;
    records_fetch playback;
} review_subject;

// They start zeroed.
void subjects_open(desktop_app *app, review_subject subjects[READING_SIDES], const char *run_id);
void subjects_close(review_subject subjects[READING_SIDES]);
// Asks again for whatever was refused or lost.
void subjects_retry(desktop_app *app, review_subject subjects[READING_SIDES]);
void subjects_take(desktop_app *app, review_subject subjects[READING_SIDES], const cJSON *message);
// Whether an answer is still to come.
bool subjects_are_pending(const review_subject subjects[READING_SIDES]);
