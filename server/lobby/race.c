#include "server/lobby/race.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/protocol/commitment.h"
#include "server/lobby/audience.h"
#include "server/lobby/codes.h"
#include "server/lobby/runs.h"
#include "server/lobby/standings.h"

static racer_view first_view(const live_run *live) {
    size_t size = live->run.setup.game->state_size;
    return (racer_view){.state = memcpy(system_allocate(size), live->state, size),
                        .at_ms = live->run.origin_ms};
}

static void enter(room_race *race, lobby_player *player) {
    race_entrant *racer = &race->racers[race->count++];
    const char *fault =
        runs_begin(player, &(game_run){.setup = race->setup, .description = race->room->terms.description});
    ENGINE_ASSERT(!fault);
    player->run->racer = racer;
    *racer = (race_entrant){
        .race = race,
        .record = player->record,
        .run = player->run,
        .live = first_view(player->run),
        .shown = first_view(player->run),
    };
    racer->shown.at_ms += audience_delay_ms(race);
    text_copy(racer->run_id, sizeof racer->run_id, player->run->run.id);
}

void race_start(game_room *room, bool rated) {
    lobby *self = room->lobby;
    room_race *race = system_allocate(sizeof *race + room->players.count * sizeof(race_entrant));
    race->room = room;
    race->setup = room->terms.setup;
    race->rated = rated;
    race->started_ms = lobby_now_ms(self);
    race->day = calendar_day(lobby_unix_ms(self));
    if (!room->terms.fixed_seed) {
        lobby_random(self, &race->setup.seed, sizeof race->setup.seed);
    }
    commitment_of(&race->setup.seed, race->commitment);
    code_generate(self, race->id, sizeof race->id);
    table_put(&self->races, race->id, race);
    room->race = race;
    EACH_MEMBER (member, room->players) {
        enter(race, member->player);
    }
    for (size_t i = 0; i < race->count; i++) {
        runs_launch(race->racers[i].run, NO_REQUEST_ID);
    }
    audience_welcome(race, NULL);
}

void race_write_started_fields(json_writer *out, const room_race *race) {
    json_string_field(out, "roomCode", race->room->code);
    json_bool_field(out, "rated", race->rated);
    json_open_field(out, "racers", '[');
    for (size_t i = 0; i < race->count; i++) {
        json_open(out, '{');
        player_write_label(out, "playerId", &race->racers[i].record);
        json_string_field(out, "runId", race->racers[i].run_id);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void race_catch_up(const room_race *race, const room_member *member) {
    const live_run *live = member->player->run;
    if (!live || !live->racer) {
        audience_welcome(race, member);
    }
    if (!member->watching) {
        audience_send_rivals(race, member->player);
    }
}

void race_note_change(race_entrant *racer, const timed_move *move) {
    const live_run *live = racer->run;
    memcpy(racer->live.state, live->state, live->run.setup.game->state_size);
    racer->live.clock_ms = live->run.end_ms;
    racer->live.at_ms = lobby_now_ms(racer->race->room->lobby);
    audience_report(racer, move);
}

void race_review(room_race *race) {
    bool followed = false;
    for (size_t i = 0; i < race->count; i++) {
        const race_entrant *racer = &race->racers[i];
        followed |= !racer->record.house && race->setup.game->status(racer->live.state).over != END_RESIGNED;
    }
    if (followed && room_people(race->room) > 0) {
        return;
    }
    for (size_t i = 0; i < race->count; i++) {
        if (race->racers[i].run && race->racers[i].record.house) {
            runs_stop(race->racers[i].run, END_ABANDONED);
        }
    }
}

void race_note_finish(race_entrant *racer) {
    room_race *race = racer->race;
    const lobby_player *player = racer->run->player;
    racer->run = NULL;
    racer->finished_after = race->finished_count++;
    if (race->finished_count == race->count) {
        audience_flush(race);
        standings_record(race);
        return;
    }
    if (race->rated && player->member) {
        audience_send_rivals(race, player);
    }
    if (!racer->record.house) {
        race_review(race);
    }
}

void race_end(room_race *race) {
    game_room *room = race->room;
    for (size_t i = 0; i < race->count; i++) {
        free(race->racers[i].live.state);
        free(race->racers[i].shown.state);
    }
    table_remove(&room->lobby->races, race->id);
    free(race);
    room_end_round(room);
}
