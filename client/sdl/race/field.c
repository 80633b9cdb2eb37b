#include "client/sdl/race/field.h"

bool race_is_veiled(const cJSON *race) {
    return message_flag(race, FIELD(rated)) ||
           (message_has(race, FIELD(tournamentCode)) && !message_flag(race, FIELD(warmUp)));
}

static void keep_state(race_racer *racer, const cJSON *state) {
    cJSON *copy = cJSON_IsObject(state) ? cJSON_Duplicate(state, true) : NULL;
    cJSON_Delete(racer->state);
    racer->state = copy;
    racer->score = message_long(copy, FIELD(score));
}

static void enter(race_racer *racer, const cJSON *who, const cJSON *race, int64_t now_ms) {
    const cJSON *news = message_has(who, FIELD(state)) ? who : race;
    *racer = (race_racer){.who = cJSON_Duplicate(who, true), .heard_at_ms = now_ms};
    racer->clock_ms = message_long(news, FIELD(clockMs));
    // A delayed clock stands at 0 for an unknown while.
    racer->clock_runs = racer->clock_ms > 0 || message_long(race, FIELD(delayMs)) == 0;
    // Rivals start from the player's own first state, which a resumed run is past.
    if (!message_flag(news, FIELD(resumed))) {
        keep_state(racer, message_item(news, FIELD(state)));
    }
    if (news == race && race_is_veiled(race)) {
        cJSON_DeleteItemFromObjectCaseSensitive(racer->state, FIELD(board));
    }
}

void race_field_begin(race_field *field, const cJSON *race, int64_t now_ms) {
    race_field_clear(field);
    field->by_time = message_flag(race, FIELD(byTime));
    MESSAGE_EACH (who, race, FIELD(racers)) {
        if (field->count < RACERS_MAX) {
            enter(&field->racers[field->count++], who, race, now_ms);
        }
    }
}

void race_field_clear(race_field *field) {
    for (int index = 0; index < field->count; index++) {
        cJSON_Delete(field->racers[index].who);
        cJSON_Delete(field->racers[index].state);
    }
    *field = (race_field){0};
}

void race_field_note_absences(race_field *field, const cJSON *room) {
    for (race_racer *racer = field->racers; racer < field->racers + field->count; racer++) {
        const cJSON *seat =
            message_find(room, FIELD(players), FIELD(id), message_text(racer->who, FIELD(playerId)));
        racer->away =
            seat && !message_flag(seat, FIELD(connected)) && !message_has(racer->state, FIELD(over));
    }
}

int race_field_find(const race_field *field, const char *key, const char *text) {
    for (int index = 0; index < field->count; index++) {
        if (message_is(field->racers[index].who, key, text)) {
            return index;
        }
    }
    return -1;
}

static bool has_ended(const race_racer *racer, const char *reason) {
    return message_is(racer->state, FIELD(over), reason);
}

static bool leads(const race_racer *one, const race_racer *other, bool by_time) {
    if (has_ended(one, "resigned")) {
        return has_ended(other, "resigned") && one->clock_ms > other->clock_ms;
    }
    if (has_ended(other, "resigned")) {
        return true;
    }
    if (by_time && has_ended(other, "won")) {
        return has_ended(one, "won") && one->clock_ms < other->clock_ms;
    }
    return (by_time && has_ended(one, "won")) || one->score > other->score;
}

int race_field_place(const race_field *field, int index) {
    int place = 1;
    for (int other = 0; other < field->count; other++) {
        place += leads(&field->racers[other], &field->racers[index], field->by_time);
    }
    return place;
}

int race_field_row(const race_field *field, int index) {
    int place = race_field_place(field, index);
    int row = place - 1;
    for (int earlier = 0; earlier < index; earlier++) {
        row += race_field_place(field, earlier) == place;
    }
    return row;
}

bool race_racer_report(race_racer *racer, const cJSON *news, int64_t clock_ms, int64_t now_ms) {
    const cJSON *state = message_item(news, FIELD(state));
    if (!cJSON_IsObject(state)) {
        return false;
    }
    bool follows = message_has(news, FIELD(steps)) && message_has(state, FIELD(board)) &&
                   message_has(racer->state, FIELD(board)) &&
                   message_int(state, FIELD(ply)) == message_int(racer->state, FIELD(ply)) + 1;
    keep_state(racer, state);
    racer->clock_ms = clock_ms;
    racer->heard_at_ms = now_ms;
    racer->clock_runs = true;
    return follows;
}

void race_racer_finish(race_racer *racer, const char *reason) {
    if (racer->state) {
        cJSON_DeleteItemFromObjectCaseSensitive(racer->state, FIELD(over));
        cJSON_AddStringToObject(racer->state, FIELD(over), reason);
    }
}

int64_t race_racer_clock_ms(const race_racer *racer, int64_t now_ms) {
    bool runs = racer->clock_runs && !racer->clock_held && !message_has(racer->state, FIELD(over));
    return racer->clock_ms + (runs ? now_ms - racer->heard_at_ms : 0);
}

void race_field_hold(race_field *field, bool held, int64_t now_ms) {
    for (int index = 0; index < field->count; index++) {
        race_racer *racer = &field->racers[index];
        if (racer->clock_held != held) {
            racer->clock_ms = race_racer_clock_ms(racer, now_ms);
            racer->heard_at_ms = now_ms;
            racer->clock_held = held;
        }
    }
}
