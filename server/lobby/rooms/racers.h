// What a race holds. race.c writes it, but for the fields that name another module.
#pragma once

#include "server/lobby/rooms/placing.h"
#include "server/lobby/rooms/room.h"

typedef struct race_entrant {
    struct room_race *race;
    player_record record;
    char run_id[ID_SIZE];
    live_run *run;         // Null once it is over.
    size_t finished_after; // How many others had finished before.
    move_log log;          // Once it is over, in case the race is suspended.
    racer_view live;
    bool forfeits;     // A person has hurried in a guarded race.
    timed_move unsent; // In a battle, what is about to arrive at the rival; else empty.
    timer thought;     // house_bots
    // The rest belongs to audience.
    racer_view shown;  // To watchers, who are behind in a guarded race.
    rate_account pace; // Of telling the room.
    timer merging;     // Set while the live view has changes that are yet to be told.
} race_entrant;

// A room's standings have been sent: first while it has the race, and `again` if they have changed since.
typedef void standings_sent(game_room *room, bool again);

typedef struct room_race {
    char id[ID_SIZE];
    game_room *room;
    standings_sent *on_standings;
    run_setup setup;
    void *dealt; // The state that every racer starts from.
    char commitment[COMMITMENT_SIZE];
    bool rated;
    bool guarded; // Nobody can pass on what they see (audience.h), pace is judged, and runs are cut off.
    int64_t started_ms;
    int64_t day;
    bool is_cut_short; // By its host.
    bool paused;
    int64_t paused_at_ms;
    list delayed; // audience, as is the next: what watchers have yet to see.
    timer delay;
    size_t finished_count;
    size_t count;
    race_entrant racers[];
} room_race;

#define EACH_RACER(each, race)                                                                               \
    for (race_entrant * (each) = (race)->racers; (each) < (race)->racers + (race)->count; (each)++)

// Null unless the player is in a room, and their run in its race is going on.
static inline race_entrant *racer_of(const lobby_player *player) {
    return player->member && player->run ? player->run->company.context : NULL;
}

static inline game_status racer_status(const race_entrant *racer) {
    return racer->race->setup.game->status(racer->live.state);
}

// The time as the race sees it, which stands still while it is paused.
static inline int64_t race_now_ms(const room_race *race) {
    return race->paused ? race->paused_at_ms : lobby_now_ms(race->room->lobby);
}
