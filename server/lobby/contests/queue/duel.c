#include "server/lobby/contests/queue/duel.h"

#include <stdlib.h>

#include "common/engine/calendar.h"
#include "server/lobby/contests/queue/waits.h"
#include "server/lobby/rooms/racers.h"
#include "server/lobby/rooms/rounds.h"
#include "server/store/ranks/glicko2.h"

typedef struct duel_side {
    char id[ID_SIZE];
    shown_rating rating;
    shown_rating at_start; // Of the latest race.
} duel_side;

typedef struct duel {
    bool paired;
    int32_t rated_duels; // On `rated_day`.
    int64_t rated_day;
    duel_side sides[SEATS_MIN];
} duel;

static duel_side *side_of(duel *self, const char *player_id) {
    for (size_t i = 0; player_id && i < SEATS_MIN; i++) {
        if (text_equal(self->sides[i].id, player_id)) {
            return &self->sides[i];
        }
    }
    return NULL;
}

static int32_t duels_against(const store_duelist *duelist, const char *opponent_id) {
    for (size_t i = 0; i < duelist->opponent_count; i++) {
        if (text_equal(duelist->opponents[i].id, opponent_id)) {
            return duelist->opponents[i].duels;
        }
    }
    return 0;
}

// 0 leaves it to the mode.
static int32_t duel_level(lobby *self, const game_def *game, const game_mode *mode) {
    int64_t count = min_i64(game->duel_levels, lobby_campaign(self, game)->count);
    if (count == 0 || mode->kind != MODE_CAMPAIGN) {
        return 0;
    }
    uint32_t draw;
    lobby_random(self, &draw, sizeof draw);
    return 1 + (int32_t)(draw % count);
}

static void seat(game_room *room, duel_side *side, const challenger *who) {
    text_copy(side->id, sizeof side->id, who->player->record.id);
    side->rating = who->duelist.rating;
    room_set_ready(room_admit(room, who->player, false), true);
}

void duel_open(const challenger *earlier, const challenger *later) {
    lobby *owner = later->player->lobby;
    const game_def *game = later->duelist.game;
    play_request play = {.game = game, .mode = later->mode, .level = duel_level(owner, game, later->mode)};
    room_terms terms;
    error_cause cause = room_plan(owner, &play, &terms);
    ENGINE_ASSERT(!cause.reason);
    duel *self = system_allocate(sizeof *self);
    self->paired = true;
    self->rated_day = calendar_day(later->duelist.at_ms);
    self->rated_duels = duels_against(&later->duelist, earlier->player->record.id);
    game_room *room = room_create(owner, &terms, SEATS_MIN, &duel_policy, self);
    seat(room, &self->sides[0], earlier);
    seat(room, &self->sides[1], later);
    rounds_review(room, NULL);
}

static bool is_hosted(const game_room *room) {
    return !((const duel *)room->contest)->paired;
}

static bool is_rated(const game_room *room) {
    const duel *self = room->contest;
    // The operator may have moved one of the two since they were paired.
    size_t among_bots = 0;
    EACH_MEMBER (member, room->players) {
        among_bots += player_is_among_bots(&member->player->record);
    }
    return self->paired && among_bots != 1 &&
           (self->rated_duels < RATED_DUELS_A_DAY ||
            self->rated_day != calendar_day(lobby_unix_ms(room->lobby)));
}

static void on_unseated(game_room *room) {
    ((duel *)room->contest)->paired = false;
}

static bool may_be_ready(const lobby_request *request) {
    return is_hosted(request->player->member->room) || waits_allow(request);
}

static void on_race_begins(game_room *room, bool rated) {
    duel *self = room->contest;
    int64_t today = calendar_day(lobby_unix_ms(room->lobby));
    self->rated_duels = (self->rated_day == today ? self->rated_duels : 0) + rated;
    self->rated_day = today;
    for (size_t i = 0; i < SEATS_MIN; i++) {
        self->sides[i].at_start = self->sides[i].rating;
    }
}

// Whether there was still a duel to play against them.
static bool is_in_earnest(const race_entrant *racer) {
    end_reason reason = racer_status(racer).over;
    bool is_away = racer->run && !racer->run->player->client;
    return !racer->forfeits && !is_away && reason != END_RESIGNED && reason != END_ABANDONED &&
           reason != END_ABORTED;
}

// Counted now, as whoever leaves may queue again long before the standings.
static void on_run_ended(const race_entrant *racer) {
    const room_race *race = racer->race;
    game_status status = racer_status(racer);
    const race_entrant *rival = &race->racers[racer == race->racers ? 1 : 0];
    if (race->rated && status.ply == 0 && status.over != END_ABORTED && is_in_earnest(rival)) {
        waits_count(race->room->lobby, racer->record.id);
    }
}

static void prepare_job(const game_room *room, store_job *job) {
    store_race *stored = &job->race;
    duel *self = room->contest;
    if (room->race->rated && !stored->rated && self->rated_day == stored->day) {
        self->rated_duels--;
    }
    for (race_place *place = stored->places; place < stored->places + stored->count; place++) {
        const duel_side *side = side_of(self, place->player.id);
        if (side) {
            place->at_start = side->at_start;
        }
    }
}

static void write_place(json_writer *out, const game_room *room, const store_race *stored,
                        const race_place *place) {
    (void)room;
    if (stored->was_rated) {
        json_int_field(out, FIELD(ratingBefore), place->rating_before);
        json_int_field(out, FIELD(ratingAfter), place->after.rating);
        json_bool_field(out, FIELD(provisional), place->after.provisional);
    }
}

static void follow_standings(game_room *room, const store_race *stored) {
    for (size_t i = 0; stored->was_rated && i < stored->count; i++) {
        duel_side *side = side_of(room->contest, stored->places[i].player.id);
        if (side) {
            side->rating = stored->places[i].after;
        }
    }
}

// Null for a seat that shows none.
static void write_shown_rating(json_writer *out, const shown_rating *shown) {
    json_optional_int_field(out, FIELD(rating), shown != NULL, shown ? shown->rating : 0);
    json_key(out, FIELD(provisional));
    if (shown) {
        json_bool(out, shown->provisional);
    } else {
        json_null(out);
    }
}

static void write_fields(json_writer *out, room_object object, void *contest, const char *player_id) {
    duel *self = contest ? contest : &(duel){0};
    const duel_side *found = side_of(self, player_id);
    duel_side side = found ? *found : (duel_side){0};
    if (object == OBJECT_ROOM) {
        json_bool_field(out, "paired", self->paired);
    } else if (object == OBJECT_SEAT) {
        write_shown_rating(out, self->paired ? &side.rating : NULL);
    } else if (object == OBJECT_SAVED_ROOM) {
        json_bool_field(out, "paired", self->paired);
        json_int_field(out, "ratedDuels", self->rated_duels);
        json_int_field(out, "ratedDay", self->rated_day);
    } else if (object != OBJECT_STARTED) {
        shown_rating saved = object == OBJECT_SAVED_RACER ? side.at_start : side.rating;
        write_shown_rating(out, &saved);
        json_int_field(out, "deviation", saved.deviation);
    }
}

// Earlier builds wrote no deviation, and no rating for a racer.
static shown_rating read_rating(const cJSON *fields, shown_rating absent) {
    if (!json_field(fields, "rating")) {
        return absent;
    }
    shown_rating rating = {message_long(fields, "rating"), message_flag(fields, "provisional"),
                           message_long(fields, "deviation")};
    if (!rating.deviation) {
        rating.deviation = rating.provisional ? absent.deviation : PROVISIONAL_DEVIATION;
    }
    return rating;
}

// The side of a saved member or racer, who takes a free one as a newcomer. Null if there is none left.
static duel_side *saved_side(duel *self, const cJSON *fields) {
    const char *id = message_text(fields, "player.id");
    duel_side *side = side_of(self, id);
    if (!side && (side = side_of(self, ""))) {
        text_copy(side->id, sizeof side->id, id);
        side->rating =
            (shown_rating){(int64_t)GLICKO2_NEWCOMER.rating, true, (int64_t)GLICKO2_NEWCOMER.deviation};
    }
    return side;
}

// A race stays rated when one of its two has left.
static void *read_duel(game_room *room, const cJSON *snapshot) {
    (void)room;
    const cJSON *race = json_field(snapshot, "race");
    if (!message_flag(snapshot, "paired") && !message_flag(race, "rated")) {
        return NULL;
    }
    duel *self = system_allocate(sizeof *self);
    self->paired = message_flag(snapshot, "paired");
    self->rated_duels = (int32_t)message_long(snapshot, "ratedDuels");
    self->rated_day = message_long(snapshot, "ratedDay");
    MESSAGE_EACH (member, snapshot, "members") {
        duel_side *side = message_flag(member, "watching") ? NULL : saved_side(self, member);
        if (side) {
            side->rating = read_rating(member, side->rating);
        }
    }
    MESSAGE_EACH (racer, race, "racers") {
        duel_side *side = saved_side(self, racer);
        if (side) {
            side->at_start = read_rating(racer, side->rating);
        }
    }
    return self;
}

const room_policy duel_policy = {
    .is_hosted = is_hosted,
    .is_rated = is_rated,
    .is_guarded = is_rated,
    .unseated = on_unseated,
    .may_be_ready = may_be_ready,
    .race_begins = on_race_begins,
    .run_ended = on_run_ended,
    .prepare_job = prepare_job,
    .write_place = write_place,
    .follow_standings = follow_standings,
    .write_fields = write_fields,
    .read = read_duel,
    .release = free,
};
