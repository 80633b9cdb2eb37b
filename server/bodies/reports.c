#include "server/bodies/reports.h"

#include "common/engine/fields.h"
#include "common/engine/rules.h"
#include "common/games/games.h"
#include "server/bodies/label.h"
#include "server/bodies/tournaments.h"

static void write_mode(json_writer *out, const char *game, const char *mode, int64_t level) {
    json_string_field(out, FIELD(game), game);
    json_string_field(out, FIELD(mode), mode);
    json_optional_int_field(out, FIELD(level), level != 0, level);
}

static void write_rating(json_writer *out, shown_rating rating, int64_t races) {
    json_int_field(out, FIELD(rating), rating.rating);
    json_int_field(out, FIELD(deviation), rating.deviation);
    json_bool_field(out, FIELD(provisional), rating.provisional);
    json_int_field(out, FIELD(races), races);
}

static bool is_of_earlier_rules(const profile_best *best) {
    const game_def *game = games_find(best->game);
    const game_mode *mode = game ? games_find_mode(game, best->mode) : NULL;
    return mode && best->rules_version < rules_version(&mode->rules);
}

static void write_bests(json_writer *out, const profile_best *best) {
    json_open_field(out, FIELD(bests), '[');
    for (; best; best = best->next) {
        json_open(out, '{');
        write_mode(out, best->game, best->mode, best->level);
        json_int_field(out, FIELD(rulesVersion), best->rules_version);
        json_bool_field(out, FIELD(earlierRules), is_of_earlier_rules(best));
        json_string_field(out, FIELD(board), best->bots ? "bots" : "people");
        json_int_field(out, FIELD(score), best->score);
        json_string_field(out, FIELD(runId), best->run_id);
        json_time_field(out, FIELD(at), best->at_ms);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_ratings(json_writer *out, const profile_rating *rating) {
    json_open_field(out, FIELD(ratings), '[');
    for (; rating; rating = rating->next) {
        json_open(out, '{');
        json_string_field(out, FIELD(game), rating->game);
        write_rating(out, rating->rating, rating->races);
        json_open_field(out, FIELD(history), '[');
        for (size_t i = 0; i < rating->history_count; i++) {
            json_open(out, '{');
            json_time_field(out, FIELD(at), rating->history[i].at_ms);
            json_int_field(out, FIELD(rating), rating->history[i].rating);
            json_close(out, '}');
        }
        json_close(out, ']');
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_runs(json_writer *out, const char *key, const profile_run *run) {
    json_open_field(out, key, '[');
    for (; run; run = run->next) {
        json_open(out, '{');
        json_string_field(out, FIELD(runId), run->run_id);
        write_mode(out, run->game, run->mode, run->level);
        json_bool_field(out, FIELD(ranked), run->ranked);
        json_bool_field(out, FIELD(race), run->in_race);
        json_string_field(out, FIELD(raceId), run->race_id);
        json_int_field(out, FIELD(score), run->score);
        json_string_field(out, FIELD(reason), run->reason);
        json_time_field(out, FIELD(at), run->at_ms);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_places(json_writer *out, const profile_place *place, bool rated) {
    json_open_field(out, FIELD(places), '[');
    for (; place; place = place->next) {
        json_open(out, '{');
        json_string_field(out, FIELD(playerId), place->player.id);
        json_string_field(out, FIELD(name), place->player.name);
        json_string_field(out, FIELD(house), player_house_name(place->player.house));
        json_int_field(out, FIELD(place), place->place);
        json_int_field(out, FIELD(score), place->score);
        json_string_field(out, FIELD(runId), place->run_id);
        json_optional_int_field(out, FIELD(ratingBefore), rated, place->rating_before);
        json_optional_int_field(out, FIELD(ratingAfter), rated, place->rating_after);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void reports_write_race(json_writer *out, const profile_race *race) {
    json_string_field(out, FIELD(raceId), race->race_id);
    json_string_field(out, FIELD(game), race->game);
    json_string_field(out, FIELD(mode), race->mode);
    json_bool_field(out, FIELD(rated), race->rated);
    json_time_field(out, FIELD(at), race->at_ms);
    write_places(out, race->places, race->rated);
}

static void write_races(json_writer *out, const char *key, const profile_race *race) {
    json_open_field(out, key, '[');
    for (; race; race = race->next) {
        json_open(out, '{');
        reports_write_race(out, race);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_accuracies(json_writer *out, const struct past_accuracy *past) {
    json_open_field(out, FIELD(accuracy), '[');
    for (; past; past = past->next) {
        json_open(out, '{');
        json_time_field(out, FIELD(at), past->at_ms);
        json_int_field(out, FIELD(accuracy), past->accuracy);
        json_string_field(out, FIELD(runId), past->run_id);
        json_string_field(out, FIELD(mode), past->mode);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void reports_write_profile(json_writer *out, const player_profile *profile) {
    player_write_label(out, FIELD(id), &profile->player);
    json_key(out, FIELD(since));
    if (profile->since_ms) {
        json_time(out, profile->since_ms);
    } else {
        json_null(out);
    }
    json_int_field(out, FIELD(played), profile->played);
    write_accuracies(out, profile->accuracies);
    write_bests(out, profile->bests);
    write_ratings(out, profile->ratings);
    write_runs(out, FIELD(runs), profile->runs);
    write_races(out, FIELD(races), profile->races);
    tournament_write_podiums(out, profile->podiums);
}

static void write_extent(json_writer *out, const store_report *report) {
    json_int_field(out, FIELD(total), report->total);
    json_int_field(out, FIELD(offset), report->offset);
}

void reports_write_runs(json_writer *out, const store_report *report) {
    write_extent(out, report);
    write_runs(out, FIELD(entries), report->profile.runs);
}

void reports_write_races(json_writer *out, const store_report *report) {
    write_extent(out, report);
    write_races(out, FIELD(entries), report->profile.races);
}

void reports_write_ladder(json_writer *out, const store_report *report) {
    json_string_field(out, FIELD(game), report->game->id);
    json_string_field(out, FIELD(board), report->bots ? "bots" : "people");
    json_string_field(out, FIELD(clubId), report->cut.club_id[0] ? report->cut.club_id : NULL);
    write_extent(out, report);
    json_open_field(out, FIELD(entries), '[');
    for (const ladder_entry *rung = report->rungs; rung < report->rungs + report->count; rung++) {
        json_open(out, '{');
        json_int_field(out, FIELD(rank), rung->rank);
        json_string_field(out, FIELD(playerId), rung->player.id);
        json_string_field(out, FIELD(name), rung->player.name);
        write_rating(out, rung->rating, rung->races);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void reports_write_events(json_writer *out, const store_report *report) {
    json_open_field(out, FIELD(events), '[');
    for (size_t i = 0; i < report->count; i++) {
        telemetry_write(out, &report->events[i]);
    }
    json_close(out, ']');
}
