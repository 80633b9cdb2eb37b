// A preview is kept by others, and seen by whoever the link is passed to. So it tells no more than the game
// would, and never who is in a private room or a tournament's table.
#include "server/api/links.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "server/api/previews.h"
#include "server/api/query.h"
#include "server/lobby/rooms/room.h"
#include "server/lobby/session/codes.h"

#define SAY(text, ...) (void)snprintf(text, sizeof(text), __VA_ARGS__)

typedef struct phrase {
    char text[128];
} phrase;

// A link that waits on the store. It is answered with a page, however the job goes.
typedef struct stored_link {
    query_form form;
    preview shown;
    void (*describe)(preview *shown, const api_query *query);
} stored_link;

// Words

static phrase grouped(int64_t number) {
    char digits[sizeof "-9223372036854775808"];
    int length = snprintf(digits, sizeof digits, "%" PRId64, number);
    phrase said = {0};
    for (int from = 0, to = 0; from < length; from++) {
        if (from > (number < 0) && (length - from) % 3 == 0) {
            said.text[to++] = ',';
        }
        said.text[to++] = digits[from];
    }
    return said;
}

static phrase counted(int64_t number, const char *noun) {
    phrase said;
    SAY(said.text, "%.32s %s%s", grouped(number).text, noun, number == 1 ? "" : "s");
    return said;
}

static phrase played(const game_def *game, const game_mode *mode, int64_t level) {
    phrase said;
    if (level) {
        SAY(said.text, "%s level %" PRId64, game->title, level);
    } else {
        SAY(said.text, "%s %s", game->title, mode->title);
    }
    return said;
}

static phrase dated(int64_t at_ms) {
    phrase said;
    calendar_format(at_ms, said.text);
    said.text[CALENDAR_DATE_LENGTH] = '\0';
    return said;
}

static bool scores_points(const game_def *game, const game_mode *mode) {
    for (size_t i = 0; i < game->rule_count; i++) {
        if (game->rules_of_mode[i] && mode->rules.values[i]) {
            return false;
        }
    }
    return true;
}

// What each kind of link says

static void describe_room(preview *shown, const game_room *room, bool by_watch_code) {
    const run_setup *setup = &room->terms.setup;
    phrase what = played(setup->game, setup->mode, setup->level);
    phrase series = {0};
    if (room->terms.best_of > 1) {
        SAY(series.text, ", best of %" PRId32, room->terms.best_of);
    }
    shown->game = setup->game;
    if (by_watch_code || !room_is_hosted(room)) {
        SAY(shown->title, "Watch a race: %s", what.text);
        SAY(shown->description, "Follow the boards live%s.", series.text);
    } else {
        SAY(shown->title, "Join a race: %s", what.text);
        SAY(shown->description, "Room %s, for up to %zu players%s. %s", room->code, room->seats, series.text,
            setup->game->summary ? setup->game->summary : "");
    }
}

static void describe_tournament(preview *shown, const tournament_record *record, size_t entrants) {
    phrase what = played(record->game, record->mode, record->level);
    bool is_arena = record->format == FORMAT_ARENA;
    phrase stage;
    if (record->phase == TOURNAMENT_FINISHED) {
        SAY(stage.text, "Finished, with %.48s. See the standings.",
            counted((int64_t)entrants, "player").text);
    } else {
        SAY(stage.text, "%s with the code %s.", record->is_locked ? "Watch" : "Enter or watch", record->code);
    }
    shown->game = record->game;
    if (record->name[0]) {
        SAY(shown->title, "%s", record->name);
    } else {
        SAY(shown->title, "%s %s", what.text, is_arena ? "arena" : "tournament");
    }
    phrase length = is_arena ? counted(record->minutes, "minute") : counted(record->rounds, "round");
    SAY(shown->description, "%s of %s: %s. %s", is_arena ? "An arena" : "A tournament", what.text,
        length.text, stage.text);
}

static void describe_stored_tournament(preview *shown, const api_query *query) {
    payer_charge(query->payer, LIMIT_ROOM_GUESSES, -1);
    describe_tournament(shown, &query->job.tournament.table.record, query->job.tournament.table.count);
}

static void describe_replay(preview *shown, const api_query *query) {
    const store_replay *run = &query->job.replay;
    if (!run->mode || lobby_is_secret(query->api->lobby, run->race_id, run->game, run->day)) {
        SAY(shown->title, "A replay");
        return;
    }
    phrase what = played(run->game, run->mode, run->level);
    shown->game = run->game;
    if (scores_points(run->game, run->mode)) {
        SAY(shown->title, "%s scored %s in %s", run->player.name, grouped(run->score).text, what.text);
    } else {
        SAY(shown->title, "%s played %s", run->player.name, what.text);
    }
    const char *kind = run->race_id[0] ? "race" : run->ranked ? "ranked game" : "game";
    SAY(shown->description, "Watch this %s of %s, move by move.", kind, dated(run->ended_at_ms).text);
}

// It has the picture of the game in which they have had the most rated duels.
static void describe_player(preview *shown, const api_query *query) {
    const player_profile *profile = &query->job.report.profile;
    const profile_rating *most = NULL;
    for (const profile_rating *each = profile->ratings; each; each = each->next) {
        most = games_find(each->game) && (!most || each->races > most->races) ? each : most;
    }
    phrase rating = {0};
    if (most) {
        shown->game = games_find(most->game);
        SAY(rating.text, " Rated %" PRId64 "%s in %s.", most->rating.rating,
            most->rating.provisional ? "?" : "", shown->game->title);
    }
    SAY(shown->title, "%s%s on %s", profile->player.name, profile->player.bot ? " (a bot)" : "",
        shown->server_name);
    SAY(shown->description, "%s played.%s See their best scores, races and replays.",
        counted(profile->played, "game").text, rating.text);
}

// Routes

// Whatever was asked for goes on to the game's `screen`, which explains a link that leads nowhere.
static void begin_link(preview *shown, const api_call *call, const char *folder, const char *screen) {
    char encoded[3 * PATH_PART_SIZE] = "";
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)call->parts[0]; *at; at++) {
        bool is_plain = isalnum(*at) || *at == '-' || *at == '_';
        length +=
            (size_t)snprintf(encoded + length, sizeof encoded - length, is_plain ? "%c" : "%%%02X", *at);
    }
    preview_begin(shown, call);
    SAY(shown->path, "%s/%s", folder, encoded);
    SAY(shown->onward, "../#/%s/%s", screen, encoded);
}

static bool is_within(const api_call *call, const preview *shown, budget_limit limit) {
    bool within = !payer_excess(call->request->payer, limit);
    if (!within) {
        preview_respond(shown, call->exchange, 429);
    }
    return within;
}

static void release_link(api_query *query) {
    free(query->form);
}

static void on_read(store_job *job) {
    api_query *query = CONTAINER_OF(job, api_query, job);
    stored_link *link = CONTAINER_OF(query->form, stored_link, form);
    int status = job->status == STORE_NOT_FOUND ? 404 : 503;
    if (job->status == STORE_OK) {
        link->describe(&link->shown, query);
        status = 200;
    }
    byte_buffer page = {0};
    net_response response = preview_write(&link->shown, status, &page);
    query_respond(query, &response);
    buffer_clear(&page);
}

static api_query *link_query(const api_call *call, const preview *shown, store_kind kind,
                             void (*describe)(preview *shown, const api_query *query)) {
    stored_link *link = system_allocate(sizeof *link);
    *link = (stored_link){.form.release = release_link, .shown = *shown, .describe = describe};
    api_query *query = query_create(call, kind, NULL);
    query->job.done = on_read;
    query->form = &link->form;
    return query;
}

void route_room_link(api_call *call) {
    preview shown;
    begin_link(&shown, call, "r", "room");
    if (!is_within(call, &shown, LIMIT_ROOM_GUESSES)) {
        return;
    }
    bool by_watch_code = false;
    const game_room *room = room_find(call->api->lobby, call->parts[0], &by_watch_code);
    if (room) {
        describe_room(&shown, room, by_watch_code);
    } else {
        payer_charge(call->request->payer, LIMIT_ROOM_GUESSES, 1);
    }
    preview_respond(&shown, call->exchange, room ? 200 : 404);
}

void route_tournament_link(api_call *call) {
    preview shown;
    begin_link(&shown, call, "t", "t");
    if (!is_within(call, &shown, LIMIT_ROOM_GUESSES)) {
        return;
    }
    char code[TOURNAMENT_CODE_SIZE];
    tournament_view view;
    if (!code_read_spoken(call->parts[0], code, sizeof code)) {
        preview_respond(&shown, call->exchange, 404);
    } else if (lobby_view_tournament(call->api->lobby, code, &view)) {
        describe_tournament(&shown, view.record, view.total);
        preview_respond(&shown, call->exchange, 200);
    } else if (is_within(call, &shown, LIMIT_STORE)) {
        payer_charge(call->request->payer, LIMIT_ROOM_GUESSES, 1);
        api_query *query = link_query(call, &shown, STORE_READ_TOURNAMENT, describe_stored_tournament);
        text_copy(query->job.tournament.table.record.code, sizeof code, code);
        query_submit(query);
    }
}

void route_replay_link(api_call *call) {
    preview shown;
    begin_link(&shown, call, "replay", "replay");
    if (is_within(call, &shown, LIMIT_STORE)) {
        api_query *query = link_query(call, &shown, STORE_READ_REPLAY, describe_replay);
        call_copy_id(query->job.replay.run_id, call->parts[0]);
        query_submit(query);
    }
}

void route_player_link(api_call *call) {
    preview shown;
    begin_link(&shown, call, "p", "profile");
    if (is_within(call, &shown, LIMIT_STORE)) {
        api_query *query = link_query(call, &shown, STORE_READ_PROFILE, describe_player);
        query->job.report.at_ms = lobby_date_ms(call->api->lobby);
        call_copy_id(query->job.report.player_id, call->parts[0]);
        query_submit(query);
    }
}
