#include "server/lobby/play/shelf.h"

#include "common/engine/snapshot.h"
#include "server/lobby/session/saving.h"

static void on_saved(saving *pending, bool saved) {
    if (saved) {
        player_find(pending->lobby, pending->job.paused.player_id)->unsaved_shelvings--;
    }
}

// Takes over the snapshot. The date orders versions where the stored one is not known, as after a restart.
static void set_shelved(lobby_player *player, const game_def *game, char *snapshot) {
    lobby *self = player->lobby;
    const store_paused *earlier = store_shelf_find(&player->shelf, game);
    saving *pending = system_allocate(sizeof *pending);
    pending->announce = on_saved;
    pending->job.kind = STORE_SAVE_PAUSED;
    store_paused *paused = &pending->job.paused;
    *paused = (store_paused){.game = game, .at_ms = lobby_unix_ms(self)};
    paused->snapshot = snapshot;
    paused->version = max_i64(paused->at_ms, earlier ? earlier->version + 1 : 0);
    text_copy(paused->player_id, ID_SIZE, player->record.id);
    store_shelf_put(&player->shelf, paused);
    player->unsaved_shelvings++;
    saving_start(self, pending);
}

void shelf_put(lobby_player *player, const game_run *run, int64_t request_id, const char *notes) {
    lobby *self = player->lobby;
    size_t size = snapshot_size_max(run);
    json_writer snapshot = json_writer_over(system_allocate(size), size);
    snapshot_open(&snapshot, run, lobby_now_ms(self), lobby_unix_ms(self), notes);
    json_close(&snapshot, '}');
    ENGINE_ASSERT(!snapshot.overflowed);
    json_writer out = lobby_message(self, "paused", request_id);
    snapshot_write_summary(&out, json_finish(&snapshot));
    client_send(player->client, &out);
    set_shelved(player, run->setup.game, snapshot.data);
}

void shelf_clear(lobby_player *player, const game_def *game) {
    set_shelved(player, game, NULL);
}

static bool is_kept(const store_paused *paused, const lobby *self) {
    return paused->snapshot && !snapshot_has_expired(paused->snapshot, lobby_unix_ms(self));
}

const store_paused *shelf_find(const lobby_player *player, const game_def *game, const char *run_id) {
    for (size_t i = 0; i < player->shelf.count; i++) {
        const store_paused *paused = &player->shelf.runs[i];
        if (is_kept(paused, player->lobby) &&
            (game ? paused->game == game : snapshot_is_of(paused->snapshot, run_id))) {
            return paused;
        }
    }
    return NULL;
}

void shelf_write_field(json_writer *out, const lobby_player *player) {
    json_open_field(out, "paused", '[');
    for (size_t i = 0; i < player->shelf.count; i++) {
        if (is_kept(&player->shelf.runs[i], player->lobby)) {
            json_open(out, '{');
            snapshot_write_summary(out, player->shelf.runs[i].snapshot);
            json_close(out, '}');
        }
    }
    json_close(out, ']');
}
