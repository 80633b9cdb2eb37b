#include "server/bodies/staff.h"

#include "common/engine/fields.h"
#include "server/bodies/clubs.h"

static const char *or_null(const char *text) {
    return *text ? text : NULL;
}

void staff_write_person(json_writer *out, const char *key, const player_record *player) {
    json_key(out, key);
    if (!player->id[0]) {
        json_null(out);
        return;
    }
    json_open(out, '{');
    json_string_field(out, FIELD(playerId), player->id);
    json_string_field(out, FIELD(name), or_null(player->name));
    json_close(out, '}');
}

void staff_write_ban(json_writer *out, const ban_terms *ban) {
    json_key(out, FIELD(ban));
    if (!ban) {
        json_null(out);
        return;
    }
    json_open(out, '{');
    json_string_field(out, FIELD(reason), or_null(ban->reason));
    json_key(out, FIELD(until));
    if (ban->until_ms) {
        json_time(out, ban->until_ms);
    } else {
        json_null(out);
    }
    json_close(out, '}');
}

void staff_write_listed(json_writer *out, const player_file *file) {
    const player_record *player = &file->player;
    json_open(out, '{');
    json_string_field(out, FIELD(playerId), player->id);
    json_string_field(out, FIELD(name), player->name);
    json_bool_field(out, FIELD(bot), player->bot);
    json_bool_field(out, FIELD(moved), player->moved);
    json_string_field(out, FIELD(role), staff_role_name(player->role));
    staff_write_ban(out, file->banned ? &file->ban : NULL);
    json_bool_field(out, FIELD(nameLocked), player->name_locked);
    json_time_field(out, FIELD(since), file->created_at_ms);
    json_int_field(out, FIELD(played), file->runs);
    json_close(out, '}');
}

void staff_write_deeds(json_writer *out, const store_staff *read) {
    json_open_field(out, FIELD(deeds), '[');
    for (size_t i = 0; i < read->deed_count; i++) {
        const deed_record *deed = &read->deeds[i];
        json_open(out, '{');
        json_int_field(out, FIELD(deedId), deed->id);
        json_time_field(out, FIELD(at), deed->at_ms);
        staff_write_person(out, FIELD(actor), &deed->actor);
        json_string_field(out, FIELD(action), deed->action);
        staff_write_person(out, FIELD(player), &deed->player);
        json_string_field(out, FIELD(subject), or_null(deed->subject));
        json_string_field(out, FIELD(detail), or_null(deed->detail));
        json_close(out, '}');
    }
    json_close(out, ']');
}

void staff_write_dossier(json_writer *out, const store_staff *dossier) {
    json_key(out, FIELD(player));
    staff_write_listed(out, dossier->players);
    json_open_field(out, FIELD(names), '[');
    for (const past_name *past = dossier->names; past < dossier->names + dossier->name_count; past++) {
        json_open(out, '{');
        json_string_field(out, FIELD(name), past->name);
        json_time_field(out, FIELD(until), past->until_ms);
        json_bool_field(out, FIELD(imposed), past->imposed);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open_field(out, FIELD(clubs), '[');
    for (const club_record *club = dossier->clubs; club < dossier->clubs + dossier->club_count; club++) {
        json_open(out, '{');
        json_string_field(out, FIELD(clubId), club->id);
        json_string_field(out, FIELD(name), club->name);
        json_string_field(out, FIELD(role), club_role_name(club->role));
        json_int_field(out, FIELD(total), club->total);
        json_close(out, '}');
    }
    json_close(out, ']');
    staff_write_deeds(out, dossier);
}
