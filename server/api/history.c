// All of a player's runs and races, in pages, and a race's result.
#include "server/api/download.h"
#include "server/api/routes.h"
#include "server/bodies/leaderboards.h"
#include "server/bodies/report_rows.h"
#include "server/bodies/reports.h"

// Null if the call has been refused.
static api_query *ask_for_page(api_call *call, store_kind kind, query_writer *write) {
    int64_t limit = call_int(call, "limit", 1, BOARD_PAGE_MAX, LEADERBOARD_DEFAULT_LIMIT);
    int64_t offset = call_int(call, "offset", 0, JSON_INT_MAX, 0);
    if (call_is_malformed(call)) {
        return NULL;
    }
    api_query *query = query_create(call, kind, write);
    query->not_found = ERROR_NO_SUCH_PLAYER;
    query->job.report.limit = limit;
    query->job.report.offset = offset;
    call_copy_id(query->job.report.player_id, call->parts[0]);
    return query;
}

static void write_runs(json_writer *out, const store_job *job) {
    reports_write_runs(out, &job->report);
}

// Runs come and expire meanwhile, so only a short page shows that the list has ended.
static int64_t turn_runs(store_job *job) {
    store_report *report = &job->report;
    store_report_release_kept(report);
    report->before_row = report->last_row;
    report->offset += report->limit;
    return (int64_t)report->count < report->limit ? 0 : max_i64(1, report->total - report->offset);
}

void route_runs(api_call *call) {
    bool is_whole = download_is_wanted(call);
    api_query *query = ask_for_page(call, STORE_READ_RUNS, write_runs);
    if (!query) {
        return;
    }
    if (is_whole) {
        query->job.report.limit = BOARD_PAGE_MAX;
        query->job.report.offset = 0;
        download_instead(query, RUNS_HEADING, report_rows_of_runs, "runs-%s", query->job.report.player_id);
        download_in_pages(query, turn_runs);
    }
    query_submit(query);
}

static void write_races(json_writer *out, const store_job *job) {
    reports_write_races(out, &job->report);
}

void route_races(api_call *call) {
    api_query *query = ask_for_page(call, STORE_READ_RACES, write_races);
    if (query) {
        query_submit(query);
    }
}

static void write_race(json_writer *out, const store_job *job) {
    reports_write_race(out, job->report.profile.races);
}

void route_race(api_call *call) {
    bool is_sheet = download_is_wanted(call);
    if (call_is_malformed(call)) {
        return;
    }
    api_query *query = query_create(call, STORE_READ_RACE, write_race);
    query->not_found = ERROR_NO_SUCH_RACE;
    call_copy_id(query->job.report.race_id, call->parts[0]);
    if (is_sheet) {
        download_instead(query, RACE_HEADING, report_rows_of_race, "race-%s", query->job.report.race_id);
    }
    query_submit(query);
}
