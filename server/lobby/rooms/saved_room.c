#include "server/lobby/rooms/saved_room.h"

#include <stdlib.h>

#include "common/engine/rules.h"
#include "common/engine/snapshot.h"
#include "common/protocol/setup_reader.h"
#include "server/lobby/play/saved_runs.h"

static void write_members(json_writer *out, const list *members) {
    EACH_MEMBER (member, *members) {
        json_open(out, '{');
        saved_write_player(out, &member->player->record);
        json_bool_field(out, "watching", member->watching);
        json_bool_field(out, "benched", member->benched);
        if (member->by_watch_code) {
            json_bool_field(out, "byWatchCode", true);
        }
        room_write_policies(out, member->room, OBJECT_SAVED_MEMBER, member->player->record.id);
        json_close(out, '}');
    }
}

void saved_room_write(json_writer *out, const game_room *room, int32_t round) {
    json_string_field(out, "code", room->code);
    snapshot_write_replay(out, (replay){.setup = room->terms.setup});
    json_bool_field(out, "fixedSeed", room->terms.fixed_seed);
    json_key(out, "changes");
    rules_write(room->terms.setup.game, &room->terms.changes, out);
    json_int_field(out, "seats", (int64_t)room->seats);
    json_int_field(out, "round", round);
    json_int_field(out, "bestOf", room->terms.best_of);
    json_bool_field(out, "public", room->is_public);
    json_bool_field(out, "onBreak", room->on_break);
    json_string_field(out, "watchCode", room->watch_code);
    series_write_saved(out, &room->series);
    room_write_policies(out, room, OBJECT_SAVED_ROOM, NULL);
    json_open_field(out, "removed", '[');
    for (size_t i = 0; i < REMOVED_REMEMBERED && room->removed[i][0]; i++) {
        json_string(out, room->removed[i]);
    }
    json_close(out, ']');
    tally_write(out, &room->tally);
    json_open_field(out, "members", '[');
    write_members(out, &room->players);
    write_members(out, &room->watchers);
    json_close(out, ']');
}

// Null if the levels have changed so that there is no such level.
static const campaign_level *level_of(const lobby *self, const run_setup *setup) {
    const game_campaign *campaign = lobby_campaign(self, setup->game);
    return setup->level >= 1 && setup->level <= campaign->count ? &campaign->levels[setup->level - 1] : NULL;
}

static room_terms read_terms(const lobby *self, const cJSON *snapshot, json_fault *fault) {
    room_terms terms = {.fixed_seed = message_flag(snapshot, "fixedSeed"),
                        .changes = rules_no_changes(),
                        .best_of = (int32_t)message_whole(snapshot, "bestOf", 1)};
    saved_run saved = saved_run_read(snapshot, fault);
    const cJSON *changes = json_read_object(snapshot, "changes", fault);
    if (saved.document && changes) {
        terms.setup = saved.document->replay.setup;
        terms.setup.board = NULL;
        const campaign_level *level = level_of(self, &terms.setup);
        terms.description = level ? level->description : NULL;
        setup_read_rules(changes, terms.setup.game, &terms.changes, fault);
    } else {
        json_fail(fault, "it has no terms");
    }
    free(saved.document);
    return terms;
}

game_room *saved_room_restore(resumption *from) {
    const cJSON *snapshot = from->snapshot;
    room_terms terms = read_terms(from->lobby, snapshot, &from->fault);
    if (json_failed(&from->fault)) {
        return NULL;
    }
    game_room *room = room_open(from->lobby, &terms, (size_t)message_long(snapshot, "seats"),
                                message_text(snapshot, "code"));
    EACH_PART (part, from->lobby) {
        if (part->room_policy && !room->policy && (room->contest = part->room_policy->read(room, snapshot))) {
            room->policy = part->room_policy;
        }
    }
    MESSAGE_EACH (id, snapshot, "removed") {
        room_bar(room, cJSON_IsString(id) ? id->valuestring : "");
    }
    tally_read(&room->tally, snapshot);
    series_read_saved(&room->series, snapshot);
    room->is_public = message_flag(snapshot, "public");
    room->on_break = message_flag(snapshot, "onBreak");
    const char *watch_code = message_text(snapshot, "watchCode");
    if (watch_code[0]) {
        room_give_watch_code(room, watch_code);
    }
    MESSAGE_EACH (fields, snapshot, "members") {
        room_member *member = room_admit(room, saved_player(from, fields), message_flag(fields, "watching"));
        member->benched = message_flag(fields, "benched");
        member->by_watch_code = message_flag(fields, "byWatchCode");
    }
    return room;
}
