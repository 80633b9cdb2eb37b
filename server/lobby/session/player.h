// A player who is connected, or for whom something is going on or being kept.
#pragma once

#include "server/base/limiter.h"
#include "server/lobby/session/client.h"

#define ERASED_NAME "Erased player"

// Messages that are kept while the player may have missed them, and sent again in this order.
typedef enum news_kind {
    NEWS_OVER,
    NEWS_STANDINGS,
    NEWS_KIND_COUNT
} news_kind;

struct lobby_player {
    player_record record;
    lobby *lobby;
    lobby_client *client;
    payer *payer; // Of their latest connection, which goes on paying for what they have left running.
    player_progress progress;
    store_shelf shelf;
    char *news[NEWS_KIND_COUNT];
    int64_t news_sent_ms;
    timer linger;
    // Each of these belongs to one module of a higher layer, and is here so that a move needs no look-up.
    struct live_run *run;       // play/runs
    struct result *unannounced; // play/results: the run has ended, and its `over` waits on storage.
    size_t unsaved_shelvings;   // play/shelf: the store's shelf is out of date, so this one must stay.
    struct room_member *member; // rooms/room
    rate_account emote_pace;    // rooms/emotes
};

lobby_player *player_find(lobby *self, const char *id);
lobby_player *player_create(lobby *self, const player_record *record);
// Gives the client to a player who has none, with what the store has of them.
lobby_player *player_attach(lobby_client *client, const store_identity *found);
// Takes the player's connection away. The player is freed later, once nothing needs them.
void player_detach(lobby_player *player);
// Has a player with no connection freed, once nothing needs them.
void player_linger(lobby_player *player);
void player_free(lobby_player *player);

// Tells every part.
void player_announce(lobby_player *player, player_event event);
// Whether the player must finish something before starting a game.
bool player_is_busy(const lobby_player *player);
void player_rename(lobby_player *player, const char *name);
// Takes an erased player's name out of everything that is yet to be sent, or may be sent again.
void player_forget_name(lobby *self, const char *player_id);

// Keeps a closed message that is about to be sent.
void player_keep_news(lobby_player *player, news_kind kind, const json_writer *out);
void player_repeat_news(lobby_player *player);
void player_forget(lobby_player *player, news_kind kind);
void player_forget_news(lobby_player *player);
// A request shows that what was sent well before it has arrived.
void player_heard_from(lobby_player *player, int64_t now_ms);
