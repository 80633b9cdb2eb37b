#include "server/lobby/rooms/race.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/protocol/commitment.h"
#include "server/lobby/play/pause.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/audience.h"
#include "server/lobby/rooms/standings.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/test_mode.h"

room_race *race_create(game_room *room, const char *id, const run_setup *setup, size_t count) {
    room_race *race = system_allocate(sizeof *race + count * sizeof(race_entrant));
    race->room = room;
    race->setup = *setup;
    text_copy(race->id, sizeof race->id, id);
    commitment_of(&setup->seed, race->commitment);
    race->dealt = system_allocate(setup->game->state_size);
    const char *fault = run_deal(setup, race->dealt);
    ENGINE_ASSERT(!fault);
    table_put(&room->lobby->races, race->id, race);
    room->race = race;
    return race;
}

static racer_view first_view(const room_race *race, int64_t delay_ms) {
    size_t size = race->setup.game->state_size;
    return (racer_view){.state = memcpy(system_allocate(size), race->dealt, size),
                        .at_ms = race->started_ms + delay_ms};
}

race_entrant *race_enter(room_race *race, const player_record *record) {
    race_entrant *racer = &race->racers[race->count++];
    *racer = (race_entrant){
        .race = race,
        .record = *record,
        .live = first_view(race, 0),
        .shown = first_view(race, audience_delay_ms(race)),
    };
    return racer;
}

static void begin_run(race_entrant *racer, lobby_player *player) {
    const room_race *race = racer->race;
    runs_begin(player, &(game_run){.setup = race->setup,
                                   .description = race->room->terms.description,
                                   .state = race->dealt});
    racer->run = player->run;
    racer->run->racer = racer;
    text_copy(racer->run_id, sizeof racer->run_id, player->run->run.id);
}

void race_start(game_room *room, bool rated) {
    lobby *self = room->lobby;
    run_setup setup = room->terms.setup;
    if (!room->terms.fixed_seed) {
        setup.seed = lobby_next_seed(self);
    }
    char id[ID_SIZE];
    code_generate(self, id, sizeof id);
    room_race *race = race_create(room, id, &setup, room->players.count);
    race->rated = rated;
    race->started_ms = lobby_now_ms(self);
    race->day = calendar_day(lobby_unix_ms(self));
    EACH_MEMBER (member, room->players) {
        race_entrant *racer = race_enter(race, &member->player->record);
        racer->rating = member->rating;
        begin_run(racer, member->player);
    }
    for (size_t i = 0; i < race->count; i++) {
        runs_launch(race->racers[i].run, NO_REQUEST_ID);
    }
    audience_welcome(race, NULL);
}

void race_write_started_fields(json_writer *out, const room_race *race) {
    json_string_field(out, "roomCode", race->room->code);
    json_bool_field(out, "rated", race->rated);
    json_bool_field(out, "byTime", race_is_by_time(race));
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
    game_status status = run_status(&live->run);
    racer->live.clock_ms = move || status.over ? live->run.end_ms : status.ready_ms;
    racer->live.at_ms = race_now_ms(racer->race);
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

void race_cut_short(room_race *race) {
    for (size_t i = 0; i < race->count; i++) {
        if (race->racers[i].run) {
            runs_stop(race->racers[i].run, END_ABANDONED);
        }
    }
}

bool race_is_by_time(const room_race *race) {
    return race->setup.game->has_target && race->setup.game->has_target(&race->setup.rules);
}

void race_note_finish(race_entrant *racer) {
    room_race *race = racer->race;
    const lobby_player *player = racer->run->player;
    racer->log = racer->run->run.log;
    racer->run->run.log = (move_log){0};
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
        pause_review(race, NULL);
        race_review(race);
    }
}

void race_discard(room_race *race) {
    audience_discard(race);
    for (race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (racer->run) {
            runs_discard(racer->run);
        }
        race->room->lobby->logged_moves -= racer->log.count;
        free(racer->log.moves);
        free(racer->live.state);
        free(racer->shown.state);
    }
    table_remove(&race->room->lobby->races, race->id);
    race->room->race = NULL;
    free(race->dealt);
    free(race);
}

void race_end(room_race *race) {
    game_room *room = race->room;
    race_discard(race);
    room_end_round(room);
}
