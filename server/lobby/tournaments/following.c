#include "server/lobby/tournaments/following.h"

enum {
    ROWS_FOR_ENTRANTS = 10,
    ROWS_FOR_WATCHERS = 60,
    LATEST_MAX = 12,
    NEWS_GAP_MIN_MS = 1000,
    NEWS_GAP_EACH_MS = 4,  // For each follower, so that a crowd's news costs no more than its moves.
    NEWS_BYTES_PER_MS = 3, // To an entrant.
    NEWS_COST_NS = 10000,  // About what sending takes, which is too little to be worth timing.
};

static lobby_client *follower_at(list_link *link) {
    return link ? CONTAINER_OF(link, lobby_client, following.link) : NULL;
}

#define EACH_FOLLOWER(each, followers)                                                                       \
    for (lobby_client * (each) = follower_at((followers).first); (each);                                     \
         (each) = follower_at((each)->following.link.next))

static tournament_entrant *reader_of(const tournament *self, const lobby_client *client) {
    return client->player ? entrant_find(self, client->player->record.id) : NULL;
}

static bool reads_it_all(const tournament_entrant *reader) {
    return !entrant_is_in(reader) || entrant_role(reader) != ROLE_NONE;
}

// Newest first. Returns how many.
static size_t find_latest(const tournament *self, const entrant_record *latest[LATEST_MAX]) {
    size_t count = 0;
    for (size_t i = self->total; i-- > 0;) {
        size_t at = count;
        count += count < LATEST_MAX;
        for (; at > 0 && latest[at - 1]->arrival < self->rows[i]->arrival; at--) {
            if (at < LATEST_MAX) {
                latest[at] = latest[at - 1];
            }
        }
        if (at < LATEST_MAX) {
            latest[at] = self->rows[i];
        }
    }
    return count;
}

// What is the same for all who read that much of it.
static json_writer write_shared(const tournament *self, const tournament_view *view, int64_t request_id,
                                bool is_all) {
    json_writer out = lobby_message(self->lobby, "tournament", request_id);
    tournament_write_fields(&out, view, 0, is_all ? ROWS_FOR_WATCHERS : ROWS_FOR_ENTRANTS);
    if (self->is_closed) {
        json_bool_field(&out, FIELD(byModerator), true);
    }
    const entrant_record *latest[LATEST_MAX];
    size_t count = is_all ? find_latest(self, latest) : 0;
    json_open_field(&out, FIELD(latest), '[');
    for (size_t i = 0; i < count; i++) {
        json_open(&out, '{');
        json_string_field(&out, FIELD(playerId), latest[i]->player.id);
        json_string_field(&out, FIELD(name), latest[i]->player.name);
        json_close(&out, '}');
    }
    json_close(&out, ']');
    return out;
}

// Adds to a copy of the shared writer, which is left as it was for the next reader.
static void send_own(lobby_client *client, const tournament_entrant *reader, json_writer out) {
    json_string_field(&out, FIELD(role), tournament_role_name(entrant_role(reader)));
    json_bool_field(&out, FIELD(entered), entrant_is_in(reader));
    json_key(&out, FIELD(mine));
    if (entrant_is_listed(reader)) {
        tournament_write_entrant(&out, &reader->record);
    } else {
        json_null(&out);
    }
    int32_t place = entrant_is_listed(reader) ? entrant_live_place(reader) : 0;
    json_optional_int_field(&out, FIELD(livePlace), place > 0, place);
    client_send(client, &out);
}

void following_send(lobby_client *client, tournament *self, int64_t request_id) {
    const tournament_entrant *reader = reader_of(self, client);
    tournament_view view = tournament_look(self);
    send_own(client, reader, write_shared(self, &view, request_id, reads_it_all(reader)));
}

// Returns the length of what they share.
static size_t tell_those_who_read(const tournament *self, const tournament_view *view, bool is_all) {
    json_writer shared = {0};
    const list *const lists[] = {&self->players, &self->watchers};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        EACH_FOLLOWER(client, *lists[i]) {
            const tournament_entrant *reader = reader_of(self, client);
            if (reads_it_all(reader) == is_all) {
                shared = shared.data ? shared : write_shared(self, view, NO_REQUEST_ID, is_all);
                send_own(client, reader, shared);
                payer_charge(client->payer, LIMIT_LOOP, NEWS_COST_NS);
            }
        }
    }
    return shared.length;
}

void tournament_tell(tournament *self) {
    timer_cancel(&self->lobby->timers, &self->news);
    payer *outer = lobby_work_for(self->lobby, NULL);
    tournament_view view = tournament_look(self);
    tell_those_who_read(self, &view, true);
    size_t length = tell_those_who_read(self, &view, false);
    size_t crowd_ms = (self->players.count + self->watchers.count) * NEWS_GAP_EACH_MS;
    int64_t gap_ms = max_i64((int64_t)crowd_ms, (int64_t)length / NEWS_BYTES_PER_MS);
    self->quiet_until_ms = lobby_now_ms(self->lobby) + max_i64(NEWS_GAP_MIN_MS, gap_ms);
    lobby_worked(self->lobby, outer);
}

static void on_news_due(timer *fired) {
    tournament_tell(CONTAINER_OF(fired, tournament, news));
}

void tournament_changed(tournament *self) {
    if (!timer_is_set(&self->news) && self->players.count + self->watchers.count > 0) {
        int64_t due_ms = max_i64(self->quiet_until_ms, lobby_now_ms(self->lobby));
        timer_set(&self->lobby->timers, &self->news, due_ms, on_news_due);
    }
}

void tournament_scored(tournament *self) {
    self->is_in_order = false;
    tournament_changed(self);
}

// Someone in a room would take these boards for the room's.
static bool is_in_room(const lobby_client *client) {
    return client->player && client->player->member;
}

void tournament_send_to_watchers(const tournament *self, const json_writer *out) {
    EACH_FOLLOWER(client, self->watchers) {
        if (!is_in_room(client)) {
            client_send_closed(client, out);
        }
    }
}

static list *list_of(const lobby_client *client) {
    tournament *self = client->following.tournament;
    return client->following.is_watcher ? &self->watchers : &self->players;
}

static void enlist(lobby_client *client, tournament *self) {
    client->following.tournament = self;
    client->following.is_watcher = !entrant_is_in(reader_of(self, client));
    list_append(list_of(client), &client->following.link);
}

static void delist(lobby_client *client) {
    if (client->following.tournament) {
        list_remove(list_of(client), &client->following.link);
        client->following.tournament = NULL;
    }
}

void following_end(lobby_client *client) {
    tournament_entrant *reader =
        client->following.tournament ? reader_of(client->following.tournament, client) : NULL;
    if (reader) {
        reader->is_following = false;
    }
    delist(client);
}

void following_begin(lobby_client *client, tournament *self, int64_t request_id) {
    following_end(client);
    enlist(client, self);
    tournament_entrant *reader = reader_of(self, client);
    if (reader) {
        reader->is_following = true;
    }
    following_send(client, self, request_id);
    if (self->record.phase == TOURNAMENT_PLAYING && self->policy->catch_up && !is_in_room(client)) {
        self->policy->catch_up(self, client, client->following.is_watcher);
    }
}

void following_review(const tournament_entrant *entrant) {
    lobby_client *client = entrant->player ? entrant->player->client : NULL;
    if (client && client->following.tournament == entrant->tournament) {
        delist(client);
        enlist(client, entrant->tournament);
    }
}

void following_send_left(lobby_client *client, const tournament *self, int64_t request_id,
                         const char *reason) {
    json_writer out = lobby_message(client->lobby, "left", request_id);
    json_string_field(&out, FIELD(reason), reason);
    json_string_field(&out, FIELD(tournamentCode), self->record.code);
    client_send(client, &out);
    if (client->following.tournament == self) {
        following_end(client);
    }
}

void tournament_call_in(tournament *self) {
    for (size_t i = 0; i < self->total; i++) {
        tournament_entrant *entrant = entrant_of(self->rows[i]);
        if (entrant_is_free(entrant) && entrant->player->client->following.tournament != self) {
            following_end(entrant->player->client);
            enlist(entrant->player->client, self);
            entrant->is_following = true;
        }
    }
}

const lobby_part following_part = {.disconnected = delist};
