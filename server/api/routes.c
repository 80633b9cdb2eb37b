#include "server/api/routes.h"

#include <inttypes.h>

#include "common/engine/calendar.h"
#include "common/engine/fields.h"
#include "common/engine/messages.h"
#include "common/games/games.h"
#include "server/api/download.h"
#include "server/bodies/leaderboards.h"
#include "server/bodies/report_rows.h"
#include "server/bodies/reports.h"

void route_games(api_call *call) {
    json_writer out = call_body();
    json_open_field(&out, FIELD(games), '[');
    for (size_t i = 0; i < game_count; i++) {
        json_open(&out, '{');
        message_game_fields(&out, games[i]);
        json_close(&out, '}');
    }
    json_close(&out, ']');
    call_respond(call->exchange, 200, &out);
}

static void write_leaderboard(json_writer *out, const store_job *job) {
    leaderboard_write_fields(out, &job->page);
}

void routes_read_paging(api_call *call, int64_t *limit, int64_t *offset, char around[ID_SIZE]) {
    *limit = call_int(call, "limit", 1, BOARD_PAGE_MAX, LEADERBOARD_DEFAULT_LIMIT);
    *offset = call_int(call, "offset", 0, JSON_INT_MAX, 0);
    const char *player_id = call_text(call, "around");
    call_copy_id(around, player_id ? player_id : "");
}

// A spreadsheet has every row, whatever page is asked for.
static store_cut read_cut(api_call *call, int64_t *limit, int64_t *offset, char around[ID_SIZE]) {
    routes_read_paging(call, limit, offset, around);
    store_cut cut = {.is_whole = download_is_wanted(call)};
    const char *club_id = call_text(call, "club");
    call_copy_id(cut.club_id, club_id ? club_id : "");
    if (cut.is_whole) {
        *limit = BOARD_PAGE_MAX;
        *offset = 0;
        around[0] = '\0';
    }
    return cut;
}

static void write_leaderboard_rows(csv *out, const store_job *job) {
    for (size_t i = 0; i < job->page.count; i++) {
        leaderboard_write_row(out, &job->page.entries[i]);
    }
}

static int64_t turn_leaderboard(store_job *job) {
    job->page.offset += BOARD_PAGE_MAX;
    return job->page.total - job->page.offset;
}

// Such as match3-campaign-3-week-2026-01-26.
static void download_leaderboard(api_query *query, const board_key *key) {
    char level[sizeof "-2147483648"] = "";
    char from[CALENDAR_TIME_SIZE] = "time";
    if (key->level) {
        (void)snprintf(level, sizeof level, "-%" PRId32, key->level);
    }
    if (key->period != PERIOD_ALL) {
        calendar_format(board_first_day(key) * CALENDAR_DAY_MS, from);
    }
    download_instead(query, LEADERBOARD_HEADING, write_leaderboard_rows, "%s-%s%s%s-%s-%.*s", key->game->id,
                     key->mode->id, level, key->bots ? "-bots" : "", board_period_name(key->period),
                     CALENDAR_DATE_LENGTH, from);
    download_in_pages(query, turn_leaderboard);
}

void route_leaderboard(api_call *call) {
    leaderboard_choice choice = {
        .game = games_find(call->parts[0]),
        .period = call_text(call, "period"),
        .board = call_text(call, "board"),
        .date = call_text(call, "date"),
        .level = call_int(call, "level", 1, INT32_MAX, 0),
        .rules_version = call_int(call, "rulesVersion", 1, INT32_MAX, 0),
    };
    choice.mode = choice.game ? games_find_mode(choice.game, call->parts[1]) : NULL;
    if (!choice.mode) {
        call_refuse(call->exchange, 404, ERROR_NO_SUCH_MODE);
        return;
    }
    store_page page = {0};
    page.cut = read_cut(call, &page.limit, &page.offset, page.around);
    leaderboard_select(call->api->lobby, &choice, &page.board, &call->fault);
    if (!call_is_malformed(call)) {
        api_query *query = query_create(call, STORE_READ_BOARD, write_leaderboard);
        query->not_found = ERROR_NO_CLUB;
        page.is_past = leaderboard_is_past(&page.board, lobby_date_ms(call->api->lobby));
        query->job.page = page;
        if (page.cut.is_whole) {
            download_leaderboard(query, &page.board);
        }
        query_submit(query);
    }
}

static void write_ladder(json_writer *out, const store_job *job) {
    reports_write_ladder(out, &job->report);
}

static int64_t turn_ladder(store_job *job) {
    store_report_release_kept(&job->report);
    job->report.offset += BOARD_PAGE_MAX;
    return job->report.total - job->report.offset;
}

void route_ladder(api_call *call) {
    store_report report = {
        .game = games_find(call->parts[0]),
        .at_ms = lobby_date_ms(call->api->lobby),
        .bots = leaderboard_is_for_bots(call_text(call, "board"), &call->fault),
    };
    report.cut = read_cut(call, &report.limit, &report.offset, report.player_id);
    if (!report.game) {
        call_refuse(call->exchange, 404, ERROR_NO_SUCH_GAME);
    } else if (!call_is_malformed(call)) {
        api_query *query = query_create(call, STORE_READ_LADDER, write_ladder);
        query->not_found = ERROR_NO_CLUB;
        query->job.report = report;
        if (report.cut.is_whole) {
            download_instead(query, LADDER_HEADING, report_rows_of_ladder, "%s-ratings%s", report.game->id,
                             report.bots ? "-bots" : "");
            download_in_pages(query, turn_ladder);
        }
        query_submit(query);
    }
}

static void write_profile(json_writer *out, const store_job *job) {
    reports_write_profile(out, &job->report.profile);
}

void route_profile(api_call *call) {
    api_query *query = query_create(call, STORE_READ_PROFILE, write_profile);
    query->not_found = ERROR_NO_SUCH_PLAYER;
    query->job.report.at_ms = lobby_date_ms(call->api->lobby);
    call_copy_id(query->job.report.player_id, call->parts[0]);
    query_submit(query);
}
