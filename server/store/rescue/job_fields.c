#include "server/store/rescue/job_fields.h"

#include "common/base/system.h"
#include "common/engine/house.h"
#include "common/protocol/setup_reader.h"

void job_write_player(json_writer *out, const char *id, bool bot, int house) {
    json_open_field(out, "player", '{');
    json_string_field(out, "id", id);
    json_bool_field(out, "bot", bot);
    json_int_field(out, "house", house);
    json_close(out, '}');
}

void job_write_race(json_writer *out, const store_race *race) {
    json_open_field(out, "race", '{');
    json_string_field(out, "id", race->id);
    json_string_field(out, "game", race->game->id);
    json_string_field(out, "mode", race->mode->id);
    json_bool_field(out, "rated", race->rated);
    json_int_field(out, "day", race->day);
    json_int_field(out, "endedAtMs", race->ended_at_ms);
    json_open_field(out, "places", '[');
    for (const race_place *place = race->places; place < race->places + race->count; place++) {
        json_open(out, '{');
        job_write_player(out, place->player.id, place->player.bot, place->player.house);
        json_string_field(out, "runId", place->run_id);
        json_int_field(out, "place", place->place);
        json_int_field(out, "score", place->score);
        json_int_field(out, "rating", place->at_start.rating);
        json_int_field(out, "deviation", place->at_start.deviation);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

int64_t job_read_number(const cJSON *fields, const char *key, json_fault *fault) {
    return json_read_int(fields, key, -JSON_INT_MAX, JSON_INT_MAX, 0, fault);
}

void job_read_id(const cJSON *fields, const char *key, char id[ID_SIZE], json_fault *fault) {
    const char *text = json_require_string(fields, key, fault);
    text_copy(id, ID_SIZE, text ? text : "");
}

player_record job_read_player(const cJSON *fields, json_fault *fault) {
    const cJSON *player = json_field(fields, "player");
    player_record record = {
        .bot = json_read_bool(player, "bot", fault),
        .house = (uint8_t)json_read_int(player, "house", 0, BOT_STRENGTH_COUNT, 0, fault),
    };
    job_read_id(player, "id", record.id, fault);
    return record;
}

void job_read_race(const cJSON *fields, store_race *race, json_fault *fault) {
    job_read_id(fields, "id", race->id, fault);
    setup_read_mode(fields, &race->game, &race->mode, fault);
    race->day = job_read_number(fields, "day", fault);
    race->ended_at_ms = job_read_number(fields, "endedAtMs", fault);
    race->places = system_allocate(SEATS_MAX * sizeof *race->places);
    const cJSON *each = cJSON_GetArrayItem(json_field(fields, "places"), 0);
    for (; each && race->count < SEATS_MAX; each = each->next) {
        race_place *place = &race->places[race->count++];
        place->player = job_read_player(each, fault);
        job_read_id(each, "runId", place->run_id, fault);
        place->place = (int32_t)job_read_number(each, "place", fault);
        place->score = job_read_number(each, "score", fault);
        place->at_start.rating = job_read_number(each, "rating", fault);
        place->at_start.deviation = job_read_number(each, "deviation", fault);
    }
    race->rated = json_read_bool(fields, "rated", fault) && race->count == 2;
}
