#include "server/lobby/session/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

lobby_player *player_attach(lobby_client *client, const store_identity *found) {
    lobby *self = client->lobby;
    lobby_player *player = player_find(self, found->player.id);
    if (!player) {
        player = player_create(self, &found->player);
    }
    timer_cancel(&self->timers, &player->linger);
    player->record = found->player;
    for (uint32_t i = 0; i < found->progress.count; i++) {
        store_progress_add(&player->progress, found->progress.entries[i]);
    }
    for (size_t i = 0; i < found->shelf.count; i++) {
        store_shelf_put(&player->shelf, &found->shelf.runs[i]);
    }
    payer_release(player->payer);
    player->payer = payer_hold(client->payer);
    player->client = client;
    client->player = player;
    player_announce(player, PLAYER_ARRIVED);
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

void player_announce(lobby_player *player, player_event event) {
    EACH_PART (part, player->lobby) {
        if (part->on[event]) {
            part->on[event](player);
        }
    }
}

static bool is_claimed(const lobby_player *player, player_claim least) {
    EACH_PART (part, player->lobby) {
        if (part->claim && part->claim(player) >= least) {
            return true;
        }
    }
    return false;
}

bool player_is_busy(const lobby_player *player) {
    return is_claimed(player, CLAIM_BUSY);
}

static void on_lingered(timer *fired) {
    lobby_player *player = CONTAINER_OF(fired, lobby_player, linger);
    if (is_claimed(player, CLAIM_KEPT)) {
        player_linger(player);
    } else {
        player_free(player);
    }
}

void player_linger(lobby_player *player) {
    bool has_news = is_claimed(player, CLAIM_KEPT) || player->news[NEWS_OVER];
    lobby_after(player->lobby, &player->linger, has_news ? MISSED_NEWS_KEPT_MS : 0, on_lingered);
}

void player_detach(lobby_player *player) {
    player->client->player = NULL;
    player->client = NULL;
    player_announce(player, PLAYER_DETACHED);
    player_linger(player);
}

void player_rename(lobby_player *player, const char *name) {
    text_copy(player->record.name, sizeof player->record.name, name);
    player_announce(player, PLAYER_RENAMED);
}

// `opening` is how player_write_label begins theirs. Any quote within the name is escaped.
static void forget_in_message(char **message, const char *opening) {
    const char *label = *message ? strstr(*message, opening) : NULL;
    if (label) {
        const char *name = label + strlen(opening);
        size_t size = strlen(*message) + sizeof ERASED_NAME;
        char *changed = system_allocate(size);
        (void)snprintf(changed, size, "%.*s" ERASED_NAME "%s", (int)(name - *message), *message,
                       strstr(name, "\",\"bot\":"));
        free(*message);
        *message = changed;
    }
}

void player_forget_name(lobby *self, const char *player_id) {
    EACH_PART (part, self) {
        if (part->forget_name) {
            part->forget_name(self, player_id);
        }
    }
    char opening[2 * ID_SIZE];
    (void)snprintf(opening, sizeof opening, "\"%s\",\"name\":\"", player_id);
    size_t cursor = 0;
    for (lobby_player *player; (player = table_next(&self->players, &cursor));) {
        forget_in_message(&player->news[NEWS_STANDINGS], opening);
    }
}

void player_keep_news(lobby_player *player, news_kind kind, const json_writer *out) {
    free(player->news[kind]);
    player->news[kind] = memcpy(system_allocate(out->length + 1), out->data, out->length);
    player->news_sent_ms = lobby_now_ms(player->lobby);
    if (kind == NEWS_OVER && !player->client) {
        player_linger(player);
    }
}

void player_repeat_news(lobby_player *player) {
    for (char **text = player->news; text < player->news + NEWS_KIND_COUNT; text++) {
        if (*text) {
            client_send_closed(player->client, &(json_writer){.data = *text, .length = strlen(*text)});
        }
    }
    player->news_sent_ms = lobby_now_ms(player->lobby);
}

void player_forget(lobby_player *player, news_kind kind) {
    free(player->news[kind]);
    player->news[kind] = NULL;
}

void player_forget_news(lobby_player *player) {
    player_forget(player, NEWS_OVER);
    player_forget(player, NEWS_STANDINGS);
}

void player_heard_from(lobby_player *player, int64_t now_ms) {
    if ((player->news[NEWS_OVER] || player->news[NEWS_STANDINGS]) &&
        now_ms - player->news_sent_ms >= SURELY_DELIVERED_MS) {
        player_forget_news(player);
    }
}
