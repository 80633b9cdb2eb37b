#include "server/bodies/tournaments.h"

#include "common/engine/fields.h"
#include "common/engine/setup_writer.h"
#include "common/protocol/commitment.h"

static void write_optional_text(json_writer *out, const char *key, const char *text) {
    json_string_field(out, key, text[0] ? text : NULL);
}

static void write_optional_time(json_writer *out, const char *key, int64_t unix_ms) {
    if (unix_ms) {
        json_time_field(out, key, unix_ms);
    } else {
        json_string_field(out, key, NULL);
    }
}

// Opens an object, or writes null. Returns `present`.
static bool open_optional(json_writer *out, const char *key, bool present) {
    if (present) {
        json_open_field(out, key, '{');
    } else {
        json_string_field(out, key, NULL);
    }
    return present;
}

void tournament_write_summary_fields(json_writer *out, const tournament_record *record, int64_t total) {
    json_string_field(out, FIELD(code), record->code);
    json_string_field(out, FIELD(format), tournament_format_name(record->format));
    write_optional_text(out, FIELD(name), record->name);
    json_string_field(out, FIELD(game), record->game->id);
    json_string_field(out, FIELD(mode), record->mode->id);
    json_optional_int_field(out, FIELD(level), record->level, record->level);
    json_bool_field(out, FIELD(public), record->is_public);
    write_optional_text(out, FIELD(clubId), record->club_id);
    json_string_field(out, FIELD(phase), tournament_phase_name(record->phase));
    write_optional_time(out, FIELD(startsAt), record->starts_at_ms);
    write_optional_time(out, FIELD(endsAt), record->ends_at_ms);
    json_int_field(out, FIELD(total), total);
}

void tournament_write_entrant(json_writer *out, const entrant_record *entrant) {
    json_open(out, '{');
    json_int_field(out, FIELD(rank), entrant->rank);
    json_string_field(out, FIELD(playerId), entrant->player.id);
    json_string_field(out, FIELD(name), entrant->player.name);
    json_bool_field(out, FIELD(bot), entrant->player.bot);
    json_int_field(out, FIELD(points), entrant->points);
    json_int_field(out, FIELD(games), entrant->games);
    json_int_field(out, FIELD(wins), entrant->wins);
    json_int_field(out, FIELD(streak), entrant->streak);
    json_int_field(out, FIELD(rise), entrant->rise);
    json_bool_field(out, FIELD(present), entrant->present);
    json_bool_field(out, FIELD(playing), entrant->playing);
    if (open_optional(out, FIELD(last), entrant->last.place)) {
        json_int_field(out, FIELD(place), entrant->last.place);
        json_int_field(out, FIELD(score), entrant->last.score);
        json_int_field(out, FIELD(points), entrant->last.points);
        write_optional_text(out, FIELD(runId), entrant->last.run_id);
        json_bool_field(out, FIELD(forfeit), entrant->last.forfeit);
        json_close(out, '}');
    }
    json_close(out, '}');
}

static void write_hosts(json_writer *out, const tournament_record *record) {
    write_optional_text(out, FIELD(hostId), record->host.id);
    json_string_field(out, FIELD(hostName), record->host.id[0] ? record->host.name : NULL);
    json_open_field(out, FIELD(cohostIds), '[');
    for (size_t i = 0; i < record->cohost_count; i++) {
        json_string(out, record->cohost_ids[i]);
    }
    json_close(out, ']');
}

static void write_live(json_writer *out, const tournament_view *view) {
    if (!open_optional(out, FIELD(live), view->live.is_on)) {
        return;
    }
    json_int_field(out, FIELD(playing), view->live.playing);
    json_int_field(out, FIELD(finished), view->live.finished);
    json_open_field(out, FIELD(top), '[');
    for (size_t i = 0; i < view->live.leader_count; i++) {
        const struct live_leader *leader = &view->live.leaders[i];
        json_open(out, '{');
        json_string_field(out, FIELD(playerId), leader->player->id);
        json_string_field(out, FIELD(name), leader->player->name);
        json_int_field(out, FIELD(score), leader->score);
        json_bool_field(out, FIELD(over), leader->over);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void write_last_round(json_writer *out, const tournament_record *record) {
    if (!open_optional(out, FIELD(lastRound), record->round)) {
        return;
    }
    char commitment[COMMITMENT_SIZE];
    commitment_of(&record->round_seed, commitment);
    json_int_field(out, FIELD(round), record->round);
    json_int_field(out, FIELD(players), record->round_players);
    message_seed_field(out, &record->round_seed);
    json_string_field(out, FIELD(commitment), commitment);
    json_close(out, '}');
}

void tournament_write_fields(json_writer *out, const tournament_view *view, int64_t offset, int64_t limit) {
    const tournament_record *record = view->record;
    tournament_write_summary_fields(out, record, (int64_t)view->total);
    json_string_field(out, FIELD(clubName), record->club_id[0] ? record->club_name : NULL);
    json_string_field(out, FIELD(step), view->step);
    json_int_field(out, FIELD(round), record->round + view->is_in_round);
    json_optional_int_field(out, FIELD(rounds), record->rounds, record->rounds);
    json_int_field(out, FIELD(minutes), record->minutes);
    json_bool_field(out, FIELD(auto), record->is_auto);
    json_bool_field(out, FIELD(locked), record->is_locked);
    json_optional_int_field(out, FIELD(nextInMs), view->has_next, max_i64(0, view->next_in_ms));
    write_hosts(out, record);
    json_int_field(out, FIELD(present), view->present);
    json_int_field(out, FIELD(offset), offset);
    json_open_field(out, FIELD(entries), '[');
    for (int64_t i = offset; i < (int64_t)view->total && i - offset < limit; i++) {
        tournament_write_entrant(out, view->table[i]);
    }
    json_close(out, ']');
    write_live(out, view);
    write_last_round(out, record);
}

void tournament_write_listed(json_writer *out, const tournament_listed *listed) {
    json_open(out, '{');
    tournament_write_summary_fields(out, &listed->record, listed->total);
    json_string_field(out, FIELD(role), tournament_role_name(listed->role));
    json_bool_field(out, FIELD(entered), listed->entered);
    json_optional_int_field(out, FIELD(rank), listed->rank, listed->rank);
    json_close(out, '}');
}

void tournament_write_podiums(json_writer *out, const profile_podium *podiums) {
    json_open_field(out, FIELD(podiums), '[');
    for (const profile_podium *each = podiums; each; each = each->next) {
        json_open(out, '{');
        json_int_field(out, FIELD(rank), each->rank);
        json_string_field(out, FIELD(name), each->name);
        json_string_field(out, FIELD(format), each->format);
        json_string_field(out, FIELD(game), each->game);
        json_string_field(out, FIELD(mode), each->mode);
        json_int_field(out, FIELD(total), each->total);
        json_time_field(out, FIELD(at), each->at_ms);
        json_string_field(out, FIELD(code), each->code);
        json_close(out, '}');
    }
    json_close(out, ']');
}
