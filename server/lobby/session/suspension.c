#include "server/lobby/session/suspension.h"

#include <stdlib.h>
#include <string.h>

#include "server/base/log.h"
#include "server/lobby/session/saving.h"

enum {
    // A room of eight runs, each of the most moves that a run can have.
    SNAPSHOT_SIZE_MAX = 4 * 1024 * 1024
};

struct suspension {
    store_suspended snapshots;
    char buffer[SNAPSHOT_SIZE_MAX];
};

void suspension_write(lobby *self) {
    suspension *to = system_allocate(sizeof *to);
    EACH_PART (part, self) {
        if (part->suspend) {
            part->suspend(self, to);
        }
    }
    if (to->snapshots.count > 0) {
        saving *pending = system_allocate(sizeof *pending);
        pending->job.kind = STORE_SUSPEND;
        pending->job.suspended = to->snapshots;
        saving_start(self, pending);
    }
    free(to);
}

json_writer suspension_open(suspension *to) {
    json_writer out = json_writer_over(to->buffer, sizeof to->buffer);
    json_open(&out, '{');
    return out;
}

void suspension_keep(suspension *to, json_writer *out) {
    json_close(out, '}');
    ENGINE_ASSERT(!out->overflowed);
    store_suspended_add(&to->snapshots, json_finish(out));
}

static bool hand_out(resumption *from) {
    EACH_PART (part, from->lobby) {
        if (part->resume && part->resume(from)) {
            return true;
        }
    }
    return false;
}

void suspension_read(lobby *self, const store_suspended *suspended) {
    EACH_PART (part, self) {
        if (part->load) {
            part->load(self, suspended);
        }
    }
    for (size_t i = 0; i < suspended->count; i++) {
        resumption from = {.lobby = self, .people = suspended->people};
        cJSON *snapshot = json_parse(suspended->texts[i], strlen(suspended->texts[i]), &from.fault);
        from.snapshot = snapshot;
        if (!hand_out(&from)) {
            json_fail(&from.fault, "this build has no such kind");
        }
        if (json_failed(&from.fault)) {
            log_warn("a suspended game cannot be resumed: %s", from.fault.message);
        }
        cJSON_Delete(snapshot);
    }
}

// A person's name is looked up by the next start, so that no erased one can be written back.
void saved_write_player(json_writer *out, const player_record *record) {
    json_open_field(out, "player", '{');
    json_string_field(out, "id", record->id);
    json_string_field(out, "name", record->house ? record->name : NULL);
    json_bool_field(out, "bot", record->bot);
    json_int_field(out, "house", record->house);
    json_close(out, '}');
}

player_record saved_record(const resumption *from, const cJSON *object) {
    const cJSON *player = json_field(object, "player");
    player_record record = {.bot = message_flag(player, "bot"),
                            .house = (uint8_t)message_long(player, "house")};
    text_copy(record.id, sizeof record.id, message_text(player, "id"));
    const player_order *person = table_get(from->people, record.id);
    record.moved = person && person->player.moved;
    const char *name = person && person->status != STORE_NOT_FOUND ? person->player.name : ERASED_NAME;
    text_copy(record.name, sizeof record.name, record.house ? message_text(player, "name") : name);
    return record;
}

lobby_player *saved_player(const resumption *from, const cJSON *object) {
    player_record record = saved_record(from, object);
    lobby_player *player = player_find(from->lobby, record.id);
    if (!player) {
        player = player_create(from->lobby, &record);
        player_linger(player);
    }
    return player;
}
