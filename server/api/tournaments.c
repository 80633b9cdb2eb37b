#include "server/api/tournaments.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "server/api/download.h"
#include "server/api/routes.h"
#include "server/bodies/tournaments.h"
#include "server/lobby/session/codes.h"

enum {
    LIVE_BODY_SIZE = 2 * BODY_SIZE_USUAL, // A full page of the longest names.
    HEADING_SIZE = 256,
};

// As on a leaderboard, the page around a player who is not there is empty.
static void write_page(json_writer *out, const tournament_view *view, const store_tournament *asked) {
    int64_t offset = asked->offset;
    int64_t limit = asked->player_id[0] ? 0 : asked->limit;
    for (size_t i = 0; asked->player_id[0] && i < view->total; i++) {
        if (text_equal(view->table[i]->player.id, asked->player_id)) {
            limit = asked->limit;
            offset = max_i64(0, min_i64((int64_t)i - limit / 2, (int64_t)view->total - limit));
        }
    }
    tournament_write_fields(out, view, offset, limit);
}

static void write_stored(json_writer *out, const store_job *job) {
    const tournament_table *stored = &job->tournament.table;
    entrant_record **rows = system_allocate(stored->count * sizeof(entrant_record *));
    for (size_t i = 0; i < stored->count; i++) {
        rows[i] = &stored->entrants[i];
    }
    write_page(out, &(tournament_view){.record = &stored->record, .table = rows, .total = stored->count},
               &job->tournament);
    free(rows);
}

static void write_rows(csv *out, const store_job *job) {
    const tournament_table *stored = &job->tournament.table;
    for (size_t i = 0; i < stored->count; i++) {
        const entrant_record *entrant = &stored->entrants[i];
        csv_int(out, entrant->rank);
        csv_text(out, entrant->player.name);
        csv_int(out, entrant->points);
        csv_int(out, entrant->games);
        csv_int(out, entrant->wins);
        csv_word(out, entrant->player.id);
        csv_bool(out, entrant->player.bot);
        for (int32_t round = 0; round < stored->record.round; round++) {
            int32_t points = job->tournament.round_points[i][round];
            csv_optional_int(out, points >= 0, points);
        }
        csv_end_row(out);
    }
}

static void on_found(api_query *query) {
    payer_charge(query->payer, LIMIT_ROOM_GUESSES, -1);
    const tournament_record *record = &query->job.tournament.table.record;
    if (query->job.tournament.wants_rounds) {
        char heading[HEADING_SIZE] = "rank,name,points,games,wins,playerId,bot";
        for (int32_t round = 1; round <= record->round; round++) {
            size_t length = strlen(heading);
            (void)snprintf(heading + length, sizeof heading - length, ",round%d", round);
        }
        download_instead(query, heading, write_rows, "tournament-%s", record->code);
    }
    query_answer(query);
}

// The lobby knows who is present and how the round goes. The store alone has each round's points.
void route_tournament(api_call *call) {
    store_tournament asked = {.wants_rounds = download_is_wanted(call)};
    routes_read_paging(call, &asked.limit, &asked.offset, asked.player_id);
    payer *who = call->request->payer;
    if (call_is_malformed(call) || !call_is_within(call->exchange, who, LIMIT_ROOM_GUESSES)) {
        return;
    }
    char *code = asked.table.record.code;
    if (!code_read_spoken(call->parts[0], code, TOURNAMENT_CODE_SIZE)) {
        call_refuse(call->exchange, 404, ERROR_NO_TOURNAMENT);
        return;
    }
    tournament_view view;
    if (!asked.wants_rounds && lobby_view_tournament(call->api->lobby, code, &view)) {
        json_writer out = call_body_of(LIVE_BODY_SIZE);
        write_page(&out, &view, &asked);
        call_respond(call->exchange, 200, &out);
        return;
    }
    payer_charge(who, LIMIT_ROOM_GUESSES, 1);
    api_query *query = query_create(call, STORE_READ_TOURNAMENT, write_stored);
    query->job.tournament = asked;
    query->not_found = ERROR_NO_TOURNAMENT;
    query->found = on_found;
    query_submit(query);
}
