#include "server/lobby/contests/arena/game.h"

#include <stdlib.h>

#include "server/lobby/contests/arena/result.h"
#include "server/lobby/rooms/house_bots.h"
#include "server/lobby/rooms/race.h"
#include "server/lobby/rooms/rounds.h"

enum {
    BREATHER_MS = 4000,
    UNPLAYED_MAX = 2,
};

static arena_game *create(tournament *owner, const char *first_id, const char *second_id) {
    arena_game *game = system_allocate(sizeof *game);
    game->arena = owner->contest;
    list_append(&game->arena->games, &game->link);
    text_copy(game->code, sizeof game->code, owner->record.code);
    text_copy(game->sides[0].id, ID_SIZE, first_id);
    text_copy(game->sides[1].id, ID_SIZE, second_id);
    game->is_warm_up = !second_id[0];
    return game;
}

// Where a deal is the same on every seed, a level is new to at least the one who has played more.
static bool plan(const tournament *owner, int32_t games_played, room_terms *terms) {
    game_run planned;
    if (tournament_plan(owner->lobby, &owner->record, games_played + 1, &planned).reason) {
        return false;
    }
    play_request play = {
        .game = planned.setup.game, .mode = planned.setup.mode, .level = planned.setup.level};
    return !room_plan(owner->lobby, &play, terms).reason;
}

void game_open(tournament_entrant *first, tournament_entrant *second) {
    tournament *owner = first->tournament;
    room_terms terms;
    if (!plan(owner, (int32_t)max_i64(first->record.games, second ? second->record.games : 0), &terms)) {
        return;
    }
    payer *outer = lobby_work_for(owner->lobby, first->player->payer);
    arena_game *game = create(owner, first->record.player.id, second ? second->record.player.id : "");
    game->room = room_create(owner->lobby, &terms, SEATS_MIN, &arena_room_policy, game);
    game->room->is_sealed = true;
    room_set_ready(room_admit(game->room, first->player, false), true);
    if (second) {
        room_set_ready(room_admit(game->room, second->player, false), true);
        result_await(game);
    } else {
        house_bots_seat(game->room, first->record.wins > 0 ? BOT_MEDIUM : BOT_SIMPLE);
    }
    rounds_review(game->room, NULL);
    lobby_worked(owner->lobby, outer);
}

arena_game *game_of(const tournament_entrant *entrant) {
    const lobby_player *player = player_find(entrant->tournament->lobby, entrant->record.player.id);
    const game_room *room = player && player->member ? player->member->room : NULL;
    arena_game *game = room && room->policy == &arena_room_policy ? room->contest : NULL;
    return game && game->arena == entrant->tournament->contest ? game : NULL;
}

void game_cut_short(arena_game *game) {
    game->is_broken_off = game->is_warm_up;
    if (game->room->race) {
        race_cut_short(game->room->race);
    } else {
        rounds_dismiss(game->room);
    }
}

static void on_closing(timer *fired) {
    arena_game *game = CONTAINER_OF(fired, arena_game, closing);
    tournament *owner = arena_game_owner(game);
    tournament_entrant *entrants[SEATS_MIN] = {0};
    for (size_t i = 0; owner && i < SEATS_MIN; i++) {
        entrants[i] = entrant_find(owner, game->sides[i].id);
    }
    rounds_dismiss(game->room);
    for (size_t i = 0; i < SEATS_MIN; i++) {
        if (entrant_is_in(entrants[i]) && owner->record.phase == TOURNAMENT_PLAYING &&
            arena_player_of(entrants[i])->unplayed >= UNPLAYED_MAX) {
            entrant_withdraw(entrants[i]);
        }
    }
}

static void close_after(arena_game *game, int64_t delay_ms) {
    if (!timer_is_set(&game->closing)) {
        lobby_after(game->room->lobby, &game->closing, delay_ms, on_closing);
    }
}

static bool never(const game_room *room) {
    (void)room;
    return false;
}

static bool is_guarded(const game_room *room) {
    return !((const arena_game *)room->contest)->is_warm_up;
}

static const char *name_of(const game_room *room, const player_record *record) {
    const arena_game *game = room->contest;
    const tournament_entrant *entrant =
        game->arena ? entrant_find(game->arena->tournament, record->id) : NULL;
    return entrant ? entrant->record.player.name : record->name;
}

// Whoever is left alone in a countdown is free again.
static void on_unseated(game_room *room) {
    if (!room->race) {
        close_after(room->contest, 0);
    }
}

static bool may_be_ready(const lobby_request *request) {
    request_refuse(request, ERROR_BUSY);
    return false;
}

static void remember_rivals(const arena_game *game) {
    tournament *owner = game->is_warm_up ? NULL : arena_game_owner(game);
    for (size_t i = 0; owner && i < SEATS_MIN; i++) {
        tournament_entrant *entrant = entrant_find(owner, game->sides[i].id);
        if (entrant) {
            arena_player *player = arena_player_of(entrant);
            text_copy(player->last_rival_id, ID_SIZE, game->sides[1 - i].id);
            player->free_since_ms = 0;
            player->ignores_warm_ups = false;
        }
    }
}

static void on_race_begins(game_room *room, bool rated) {
    (void)rated;
    remember_rivals(room->contest);
}

static void follow_standings(game_room *room, const store_race *stored) {
    (void)stored;
    arena_game *game = room->contest;
    close_after(game, game->is_broken_off ? 0 : BREATHER_MS);
}

static void write_fields(json_writer *out, room_object object, void *contest, const char *player_id) {
    (void)player_id;
    const arena_game *game = contest;
    if (object == OBJECT_ROOM) {
        json_string_field(out, FIELD(tournamentCode), game ? game->code : NULL);
    } else if (game && object == OBJECT_STARTED) {
        json_string_field(out, FIELD(tournamentCode), game->code);
        json_bool_field(out, FIELD(warmUp), game->is_warm_up);
    } else if (game && object == OBJECT_SAVED_ROOM) {
        json_open_field(out, "arena", '{');
        json_string_field(out, "code", game->code);
        json_string_field(out, "first", game->sides[0].id);
        json_string_field(out, "second", game->sides[1].id);
        json_close(out, '}');
    }
}

// A countdown is not resumed: its two are paired afresh.
static void *read_game(game_room *room, const cJSON *snapshot) {
    const cJSON *saved = json_field(snapshot, "arena");
    if (!saved) {
        return NULL;
    }
    tournament *owner = tournament_find(room->lobby, message_text(saved, "code"));
    bool has_race = json_field(snapshot, "race");
    arena_game *game;
    if (owner && owner->record.format == FORMAT_ARENA && owner->record.phase == TOURNAMENT_PLAYING) {
        game = create(owner, message_text(saved, "first"), message_text(saved, "second"));
    } else {
        game = system_allocate(sizeof *game);
        text_copy(game->code, sizeof game->code, message_text(saved, "code"));
        game->is_warm_up = true;
    }
    game->room = room;
    room->is_sealed = true;
    if (has_race && !game->is_warm_up) {
        result_await(game);
        remember_rivals(game);
    } else if (!has_race) {
        close_after(game, 0);
    }
    return game;
}

static void leave_arena(arena_game *game) {
    arena_state *arena = game->arena;
    tournament *owner = arena_game_owner(game);
    list_remove(&arena->games, &game->link);
    arena->featured = arena->featured == game ? NULL : arena->featured;
    tournament_entrant *warmed = owner && game->is_warm_up ? entrant_find(owner, game->sides[0].id) : NULL;
    if (warmed) {
        arena_player_of(warmed)->warmed_up_ms = lobby_now_ms(owner->lobby);
    }
    // Their rival is waiting.
    if (game->is_broken_off && timer_is_set(&arena->sweep)) {
        lobby_after(arena->tournament->lobby, &arena->sweep, 0, arena->sweep.fire);
    }
    if (owner && game->is_undecided) {
        result_cancel(game);
    }
}

static void release(void *contest) {
    arena_game *game = contest;
    timer_cancel(&game->room->lobby->timers, &game->closing);
    if (game->arena) {
        leave_arena(game);
    }
    free(game);
}

const room_policy arena_room_policy = {
    .is_hosted = never,
    .is_rated = never,
    .is_guarded = is_guarded,
    .name_of = name_of,
    .unseated = on_unseated,
    .may_be_ready = may_be_ready,
    .race_begins = on_race_begins,
    .prepare_job = result_prepare_job,
    .saved = result_count,
    .write_place = result_write_place,
    .follow_standings = follow_standings,
    .write_fields = write_fields,
    .read = read_game,
    .release = release,
};
