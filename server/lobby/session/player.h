// A player who is connected, or for whom something is going on or being kept.
#pragma once

#include "server/bodies/label.h"
#include "server/lobby/session/client.h"

struct lobby_player {
    player_record record;
    lobby *lobby;
    lobby_client *client;
    payer *payer; // Of their latest connection, which goes on paying for what they have left running.
    player_progress progress;
    store_shelf shelf;
    size_t
        unsaved_shelvings; // Until they are saved, the store's shelf is out of date and this one must stay.
    struct live_run *run;
    struct room_member *member;
    struct queue_ticket *ticket;
    struct result *unannounced; // The run has ended, and its `over` waits on storage.
    run_outcome *last_over;     // Kept while the player may have missed it.
    char *last_standings;       // Likewise.
    int64_t news_sent_ms;
    timer linger;
};

lobby_player *player_find(lobby *self, const char *id);
lobby_player *player_create(lobby *self, const player_record *record);
// Makes the client this player, taking over from any other connection.
lobby_player *player_attach(lobby_client *client, const player_record *record);
// Takes the player's connection away. The player is freed later, once nothing needs them.
void player_detach(lobby_player *player);
// Has a player with no connection freed, once nothing needs them.
void player_linger(lobby_player *player);
void player_free(lobby_player *player);

// Who pays for what the player's game costs. For a house bot it is the host.
payer *player_payer(const lobby_player *player);

// Whether the player must finish something before starting a game.
bool player_is_busy(const lobby_player *player);

// Sends `over`, and keeps it for a player who turns out to have missed it.
void player_send_over(lobby_player *player, int64_t request_id, const run_outcome *outcome);
// Sends an `over` again, now saved. It doesn't take the place of a later run's.
void player_amend_over(lobby_player *player, const run_outcome *outcome);
// The same for `standings`, which is written and closed already.
void player_send_standings(lobby_player *player, const json_writer *out);
void player_forget_standings(lobby_player *player);
void player_repeat_news(lobby_player *player);
void player_forget_news(lobby_player *player);
// A request shows that what was sent well before it has arrived.
void player_heard_from(lobby_player *player, int64_t now_ms);
