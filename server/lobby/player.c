#include "server/lobby/player.h"

#include <stdlib.h>

enum {
    MISSED_NEWS_KEPT_MS = 15 * 60 * 1000,
    SURELY_DELIVERED_MS = 2000,
};

lobby_player *player_find(lobby *self, const char *id) {
    return table_get(&self->players, id);
}

lobby_player *player_attach(lobby_client *client, const player_record *record) {
    lobby *self = client->lobby;
    lobby_player *player = player_find(self, record->id);
    if (!player) {
        player = system_allocate(sizeof *player);
        player->lobby = self;
        player->record = *record;
        table_put(&self->players, player->record.id, player);
    } else if (player->client) {
        client_dismiss(player->client, ERROR_REPLACED, CLOSE_REPLACED);
    }
    timer_cancel(&self->timers, &player->linger);
    player->record = *record;
    player->client = client;
    client->player = player;
    return player;
}

void player_free(lobby_player *player) {
    timer_cancel(&player->lobby->timers, &player->linger);
    table_remove(&player->lobby->players, player->record.id);
    free(player->last_over);
    free(player);
}

bool player_is_busy(const lobby_player *player) {
    return player->run || player->unannounced;
}

static void linger(lobby_player *player);

static void on_lingered(timer *fired) {
    lobby_player *player = CONTAINER_OF(fired, lobby_player, linger);
    if (player_is_busy(player)) {
        linger(player);
    } else {
        player_free(player);
    }
}

static void linger(lobby_player *player) {
    bool has_news = player_is_busy(player) || player->last_over;
    lobby_after(player->lobby, &player->linger, has_news ? MISSED_NEWS_KEPT_MS : 0, on_lingered);
}

void player_detach(lobby_player *player) {
    player->client->player = NULL;
    player->client = NULL;
    linger(player);
}

static void send_over(lobby_player *player, int64_t request_id, const run_outcome *outcome) {
    json_writer out = lobby_writer(player->lobby);
    message_over(&out, request_id, outcome);
    client_send(player->client, &out);
}

static void send_last_over(lobby_player *player, int64_t request_id) {
    send_over(player, request_id, player->last_over);
    player->last_over_sent_ms = lobby_now_ms(player->lobby);
}

void player_send_over(lobby_player *player, int64_t request_id, const run_outcome *outcome) {
    if (!player->last_over) {
        player->last_over = system_allocate(sizeof *player->last_over);
    }
    *player->last_over = *outcome;
    send_last_over(player, request_id);
    if (!player->client) {
        linger(player);
    }
}

void player_amend_over(lobby_player *player, const run_outcome *outcome) {
    if (player->last_over && !text_equal(player->last_over->run_id, outcome->run_id)) {
        send_over(player, NO_REQUEST_ID, outcome);
    } else {
        player_send_over(player, NO_REQUEST_ID, outcome);
    }
}

void player_repeat_over(lobby_player *player) {
    if (player->last_over) {
        send_last_over(player, NO_REQUEST_ID);
    }
}

void player_forget_over(lobby_player *player) {
    free(player->last_over);
    player->last_over = NULL;
}

void player_heard_from(lobby_player *player, int64_t now_ms) {
    if (player->last_over && now_ms - player->last_over_sent_ms >= SURELY_DELIVERED_MS) {
        player_forget_over(player);
    }
}

void player_write_fields(json_writer *out, const player_record *record) {
    json_string_field(out, "id", record->id);
    json_string_field(out, "name", record->name);
    json_bool_field(out, "bot", record->bot);
}
