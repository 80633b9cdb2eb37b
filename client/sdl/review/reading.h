// What a review comes to, in figures and words. It draws nothing, and trusts nothing in the review.
#pragma once

#include "client/sdl/net/message.h"
#include "client/sdl/ui/ui.h"

enum {
    READING_TURNS_MAX = 200,
    READING_GRADES = 4,
    READING_SIDES = 2,
    READING_NO_ACCURACY = -1,
};

typedef struct review_grade {
    const char *name;
    const char *icon;
    ui_color tint;
} review_grade;

// The totals after a move.
typedef struct review_point {
    int64_t at_ms, scored, deserved;
} review_point;

typedef struct review_reading {
    phrase_text name;
    int accuracy;
    int64_t luck, score;
    int64_t deserved;
    int moves;
    int grade_counts[READING_GRADES];
    review_point points[READING_TURNS_MAX + 1]; // From before the first move. None of them goes back.
} review_reading;

// From the best to the worst.
const review_grade *review_grade_at(int index);
// Of a turn or a choice. Null if it has none that is known.
const review_grade *review_grade_of(const cJSON *turn);
const char *review_grade_word(const review_grade *grade);
// "Cost about 120 points"; "" if it lost nothing.
phrase_text review_loss(const cJSON *turn);

void review_read(review_reading *reading, const cJSON *review, const char *name);
// `rival` is optional.
phrase_text review_verdict(const review_reading *first, const review_reading *rival, bool first_is_mine);
// What the figures leave out; "" for nothing.
phrase_text review_omission(const cJSON *review, const review_reading *reading);

// The turn that a costliest `position` is of, or null.
const cJSON *review_turn_of(const cJSON *review, const cJSON *position);
// The position's choice for that swap, made either way round. Null if it matches nothing.
const cJSON *review_choice(const cJSON *position, const char *move);
// Of a race's standings, the place that the run is set beside: the winner's, or for the winner the next.
const cJSON *review_rival_place(const cJSON *standings, const char *run_id);
