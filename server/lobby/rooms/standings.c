#include "server/lobby/rooms/standings.h"

#include <string.h>

#include "server/bodies/label.h"
#include "server/lobby/session/saving.h"

typedef struct race_result {
    saving saving;
    standings_sent *on_sent;
    bool sent;
    store_race unsaved;
    char room_code[ROOM_CODE_SIZE];
    int32_t round;
    bool by_time;
    int32_t best_of;
    room_series series; // As it stood when they were first sent.
    game_seed seed;
    char commitment[COMMITMENT_SIZE];
    race_place unsaved_places[];
} race_result;

// Of those who resign, the first comes last.
static bool is_ahead(const race_place *a, const race_place *b, bool winners_first) {
    if (a->reason == END_RESIGNED || b->reason == END_RESIGNED) {
        return a->reason == b->reason ? a->finished_after > b->finished_after : b->reason == END_RESIGNED;
    }
    if (winners_first && (a->reason == END_WON || b->reason == END_WON)) {
        return a->reason == b->reason ? a->end_ms < b->end_ms : a->reason == END_WON;
    }
    return a->score > b->score;
}

static race_place place_of(const race_entrant *racer) {
    game_status status = racer->race->setup.game->status(racer->live.state);
    race_place place = {
        .player = racer->record,
        .score = status.score,
        .reason = status.over,
        .end_ms = racer->live.clock_ms,
        .finished_after = racer->finished_after,
    };
    text_copy(place.run_id, sizeof place.run_id, racer->run_id);
    return place;
}

static void rank(race_place places[], size_t count, bool winners_first) {
    for (size_t i = 1; i < count; i++) {
        for (size_t at = i; at > 0 && is_ahead(&places[at], &places[at - 1], winners_first); at--) {
            race_place ahead = places[at];
            places[at] = places[at - 1];
            places[at - 1] = ahead;
        }
    }
    for (size_t i = 0; i < count; i++) {
        places[i].place = i > 0 && !is_ahead(&places[i - 1], &places[i], winners_first) ? places[i - 1].place
                                                                                        : (int32_t)i + 1;
    }
}

static bool was_aborted(const store_race *stored) {
    for (size_t i = 0; i < stored->count; i++) {
        if (stored->places[i].reason == END_ABORTED) {
            return true;
        }
    }
    return false;
}

static void write_place(json_writer *out, const player_record *player, const race_place *place) {
    player_write_label(out, FIELD(playerId), player);
    json_int_field(out, FIELD(place), place->place);
    json_int_field(out, FIELD(score), place->score);
    json_int_field(out, FIELD(endMs), place->end_ms);
    json_string_field(out, FIELD(reason), end_reason_name(place->reason));
    json_string_field(out, FIELD(runId), place->run_id);
}

static json_writer write_standings(const race_result *self, const game_room *room, const store_race *stored,
                                   bool saved) {
    json_writer out = lobby_message(self->saving.lobby, "standings", NO_REQUEST_ID);
    json_string_field(&out, FIELD(game), stored->game->id);
    json_string_field(&out, FIELD(mode), stored->mode->id);
    json_bool_field(&out, FIELD(rated), saved ? stored->was_rated : stored->rated);
    json_bool_field(&out, FIELD(saved), saved);
    message_seed_field(&out, &self->seed);
    json_string_field(&out, FIELD(commitment), self->commitment);
    json_int_field(&out, FIELD(round), self->round);
    json_bool_field(&out, FIELD(byTime), self->by_time);
    series_write(&out, &self->series, self->best_of, lobby_now_ms(room->lobby));
    json_open_field(&out, FIELD(places), '[');
    for (size_t i = 0; i < stored->count; i++) {
        json_open(&out, '{');
        write_place(&out, &self->unsaved_places[i].player, &stored->places[i]);
        if (room->policy) {
            room->policy->write_place(&out, stored, &stored->places[i]);
        }
        json_close(&out, '}');
    }
    json_close(&out, ']');
    json_close(&out, '}');
    return out;
}

static void send_to(const list *members, const json_writer *out) {
    EACH_MEMBER (member, *members) {
        player_keep_news(member->player, NEWS_STANDINGS, out);
        client_send_closed(member->player->client, out);
    }
}

static void announce(saving *pending, bool saved) {
    race_result *self = CONTAINER_OF(pending, race_result, saving);
    game_room *room = table_get(room_table(pending->lobby), self->room_code);
    if (!room) {
        return;
    }
    const store_race *stored = saved ? &pending->job.race : &self->unsaved;
    if (!self->sent) {
        room_review_series(room);
        self->series = room->series;
    }
    self->series.next_at_ms = room->rounds_played <= self->round ? room->series.next_at_ms : 0;
    json_writer out = write_standings(self, room, stored, saved);
    send_to(&room->players, &out);
    send_to(&room->watchers, &out);
    if (room->policy) {
        room->policy->follow_standings(room, stored);
    }
    if (!self->sent) {
        self->sent = true;
        self->on_sent(room, false);
    } else if (stored->was_rated) {
        self->on_sent(room, true);
    }
}

static store_race describe(const room_race *race, race_place places[]) {
    store_race stored = {
        .game = race->setup.game,
        .mode = race->setup.mode,
        .day = race->day,
        .ended_at_ms = lobby_unix_ms(race->room->lobby),
        .places = places,
        .count = race->count,
    };
    text_copy(stored.id, sizeof stored.id, race->id);
    for (size_t i = 0; i < race->count; i++) {
        places[i] = place_of(&race->racers[i]);
    }
    rank(places, race->count, race_is_by_time(race) || race->setup.mode->kind == MODE_BATTLE);
    stored.rated = race->rated && !was_aborted(&stored);
    if (race->room->policy) {
        race->room->policy->describe(race->room, &stored);
    }
    return stored;
}

void standings_record(room_race *race) {
    size_t size = race->count * sizeof(race_place);
    race_result *self = system_allocate(sizeof *self + size);
    self->on_sent = race->on_standings;
    self->unsaved = describe(race, self->unsaved_places);
    // Counted now, since a stop may come before the standings do.
    bool has_winner = self->unsaved_places[1].place > 1;
    if (race->is_cut_short) {
        // Else a host could take a series by ending each game while ahead.
        tally_add(&race->room->tally, self->unsaved_places[0].player.id, has_winner);
    } else if (!was_aborted(&self->unsaved)) {
        room_count_race(race->room, self->unsaved_places, race->count, has_winner);
    }
    self->best_of = race->room->terms.best_of;
    self->round = race->room->rounds_played + 1;
    self->by_time = race_is_by_time(race);
    self->seed = race->setup.seed;
    text_copy(self->room_code, sizeof self->room_code, race->room->code);
    text_copy(self->commitment, sizeof self->commitment, race->commitment);
    self->saving.announce = announce;
    self->saving.job.kind = STORE_SAVE_RACE;
    self->saving.job.race = self->unsaved;
    self->saving.job.race.places = memcpy(system_allocate(size), self->unsaved_places, size);
    saving_start(race->room->lobby, &self->saving);
}

void standings_rename(lobby *self, const char *player_id, const char *name) {
    for (saving *pending = NULL; (pending = saving_next(self, pending, announce));) {
        race_result *result = CONTAINER_OF(pending, race_result, saving);
        for (size_t i = 0; i < result->unsaved.count; i++) {
            if (text_equal(result->unsaved_places[i].player.id, player_id)) {
                text_copy(result->unsaved_places[i].player.name, NAME_SIZE, name);
            }
        }
    }
}
