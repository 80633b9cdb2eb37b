#include "server/bodies/clubs.h"

#include <stdio.h>

#include "common/engine/calendar.h"
#include "common/engine/fields.h"
#include "server/bodies/tournaments.h"

const char *club_role_name(club_role role) {
    static const char *const names[] = {[CLUB_MEMBER] = "member", [CLUB_ADMIN] = "admin"};
    return names[role];
}

void club_write_summary(json_writer *out, const club_record *club) {
    json_string_field(out, FIELD(clubId), club->id);
    json_string_field(out, FIELD(name), club->name);
    json_string_field(out, FIELD(role), club_role_name(club->role));
    json_int_field(out, FIELD(total), club->total);
}

static void write_season_name(json_writer *out, const club_season *season) {
    char from[CALENDAR_TIME_SIZE];
    char to[CALENDAR_TIME_SIZE];
    calendar_format(season->first_day * CALENDAR_DAY_MS, from);
    calendar_format(season->last_day * CALENDAR_DAY_MS, to);
    char dates[NAME_SIZE];
    (void)snprintf(dates, sizeof dates, "%.*s – %.*s", CALENDAR_DATE_LENGTH, from, CALENDAR_DATE_LENGTH, to);
    json_string_field(out, FIELD(name), season->name[0] ? season->name : dates);
}

static void write_season(json_writer *out, const club_season *season, int64_t today) {
    json_string_field(out, FIELD(seasonId), season->id);
    write_season_name(out, season);
    json_string_field(out, FIELD(game), season->game);
    json_date_field(out, FIELD(from), season->first_day);
    json_date_field(out, FIELD(to), season->last_day);
    json_int_field(out, FIELD(drop), season_drop(season));
    const char *phase = today > season->last_day ? "finished" : "playing";
    json_string_field(out, FIELD(phase), today < season->first_day ? "waiting" : phase);
}

static void write_member(json_writer *out, const club_member *member) {
    json_open(out, '{');
    json_string_field(out, FIELD(playerId), member->player.id);
    json_string_field(out, FIELD(name), member->player.name);
    json_string_field(out, FIELD(role), club_role_name(member->role));
    json_time_field(out, FIELD(since), member->since_ms);
    json_close(out, '}');
}

void club_write_page(json_writer *out, const store_job *job) {
    const store_club *read = &job->club;
    json_string_field(out, FIELD(id), read->club.id);
    json_string_field(out, FIELD(name), read->club.name);
    json_time_field(out, FIELD(since), read->club.since_ms);
    json_int_field(out, FIELD(total), read->club.total);
    json_int_field(out, FIELD(offset), read->offset);
    json_open_field(out, FIELD(members), '[');
    for (size_t i = 0; i < read->count; i++) {
        write_member(out, &read->members[i]);
    }
    json_close(out, ']');
    json_open_field(out, FIELD(seasons), '[');
    for (size_t i = 0; i < read->season_count; i++) {
        json_open(out, '{');
        write_season(out, &read->seasons[i], calendar_day(read->asked.at_ms));
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open_field(out, FIELD(tournaments), '[');
    for (size_t i = 0; i < read->tournament_count; i++) {
        json_open(out, '{');
        tournament_write_summary_fields(out, &read->tournaments[i].record, read->tournaments[i].total);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void club_write_rows(csv *out, const store_job *job) {
    for (size_t i = 0; i < job->club.count; i++) {
        const club_member *member = &job->club.members[i];
        csv_text(out, member->player.name);
        csv_word(out, club_role_name(member->role));
        csv_time(out, member->since_ms);
        csv_word(out, member->player.id);
        csv_end_row(out);
    }
}

static void write_entry(json_writer *out, const season_entry *entry) {
    json_open(out, '{');
    json_int_field(out, FIELD(rank), entry->rank);
    json_string_field(out, FIELD(playerId), entry->player.id);
    json_string_field(out, FIELD(name), entry->player.name);
    json_int_field(out, FIELD(points), season_points(entry));
    json_int_field(out, FIELD(dailyPoints), entry->figures.daily_points);
    json_int_field(out, FIELD(tournamentPoints), entry->figures.tournament_points);
    json_int_field(out, FIELD(days), entry->figures.days);
    json_int_field(out, FIELD(dropped), entry->figures.dropped);
    json_close(out, '}');
}

void season_write_page(json_writer *out, const store_job *job) {
    const store_club *read = &job->club;
    int64_t today = calendar_day(read->asked.at_ms);
    write_season(out, &read->season, today);
    json_string_field(out, FIELD(clubId), read->club.id);
    json_string_field(out, FIELD(clubName), read->club.name);
    json_int_field(out, FIELD(days),
                   max_i64(0, min_i64(today, read->season.last_day) - read->season.first_day + 1));
    json_int_field(out, FIELD(tournaments), (int64_t)read->tournament_count);
    json_int_field(out, FIELD(total), read->total);
    json_int_field(out, FIELD(offset), read->offset);
    json_open_field(out, FIELD(entries), '[');
    for (size_t i = 0; i < read->count; i++) {
        write_entry(out, &read->entries[i]);
    }
    json_close(out, ']');
}

void season_write_rows(csv *out, const store_job *job) {
    for (size_t i = 0; i < job->club.count; i++) {
        const season_entry *entry = &job->club.entries[i];
        csv_int(out, entry->rank);
        csv_text(out, entry->player.name);
        csv_int(out, season_points(entry));
        csv_int(out, entry->figures.daily_points);
        csv_int(out, entry->figures.tournament_points);
        csv_int(out, entry->figures.days);
        csv_int(out, entry->figures.dropped);
        csv_word(out, entry->player.id);
        csv_end_row(out);
    }
}
