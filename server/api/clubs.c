#include "server/api/clubs.h"

#include "server/api/download.h"
#include "server/api/routes.h"
#include "server/bodies/clubs.h"

// A spreadsheet has every row.
static club_request read_request(api_call *call, bool is_download) {
    club_request asked = {.at_ms = lobby_date_ms(call->api->lobby)};
    call_copy_id(asked.club_id, call->parts[0]);
    call_copy_id(asked.season_id, call->parts[1]);
    routes_read_paging(call, &asked.limit, &asked.offset, asked.member_id);
    if (is_download) {
        asked.limit = CLUB_MEMBERS_MAX;
        asked.offset = 0;
        asked.member_id[0] = '\0';
    }
    return asked;
}

void route_club(api_call *call) {
    bool is_download = download_is_wanted(call);
    club_request asked = read_request(call, is_download);
    if (call_is_malformed(call)) {
        return;
    }
    api_query *query = query_create(call, STORE_READ_CLUB, club_write_page);
    query->not_found = ERROR_NO_CLUB;
    query->job.club.asked = asked;
    if (is_download) {
        download_instead(query, CLUB_COLUMNS, club_write_rows, "club-%s", asked.club_id);
    }
    query_submit(query);
}

// Either the club or the season may be missing.
static void answer_season(api_query *query) {
    error_code missing = query->job.club.refusal.reason;
    if (missing) {
        query_refuse(query, 404, missing);
    } else {
        query_answer(query);
    }
}

void route_season(api_call *call) {
    bool is_download = download_is_wanted(call);
    club_request asked = read_request(call, is_download);
    if (call_is_malformed(call)) {
        return;
    }
    api_query *query = query_create(call, STORE_READ_SEASON, season_write_page);
    query->found = answer_season;
    query->job.club.asked = asked;
    if (is_download) {
        download_instead(query, SEASON_TABLE_COLUMNS, season_write_rows, "season-%s", asked.season_id);
    }
    query_submit(query);
}
