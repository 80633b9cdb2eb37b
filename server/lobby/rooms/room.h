// A room: what it plays, who is in it, and the policy of the contest that it belongs to.
#pragma once

#include "server/base/limiter.h"
#include "server/lobby/rooms/series.h"
#include "server/lobby/rooms/tally.h"
#include "server/lobby/rooms/view.h"
#include "server/lobby/session/suspension.h"

enum {
    ROOM_CODE_SIZE = 6,
    SEATS_MIN = 2,
    WATCHERS_MAX = 100,
    REMOVED_REMEMBERED = 16,
    COUNTDOWN_MS = 3000,
    SERIES_BREAK_MS = 10000,
};

typedef struct game_room game_room;
struct race_entrant;

// The objects that a contest may add fields to: in `room` and `started`, and in a room's snapshot.
typedef enum room_object {
    OBJECT_ROOM,
    OBJECT_SEAT,
    OBJECT_STARTED,
    OBJECT_SAVED_ROOM,
    OBJECT_SAVED_MEMBER,
    OBJECT_SAVED_RACER,
} room_object;

// What a contest hands to rooms, in its lobby_part. Those marked * are optional. A room with no policy is
// hosted, and never rated.
typedef struct room_policy {
    bool (*is_hosted)(const game_room *room);
    // Of its next race. A rated one is guarded too: see racers.h.
    bool (*is_rated)(const game_room *room);
    bool (*is_guarded)(const game_room *room);
    // * What the player is called there.
    const char *(*name_of)(const game_room *room, const player_record *record);
    void (*unseated)(game_room *room);
    // Refuses the request if its player may not be ready for another race.
    bool (*may_be_ready)(const lobby_request *request);
    void (*race_begins)(game_room *room, bool rated);
    void (*run_ended)(const struct race_entrant *racer); // *
    // Adds to the STORE_SAVE_RACE that is about to be started, or makes it another job that stores the race.
    void (*prepare_job)(const game_room *room, store_job *job);
    // * That job is done, though the room may have gone.
    void (*saved)(lobby *self, const store_job *job);
    // Adds to a place in `standings`.
    void (*write_place)(json_writer *out, const game_room *room, const store_race *stored,
                        const race_place *place);
    // The standings have been sent. If storage was late, they are sent again once saved.
    void (*follow_standings)(game_room *room, const store_race *stored);
    // Called for every room, so that all have the same fields: `contest` is null for another's.
    void (*write_fields)(json_writer *out, room_object object, void *contest, const char *player_id);
    // The `contest` of a room that is being resumed; null if it is another's.
    void *(*read)(game_room *room, const cJSON *snapshot);
    void (*release)(void *contest);
} room_policy;

typedef enum room_phase {
    PHASE_LOBBY,
    PHASE_COUNTDOWN,
    PHASE_PLAYING, // Until the standings are sent.
} room_phase;

typedef struct room_member {
    game_room *room;
    lobby_player *player;
    list_link link;
    bool watching;
    bool ready;
    bool benched;       // A race began without them, and they get a seat again after it.
    bool by_watch_code; // They are never told the room's own.
    bool briefed;       // room_messages: their connection has been sent the room.
    timer absence;      // rounds, as is the next.
    int64_t away_since_ms;
} room_member;

// What its races are played by.
typedef struct room_terms {
    run_setup setup;
    const char *description;
    bool fixed_seed; // Every round is on the setup's seed.
    game_rules changes;
    int32_t best_of;
} room_terms;

// What a room has last told its members of itself.
typedef struct room_news {
    char *told;
    room_phase told_phase;
    rate_account pace;
    bool held_back;
    payer *payer; // Of the first change that is.
    timer overdue;
} room_news;

struct game_room {
    char code[ROOM_CODE_SIZE];
    char watch_code[ROOM_CODE_SIZE]; // Lets strangers watch, and no more. Empty until one is given out.
    lobby *lobby;
    const room_policy *policy;
    void *contest; // The policy's.
    room_terms terms;
    size_t seats;
    bool is_public;
    bool is_sealed;  // Its contest seats it: no code leads to it, and it is never listed.
    bool is_closing; // By a moderator, once its race has been told.
    list players;    // In the order they came.
    list watchers;
    list onlookers;
    watcher_relay relay; // Optional: more watchers, who are sent only its races.
    size_t removed_count;
    char removed[REMOVED_REMEMBERED][ID_SIZE];
    room_tally tally;
    room_series series;
    struct {
        list *section;
        list_link link;
    } listing;              // directory
    room_news news;         // room_messages
    struct room_race *race; // race
    // The rest belongs to rounds.
    int32_t rounds_played;
    room_phase phase;
    timer countdown;
    struct pending_deal *deal; // Once that has run out.
    timer impatience;          // Runs while two people are ready and kept waiting.
    bool open_start;           // It has run out, so any of them may start the race.
    timer next_game;           // Of a series,
    bool on_break;             // unless someone has asked to wait.
};

static inline room_member *room_member_at(list_link *link) {
    return link ? CONTAINER_OF(link, room_member, link) : NULL;
}

#define EACH_MEMBER(each, members)                                                                           \
    for (room_member * (each) = room_member_at((members).first); (each);                                     \
         (each) = room_member_at((each)->link.next))

const char *room_phase_name(room_phase phase);
// Says why a room cannot play that mode.
error_cause room_check_mode(const game_mode *mode);
size_t room_seats_max(const room_terms *terms);
// Works out what races would be played by, or says why a room cannot have that.
error_cause room_plan(const lobby *self, const play_request *play, room_terms *terms);
// With no policy. A `code` that is empty or in use gives a new one.
game_room *room_open(lobby *self, const room_terms *terms, size_t seats, const char *code);
game_room *room_create(lobby *self, const room_terms *terms, size_t seats, const room_policy *policy,
                       void *contest);
// Every room, by code.
table *room_table(const lobby *self);
// Once no room is left.
void room_free_tables(lobby *self);
// By either of its codes, as someone typed it.
game_room *room_find(const lobby *self, const char *typed, bool *by_watch_code);
// The one that it has; else it takes `wanted`, or a new one if that is empty or in use.
const char *room_give_watch_code(game_room *room, const char *wanted);
void room_drop_watch_code(game_room *room);
// The code that the member knows their room by.
const char *room_code_for(const room_member *member);
void room_free(game_room *room);

bool room_is_hosted(const game_room *room);
// The person who has been seated longest, if the room is hosted.
room_member *room_host(const game_room *room);
// How many are seated, house bots aside.
size_t room_people(const game_room *room);
// A house bot always is.
bool room_is_ready(const room_member *member);
// How many would race if it began now with this member ready too, who may be null.
size_t room_ready_count(const game_room *room, const room_member *also);
bool room_rates_next_race(const game_room *room);
// The player as the room shows them.
player_record room_label(const game_room *room, const player_record *record);
bool room_has_removed(const game_room *room, const lobby_player *player);
// Who pays for what the player's game costs. For a house bot it is the person who has been seated longest.
payer *room_payer(const lobby_player *player);

// These change a room quietly; rounds_review must follow. A full room gains a seat for whoever is admitted.
room_member *room_admit(game_room *room, lobby_player *player, bool watching);
// A house bot is freed with its seat.
void room_release(room_member *member);
// That player may not take a seat.
void room_bar(game_room *room, const char *player_id);
// Releases a member, and bars them.
void room_remove(room_member *member);
void room_set_ready(room_member *member, bool ready);
void room_set_benched(room_member *member, bool benched);
// Other terms make nobody ready, and end a series.
void room_set_terms(game_room *room, const room_terms *terms, size_t seats);

// A race has been placed, winner first.
void room_count_race(game_room *room, const race_place places[], size_t count, bool has_winner);
// Between games: takes those who have left their seats out of the series, and decides whether and when its
// next game comes by itself.
void room_review_series(game_room *room);

// Has every policy add its fields. `player_id` is null for the room's own.
void room_write_policies(json_writer *out, const game_room *room, room_object object, const char *player_id);
