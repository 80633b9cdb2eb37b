#include "server/lobby/rooms/series.h"

#include "common/protocol/message.h"

series_entrant *series_find(room_series *series, const char *player_id) {
    for (size_t i = 0; i < series->count; i++) {
        if (text_equal(series->entrants[i].id, player_id)) {
            return &series->entrants[i];
        }
    }
    return NULL;
}

series_entrant *series_enter(room_series *series, const char *player_id) {
    series_entrant *entrant = series_find(series, player_id);
    if (!entrant && series->count < SEATS_MAX) {
        entrant = &series->entrants[series->count++];
        *entrant = (series_entrant){0};
        text_copy(entrant->id, sizeof entrant->id, player_id);
    }
    return entrant;
}

void series_settle(room_series *series, int32_t best_of) {
    if (!series_is_under_way(series)) {
        return;
    }
    const series_entrant *leader = NULL;
    int32_t runner_up_wins = -1;
    for (const series_entrant *each = series->entrants; each < series->entrants + series->count; each++) {
        if (each->gone) {
            continue;
        }
        if (leader) {
            runner_up_wins = (int32_t)max_i64(runner_up_wins, min_i64(leader->wins, each->wins));
        }
        leader = leader && leader->wins >= each->wins ? leader : each;
    }
    int64_t games_left = max_i64(0, best_of - series->played);
    bool won = leader && (runner_up_wins < 0 || leader->wins > runner_up_wins + games_left);
    series->over = won || !leader || series->played >= best_of + SERIES_DECIDERS_MAX;
    text_copy(series->winner_id, sizeof series->winner_id, won ? leader->id : "");
}

void series_count_game(room_series *series, int32_t best_of, const char *winner_id) {
    series_entrant *winner = winner_id ? series_find(series, winner_id) : NULL;
    if (winner) {
        winner->wins++;
    }
    series->played++;
    series_settle(series, best_of);
}

void series_drop_gone(room_series *series) {
    size_t kept = 0;
    for (size_t i = 0; i < series->count; i++) {
        if (!series->entrants[i].gone) {
            series->entrants[kept++] = series->entrants[i];
        }
    }
    series->count = kept;
    if (series->over || kept < 2) {
        *series = (room_series){0};
    }
}

static void write_outcome(json_writer *out, const room_series *series) {
    json_int_field(out, FIELD(played), series->played);
    json_bool_field(out, FIELD(over), series->over);
    json_string_field(out, FIELD(winnerId), series->winner_id[0] ? series->winner_id : NULL);
    json_open_field(out, FIELD(wins), '{');
    for (size_t i = 0; i < series->count; i++) {
        json_int_field(out, series->entrants[i].id, series->entrants[i].wins);
    }
    json_close(out, '}');
}

void series_write(json_writer *out, const room_series *series, int32_t best_of, int64_t now_ms) {
    json_key(out, FIELD(series));
    if (best_of == 1) {
        json_null(out);
        return;
    }
    json_open(out, '{');
    json_int_field(out, FIELD(bestOf), best_of);
    write_outcome(out, series);
    json_optional_int_field(out, FIELD(nextInMs), series->next_at_ms != 0,
                            max_i64(0, series->next_at_ms - now_ms));
    json_close(out, '}');
}

void series_write_saved(json_writer *out, const room_series *series) {
    json_open_field(out, "series", '{');
    write_outcome(out, series);
    json_close(out, '}');
}

void series_read_saved(room_series *series, const cJSON *snapshot) {
    const cJSON *saved = message_item(snapshot, "series");
    *series = (room_series){.played = message_int(saved, "played"), .over = message_flag(saved, "over")};
    text_copy(series->winner_id, sizeof series->winner_id, message_text(saved, "winnerId"));
    const cJSON *wins = message_item(saved, "wins");
    for (const cJSON *each = cJSON_IsObject(wins) ? wins->child : NULL; each; each = each->next) {
        series_entrant *entrant = series_enter(series, each->string);
        if (entrant) {
            entrant->wins = message_int(each, "");
        }
    }
}
