#include "common/engine/hindsight.h"

#include "common/engine/fields.h"
#include "common/engine/house.h"
#include "common/engine/json_lookup.h"
#include "common/engine/snapshot.h"

bool hindsight_open(hindsight *self, const char *snapshot, const game_def *game, const char *run_id) {
    self->snapshot = snapshot;
    self->side = snapshot_is_of(snapshot, run_id) ? snapshot : json_lookup(snapshot, "rival");
    if (!snapshot_is_of(self->side, run_id) ||
        !snapshot_read_plan(self->side, game, &self->run, &self->board)) {
        return false;
    }
    self->run.state = self->state;
    self->run.log = (move_log){.moves = self->moves, .capacity = LOCAL_LOG_MAX};
    text_copy(self->run.id, sizeof self->run.id, run_id);
    json_lookup_text(snapshot, "replay.commitment", self->run.commitment, sizeof self->run.commitment);
    return snapshot_read_replay(self->side, &self->run, &self->replay);
}

void hindsight_write_playback(hindsight *self, json_writer *out) {
    char word[RULE_TEXT_SIZE] = "";
    json_lookup_text(self->side, "house", word, sizeof word);
    replay_write_fields(&self->replay, out);
    sparring_write_racer(out, house_named(word), &self->run);
    const char *other = self->side == self->snapshot ? json_lookup(self->snapshot, "rival") : self->snapshot;
    json_string_field(out, FIELD(rivalRunId),
                      json_lookup_text(other, "runId", word, sizeof word) ? word : NULL);
    json_bool_field(out, FIELD(ranked), false);
    json_date_field(out, FIELD(date), 0);
    int64_t ended_at_ms = 0;
    json_lookup_int(self->snapshot, "atMs", 0, JSON_INT_MAX, &ended_at_ms);
    json_time_field(out, FIELD(at), ended_at_ms);
    run_deal(&self->replay.setup, self->state);
    replay_write_playback(&self->replay, self->state, out);
}
