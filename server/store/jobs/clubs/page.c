// What anyone who has a club's id may read of it.
#include "common/base/system.h"
#include "server/store/jobs/clubs/membership.h"
#include "server/store/jobs/clubs/seasons.h"
#include "server/store/jobs/tournaments.h"

static void list_members(const club_visit *visit) {
    store_club *job = visit->job;
    size_t capacity = 0;
    sql_rows *rows = sql_query(
        &visit->db->sql,
        "SELECT public_id, name, bot, house, page.role, joined_at_ms"
        " FROM (SELECT id, player, role, joined_at_ms FROM" SEEN_MEMBERS
        " ORDER BY role DESC, id LIMIT ?2 OFFSET ?3) AS page"
        " JOIN players ON players.id = player ORDER BY page.role DESC, page.id",
        SQL_VALUES(sql_int(visit->club), sql_int(visit->asked->limit), sql_int(visit->asked->offset)));
    while (sql_next(&visit->db->sql, rows)) {
        job->members = system_grow(job->members, job->count, &capacity, sizeof *job->members);
        job->members[job->count++] =
            (club_member){players_read(rows, 0), (club_role)sql_column_int(rows, 4), sql_column_int(rows, 5)};
    }
    job->offset = visit->asked->offset;
}

store_status clubs_read(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    if (!visit_enter(&visit, CLUB_OUTSIDER)) {
        return STORE_NOT_FOUND;
    }
    list_members(&visit);
    seasons_list(&visit);
    job->club.tournament_count = tournaments_of_club(db, visit.asked->club_id, &job->club.tournaments);
    return visit_answer(&visit);
}
