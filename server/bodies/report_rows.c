#include "server/bodies/report_rows.h"

void report_rows_of_ladder(csv *out, const store_job *job) {
    const store_report *report = &job->report;
    for (const ladder_entry *rung = report->rungs; rung < report->rungs + report->count; rung++) {
        csv_int(out, rung->rank);
        csv_text(out, rung->player.name);
        csv_int(out, rung->rating.rating);
        csv_int(out, rung->rating.deviation);
        csv_bool(out, rung->rating.provisional);
        csv_int(out, rung->races);
        csv_word(out, rung->player.id);
        csv_end_row(out);
    }
}

void report_rows_of_runs(csv *out, const store_job *job) {
    for (const profile_run *run = job->report.profile.runs; run; run = run->next) {
        csv_time(out, run->at_ms);
        csv_word(out, run->game);
        csv_word(out, run->mode);
        csv_optional_int(out, run->level != 0, run->level);
        csv_int(out, run->score);
        csv_word(out, run->reason);
        csv_bool(out, run->ranked);
        csv_bool(out, run->in_race);
        csv_word(out, run->run_id);
        csv_word(out, run->race_id);
        csv_end_row(out);
    }
}

void report_rows_of_race(csv *out, const store_job *job) {
    const profile_race *race = job->report.profile.races;
    for (const profile_place *place = race->places; place; place = place->next) {
        csv_int(out, place->place);
        csv_text(out, place->player.name);
        csv_int(out, place->score);
        csv_optional_int(out, race->rated, place->rating_before);
        csv_optional_int(out, race->rated, place->rating_after);
        csv_word(out, place->player.id);
        csv_word(out, place->run_id);
        csv_end_row(out);
    }
}
