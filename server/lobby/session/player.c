#include "server/lobby/session/player.h"

#include <stdlib.h>
#include <string.h>

#include "server/lobby/play/absence.h"
#include "server/lobby/play/pause.h"

enum {
    MISSED_NEWS_KEPT_MS = 15 * 60 * 1000,
    SURELY_DELIVERED_MS = 2000,
};

lobby_player *player_find(lobby *self, const char *id) {
    return table_get(&self->players, id);
}

lobby_player *player_create(lobby *self, const player_record *record) {
    lobby_player *player = system_allocate(sizeof *player);
    player->lobby = self;
    player->record = *record;
    // Those who were resumed share one address until they are back.
    player->payer = payer_open(self->options.budget, "");
    table_put(&self->players, player->record.id, player);
    return player;
}

lobby_player *player_attach(lobby_client *client, const player_record *record) {
    lobby *self = client->lobby;
    lobby_player *player = player_find(self, record->id);
    if (!player) {
        player = player_create(self, record);
    } else if (player->client) {
        client_dismiss(player->client, ERROR_REPLACED, CLOSE_REPLACED);
    }
    timer_cancel(&self->timers, &player->linger);
    timer_cancel(&self->real_timers, &client->hello_due);
    player->record = *record;
    payer_release(player->payer);
    player->payer = payer_hold(client->payer);
    player->client = client;
    client->player = player;
    if (player->run) {
        absence_review(player->run);
    }
    return player;
}

void player_free(lobby_player *player) {
    timer_cancel(&player->lobby->timers, &player->linger);
    table_remove(&player->lobby->players, player->record.id);
    player_forget_news(player);
    free(player->progress.entries);
    store_shelf_free(&player->shelf);
    payer_release(player->payer);
    free(player);
}

payer *player_payer(const lobby_player *player) {
    const room_member *host = player->record.house && player->member ? room_host(player->member->room) : NULL;
    return host ? host->player->payer : player->payer;
}

bool player_is_busy(const lobby_player *player) {
    const room_member *member = player->member;
    bool counting_down = member && !member->watching && member->room->phase == PHASE_COUNTDOWN;
    return player->run || player->unannounced || player->ticket || counting_down;
}

static bool is_needed(const lobby_player *player) {
    return player_is_busy(player) || player->member || player->unsaved_shelvings;
}

static void on_lingered(timer *fired) {
    lobby_player *player = CONTAINER_OF(fired, lobby_player, linger);
    if (is_needed(player)) {
        player_linger(player);
    } else {
        player_free(player);
    }
}

void player_linger(lobby_player *player) {
    bool has_news = is_needed(player) || player->last_over;
    lobby_after(player->lobby, &player->linger, has_news ? MISSED_NEWS_KEPT_MS : 0, on_lingered);
}

void player_detach(lobby_player *player) {
    player->client->player = NULL;
    player->client = NULL;
    pause_note_departure(player);
    if (player->run) {
        absence_review(player->run);
    }
    player_linger(player);
}

static void send_over(lobby_player *player, int64_t request_id, const run_outcome *outcome) {
    json_writer out = lobby_writer(player->lobby);
    message_over(&out, request_id, outcome);
    client_send(player->client, &out);
}

static void send_last_over(lobby_player *player, int64_t request_id) {
    send_over(player, request_id, player->last_over);
    player->news_sent_ms = lobby_now_ms(player->lobby);
}

void player_send_over(lobby_player *player, int64_t request_id, const run_outcome *outcome) {
    if (!player->last_over) {
        player->last_over = system_allocate(sizeof *player->last_over);
    }
    *player->last_over = *outcome;
    send_last_over(player, request_id);
    if (!player->client) {
        player_linger(player);
    }
}

void player_amend_over(lobby_player *player, const run_outcome *outcome) {
    if (player->last_over && !text_equal(player->last_over->run_id, outcome->run_id)) {
        send_over(player, NO_REQUEST_ID, outcome);
    } else {
        player_send_over(player, NO_REQUEST_ID, outcome);
    }
}

void player_forget_standings(lobby_player *player) {
    free(player->last_standings);
    player->last_standings = NULL;
}

static void send_last_standings(lobby_player *player) {
    json_writer kept = {.data = player->last_standings, .length = strlen(player->last_standings)};
    client_send_closed(player->client, &kept);
    player->news_sent_ms = lobby_now_ms(player->lobby);
}

void player_send_standings(lobby_player *player, const json_writer *out) {
    player_forget_standings(player);
    player->last_standings = memcpy(system_allocate(out->length + 1), out->data, out->length);
    send_last_standings(player);
}

void player_repeat_news(lobby_player *player) {
    if (player->last_over) {
        send_last_over(player, NO_REQUEST_ID);
    }
    if (player->last_standings) {
        send_last_standings(player);
    }
}

void player_forget_news(lobby_player *player) {
    free(player->last_over);
    player->last_over = NULL;
    player_forget_standings(player);
}

void player_heard_from(lobby_player *player, int64_t now_ms) {
    if ((player->last_over || player->last_standings) &&
        now_ms - player->news_sent_ms >= SURELY_DELIVERED_MS) {
        player_forget_news(player);
    }
}
