#include "server/lobby/tournaments/entrants.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/lobby/tournaments/following.h"

enum {
    AT_HAND_MS = 5 * 60 * 1000,
    LOW_NUMBERS_TRIED = 9, // For a name; a crowd of one name would otherwise cost its square.
};

typedef struct player_ties {
    char player_id[ID_SIZE];
    list entrants;
} player_ties;

extern const lobby_part entrants_part;

// By player id.
static table *ties_of(const lobby *self) {
    return lobby_state(self, &entrants_part);
}

tournament_entrant *entrants_next_of(const lobby *self, const char *player_id,
                                     const tournament_entrant *after) {
    const player_ties *ties = after ? after->ties : table_get(ties_of(self), player_id);
    list_link *link = after ? after->tie.next : ties ? ties->entrants.first : NULL;
    return link ? CONTAINER_OF(link, tournament_entrant, tie) : NULL;
}

tournament_entrant *entrants_playing(const lobby *self, const char *player_id, const tournament *besides) {
    for (tournament_entrant *each = NULL; (each = entrants_next_of(self, player_id, each));) {
        if (entrant_is_in(each) && each->tournament != besides &&
            each->tournament->record.phase == TOURNAMENT_PLAYING) {
            return each;
        }
    }
    return NULL;
}

bool tournament_is_at_hand(const tournament *self) {
    return self->record.phase != TOURNAMENT_FINISHED &&
           self->record.starts_at_ms <= lobby_unix_ms(self->lobby) + AT_HAND_MS;
}

static bool is_playing(const tournament *self) {
    return self->record.phase == TOURNAMENT_PLAYING;
}

static void release_name(tournament_entrant *entrant) {
    if (entrant->name_key) {
        table_remove(&entrant->tournament->name_keys, entrant->name_key);
        free(entrant->name_key);
        entrant->name_key = NULL;
    }
}

// False if another has it.
static bool claim_name(tournament_entrant *entrant) {
    char *key = name_key(entrant->record.player.name);
    if (table_get(&entrant->tournament->name_keys, key)) {
        free(key);
        return false;
    }
    entrant->name_key = key;
    table_put(&entrant->tournament->name_keys, key, entrant);
    return true;
}

// The stem gives up its last characters if the number leaves no room for them.
static void number_name(char name[NAME_SIZE], const char *stem, size_t number) {
    char typed[2 * NAME_SIZE];
    for (int length = (int)strlen(stem); length >= 0; length--) {
        bool is_boundary = ((unsigned char)stem[length] & 0xC0) != 0x80;
        (void)snprintf(typed, sizeof typed, "%.*s %zu", length, stem, number);
        if (is_boundary && !name_take(typed, name)) {
            return;
        }
    }
}

static void take_name(tournament_entrant *entrant, const char *wanted) {
    char stem[NAME_SIZE];
    char *name = entrant->record.player.name;
    text_copy(stem, sizeof stem, wanted);
    text_copy(name, NAME_SIZE, stem);
    release_name(entrant);
    for (size_t number = 2; !claim_name(entrant); number++) {
        if (number > LOW_NUMBERS_TRIED && number < entrant->tournament->total) {
            number = entrant->tournament->total;
        }
        number_name(name, stem, number);
    }
}

// One with no points who joins others with none leaves the order as it is, which saves sorting a crowd for
// each who comes.
static void add_row(tournament *self, entrant_record *row) {
    const entrant_record *last = self->total ? self->rows[self->total - 1] : NULL;
    if (last && last->points == 0 && row->points == 0 && last->arrival < row->arrival &&
        player_is_among_bots(&last->player) * self->record.is_public ==
            player_is_among_bots(&row->player) * self->record.is_public) {
        row->rank = last->rank;
        row->rise = last->rise;
    } else {
        self->is_in_order = false;
    }
    self->rows = system_grow(self->rows, self->total, &self->capacity, sizeof(entrant_record *));
    self->rows[self->total++] = row;
}

static void remove_row(tournament *self, const entrant_record *row) {
    size_t at = 0;
    while (self->rows[at] != row) {
        at++;
    }
    memmove(self->rows + at, self->rows + at + 1, (--self->total - at) * sizeof(entrant_record *));
    self->is_in_order &= row->points == 0 && !self->record.is_public;
}

// Brings the table and its counts into line with the entrant's state.
static void review(tournament_entrant *entrant) {
    tournament *self = entrant->tournament;
    entrant_record *row = &entrant->record;
    bool is_listed = entrant_is_listed(entrant);
    if (is_listed && !entrant->has_row) {
        add_row(self, row);
    } else if (!is_listed && entrant->has_row) {
        remove_row(self, row);
        release_name(entrant);
    }
    bool is_present = entrant_is_in(entrant) && entrant->player;
    if (is_listed || entrant->has_row) {
        tournament_changed(self);
    }
    entrant->has_row = is_listed;
    self->present += is_present - row->present;
    row->present = is_present;
    following_review(entrant);
}

static tournament_entrant *create(tournament *self, const entrant_record *record) {
    tournament_entrant *entrant = system_allocate(sizeof *entrant);
    entrant->record = *record;
    entrant->record.present = false;
    entrant->tournament = self;
    const char *id = entrant->record.player.id;
    lobby_player *player = player_find(self->lobby, id);
    entrant->player = player && player->client ? player : NULL;
    table_put(&self->entrants, id, entrant);
    entrant->ties = table_get(ties_of(self->lobby), id);
    if (!entrant->ties) {
        entrant->ties = system_allocate(sizeof *entrant->ties);
        text_copy(entrant->ties->player_id, ID_SIZE, id);
        table_put(ties_of(self->lobby), entrant->ties->player_id, entrant->ties);
    }
    list_append(&entrant->ties->entrants, &entrant->tie);
    return entrant;
}

void entrants_restore(tournament *self, const entrant_record *record) {
    tournament_entrant *entrant = create(self, record);
    entrant->has_own_name = record->has_alias;
    entrant->is_following = entrant_is_in(entrant) && tournament_is_at_hand(self);
    self->arrivals = max_i64(self->arrivals, record->arrival);
    if (entrant_is_listed(entrant)) {
        claim_name(entrant);
    }
    review(entrant);
}

tournament_entrant *entrants_obtain(tournament *self, const player_record *player) {
    tournament_entrant *entrant = entrant_find(self, player->id);
    return entrant ? entrant : create(self, &(entrant_record){.player = *player, .state = ENTRY_DELETED});
}

static void free_entrant(tournament_entrant *entrant) {
    player_ties *ties = entrant->ties;
    list_remove(&ties->entrants, &entrant->tie);
    if (ties->entrants.count == 0) {
        table_remove(ties_of(entrant->tournament->lobby), ties->player_id);
        free(ties);
    }
    free(entrant->name_key);
    free(entrant);
}

void entrants_tidy(tournament_entrant *entrant) {
    tournament *self = entrant->tournament;
    if (entrant->record.state == ENTRY_DELETED && !entrant->record.is_renamed && !entrant->contest &&
        entrant_role(entrant) == ROLE_NONE && !is_playing(self)) {
        table_remove(&self->entrants, entrant->record.player.id);
        free_entrant(entrant);
    }
}

void entrants_free_all(tournament *self) {
    size_t cursor = 0;
    for (tournament_entrant *each; (each = table_next(&self->entrants, &cursor));) {
        free_entrant(each);
    }
    table_free(&self->entrants);
    table_free(&self->name_keys);
    free(self->rows);
}

static void tell_presence(tournament_entrant *entrant) {
    const tournament *self = entrant->tournament;
    if (is_playing(self) && self->policy->presence_changed) {
        self->policy->presence_changed(entrant);
    }
}

static void tell_name(tournament_entrant *entrant) {
    const tournament *self = entrant->tournament;
    if (is_playing(self) && self->policy->renamed) {
        self->policy->renamed(entrant);
    }
}

static void tell_leaving(tournament_entrant *entrant) {
    if (is_playing(entrant->tournament)) {
        entrant->tournament->policy->entrant_left(entrant);
    }
}

void entrant_enter(tournament_entrant *entrant, const char *name) {
    tournament *self = entrant->tournament;
    entrant_record *row = &entrant->record;
    const player_record *player = &entrant->player->record;
    bool is_new = row->state == ENTRY_DELETED;
    name = player->name_locked ? NULL : name;
    row->player.name_locked = player->name_locked;
    if (is_new) {
        row->arrival = ++self->arrivals;
        row->player.bot = player->bot;
        row->player.moved = player->moved;
    }
    if (!row->is_renamed && (name || is_new)) {
        take_name(entrant, name ? name : player->name);
        entrant->has_own_name = !text_equal(row->player.name, player->name);
    } else if (is_new) {
        take_name(entrant, row->player.name);
    }
    row->state = ENTRY_IN;
    review(entrant);
    tournament_save(self, entrant);
    tell_name(entrant);
    tell_presence(entrant);
}

void entrant_rename(tournament_entrant *entrant, const char *name) {
    take_name(entrant, name);
    tournament_save(entrant->tournament, entrant);
    tournament_changed(entrant->tournament);
    tell_name(entrant);
}

void entrant_withdraw(tournament_entrant *entrant) {
    entrant_record *row = &entrant->record;
    if (row->state != ENTRY_IN) {
        return;
    }
    // A co-host's row is where the host finds them.
    bool keeps_row =
        row->games > 0 || row->playing || entrant_live_place(entrant) || entrant_role(entrant) == ROLE_COHOST;
    row->state = keeps_row ? ENTRY_WITHDRAWN : ENTRY_DELETED;
    review(entrant);
    tournament_save(entrant->tournament, entrant);
    tell_leaving(entrant);
}

static void drop_cohost(tournament_record *record, const char *player_id) {
    size_t kept = 0;
    for (size_t i = 0; i < record->cohost_count; i++) {
        if (!text_equal(record->cohost_ids[i], player_id)) {
            memmove(record->cohost_ids[kept++], record->cohost_ids[i], ID_SIZE);
        }
    }
    record->cohost_count = kept;
}

void entrant_set_cohost(tournament_entrant *entrant, bool is_cohost) {
    tournament_record *record = &entrant->tournament->record;
    drop_cohost(record, entrant->record.player.id);
    if (is_cohost) {
        text_copy(record->cohost_ids[record->cohost_count++], ID_SIZE, entrant->record.player.id);
    }
    tournament_save(entrant->tournament, NULL);
    tournament_changed(entrant->tournament);
}

void entrant_remove(tournament_entrant *entrant) {
    tournament *self = entrant->tournament;
    bool was_in = entrant_is_in(entrant);
    drop_cohost(&self->record, entrant->record.player.id);
    entrant->record.state = ENTRY_REMOVED;
    if (entrant->player && entrant_role(entrant) != ROLE_HOST) {
        following_send_left(entrant->player->client, self, NO_REQUEST_ID, "removed");
    }
    entrant->is_following &= entrant_role(entrant) == ROLE_HOST;
    review(entrant);
    tournament_save(self, entrant);
    if (was_in) {
        tell_leaving(entrant);
    }
}

static void refresh_host(const tournament_entrant *entrant, const player_record *player) {
    if (entrant_role(entrant) == ROLE_HOST &&
        !text_equal(entrant->tournament->record.host.name, player->name)) {
        entrant->tournament->record.host = *player;
        tournament_changed(entrant->tournament);
    }
}

// The operator's name takes the place of any that they had here.
static void impose_name(tournament_entrant *entrant, const player_record *player) {
    refresh_host(entrant, player);
    entrant->has_own_name = false;
    if (entrant_is_listed(entrant)) {
        entrant_rename(entrant, player->name);
    } else {
        text_copy(entrant->record.player.name, NAME_SIZE, player->name);
    }
}

static void on_presence(lobby_player *player) {
    for (tournament_entrant *each = NULL;
         (each = entrants_next_of(player->lobby, player->record.id, each));) {
        each->player = player->client ? player : NULL;
        each->has_own_name = !text_equal(each->record.player.name, player->record.name);
        refresh_host(each, &player->record);
        if (player->client && player->record.name_locked && each->has_own_name) {
            impose_name(each, &player->record); // It was locked while they were away.
        }
        review(each);
        tell_presence(each);
    }
}

static void on_renamed(lobby_player *player) {
    for (tournament_entrant *each = NULL;
         (each = entrants_next_of(player->lobby, player->record.id, each));) {
        refresh_host(each, &player->record);
        if (entrant_is_listed(each) && !each->has_own_name && !each->record.is_renamed) {
            entrant_rename(each, player->record.name);
        }
    }
}

static void on_joins(lobby_player *player) {
    tournament_entrant *entrant = entrants_playing(player->lobby, player->record.id, NULL);
    if (entrant) {
        entrant_withdraw(entrant);
    }
}

void entrant_depose(const tournament_entrant *entrant) {
    tournament *self = entrant->tournament;
    tournament_record *record = &self->record;
    tournament_role role = entrant_role(entrant);
    drop_cohost(record, entrant->record.player.id);
    if (role == ROLE_HOST) {
        const tournament_entrant *heir =
            record->cohost_count ? entrant_find(self, record->cohost_ids[0]) : NULL;
        record->host = !heir ? (player_record){0} : heir->player ? heir->player->record : heir->record.player;
        drop_cohost(record, record->host.id);
    }
    if (role != ROLE_NONE) {
        tournament_save(self, NULL);
        tournament_changed(self);
    }
}

static void set_banned(tournament_entrant *entrant, bool is_banned) {
    if (entrant->record.is_banned == is_banned) {
        return;
    }
    bool was_in = entrant_is_in(entrant);
    entrant->record.is_banned = is_banned;
    if (is_banned) {
        entrant_depose(entrant);
    } else if (entrant_is_listed(entrant) && !claim_name(entrant)) {
        entrant_rename(entrant, entrant->record.player.name);
    }
    review(entrant);
    if (was_in) {
        tell_leaving(entrant);
    }
}

// An order says only how its player stands by now, so a name that it imposed may have been unlocked since.
static void obey(lobby *self, const player_order *order) {
    bool is_banned = order->status != STORE_OK;
    for (tournament_entrant *each = NULL; (each = entrants_next_of(self, order->player.id, each));) {
        each->record.player.name_locked = order->player.name_locked;
        if (each->record.is_banned != is_banned) {
            set_banned(each, is_banned);
        } else if (each->record.player.moved != order->player.moved) {
            each->record.player.moved = order->player.moved;
            tournament_scored(each->tournament);
        } else if (order->status != STORE_NOT_FOUND &&
                   (order->player.name_locked || (!each->has_own_name && !each->record.is_renamed))) {
            impose_name(each, &order->player);
        }
    }
}

static void forget_name(lobby *self, const char *player_id) {
    for (tournament_entrant *each = NULL; (each = entrants_next_of(self, player_id, each));) {
        text_copy(each->record.player.name, NAME_SIZE, ERASED_NAME);
        tell_name(each);
        set_banned(each, true);
    }
}

// Of all that a player has to do with, how strongly this one claims a new connection.
static int claim_on_welcome(const tournament_entrant *entrant) {
    const tournament *self = entrant->tournament;
    if (self->record.phase == TOURNAMENT_FINISHED) {
        return 0;
    }
    if (entrant_is_in(entrant) && is_playing(self)) {
        return 2;
    }
    return entrant->is_following && (entrant_is_in(entrant) || entrant_role(entrant) != ROLE_NONE);
}

static tournament *awaiting(const lobby_player *player) {
    tournament *chosen = NULL;
    int strongest = 1;
    for (tournament_entrant *each = NULL;
         (each = entrants_next_of(player->lobby, player->record.id, each));) {
        if (claim_on_welcome(each) >= strongest) {
            strongest = claim_on_welcome(each);
            chosen = each->tournament;
        }
    }
    return chosen;
}

static void write_welcome(json_writer *out, const lobby_player *player) {
    const tournament *self = awaiting(player);
    json_string_field(out, FIELD(tournamentCode), self ? self->record.code : NULL);
}

static void on_welcomed(lobby_player *player) {
    tournament *self = awaiting(player);
    for (tournament_entrant *each = NULL;
         (each = entrants_next_of(player->lobby, player->record.id, each));) {
        each->is_following = false;
    }
    if (self) {
        following_begin(player->client, self, NO_REQUEST_ID);
    }
}

static void close_ties(lobby *self) {
    table_free(ties_of(self));
}

const lobby_part entrants_part = {
    .state_size = sizeof(table),
    .on =
        {
            [PLAYER_ARRIVED] = on_presence,
            [PLAYER_WELCOMED] = on_welcomed,
            [PLAYER_DETACHED] = on_presence,
            [PLAYER_RENAMED] = on_renamed,
            [PLAYER_JOINS] = on_joins,
        },
    .write_welcome = write_welcome,
    .forget_name = forget_name,
    .obey = obey,
    .close = close_ties,
};
