// Who is here, and what a newcomer can join or watch. Every menu asks, so nothing here walks all the players
// or rooms.
#include "server/lobby/contests/arena/hourly.h"
#include "server/lobby/contests/queue/queue.h"
#include "server/lobby/rooms/directory.h"

static void on_arrived(lobby_player *player) {
    player->lobby->counts.online += !player->record.bot;
}

static void on_detached(lobby_player *player) {
    player->lobby->counts.online -= !player->record.bot;
}

static void on_activity(lobby_request *request) {
    const tournament *arena = hourly_arena(request->lobby);
    json_writer out = lobby_message(request->lobby, "activity", request->id);
    json_int_field(&out, FIELD(online), (int64_t)request->lobby->counts.online);
    queue_write_searching(&out, request->lobby);
    directory_write(&out, request->lobby);
    hourly_write(&out, arena);
    client_send(request->client, &out);
}

const lobby_part activity_part = {
    .requests = {{"activity", on_activity}},
    .on = {[PLAYER_ARRIVED] = on_arrived, [PLAYER_DETACHED] = on_detached},
};
