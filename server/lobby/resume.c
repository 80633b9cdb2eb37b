// Brings back what suspend.c wrote down. Each snapshot is read and played through before anything is built
// from it, so one that this build cannot use is left out whole.
#include <stdlib.h>
#include <string.h>

#include "common/engine/rules.h"
#include "common/protocol/replay_reader.h"
#include "common/protocol/setup_reader.h"
#include "server/base/log.h"
#include "server/lobby/play/pause.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/audience.h"
#include "server/lobby/session/erased.h"
#include "server/store/ranks/glicko2.h"

typedef struct saved_run {
    const cJSON *fields;
    replay_document *document;
} saved_run;

static int64_t number(const cJSON *object, const char *key) {
    int64_t value = 0;
    return json_as_int(json_field(object, key), &value) ? value : 0;
}

static bool flag(const cJSON *object, const char *key) {
    return cJSON_IsTrue(json_field(object, key));
}

static void copy_text(const cJSON *item, char *to, size_t size) {
    text_copy(to, size, cJSON_IsString(item) ? item->valuestring : "");
}

static const cJSON *first_of(const cJSON *object, const char *key) {
    return cJSON_GetArrayItem(json_field(object, key), 0);
}

static player_record read_player(const table *people, const cJSON *object) {
    const cJSON *player = json_field(object, "player");
    player_record record = {.bot = flag(player, "bot"), .house = (uint8_t)number(player, "house")};
    copy_text(json_field(player, "id"), record.id, sizeof record.id);
    const player_order *person = table_get(people, record.id);
    if (record.house) {
        copy_text(json_field(player, "name"), record.name, sizeof record.name);
    } else {
        bool is_there = person && person->status != STORE_NOT_FOUND;
        text_copy(record.name, sizeof record.name, is_there ? person->player.name : ERASED_NAME);
    }
    return record;
}

// Earlier builds wrote no deviation, and no rating for a racer.
static shown_rating read_rating(const cJSON *fields, shown_rating absent) {
    if (!json_field(fields, "rating")) {
        return absent;
    }
    shown_rating rating = {number(fields, "rating"), flag(fields, "provisional"),
                           number(fields, "deviation")};
    if (!rating.deviation) {
        rating.deviation = rating.provisional ? absent.deviation : PROVISIONAL_DEVIATION;
    }
    return rating;
}

static shown_rating newcomer_rating(void) {
    return (shown_rating){(int64_t)GLICKO2_NEWCOMER.rating, true, (int64_t)GLICKO2_NEWCOMER.deviation};
}

// Deals, and plays on to where the game was. Says why it cannot; null on success.
static const char *play_through(const saved_run *saved, void *state) {
    const replay *recorded = &saved->document->replay;
    const game_def *game = recorded->setup.game;
    const char *cause = run_deal(&recorded->setup, state);
    for (size_t i = 0; i < recorded->move_count && !cause; i++) {
        cause = replay_step(game, state, &recorded->moves[i], NULL);
    }
    if (!cause && game->status(state).change_ms) {
        game->advance(state, number(saved->fields, "changedMs"));
    }
    bool is_live = json_field(saved->fields, "runId") && !json_field(saved->fields, "finishedAfter");
    return !cause && is_live && game->status(state).over ? "it is over" : cause;
}

static saved_run read_run(const cJSON *fields, json_fault *fault) {
    saved_run saved = {fields, replay_read(json_field(fields, "replay"), fault)};
    if (saved.document) {
        alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
        const char *cause = play_through(&saved, state);
        if (cause) {
            json_fail(fault, "%s", cause);
        }
    }
    return saved;
}

static lobby_player *absent_player(lobby *self, const player_record *record) {
    lobby_player *player = player_find(self, record->id);
    if (!player) {
        player = player_create(self, record);
        player_linger(player);
    }
    return player;
}

static move_log copy_log(lobby *self, const replay *recorded) {
    self->logged_moves += recorded->move_count;
    size_t size = recorded->move_count * sizeof(timed_move);
    return (move_log){memcpy(system_allocate(size), recorded->moves, size), (uint32_t)recorded->move_count,
                      (uint32_t)recorded->move_count};
}

// Null if the levels have changed so that there is no such level.
static const campaign_level *level_of(const lobby *self, const run_setup *setup) {
    const game_campaign *campaign = lobby_campaign(self, setup->game);
    return setup->level >= 1 && setup->level <= campaign->count ? &campaign->levels[setup->level - 1] : NULL;
}

// read_run has played it through, so it can be.
static live_run *restore_run(lobby *self, const player_record *record, const saved_run *saved) {
    lobby_player *player = absent_player(self, record);
    char *snapshot = cJSON_PrintUnformatted(saved->fields);
    ENGINE_ASSERT(snapshot);
    runs_restore(player, saved->document->replay.setup.game, snapshot);
    free(snapshot);
    return player->run;
}

static void resume_solo_run(lobby *self, const table *people, const cJSON *snapshot, json_fault *fault) {
    saved_run saved = read_run(snapshot, fault);
    if (saved.document && !json_failed(fault)) {
        player_record record = read_player(people, snapshot);
        restore_run(self, &record, &saved);
    }
    free(saved.document);
}

static void restore_racer(room_race *race, const table *people, const saved_run *saved) {
    const replay *recorded = &saved->document->replay;
    player_record record = read_player(people, saved->fields);
    race_entrant *racer = race_enter(race, &record);
    const lobby_player *player = player_find(race->room->lobby, record.id);
    racer->rating =
        read_rating(saved->fields, player && player->member ? player->member->rating : newcomer_rating());
    copy_text(json_field(saved->fields, "runId"), racer->run_id, sizeof racer->run_id);
    play_through(saved, racer->live.state);
    if (json_field(saved->fields, "finishedAfter")) {
        replay_finish(recorded, racer->live.state);
        racer->live.clock_ms = recorded->end_ms;
        racer->log = copy_log(race->room->lobby, recorded);
        racer->finished_after = (size_t)number(saved->fields, "finishedAfter");
        race->finished_count++;
    } else {
        racer->run = restore_run(race->room->lobby, &record, saved);
        racer->run->racer = racer;
        racer->run->run.pausable = false;
        racer->live.clock_ms = number(saved->fields, "clockMs");
    }
    racer->live.at_ms = race_now_ms(race);
    audience_restore(racer, recorded->moves, recorded->move_count);
}

static void restore_race(game_room *room, const table *people, const cJSON *fields, const saved_run racers[],
                         size_t count) {
    char id[ID_SIZE];
    copy_text(json_field(fields, "id"), id, sizeof id);
    room_race *race = race_create(room, id, &racers[0].document->replay.setup, count);
    race->rated = flag(fields, "rated");
    race->day = number(fields, "day");
    race->paused = true;
    race->paused_at_ms = lobby_now_ms(room->lobby);
    race->started_ms = race->paused_at_ms - number(fields, "clockMs");
    room->phase = PHASE_PLAYING;
    for (size_t i = 0; i < count; i++) {
        restore_racer(race, people, &racers[i]);
    }
}

static void restore_member(game_room *room, const table *people, const cJSON *fields) {
    player_record record = read_player(people, fields);
    room_member *member = room_admit(room, absent_player(room->lobby, &record), flag(fields, "watching"));
    member->benched = flag(fields, "benched");
    // Earlier builds kept the tally with the members.
    tally_add(&room->tally, record.id, (int32_t)number(fields, "wins"));
    member->rating = read_rating(fields, newcomer_rating());
}

static game_room *restore_room(lobby *self, const table *people, const cJSON *snapshot,
                               const room_terms *terms) {
    char code[ROOM_CODE_SIZE];
    copy_text(json_field(snapshot, "code"), code, sizeof code);
    game_room *room = room_create(self, terms, (size_t)number(snapshot, "seats"), code);
    room->round = (int32_t)number(snapshot, "round");
    room->paired = flag(snapshot, "paired");
    room->rated_duels = (int32_t)number(snapshot, "ratedDuels");
    room->rated_day = number(snapshot, "ratedDay");
    for (const cJSON *id = first_of(snapshot, "removed"); id; id = id->next) {
        copy_text(id, room->removed[room->removed_count++ % REMOVED_REMEMBERED], ID_SIZE);
    }
    for (const cJSON *winner = first_of(snapshot, "tally"); winner; winner = winner->next) {
        char id[ID_SIZE];
        copy_text(json_field(winner, "id"), id, sizeof id);
        tally_add(&room->tally, id, (int32_t)number(winner, "wins"));
    }
    for (const cJSON *member = first_of(snapshot, "members"); member; member = member->next) {
        restore_member(room, people, member);
    }
    return room;
}

static room_terms read_terms(const lobby *self, const cJSON *snapshot, json_fault *fault) {
    room_terms terms = {.fixed_seed = flag(snapshot, "fixedSeed"), .changes = rules_no_changes()};
    saved_run saved = read_run(snapshot, fault);
    const cJSON *changes = json_read_object(snapshot, "changes", fault);
    if (saved.document && changes) {
        terms.setup = saved.document->replay.setup;
        terms.setup.board = NULL;
        const campaign_level *level = level_of(self, &terms.setup);
        terms.description = level ? level->description : NULL;
        setup_read_rules(changes, terms.setup.game, &terms.changes, fault);
    } else {
        json_fail(fault, "it has no terms");
    }
    free(saved.document);
    return terms;
}

static void resume_room(lobby *self, const table *people, const cJSON *snapshot, json_fault *fault) {
    room_terms terms = read_terms(self, snapshot, fault);
    const cJSON *race = json_field(snapshot, "race");
    saved_run racers[SEATS_MAX];
    size_t count = 0;
    bool whole = true;
    for (const cJSON *each = first_of(race, "racers"); each && count < SEATS_MAX; each = each->next) {
        racers[count] = read_run(each, fault);
        whole = whole && racers[count].document;
        count++;
    }
    if (whole && !json_failed(fault)) {
        game_room *room = restore_room(self, people, snapshot, &terms);
        if (count > 0) {
            restore_race(room, people, race, racers, count);
        }
        room_note_all_absent(room);
    }
    while (count > 0) {
        free(racers[--count].document);
    }
}

void lobby_resume(lobby *self, const store_suspended *suspended) {
    for (size_t i = 0; i < suspended->count; i++) {
        json_fault fault = {0};
        cJSON *snapshot = json_parse(suspended->texts[i], strlen(suspended->texts[i]), &fault);
        if (snapshot) {
            (json_field(snapshot, "code") ? resume_room : resume_solo_run)(self, suspended->people, snapshot,
                                                                           &fault);
        }
        if (json_failed(&fault)) {
            log_warn("a suspended game cannot be resumed: %s", fault.message);
        }
        cJSON_Delete(snapshot);
    }
    pause_set_limit(self);
}

void lobby_expel_resumed(lobby *self, const store_suspended *suspended) {
    size_t cursor = 0;
    for (const player_order *person; (person = table_next(suspended->people, &cursor));) {
        lobby_player *player = person->status == STORE_OK ? NULL : player_find(self, person->player.id);
        if (player) {
            room_leave(player);
        }
        if (player && player->run) {
            runs_stop(player->run, END_ABORTED);
        }
    }
}
