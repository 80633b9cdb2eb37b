#include "server/lobby/console/live_list.h"

#include <string.h>
#include <strings.h>

#include "server/lobby/rooms/racers.h"
#include "server/lobby/tournaments/tournament.h"

enum {
    LISTED_MAX = 100
};

// The heaviest that have been offered, in order.
typedef struct shortlist {
    struct listed {
        const void *item;
        int64_t weight;
        const char *code;
    } best[LISTED_MAX];
    size_t count;
    int64_t total;
} shortlist;

// Equals go by their codes, so that a list which is asked for again holds still.
static bool is_before(const struct listed *one, const struct listed *other) {
    return one->weight != other->weight ? one->weight > other->weight : strcmp(one->code, other->code) < 0;
}

static void offer(shortlist *kept, struct listed candidate) {
    kept->total++;
    size_t at = kept->count;
    kept->count += kept->count < LISTED_MAX;
    for (; at > 0 && is_before(&candidate, &kept->best[at - 1]); at--) {
        if (at < LISTED_MAX) {
            kept->best[at] = kept->best[at - 1];
        }
    }
    if (at < LISTED_MAX) {
        kept->best[at] = candidate;
    }
}

// Only ASCII's case is ignored: folding every name in every room would hold up the games.
static bool contains(const char *text, const char *sought) {
    size_t length = strlen(sought);
    while (*text && strncasecmp(text, sought, length) != 0) {
        text++;
    }
    return *text != '\0';
}

static bool is_sought(const player_record *player, const char *sought) {
    return contains(player->name, sought) || text_equal(player->id, sought);
}

static bool is_room_sought(const game_room *room, const char *sought) {
    bool found = contains(room->code, sought);
    EACH_MEMBER (member, room->players) {
        found = found || is_sought(&member->player->record, sought);
    }
    return found;
}

static void write_person(json_writer *out, const player_record *player) {
    json_open(out, '{');
    json_string_field(out, FIELD(playerId), player->id);
    json_string_field(out, FIELD(name), player->name);
    json_close(out, '}');
}

static void write_room(json_writer *out, const game_room *room) {
    json_open(out, '{');
    json_string_field(out, FIELD(code), room->code);
    json_string_field(out, FIELD(game), room->terms.setup.game->id);
    json_string_field(out, FIELD(mode), room->terms.setup.mode->id);
    json_string_field(out, FIELD(phase), room_phase_name(room->phase));
    json_bool_field(out, FIELD(rated), room->race ? room->race->rated : room_rates_next_race(room));
    json_int_field(out, FIELD(watchers), (int64_t)room->watchers.count);
    json_open_field(out, FIELD(players), '[');
    EACH_MEMBER (member, room->players) {
        write_person(out, &member->player->record);
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void write_rooms(json_writer *out, const lobby *self, const char *sought) {
    shortlist kept = {0};
    size_t cursor = 0;
    for (const game_room *room; (room = table_next(room_table(self), &cursor));) {
        if (!room->is_closing && is_room_sought(room, sought)) {
            int64_t crowd = (int64_t)(room->players.count + room->watchers.count);
            offer(&kept, (struct listed){room, 2 * crowd + (room->phase != PHASE_LOBBY), room->code});
        }
    }
    json_int_field(out, FIELD(roomTotal), kept.total);
    json_open_field(out, FIELD(rooms), '[');
    for (size_t i = 0; i < kept.count; i++) {
        write_room(out, kept.best[i].item);
    }
    json_close(out, ']');
}

static void write_tournament(json_writer *out, const tournament *each) {
    json_open(out, '{');
    tournament_write_summary_fields(out, &each->record, (int64_t)each->total);
    json_int_field(out, FIELD(present), each->present);
    json_key(out, FIELD(host));
    if (each->record.host.id[0]) {
        write_person(out, &each->record.host);
    } else {
        json_null(out);
    }
    json_close(out, '}');
}

static void write_tournaments(json_writer *out, const lobby *self, const char *sought) {
    shortlist kept = {0};
    size_t cursor = 0;
    for (const tournament *each; (each = table_next(tournament_registry(self), &cursor));) {
        const tournament_record *record = &each->record;
        bool is_live = record->phase != TOURNAMENT_FINISHED && !each->is_closed;
        if (is_live && (contains(record->code, sought) || contains(record->name, sought) ||
                        is_sought(&record->host, sought))) {
            int64_t weight = 2 * each->present + (record->phase == TOURNAMENT_PLAYING);
            offer(&kept, (struct listed){each, weight, record->code});
        }
    }
    json_int_field(out, FIELD(tournamentTotal), kept.total);
    json_open_field(out, FIELD(tournaments), '[');
    for (size_t i = 0; i < kept.count; i++) {
        write_tournament(out, kept.best[i].item);
    }
    json_close(out, ']');
}

void live_list_answer(lobby_request *request) {
    const char *typed = json_read_string(request->message, FIELD(text), &request->fault);
    char sought[TEXT_SIZE_FOR(TITLE_CHARACTERS_MAX)];
    error_cause cause = text_take(typed, sought, sizeof sought);
    if (request_is_malformed(request) ||
        (cause.reason != ERROR_TEXT_EMPTY && request_fails(request, cause))) {
        return;
    }
    json_writer out = console_reply(request);
    write_rooms(&out, request->lobby, sought);
    write_tournaments(&out, request->lobby, sought);
    client_send(request->client, &out);
}
