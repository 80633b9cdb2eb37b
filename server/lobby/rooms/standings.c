#include "server/lobby/rooms/standings.h"

#include <string.h>

#include "server/bodies/label.h"
#include "server/lobby/rooms/onlookers.h"
#include "server/lobby/session/saving.h"

typedef struct race_result {
    saving saving;
    const room_policy *policy;
    standings_sent *on_sent;
    bool sent;
    store_race unsaved;
    char room_code[ROOM_CODE_SIZE];
    int32_t round;
    bool by_time;
    size_t forfeits; // That many of the last places are.
    const char *unrated;
    int32_t best_of;
    room_series series; // As it stood when they were first sent.
    game_seed seed;
    char commitment[COMMITMENT_SIZE];
    race_place unsaved_places[];
} race_result;

static race_mark mark_of(const race_entrant *racer) {
    return (race_mark){racer_status(racer), racer->live.clock_ms, racer->forfeits};
}

// Those who resign come just before those who forfeit, the first to do so last.
static bool is_ahead(const race_entrant *one, const race_entrant *other) {
    race_mark a = mark_of(one);
    race_mark b = mark_of(other);
    if (!a.forfeits && !b.forfeits && (a.status.over == END_RESIGNED || b.status.over == END_RESIGNED)) {
        return a.status.over == b.status.over ? one->finished_after > other->finished_after
                                              : b.status.over == END_RESIGNED;
    }
    return placing_compare(&one->race->setup, &a, &b) < 0;
}

static int32_t place_number(const race_entrant *racer) {
    int32_t place = 1;
    EACH_RACER (rival, racer->race) {
        place += is_ahead(rival, racer);
    }
    return place;
}

static race_place place_of(const race_entrant *racer) {
    game_status status = racer_status(racer);
    race_place place = {
        .player = racer->record,
        .place = place_number(racer),
        .score = status.score,
        .reason = status.over,
        .end_ms = racer->live.clock_ms,
    };
    text_copy(place.run_id, sizeof place.run_id, racer->run_id);
    return place;
}

static void rank(const room_race *race, race_place places[]) {
    for (size_t i = 0; i < race->count; i++) {
        race_place place = place_of(&race->racers[i]);
        size_t at = i;
        for (; at > 0 && place.place < places[at - 1].place; at--) {
            places[at] = places[at - 1];
        }
        places[at] = place;
    }
}

static size_t count_forfeits(const room_race *race) {
    size_t count = 0;
    for (size_t i = 0; i < race->count; i++) {
        count += race->racers[i].forfeits;
    }
    return count;
}

bool standings_were_aborted(const store_race *stored) {
    for (size_t i = 0; i < stored->count; i++) {
        if (stored->places[i].reason == END_ABORTED) {
            return true;
        }
    }
    return false;
}

// The protocol's word for why a race that began rated is not; else null. A draw has two losers.
static const char *why_unrated(const room_race *race, const store_race *stored) {
    if (!race->rated) {
        return NULL;
    }
    if (standings_were_aborted(stored)) {
        return "aborted";
    }
    if (count_forfeits(race) == race->count) {
        return "both_forfeit";
    }
    for (const race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (place_number(racer) == stored->places[race->count - 1].place && racer_status(racer).ply == 0) {
            return "no_move";
        }
    }
    return NULL;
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
    json_string_field(&out, FIELD(raceId), stored->id);
    json_string_field(&out, FIELD(game), stored->game->id);
    json_string_field(&out, FIELD(mode), stored->mode->id);
    json_bool_field(&out, FIELD(rated), saved ? stored->was_rated : stored->rated);
    bool was_refused = saved && stored->rated && !stored->was_rated;
    json_string_field(&out, FIELD(unrated), was_refused ? "pair_limit" : self->unrated);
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
        json_bool_field(&out, FIELD(forfeit), i >= stored->count - self->forfeits);
        if (room->policy) {
            room->policy->write_place(&out, room, stored, &stored->places[i]);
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

static void tell_room(race_result *self, game_room *room, bool saved) {
    const store_job *job = &self->saving.job;
    const store_race *stored = saved && job->kind == STORE_SAVE_RACE ? &job->race : &self->unsaved;
    if (!self->sent) {
        room_review_series(room);
        self->series = room->series;
    }
    self->series.next_at_ms = room->rounds_played <= self->round ? room->series.next_at_ms : 0;
    json_writer out = write_standings(self, room, stored, saved);
    send_to(&room->players, &out);
    send_to(&room->watchers, &out);
    onlookers_send(room, &out);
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

static void announce(saving *pending, bool saved) {
    race_result *self = CONTAINER_OF(pending, race_result, saving);
    game_room *room = table_get(room_table(pending->lobby), self->room_code);
    // A room that has gone may have left its code to another.
    if (room && room->policy == self->policy) {
        tell_room(self, room, saved);
    }
    if (saved && self->policy && self->policy->saved) {
        self->policy->saved(pending->lobby, &pending->job);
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
    rank(race, places);
    stored.rated = race->rated && !why_unrated(race, &stored);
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
    } else if (!standings_were_aborted(&self->unsaved)) {
        room_count_race(race->room, self->unsaved_places, race->count, has_winner);
    }
    self->best_of = race->room->terms.best_of;
    self->round = race->room->rounds_played + 1;
    self->by_time = placing_is_by_time(&race->setup);
    self->forfeits = count_forfeits(race);
    self->unrated = why_unrated(race, &self->unsaved);
    self->seed = race->setup.seed;
    text_copy(self->room_code, sizeof self->room_code, race->room->code);
    text_copy(self->commitment, sizeof self->commitment, race->commitment);
    self->saving.announce = announce;
    self->saving.job.kind = STORE_SAVE_RACE;
    self->saving.job.race = self->unsaved;
    self->saving.job.race.places = memcpy(system_allocate(size), self->unsaved_places, size);
    self->policy = race->room->policy;
    if (self->policy) {
        self->policy->prepare_job(race->room, &self->saving.job);
    }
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
