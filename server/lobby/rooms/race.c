#include "server/lobby/rooms/race.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/engine/snapshot.h"
#include "common/protocol/commitment.h"
#include "server/bodies/label.h"
#include "server/lobby/rooms/audience.h"
#include "server/lobby/rooms/house_bots.h"
#include "server/lobby/rooms/standings.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/saving.h"

enum {
    GUARDED_RUN_MAX_MS = 15 * 60 * 1000 // Else, with no deadline, a loser could put off the result for hours.
};

extern const lobby_part race_part;

// By id, until their standings are sent.
static table *races_of(const lobby *self) {
    return lobby_state(self, &race_part);
}

// `arriving`, if there is one, is about to be told anyway.
static void unpause_race(room_race *race, const lobby_player *arriving) {
    int64_t paused_ms = lobby_now_ms(race->room->lobby) - race->paused_at_ms;
    race->paused = false;
    race->started_ms += paused_ms;
    EACH_RACER (racer, race) {
        racer->live.at_ms += paused_ms;
        if (racer->run) {
            runs_unpause(racer->run);
        }
        if (racer->run && racer->run->player != arriving) {
            runs_send_update(racer->run);
        }
    }
    audience_unpause(race, paused_ms);
}

// A paused race goes on once it waits for nobody.
static void review_pause(room_race *race, const lobby_player *arriving) {
    bool waiting = false;
    EACH_RACER (racer, race) {
        waiting |= racer->run && !racer->record.house && !racer->run->player->client;
    }
    if (race->paused && !waiting) {
        unpause_race(race, arriving);
    }
}

static void on_pause(void *context) {
    room_race *race = ((race_entrant *)context)->race;
    race->paused_at_ms = lobby_now_ms(race->room->lobby);
    race->paused = true;
    audience_pause(race);
    EACH_RACER (racer, race) {
        if (racer->run) {
            house_bots_rest(racer);
            runs_pause(racer->run);
            player_announce(racer->run->player, PLAYER_STALLED);
        }
    }
}

static void on_unpause(void *context) {
    unpause_race(((race_entrant *)context)->race, NULL);
}

static void on_changed(void *context, const timed_move *move) {
    race_entrant *racer = context;
    const live_run *live = racer->run;
    memcpy(racer->live.state, live->state, live->run.setup.game->state_size);
    game_status status = run_status(&live->run);
    racer->live.clock_ms = view_change_of(live, move).move.at_ms;
    racer->live.at_ms = race_now_ms(racer->race);
    racer->forfeits = racer->race->guarded && placing_forfeits(live);
    audience_report(racer, move);
    bool has_left =
        status.over == END_RESIGNED || (status.over == END_ABANDONED && !racer->race->is_cut_short);
    if (run_is_battle(&live->run) && move && !is_arrival(move)) {
        racer->unsent = run_sent(&live->run);
    } else if (run_is_battle(&live->run) && has_left) {
        racer->unsent = (timed_move){live->run.end_ms, ARRIVAL_LEFT};
    }
}

// It may end the rival's run, and with it the race, so it waits until the sender's own has been seen to.
static void send_to_rival(race_entrant *racer) {
    timed_move arrival = racer->unsent;
    racer->unsent = (timed_move){0};
    EACH_RACER (rival, racer->race) {
        if (arrival.text[0] && rival != racer && rival->run) {
            runs_receive(rival->run, arrival);
        }
    }
}

static void on_awaits_move(void *context) {
    race_entrant *racer = context;
    if (racer->record.house) {
        house_bots_think(racer);
    }
    send_to_rival(racer);
}

// The last one brings the standings.
static void on_finished(void *context) {
    race_entrant *racer = context;
    room_race *race = racer->race;
    const lobby_player *player = racer->run->player;
    house_bots_rest(racer);
    racer->log = runs_take_log(racer->run);
    racer->run = NULL;
    racer->finished_after = race->finished_count++;
    if (race->room->policy && race->room->policy->run_ended) {
        race->room->policy->run_ended(racer);
    }
    if (race->finished_count == race->count) {
        audience_flush(race);
        standings_record(race);
        return;
    }
    send_to_rival(racer);
    if (race->finished_count == race->count) {
        return;
    }
    if (race->guarded && player->member) {
        audience_send_rivals(race, player);
    }
    if (!racer->record.house) {
        review_pause(race, NULL);
        race_review(race);
    }
}

static void write_started(json_writer *out, const void *context) {
    const room_race *race = ((const race_entrant *)context)->race;
    json_string_field(out, FIELD(roomCode), race->room->code);
    json_bool_field(out, FIELD(rated), race->rated);
    json_bool_field(out, FIELD(byTime), placing_is_by_time(&race->setup));
    room_write_policies(out, race->room, OBJECT_STARTED, NULL);
    json_open_field(out, FIELD(racers), '[');
    for (size_t i = 0; i < race->count; i++) {
        json_open(out, '{');
        player_write_label(out, FIELD(playerId), &race->racers[i].record);
        json_string_field(out, FIELD(runId), race->racers[i].run_id);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static payer *payer_of(const void *context) {
    return room_payer(((const race_entrant *)context)->run->player);
}

static const run_observer OBSERVER = {
    .changed = on_changed,
    .awaits_move = on_awaits_move,
    .finished = on_finished,
    .pause = on_pause,
    .unpause = on_unpause,
    .write_started = write_started,
    .payer = payer_of,
};

// The room's race, with space for that many racers and none entered.
static room_race *create(game_room *room, const char *id, const run_setup *setup, const void *dealt,
                         size_t count) {
    room_race *race = system_allocate(sizeof *race + count * sizeof(race_entrant));
    race->room = room;
    race->setup = *setup;
    text_copy(race->id, sizeof race->id, id);
    commitment_of(&setup->seed, race->commitment);
    race->dealt = memcpy(system_allocate(setup->game->state_size), dealt, setup->game->state_size);
    table_put(races_of(room->lobby), race->id, race);
    room->race = race;
    return race;
}

// A racer at the first board, with no run yet.
static race_entrant *enter(room_race *race, const player_record *record) {
    size_t size = race->setup.game->state_size;
    race_entrant *racer = &race->racers[race->count++];
    racer->race = race;
    racer->record = *record;
    racer->live =
        (racer_view){.state = memcpy(system_allocate(size), race->dealt, size), .at_ms = race->started_ms};
    audience_enter(racer);
    return racer;
}

static void observe(race_entrant *racer, live_run *live) {
    const room_race *race = racer->race;
    racer->run = live;
    runs_join(live, (run_company){&OBSERVER, racer, race->id, race->guarded ? GUARDED_RUN_MAX_MS : 0});
    text_copy(racer->run_id, sizeof racer->run_id, live->run.id);
}

void race_start(game_room *room, const run_setup *setup, const void *dealt, standings_sent *on_standings) {
    lobby *self = room->lobby;
    char id[ID_SIZE];
    code_generate(self, id, sizeof id);
    room_race *race = create(room, id, setup, dealt, room->players.count);
    race->on_standings = on_standings;
    race->rated = room_rates_next_race(room);
    race->guarded = race->rated || (room->policy && room->policy->is_guarded(room));
    race->started_ms = lobby_now_ms(self);
    race->day = calendar_day(lobby_unix_ms(self));
    if (room->policy) {
        room->policy->race_begins(room, race->rated);
    }
    game_run planned = {.setup = *setup, .description = room->terms.description, .state = race->dealt};
    EACH_MEMBER (member, room->players) {
        runs_begin(member->player, &planned);
        player_record label = room_label(room, &member->player->record);
        observe(enter(race, &label), member->player->run);
    }
    EACH_RACER (racer, race) {
        runs_launch(racer->run, NO_REQUEST_ID);
    }
    audience_welcome(race, NULL);
}

const race_entrant *race_find(const room_race *race, const char *player_id) {
    for (const race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (text_equal(racer->record.id, player_id)) {
            return racer;
        }
    }
    return NULL;
}

void race_relabel(room_race *race) {
    EACH_RACER (racer, race) {
        racer->record = room_label(race->room, &racer->record);
    }
    audience_welcome(race, NULL);
}

void race_catch_up(const room_race *race, const room_member *member) {
    if (!racer_of(member->player)) {
        audience_welcome(race, member);
    }
    if (!member->watching) {
        audience_send_rivals(race, member->player);
    }
}

void race_review(room_race *race) {
    bool followed = false;
    EACH_RACER (racer, race) {
        followed |= !racer->record.house && racer_status(racer).over != END_RESIGNED;
    }
    if (followed && room_people(race->room) > 0) {
        return;
    }
    EACH_RACER (racer, race) {
        if (racer->run && racer->record.house) {
            runs_stop(racer->run, END_ABANDONED);
        }
    }
}

static void stop_all(room_race *race, end_reason reason) {
    EACH_RACER (racer, race) {
        if (racer->run) {
            runs_stop(racer->run, reason);
        }
    }
}

void race_cut_short(room_race *race) {
    race->is_cut_short = true;
    stop_all(race, END_ABANDONED);
}

void race_abort(room_race *race) {
    stop_all(race, END_ABORTED);
}

void race_free(room_race *race) {
    lobby *self = race->room->lobby;
    audience_discard(race);
    EACH_RACER (racer, race) {
        if (racer->run) {
            house_bots_rest(racer);
            runs_discard(racer->run);
        }
        saving_stake(self, -(int64_t)racer->log.count, STAKE_MOVE);
        free(racer->log.moves);
        free(racer->live.state);
    }
    table_remove(races_of(self), race->id);
    race->room->race = NULL;
    free(race->dealt);
    free(race);
}

static void write_finished_racer(json_writer *out, const race_entrant *racer) {
    json_string_field(out, "runId", racer->run_id);
    json_int_field(out, "finishedAfter", (int64_t)racer->finished_after);
    json_bool_field(out, "forfeits", racer->forfeits);
    snapshot_write_replay(out, (replay){.setup = racer->race->setup,
                                        .moves = racer->log.moves,
                                        .move_count = racer->log.count,
                                        .end_ms = racer->live.clock_ms,
                                        .reason = racer_status(racer).over});
}

void race_write_saved(json_writer *out, room_race *race) {
    json_open_field(out, "race", '{');
    json_string_field(out, "id", race->id);
    json_bool_field(out, "rated", race->rated);
    json_bool_field(out, "guarded", race->guarded);
    json_int_field(out, "day", race->day);
    json_int_field(out, "clockMs", race_now_ms(race) - race->started_ms);
    json_open_field(out, "racers", '[');
    EACH_RACER (racer, race) {
        json_open(out, '{');
        saved_write_player(out, &racer->record);
        room_write_policies(out, race->room, OBJECT_SAVED_RACER, racer->record.id);
        if (racer->run) {
            saved_run_write(out, racer->run);
        } else {
            write_finished_racer(out, racer);
        }
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

saved_race race_read_saved(resumption *from) {
    saved_race saved = {.fields = json_field(from->snapshot, "race")};
    MESSAGE_EACH (racer, saved.fields, "racers") {
        if (saved.count < SEATS_MAX) {
            saved.racers[saved.count++] = saved_run_read(racer, &from->fault);
        }
    }
    return saved;
}

static move_log copy_log(lobby *self, const replay *recorded) {
    saving_stake(self, (int64_t)recorded->move_count, STAKE_MOVE);
    size_t size = recorded->move_count * sizeof(timed_move);
    return (move_log){memcpy(system_allocate(size), recorded->moves, size), (uint32_t)recorded->move_count,
                      (uint32_t)recorded->move_count};
}

static void restore_racer(const resumption *from, room_race *race, const saved_run *saved) {
    const replay *recorded = &saved->document->replay;
    player_record record = saved_record(from, saved->fields);
    record = room_label(race->room, &record);
    race_entrant *racer = enter(race, &record);
    saved_run_play(saved, racer->live.state);
    if (json_field(saved->fields, "finishedAfter")) {
        text_copy(racer->run_id, sizeof racer->run_id, message_text(saved->fields, "runId"));
        replay_finish(recorded, racer->live.state);
        racer->live.clock_ms = recorded->end_ms;
        racer->log = copy_log(from->lobby, recorded);
        racer->finished_after = (size_t)message_long(saved->fields, "finishedAfter");
        racer->forfeits = message_flag(saved->fields, "forfeits");
        race->finished_count++;
    } else {
        observe(racer, saved_run_restore(from, saved));
        racer->live.clock_ms = message_long(saved->fields, "clockMs");
    }
    racer->live.at_ms = race_now_ms(race);
    audience_restore(racer, recorded->moves, recorded->move_count);
}

void race_restore(const resumption *from, game_room *room, const saved_race *saved,
                  standings_sent *on_standings) {
    if (room && saved->count > 0) {
        const run_setup *setup = &saved->racers[0].document->replay.setup;
        room_race *race =
            create(room, message_text(saved->fields, "id"), setup, saved->racers[0].dealt, saved->count);
        race->on_standings = on_standings;
        race->rated = message_flag(saved->fields, "rated");
        race->guarded = race->rated || message_flag(saved->fields, "guarded");
        race->day = message_long(saved->fields, "day");
        race->paused = true;
        race->paused_at_ms = lobby_now_ms(room->lobby);
        race->started_ms = race->paused_at_ms - message_long(saved->fields, "clockMs");
        for (size_t i = 0; i < saved->count; i++) {
            restore_racer(from, race, &saved->racers[i]);
        }
    }
    for (size_t i = 0; i < saved->count; i++) {
        free(saved->racers[i].document);
    }
}

static void on_arrived(lobby_player *player) {
    if (player->member && player->member->room->race) {
        review_pause(player->member->room->race, player);
    }
}

static void forget_name(lobby *self, const char *player_id) {
    size_t cursor = 0;
    for (room_race *race; (race = table_next(races_of(self), &cursor));) {
        EACH_RACER (racer, race) {
            if (text_equal(racer->record.id, player_id)) {
                text_copy(racer->record.name, NAME_SIZE, ERASED_NAME);
            }
        }
    }
    standings_rename(self, player_id, ERASED_NAME);
}

// A stopping lobby has let go of the races that the next one will go on with.
static bool keeps_secret(const lobby *self, const char *race_id, const game_def *game, int64_t day) {
    (void)game;
    (void)day;
    return race_id[0] && (self->stopping || table_get(races_of(self), race_id));
}

static void close_races(lobby *self) {
    table_free(races_of(self));
}

const lobby_part race_part = {
    .state_size = sizeof(table),
    .on[PLAYER_ARRIVED] = on_arrived,
    .forget_name = forget_name,
    .keeps_secret = keeps_secret,
    .close = close_races,
};
