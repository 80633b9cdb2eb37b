#include "server/lobby/rooms/room.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/rules.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/saving.h"

typedef struct room_index {
    table by_code;
    table by_watch_code;
} room_index;

extern const lobby_part room_part;

static room_index *index_of(const lobby *self) {
    return lobby_state(self, &room_part);
}

static player_claim claim(const lobby_player *player) {
    const room_member *member = player->member;
    if (!member) {
        return CLAIM_NONE;
    }
    return !member->watching && member->room->phase == PHASE_COUNTDOWN ? CLAIM_BUSY : CLAIM_KEPT;
}

static void write_welcome(json_writer *out, const lobby_player *player) {
    json_string_field(out, FIELD(roomCode), player->member ? room_code_for(player->member) : NULL);
}

const lobby_part room_part = {
    .state_size = sizeof(room_index), .claim = claim, .write_welcome = write_welcome};

table *room_table(const lobby *self) {
    return &index_of(self)->by_code;
}

void room_free_tables(lobby *self) {
    table_free(&index_of(self)->by_code);
    table_free(&index_of(self)->by_watch_code);
}

const char *room_phase_name(room_phase phase) {
    static const char *const names[] = {"lobby", "countdown", "playing"};
    return names[phase];
}

error_cause room_check_mode(const game_mode *mode) {
    bool alone = mode->kind == MODE_DAILY || mode->kind == MODE_TUTORIAL;
    return (error_cause){.reason = alone ? ERROR_PLAYED_ALONE : ERROR_NONE};
}

size_t room_seats_max(const room_terms *terms) {
    return terms->setup.mode->kind == MODE_BATTLE ? SEATS_MIN : SEATS_MAX;
}

error_cause room_plan(const lobby *self, const play_request *play, room_terms *terms) {
    if (room_check_mode(play->mode).reason) {
        return room_check_mode(play->mode);
    }
    game_run planned;
    error_cause cause =
        solo_plan_run(play, &(solo_context){.campaign = lobby_campaign(self, play->game)}, &planned);
    *terms = (room_terms){
        .setup = planned.setup,
        .description = planned.description,
        .fixed_seed = play->seed != NULL,
        .changes = play->rules ? *play->rules : rules_no_changes(),
        .best_of = 1,
    };
    return cause;
}

// Replaces a code that is empty or in use.
static void make_unique(const lobby *self, char code[ROOM_CODE_SIZE]) {
    while (!code[0] || table_get(room_table(self), code) || table_get(&index_of(self)->by_watch_code, code)) {
        code_generate_spoken(self, code, ROOM_CODE_SIZE);
    }
}

const char *room_give_watch_code(game_room *room, const char *wanted) {
    if (!room->watch_code[0]) {
        text_copy(room->watch_code, sizeof room->watch_code, wanted);
        make_unique(room->lobby, room->watch_code);
        table_put(&index_of(room->lobby)->by_watch_code, room->watch_code, room);
    }
    return room->watch_code;
}

void room_drop_watch_code(game_room *room) {
    if (room->watch_code[0]) {
        table_remove(&index_of(room->lobby)->by_watch_code, room->watch_code);
        room->watch_code[0] = '\0';
    }
}

const char *room_code_for(const room_member *member) {
    return member->by_watch_code ? member->room->watch_code : member->room->code;
}

game_room *room_open(lobby *self, const room_terms *terms, size_t seats, const char *code) {
    game_room *room = system_allocate(sizeof *room);
    room->lobby = self;
    room->terms = *terms;
    room->seats = seats;
    text_copy(room->code, sizeof room->code, code);
    make_unique(self, room->code);
    table_put(room_table(self), room->code, room);
    self->counts.rooms++;
    saving_stake(self, 1, STAKE_ROOM);
    return room;
}

game_room *room_create(lobby *self, const room_terms *terms, size_t seats, const room_policy *policy,
                       void *contest) {
    game_room *room = room_open(self, terms, seats, "");
    room->policy = policy;
    room->contest = contest;
    return room;
}

game_room *room_find(const lobby *self, const char *typed, bool *by_watch_code) {
    char code[ROOM_CODE_SIZE];
    bool is_code = code_read_spoken(typed, code, sizeof code);
    game_room *watched = is_code ? table_get(&index_of(self)->by_watch_code, code) : NULL;
    *by_watch_code = watched != NULL;
    game_room *room = is_code && !watched ? table_get(room_table(self), code) : watched;
    return room && !room->is_sealed ? room : NULL;
}

bool room_is_hosted(const game_room *room) {
    return !room->policy || room->policy->is_hosted(room);
}

static room_member *first_person(const game_room *room) {
    EACH_MEMBER (member, room->players) {
        if (!member->player->record.house) {
            return member;
        }
    }
    return NULL;
}

room_member *room_host(const game_room *room) {
    return room_is_hosted(room) ? first_person(room) : NULL;
}

size_t room_people(const game_room *room) {
    size_t count = 0;
    EACH_MEMBER (member, room->players) {
        count += !member->player->record.house;
    }
    return count;
}

bool room_is_ready(const room_member *member) {
    return member->ready || member->player->record.house;
}

size_t room_ready_count(const game_room *room, const room_member *also) {
    size_t count = 0;
    EACH_MEMBER (member, room->players) {
        count += room_is_ready(member) || member == also;
    }
    return count;
}

bool room_rates_next_race(const game_room *room) {
    return room->policy && room->policy->is_rated(room);
}

player_record room_label(const game_room *room, const player_record *record) {
    player_record label = *record;
    if (room->policy && room->policy->name_of) {
        text_copy(label.name, sizeof label.name, room->policy->name_of(room, record));
    }
    return label;
}

bool room_has_removed(const game_room *room, const lobby_player *player) {
    for (size_t i = 0; i < REMOVED_REMEMBERED; i++) {
        if (text_equal(room->removed[i], player->record.id)) {
            return true;
        }
    }
    return false;
}

payer *room_payer(const lobby_player *player) {
    const room_member *host =
        player->record.house && player->member ? first_person(player->member->room) : NULL;
    return host ? host->player->payer : player->payer;
}

static list *list_of(const room_member *member) {
    return member->watching ? &member->room->watchers : &member->room->players;
}

room_member *room_admit(game_room *room, lobby_player *player, bool watching) {
    room_member *member = system_allocate(sizeof *member);
    member->room = room;
    member->player = player;
    member->watching = watching;
    room->seats += !watching && room->players.count == room->seats;
    player->member = member;
    list_append(list_of(member), &member->link);
    return member;
}

void room_release(room_member *member) {
    game_room *room = member->room;
    lobby_player *player = member->player;
    timer_cancel(&room->lobby->timers, &member->absence);
    list_remove(list_of(member), &member->link);
    player->member = NULL;
    if (room->policy && !member->watching) {
        room->policy->unseated(room);
    }
    free(member);
    if (player->record.house) {
        player_free(player);
    }
}

void room_bar(game_room *room, const char *player_id) {
    text_copy(room->removed[room->removed_count++ % REMOVED_REMEMBERED], ID_SIZE, player_id);
}

// A host wins no series by removing the others from it.
void room_remove(room_member *member) {
    series_entrant *entrant = series_find(&member->room->series, member->player->record.id);
    if (entrant && !entrant->gone && series_is_under_way(&member->room->series)) {
        entrant->gone = true;
        series_drop_gone(&member->room->series);
    }
    if (!member->player->record.house) {
        room_bar(member->room, member->player->record.id);
    }
    room_release(member);
}

static void release_all(list *members) {
    for (room_member *member = room_member_at(members->first), *next; member; member = next) {
        next = room_member_at(member->link.next);
        room_release(member);
    }
}

void room_free(game_room *room) {
    release_all(&room->players);
    release_all(&room->watchers);
    if (room->policy) {
        room->policy->release(room->contest);
    }
    room_drop_watch_code(room);
    table_remove(room_table(room->lobby), room->code);
    room->lobby->counts.rooms--;
    saving_stake(room->lobby, -1, STAKE_ROOM);
    free(room);
}

void room_set_ready(room_member *member, bool ready) {
    member->ready = ready;
}

void room_set_benched(room_member *member, bool benched) {
    list_remove(list_of(member), &member->link);
    member->watching = member->benched = benched;
    list_append(list_of(member), &member->link);
}

static bool are_same(const room_terms *a, const room_terms *b) {
    return a->setup.mode == b->setup.mode && a->setup.level == b->setup.level && a->best_of == b->best_of &&
           memcmp(&a->setup.rules, &b->setup.rules, sizeof a->setup.rules) == 0;
}

void room_set_terms(game_room *room, const room_terms *terms, size_t seats) {
    if (!are_same(terms, &room->terms)) {
        room->series = (room_series){0};
        EACH_MEMBER (member, room->players) {
            member->ready = false;
        }
    }
    room->terms = *terms;
    room->seats = seats;
}

void room_count_race(game_room *room, const race_place places[], size_t count, bool has_winner) {
    tally_add(&room->tally, places[0].player.id, has_winner);
    if (room->terms.best_of > 1) {
        for (size_t i = 0; i < count; i++) {
            series_enter(&room->series, places[i].player.id);
        }
        series_count_game(&room->series, room->terms.best_of, has_winner ? places[0].player.id : NULL);
    }
}

static bool can_all_play(const game_room *room) {
    EACH_MEMBER (member, room->players) {
        const lobby_player *player = member->player;
        if (!player->record.house && (!player->client || player_is_busy(player))) {
            return false;
        }
    }
    return room->players.count >= SEATS_MIN;
}

void room_review_series(game_room *room) {
    for (size_t i = 0; i < room->series.count; i++) {
        series_entrant *entrant = &room->series.entrants[i];
        const lobby_player *player = player_find(room->lobby, entrant->id);
        const room_member *member = player ? player->member : NULL;
        entrant->gone = !member || member->room != room || (member->watching && !member->benched);
    }
    series_settle(&room->series, room->terms.best_of);
    if (!series_is_under_way(&room->series) || room->on_break || !can_all_play(room) ||
        saving_is_backed_up(room->lobby)) {
        room->series.next_at_ms = 0;
    } else if (!room->series.next_at_ms) {
        room->series.next_at_ms = lobby_now_ms(room->lobby) + SERIES_BREAK_MS;
    }
}

void room_write_policies(json_writer *out, const game_room *room, room_object object, const char *player_id) {
    EACH_PART (part, room->lobby) {
        const room_policy *policy = part->room_policy;
        if (policy) {
            policy->write_fields(out, object, policy == room->policy ? room->contest : NULL, player_id);
        }
    }
}
