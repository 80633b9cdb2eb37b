#include "server/lobby/play/shelf.h"

#include <stdlib.h>

#include "common/engine/snapshot.h"
#include "common/protocol/setup_reader.h"
#include "server/lobby/rooms/room.h"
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

void shelf_put(live_run *live, int64_t request_id, const char *notes) {
    lobby_player *player = live->player;
    lobby *self = player->lobby;
    size_t size = snapshot_size_max(&live->run);
    json_writer snapshot = json_writer_over(system_allocate(size), size);
    snapshot_write(&snapshot, &live->run, lobby_now_ms(self), lobby_unix_ms(self), notes);
    ENGINE_ASSERT(!snapshot.overflowed);
    json_writer out = lobby_message(self, "paused", request_id);
    snapshot_write_summary(&out, json_finish(&snapshot));
    client_send(player->client, &out);
    set_shelved(player, live->run.setup.game, snapshot.data);
    runs_discard(live);
}

void shelf_on_pause(lobby_request *request) {
    const char *notes = json_read_string(request->message, "notes", &request->fault);
    live_run *live = runs_named_by(request);
    if (live && !request_fails(request, error_invalid(solo_pause_fault(&live->run, notes)))) {
        run_put_aside(&live->run, run_clock_ms(&live->run, lobby_now_ms(request->lobby)));
        shelf_put(live, request->id, notes);
    }
}

static bool is_kept(const store_paused *paused, const lobby *self) {
    return paused && paused->snapshot && !snapshot_has_expired(paused->snapshot, lobby_unix_ms(self));
}

live_run *shelf_take(lobby_player *player, const char *run_id) {
    for (size_t i = 0; i < player->shelf.count; i++) {
        const store_paused *paused = &player->shelf.runs[i];
        if (is_kept(paused, player->lobby) && snapshot_is_of(paused->snapshot, run_id) &&
            runs_restore(player, paused->game, paused->snapshot)) {
            set_shelved(player, paused->game, NULL);
            return player->run;
        }
    }
    return NULL;
}

void shelf_on_resume(lobby_request *request) {
    lobby_player *player = request->player;
    const game_def *game = setup_read_game(request->message, &request->fault);
    if (request_is_malformed(request) || !runs_may_start(request)) {
        return;
    }
    const store_paused *paused = store_shelf_find(&player->shelf, game);
    if (!is_kept(paused, request->lobby) || !runs_restore(player, game, paused->snapshot)) {
        request_refuse(request, ERROR_NO_PAUSED_RUN);
        return;
    }
    runs_unpause(player->run);
    json_writer out = lobby_writer(request->lobby);
    message_started(&out, request->id, &player->run->run, lobby_now_ms(request->lobby), true);
    snapshot_write_notes(&out, paused->snapshot);
    client_send(request->client, &out);
    set_shelved(player, game, NULL);
    room_note_solo_play(player);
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
