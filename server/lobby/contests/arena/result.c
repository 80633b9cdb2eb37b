#include "server/lobby/contests/arena/result.h"

#include "server/lobby/contests/arena/points.h"
#include "server/lobby/rooms/race.h"
#include "server/lobby/rooms/standings.h"

// Null for a house bot, and for one who is no longer in the table.
static tournament_entrant *entrant_in(const tournament *owner, const char *player_id) {
    tournament_entrant *entrant = entrant_find(owner, player_id);
    bool is_listed =
        entrant && (entrant->record.state == ENTRY_IN || entrant->record.state == ENTRY_WITHDRAWN);
    return is_listed && !entrant->record.is_banned ? entrant : NULL;
}

static void set_playing(tournament *owner, const char *player_id, bool playing) {
    tournament_entrant *entrant = entrant_find(owner, player_id);
    if (entrant) {
        entrant->record.playing = playing;
    }
}

void result_await(arena_game *game) {
    tournament *owner = game->arena->tournament;
    game->is_undecided = true;
    game->arena->undecided++;
    set_playing(owner, game->sides[0].id, true);
    set_playing(owner, game->sides[1].id, true);
    tournament_changed(owner);
}

void result_review_end(arena_state *arena) {
    tournament *owner = arena->tournament;
    if (owner->is_ending && arena->undecided == 0 && owner->record.phase == TOURNAMENT_PLAYING &&
        !owner->lobby->stopping) {
        tournament_finish(owner);
    }
}

void result_cancel(arena_game *game) {
    tournament *owner = game->arena->tournament;
    set_playing(owner, game->sides[0].id, false);
    set_playing(owner, game->sides[1].id, false);
    game->arena->undecided--;
    tournament_changed(owner);
    result_review_end(game->arena);
}

static bool has_moved(const room_race *race, const char *player_id) {
    return racer_status(race_find(race, player_id)).ply > 0;
}

static arena_side side_of(const room_race *race, const race_place *place, const tournament_entrant *entrant) {
    return (arena_side){place->place, has_moved(race, place->player.id),
                        race_find(race, place->player.id)->forfeits, entrant ? entrant->record.streak : 0};
}

static game_side *side_named(arena_game *game, const char *player_id) {
    return &game->sides[text_equal(game->sides[0].id, player_id) ? 0 : 1];
}

static void add_entrant(arena_game *game, store_job *job, const race_place *mine, const race_place *theirs) {
    const room_race *race = game->room->race;
    tournament_entrant *entrant = entrant_in(game->arena->tournament, mine->player.id);
    if (!entrant) {
        return;
    }
    arena_side side = side_of(race, mine, entrant);
    arena_reward reward = points_earned(side, side_of(race, theirs, NULL));
    side_named(game, mine->player.id)->points = reward.points;
    entrant_record record = entrant->record;
    record.streak = reward.streak;
    record.last = (entrant_game){.place = mine->place,
                                 .points = reward.points,
                                 .score = mine->score,
                                 .is_win = reward.is_win,
                                 .forfeit = side.forfeits};
    text_copy(record.last.run_id, sizeof record.last.run_id, mine->run_id);
    store_tournament_add(&job->tournament, &record);
    // One whose rival gave up at once has had no chance to move.
    arena_player *player = arena_player_of(entrant);
    player->unplayed = side.has_moved ? 0 : player->unplayed + (theirs->reason != END_RESIGNED);
}

static void note_warm_up(const arena_game *game) {
    tournament_entrant *entrant = entrant_find(game->arena->tournament, game->sides[0].id);
    if (entrant && !game->is_broken_off) {
        arena_player_of(entrant)->ignores_warm_ups = !has_moved(game->room->race, game->sides[0].id);
    }
}

void result_prepare_job(const game_room *room, store_job *job) {
    arena_game *game = room->contest;
    tournament *owner = arena_game_owner(game);
    if (owner && game->is_warm_up) {
        note_warm_up(game);
    }
    if (!owner || !game->is_undecided || standings_were_aborted(&job->race)) {
        return;
    }
    game->is_undecided = false;
    store_race *race = system_allocate(sizeof *race);
    *race = job->race;
    *job = (store_job){0};
    tournament_prepare_job(owner, job, STORE_SAVE_ARENA_GAME);
    job->tournament.race = race;
    add_entrant(game, job, &race->places[0], &race->places[1]);
    add_entrant(game, job, &race->places[1], &race->places[0]);
}

void result_count(lobby *self, const store_job *job) {
    const store_tournament *saved = &job->tournament;
    tournament *owner =
        job->kind == STORE_SAVE_ARENA_GAME ? tournament_find(self, saved->table.record.code) : NULL;
    if (!owner) {
        return;
    }
    for (const entrant_record *each = saved->table.entrants;
         each < saved->table.entrants + saved->table.count; each++) {
        entrant_record *record = &entrant_find(owner, each->player.id)->record;
        record->points += each->last.points;
        record->games++;
        record->wins += each->last.is_win;
        record->streak = each->streak;
        record->last = each->last;
    }
    for (size_t i = 0; i < saved->race->count; i++) {
        set_playing(owner, saved->race->places[i].player.id, false);
    }
    arena_state *arena = owner->contest;
    arena->undecided--;
    tournament_scored(owner);
    result_review_end(arena);
}

void result_write_place(json_writer *out, const game_room *room, const store_race *stored,
                        const race_place *place) {
    (void)stored;
    json_int_field(out, FIELD(points), side_named(room->contest, place->player.id)->points);
}
