#include "server/bodies/staff.h"

#include "common/engine/fields.h"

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
