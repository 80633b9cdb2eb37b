// A room: who is in it, and the round from lobby to countdown to race and back.
#pragma once

#include "server/base/limiter.h"
#include "server/lobby/rooms/tally.h"
#include "server/lobby/session/player.h"

enum {
    ROOM_CODE_SIZE = 6,
    SEATS_MIN = 2,
    WATCHERS_MAX = 100,
    REMOVED_REMEMBERED = 16,
    COUNTDOWN_MS = 3000,
};

typedef enum room_phase {
    PHASE_LOBBY,
    PHASE_COUNTDOWN,
    PHASE_PLAYING, // Until the standings are sent.
} room_phase;

typedef struct room_member {
    struct game_room *room;
    lobby_player *player;
    list_link link;
    bool watching;
    bool ready;
    bool briefed;        // Their connection has been sent the room.
    bool benched;        // A race began without them, and they get a seat again after it.
    shown_rating rating; // In a paired room.
    int64_t away_since_ms;
    timer absence;
} room_member;

// What its races are played by.
typedef struct room_terms {
    run_setup setup;
    const char *description;
    bool fixed_seed; // Every round is on the setup's seed.
    game_rules changes;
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

typedef struct game_room {
    char code[ROOM_CODE_SIZE];
    lobby *lobby;
    room_terms terms;
    size_t seats;
    int32_t round;
    room_phase phase;
    list players; // In the order they came.
    list watchers;
    bool paired;
    int32_t rated_duels; // Between a pair, on `rated_day`.
    int64_t rated_day;
    timer countdown;
    room_news news;
    room_tally tally;
    timer impatience; // Runs while two people are ready and kept waiting.
    bool open_start;  // It has run out, so any of them may start the race.
    struct room_race *race;
    size_t removed_count;
    char removed[REMOVED_REMEMBERED][ID_SIZE];
} game_room;

static inline room_member *room_member_at(list_link *link) {
    return link ? CONTAINER_OF(link, room_member, link) : NULL;
}

#define EACH_MEMBER(each, members)                                                                           \
    for (room_member * (each) = room_member_at((members).first); (each);                                     \
         (each) = room_member_at((each)->link.next))

// A null `code` gives a new one.
game_room *room_create(lobby *self, const room_terms *terms, size_t seats, const char *code);
// By its code as someone typed it.
game_room *room_find(lobby *self, const char *typed);
void room_free_all(lobby *self);

// The person who has been seated longest; null in a paired room.
room_member *room_host(const game_room *room);
// How many are seated, house bots aside.
size_t room_people(const game_room *room);
// Whether its next or current race counts for ratings.
bool room_is_rated(const game_room *room);

// These change a room quietly; room_changed must follow. A house bot is freed with its seat.
room_member *room_admit(game_room *room, lobby_player *player, bool watching);
void room_release(room_member *member);
// Moves the room on to the phase it is ready for and tells everyone, answering `cause` if there is one. A
// room with no people seated closes, and is freed, once it has no race.
void room_changed(game_room *room, const lobby_request *cause);
// How many would race if it began now with this member ready too, who may be null.
size_t room_ready_count(const game_room *room, const room_member *also);
// Has those who are not ready watch the next race. room_changed must follow.
void room_bench_unready(game_room *room);
// After `room`: tells a member who has just come of the countdown or race under way.
void room_catch_up(const room_member *member);
// The race's standings have been sent.
void room_end_round(game_room *room);

// Takes the player out of their room, if they are in one, resigning a race.
void room_leave(lobby_player *player);
// The player's connection has come or gone. On coming, they are sent all there is to know.
void room_note_presence(lobby_player *player);
// For a room that has been resumed, and so has nobody connected.
void room_note_all_absent(game_room *room);
// The player has begun a game alone.
void room_note_solo_play(lobby_player *player);
