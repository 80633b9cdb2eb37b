#include "client/sdl/review/reading.h"

#include <stdlib.h>
#include <string.h>

#include "client/sdl/core/text.h"
#include "common/engine/base.h"
#include "generated/review_figures.h"

static const review_grade GRADES[READING_GRADES] = REVIEW_GRADES;

const review_grade *review_grade_at(int index) {
    return &GRADES[index];
}

const review_grade *review_grade_of(const cJSON *turn) {
    for (int i = 0; i < READING_GRADES; i++) {
        if (message_is(turn, FIELD(grade), GRADES[i].name)) {
            return &GRADES[i];
        }
    }
    return NULL;
}

const char *review_grade_word(const review_grade *grade) {
    return tr(tr_key("review:grade.", grade->name));
}

phrase_text review_loss(const cJSON *turn) {
    int64_t loss = message_whole(turn, FIELD(loss), 0);
    return loss > 0 ? TR("review:loss", WITH(count, loss)) : (phrase_text){0};
}

// Small enough that a game's sum can be multiplied by a percentage.
static int64_t amount(const cJSON *turn, const char *key) {
    return max_i64(0, message_int(turn, key));
}

void review_read(review_reading *reading, const cJSON *review, const char *name) {
    *reading = (review_reading){
        .name = phrase_of("%s", name),
        .accuracy = (int)min_i64(100, message_whole(review, FIELD(accuracy), READING_NO_ACCURACY)),
        .luck = message_int(review, FIELD(luck)),
        .score = message_whole(review, FIELD(score), 0),
    };
    const cJSON *turn = message_first(review, FIELD(turns));
    for (; turn && reading->moves < READING_TURNS_MAX; turn = turn->next) {
        review_point last = reading->points[reading->moves++];
        reading->deserved += amount(turn, FIELD(expected));
        reading->points[reading->moves] =
            (review_point){max_i64(last.at_ms, amount(turn, FIELD(atMs))),
                           last.scored + amount(turn, FIELD(points)), reading->deserved};
        const review_grade *grade = review_grade_of(turn);
        if (grade) {
            reading->grade_counts[grade - GRADES]++;
        }
    }
}

static bool can_judge(const review_reading *reading) {
    return reading && reading->moves >= REVIEW_MOVES_MIN && reading->accuracy != READING_NO_ACCURACY;
}

static const char *choice_word(const review_reading *reading) {
    if (!can_judge(reading)) {
        return reading->moves < REVIEW_MOVES_MIN ? "few" : "forced";
    }
    if (reading->accuracy >= REVIEW_ACCURACY_FROM_GOOD) {
        return reading->accuracy >= REVIEW_ACCURACY_FROM_SUPERB ? "superb" : "good";
    }
    return reading->accuracy >= REVIEW_ACCURACY_FROM_MIXED ? "mixed" : "poor";
}

// 1, -1, or 0 if it is too little to tell.
static int lean_of_luck(int64_t luck, int64_t deserved) {
    if (llabs(luck) * 100 <= REVIEW_CLOSE_LUCK_PERCENT * deserved) {
        return 0;
    }
    return luck > 0 ? 1 : -1;
}

static phrase_text verdict_alone(const review_reading *reading) {
    static const char *const LUCK[] = {"bad", "even", "good"};
    return phrase_of("%s %s", tr(tr_key("review:choice.", choice_word(reading))),
                     tr(tr_key("review:luck.", LUCK[1 + lean_of_luck(reading->luck, reading->deserved)])));
}

phrase_text review_verdict(const review_reading *first, const review_reading *rival, bool first_is_mine) {
    static const char *const WHO[] = {"them", "even", "me"};
    if (!can_judge(first) || !can_judge(rival)) {
        return verdict_alone(first);
    }
    int gap = first->accuracy - rival->accuracy;
    int choice = (gap >= REVIEW_CLOSE_ACCURACY) - (gap <= -REVIEW_CLOSE_ACCURACY);
    int luck = lean_of_luck(2 * (first->luck - rival->luck), first->deserved + rival->deserved);
    if (first_is_mine || (choice == 0 && luck == 0)) {
        phrase_text both = phrase_of("%s.%s", WHO[1 + choice], WHO[1 + luck]);
        return phrase_of("%s", tr(tr_key("review:versus.", both.text)));
    }
    bool first_leads = (choice ? choice : luck) > 0;
    const char *one = choice ? "choice" : "luck";
    const char *two = choice == luck ? "both" : "split";
    return TR(tr_key("review:between.", choice && luck ? two : one),
              WITH(name, phrase_name((first_leads ? first : rival)->name.text).text),
              WITH(other, phrase_name((first_leads ? rival : first)->name.text).text));
}

phrase_text review_omission(const cJSON *review, const review_reading *reading) {
    int64_t finale = reading->score - reading->points[reading->moves].scored;
    if (!message_flag(review, FIELD(whole))) {
        return TR("review:partial", WITH(count, reading->moves));
    }
    return finale > 0 ? TR("review:finale", WITH(count, finale)) : (phrase_text){0};
}

const cJSON *review_turn_of(const cJSON *review, const cJSON *position) {
    int64_t index = message_whole(position, FIELD(turn), READING_TURNS_MAX);
    bool is_known = index < min_i64(READING_TURNS_MAX, message_count(review, FIELD(turns)));
    return is_known ? cJSON_GetArrayItem(message_item(review, FIELD(turns)), (int)index) : NULL;
}

const cJSON *review_choice(const cJSON *position, const char *move) {
    const cJSON *exact = message_find(position, FIELD(choices), FIELD(move), move);
    int half = (int)(strlen(move) / 2);
    phrase_text reversed = phrase_of("%s%.*s", move + half, half, move);
    return exact ? exact : message_find(position, FIELD(choices), FIELD(move), reversed.text);
}

const cJSON *review_rival_place(const cJSON *standings, const char *run_id) {
    MESSAGE_EACH (place, standings, FIELD(places)) {
        if (!message_is(place, FIELD(runId), run_id)) {
            return place;
        }
    }
    return NULL;
}
