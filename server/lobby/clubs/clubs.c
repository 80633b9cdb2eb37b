// The requests about clubs. The store holds all there is of one, so each request is read, and made a job.
#include "server/bodies/clubs.h"

#include <string.h>

#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/topics.h"

// Answers

static void send_club(const errand *task) {
    const store_club *done = &task->job.club;
    json_writer out = lobby_message(task->client->lobby, "club", task->request_id);
    club_write_summary(&out, &done->club);
    json_string_field(&out, FIELD(code), done->club.code);
    if (task->job.kind == STORE_SET_SEASON) {
        json_string_field(&out, FIELD(seasonId), done->season.id);
    }
    client_send(task->client, &out);
}

static void send_clubs(const errand *task) {
    json_writer out = lobby_message(task->client->lobby, "clubs", task->request_id);
    json_open_field(&out, FIELD(clubs), '[');
    for (size_t i = 0; i < task->job.club.count; i++) {
        json_open(&out, '{');
        club_write_summary(&out, &task->job.club.clubs[i]);
        json_close(&out, '}');
    }
    json_close(&out, ']');
    client_send(task->client, &out);
}

// Gives back what the request was charged, if it made no club or its code was no guess.
static void refund(const errand *task) {
    store_kind kind = task->job.kind;
    error_code refusal = task->job.club.refusal.reason;
    if (kind == STORE_CREATE_CLUB && refusal) {
        payer_charge(task->client->payer, LIMIT_CLUBS, -1);
    } else if ((kind == STORE_JOIN_CLUB || kind == STORE_PREVIEW_CLUB) && refusal != ERROR_NO_CLUB) {
        payer_charge(task->client->payer, LIMIT_ROOM_GUESSES, -1);
    }
}

static void draw_codes(const lobby *self, club_request *asked) {
    code_generate(self, asked->new_id, sizeof asked->new_id);
    code_generate_spoken(self, asked->code, sizeof asked->code);
}

static bool finish(errand *task) {
    store_club *done = &task->job.club;
    lobby_request request = errand_request(task);
    if (task->job.status == STORE_NAME_TAKEN) {
        draw_codes(request.lobby, &done->asked);
        return false;
    }
    refund(task);
    if (request_fails(&request, done->refusal)) {
        return true;
    }
    if (done->clubs) {
        send_clubs(task);
    } else {
        send_club(task);
    }
    if (done->members_changed) {
        topics_changed_under(request.lobby, done->club.id[0] ? done->club.id : done->asked.club_id);
    }
    return true;
}

static void submit(const lobby_request *request, store_kind kind, const club_request *asked) {
    errand *task = errand_create(request, kind, finish);
    club_request *copy = &task->job.club.asked;
    *copy = *asked;
    copy->at_ms = lobby_unix_ms(request->lobby);
    text_copy(copy->player_id, sizeof copy->player_id, request->player->record.id);
    errand_start(task);
}

// Fields

// One that is empty or too long becomes nobody's.
static void read_id(lobby_request *request, const char *field, char id[ID_SIZE]) {
    const char *given = json_require_string(request->message, field, &request->fault);
    if (!given || !given[0] || !text_copy(id, ID_SIZE, given)) {
        text_copy(id, ID_SIZE, "-");
    }
}

static club_request read_club(lobby_request *request) {
    club_request asked = {0};
    read_id(request, FIELD(clubId), asked.club_id);
    return asked;
}

// 0 if it is absent.
static int64_t read_day(lobby_request *request, const char *field) {
    const char *text = json_read_string(request->message, field, &request->fault);
    int64_t at_ms = 0;
    if (text && (strlen(text) != CALENDAR_DATE_LENGTH || !calendar_parse(text, &at_ms))) {
        json_fail(&request->fault, "\"%s\" must be a date such as 2026-01-31", field);
    }
    return calendar_day(at_ms);
}

// Refuses the request, and returns false, if any field was wrong, or the name that was typed is.
static bool accept_with_name(const lobby_request *request, const char *typed, club_request *asked) {
    return !request_is_malformed(request) &&
           !(typed && request_fails(request, (error_cause){.reason = name_take_title(typed, asked->name)}));
}

static void submit_unless_malformed(const lobby_request *request, store_kind kind,
                                    const club_request *asked) {
    if (!request_is_malformed(request)) {
        submit(request, kind, asked);
    }
}

// Members' requests

static void on_create(lobby_request *request) {
    club_request asked = {0};
    const char *name = json_require_string(request->message, FIELD(name), &request->fault);
    if (accept_with_name(request, name, &asked) && request_is_within(request, LIMIT_DISK) &&
        request_takes_one(request, LIMIT_CLUBS)) {
        draw_codes(request->lobby, &asked);
        submit(request, STORE_CREATE_CLUB, &asked);
    }
}

static void on_join(lobby_request *request) {
    const char *code = json_require_string(request->message, FIELD(code), &request->fault);
    bool is_preview = json_read_bool(request->message, FIELD(preview), &request->fault);
    if (request_is_malformed(request) || !request_is_within(request, LIMIT_DISK) ||
        !request_takes_one(request, LIMIT_ROOM_GUESSES)) {
        return;
    }
    club_request asked = {0};
    if (code_read_spoken(code, asked.code, sizeof asked.code)) {
        submit(request, is_preview ? STORE_PREVIEW_CLUB : STORE_JOIN_CLUB, &asked);
    } else {
        request_refuse(request, ERROR_NO_CLUB);
    }
}

static void on_club(lobby_request *request) {
    club_request asked = read_club(request);
    submit_unless_malformed(request, STORE_FIND_CLUB, &asked);
}

static void on_clubs(lobby_request *request) {
    submit(request, STORE_LIST_CLUBS, &(club_request){0});
}

static void on_leave(lobby_request *request) {
    club_request asked = read_club(request);
    submit_unless_malformed(request, STORE_LEAVE_CLUB, &asked);
}

// Admins' requests

static void on_set_club(lobby_request *request) {
    club_request asked = read_club(request);
    const char *name = json_read_string(request->message, FIELD(name), &request->fault);
    if (json_read_bool(request->message, FIELD(newCode), &request->fault)) {
        draw_codes(request->lobby, &asked);
    }
    if (accept_with_name(request, name, &asked)) {
        submit(request, STORE_CHANGE_CLUB, &asked);
    }
}

static void on_close(lobby_request *request) {
    club_request asked = read_club(request);
    if (!json_read_bool(request->message, FIELD(confirm), &request->fault)) {
        json_fail(&request->fault, "\"confirm\" must be true");
    }
    submit_unless_malformed(request, STORE_CLOSE_CLUB, &asked);
}

static void on_set_member(lobby_request *request) {
    club_request asked = read_club(request);
    read_id(request, FIELD(playerId), asked.member_id);
    const char *role = json_require_string(request->message, FIELD(role), &request->fault);
    asked.role = role && text_equal(role, club_role_name(CLUB_ADMIN)) ? CLUB_ADMIN : CLUB_MEMBER;
    if (role && !text_equal(role, club_role_name(asked.role))) {
        json_fail(&request->fault, "\"role\" must be admin or member");
    }
    submit_unless_malformed(request, STORE_SET_MEMBER, &asked);
}

static void on_remove_member(lobby_request *request) {
    club_request asked = read_club(request);
    read_id(request, FIELD(playerId), asked.member_id);
    submit_unless_malformed(request, STORE_REMOVE_MEMBER, &asked);
}

static void on_set_season(lobby_request *request) {
    club_request asked = read_club(request);
    if (json_field(request->message, FIELD(seasonId))) {
        read_id(request, FIELD(seasonId), asked.season_id);
    }
    const char *game = json_read_string(request->message, FIELD(game), &request->fault);
    asked.game = game ? games_find(game) : NULL;
    if (game && !asked.game) {
        json_fail(&request->fault, "there is no game \"%.40s\"", game);
    }
    asked.first_day = read_day(request, FIELD(from));
    asked.last_day = read_day(request, FIELD(to));
    asked.has_drop = json_field(request->message, FIELD(drop)) != NULL;
    asked.drop = json_read_int(request->message, FIELD(drop), 0, SEASON_DAYS_MAX - 1, 0, &request->fault);
    const char *name = json_read_string(request->message, FIELD(name), &request->fault);
    if (accept_with_name(request, name, &asked) && request_is_within(request, LIMIT_DISK)) {
        code_generate(request->lobby, asked.new_id, sizeof asked.new_id);
        submit(request, STORE_SET_SEASON, &asked);
    }
}

static void on_remove_season(lobby_request *request) {
    club_request asked = read_club(request);
    read_id(request, FIELD(seasonId), asked.season_id);
    submit_unless_malformed(request, STORE_REMOVE_SEASON, &asked);
}

const lobby_part clubs_part = {
    .requests =
        {
            {"create_club", on_create},
            {"join_club", on_join},
            {"club", on_club},
            {"clubs", on_clubs},
            {"leave_club", on_leave},
            {"set_club", on_set_club},
            {"close_club", on_close},
            {"set_member", on_set_member},
            {"remove_member", on_remove_member},
            {"set_season", on_set_season},
            {"remove_season", on_remove_season},
        },
};
