// Writes down what is in progress, for the next server to go on with. resume.c reads these.
#include <stdlib.h>

#include "common/engine/rules.h"
#include "common/engine/snapshot.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/race.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/saving.h"

enum {
    // A room of eight runs, each of the most moves that a run can have.
    SNAPSHOT_SIZE_MAX = 4 * 1024 * 1024
};

// A person's name is looked up by the next start, so that no erased one can be written back.
static void write_player(json_writer *out, const player_record *record) {
    json_open_field(out, "player", '{');
    json_string_field(out, "id", record->id);
    json_string_field(out, "name", record->house ? record->name : NULL);
    json_bool_field(out, "bot", record->bot);
    json_int_field(out, "house", record->house);
    json_close(out, '}');
}

static void write_rating(json_writer *out, shown_rating rating) {
    json_int_field(out, "rating", rating.rating);
    json_bool_field(out, "provisional", rating.provisional);
    json_int_field(out, "deviation", rating.deviation);
}

static void write_live_run(json_writer *out, const live_run *live) {
    snapshot_write_fields(out, &live->run, lobby_now_ms(live->player->lobby));
}

static void write_finished_racer(json_writer *out, const race_entrant *racer) {
    json_string_field(out, "runId", racer->run_id);
    json_int_field(out, "finishedAfter", (int64_t)racer->finished_after);
    snapshot_write_replay(out, (replay){.setup = racer->race->setup,
                                        .moves = racer->log.moves,
                                        .move_count = racer->log.count,
                                        .end_ms = racer->live.clock_ms,
                                        .reason = racer->race->setup.game->status(racer->live.state).over});
}

static void write_race(json_writer *out, const room_race *race) {
    json_open_field(out, "race", '{');
    json_string_field(out, "id", race->id);
    json_bool_field(out, "rated", race->rated);
    json_int_field(out, "day", race->day);
    json_int_field(out, "clockMs", race_now_ms(race) - race->started_ms);
    json_open_field(out, "racers", '[');
    for (const race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        json_open(out, '{');
        write_player(out, &racer->record);
        write_rating(out, racer->rating);
        if (racer->run) {
            write_live_run(out, racer->run);
        } else {
            write_finished_racer(out, racer);
        }
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void write_members(json_writer *out, const list *members) {
    EACH_MEMBER (member, *members) {
        json_open(out, '{');
        write_player(out, &member->player->record);
        json_bool_field(out, "watching", member->watching);
        json_bool_field(out, "benched", member->benched);
        write_rating(out, member->rating);
        json_close(out, '}');
    }
}

static void write_tally(json_writer *out, const room_tally *tally) {
    json_open_field(out, "tally", '[');
    for (size_t i = 0; i < tally->count; i++) {
        json_open(out, '{');
        json_string_field(out, "id", tally->winners[i].id);
        json_int_field(out, "wins", tally->winners[i].wins);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_terms(json_writer *out, const room_terms *terms) {
    snapshot_write_replay(out, (replay){.setup = terms->setup});
    json_bool_field(out, "fixedSeed", terms->fixed_seed);
    json_key(out, "changes");
    rules_write(terms->setup.game, &terms->changes, out);
}

static bool is_racing(const game_room *room) {
    return room->race && room->race->finished_count < room->race->count;
}

static void write_room(json_writer *out, const game_room *room) {
    json_string_field(out, "code", room->code);
    write_terms(out, &room->terms);
    json_int_field(out, "seats", (int64_t)room->seats);
    // A race whose runs are all over is with the store already.
    json_int_field(out, "round", room->round + (room->race && !is_racing(room)));
    json_bool_field(out, "paired", room->paired);
    json_int_field(out, "ratedDuels", room->rated_duels);
    json_int_field(out, "ratedDay", room->rated_day);
    json_open_field(out, "removed", '[');
    for (size_t i = 0; i < REMOVED_REMEMBERED && room->removed[i][0]; i++) {
        json_string(out, room->removed[i]);
    }
    json_close(out, ']');
    write_tally(out, &room->tally);
    json_open_field(out, "members", '[');
    write_members(out, &room->players);
    write_members(out, &room->watchers);
    json_close(out, ']');
    if (is_racing(room)) {
        write_race(out, room->race);
    }
}

static json_writer open_snapshot(char *buffer) {
    json_writer out = json_writer_over(buffer, SNAPSHOT_SIZE_MAX);
    json_open(&out, '{');
    return out;
}

static void keep(store_suspended *suspended, json_writer *out) {
    json_close(out, '}');
    ENGINE_ASSERT(!out->overflowed);
    store_suspended_add(suspended, json_finish(out));
}

static void suspend_rooms(lobby *self, store_suspended *suspended, char *buffer) {
    size_t cursor = 0;
    for (game_room *room; (room = table_next(&self->rooms, &cursor));) {
        json_writer out = open_snapshot(buffer);
        write_room(&out, room);
        keep(suspended, &out);
        if (is_racing(room)) {
            race_discard(room->race);
        }
    }
}

// After the rooms, whose races have taken their own runs with them.
static void suspend_solo_runs(lobby *self, store_suspended *suspended, char *buffer) {
    size_t cursor = 0;
    for (lobby_player *player; (player = table_next(&self->players, &cursor));) {
        if (player->run) {
            json_writer out = open_snapshot(buffer);
            write_player(&out, &player->record);
            write_live_run(&out, player->run);
            keep(suspended, &out);
            runs_discard(player->run);
        }
    }
}

// They are shown out once the store has erased them, and by then their room would be written down.
static void unseat_those_erasing(lobby *self) {
    size_t cursor = 0;
    for (lobby_player *player; (player = table_next(&self->players, &cursor));) {
        const errand *task = player->client ? player->client->errand : NULL;
        if (task && task->job.kind == STORE_ERASE_PLAYER && player->member) {
            room_leave(player);
            cursor = 0; // Leaving may change the table.
        }
    }
}

void lobby_suspend(lobby *self) {
    unseat_those_erasing(self);
    self->stopping = true;
    store_suspended suspended = {0};
    char *buffer = system_allocate(SNAPSHOT_SIZE_MAX);
    suspend_rooms(self, &suspended, buffer);
    suspend_solo_runs(self, &suspended, buffer);
    free(buffer);
    if (suspended.count > 0) {
        saving *pending = system_allocate(sizeof *pending);
        pending->job.kind = STORE_SUSPEND;
        pending->job.suspended = suspended;
        saving_start(self, pending);
    }
}
