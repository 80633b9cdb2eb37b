#include "server/lobby/rooms/room_messages.h"

#include <stdlib.h>

#include "common/engine/rules.h"
#include "server/bodies/label.h"
#include "server/lobby/rooms/onlookers.h"
#include "server/lobby/rooms/racers.h"

static const rate NEWS_PACE = {.burst = 40, .interval_ms = 250};

void room_send_to(const list *members, const json_writer *out, const lobby_player *except) {
    EACH_MEMBER (member, *members) {
        if (member->player != except) {
            client_send_closed(member->player->client, out);
        }
    }
}

void room_send_to_watchers(const game_room *room, const json_writer *out) {
    room_send_to(&room->watchers, out, NULL);
    onlookers_send(room, out);
}

static void write_member(json_writer *out, const room_member *member) {
    const lobby_player *player = member->player;
    json_open(out, '{');
    player_record label = room_label(member->room, &player->record);
    player_write_label(out, FIELD(id), &label);
    json_bool_field(out, FIELD(ready), room_is_ready(member));
    json_bool_field(out, FIELD(connected), player->client || player->record.house);
    json_int_field(out, FIELD(wins), tally_wins(&member->room->tally, player->record.id));
    room_write_policies(out, member->room, OBJECT_SEAT, player->record.id);
    json_close(out, '}');
}

// Those who have yet to play in it are shown with no wins.
static void write_series(json_writer *out, const game_room *room) {
    room_series shown = room->series;
    EACH_MEMBER (member, room->players) {
        series_enter(&shown, member->player->record.id);
    }
    series_write(out, &shown, room->terms.best_of, lobby_now_ms(room->lobby));
}

static json_writer write_state(const game_room *room, const char *code, int64_t request_id) {
    const room_member *host = room_host(room);
    json_writer out = lobby_message(room->lobby, "room", request_id);
    json_string_field(&out, FIELD(code), code);
    message_setup_fields(&out, &room->terms.setup);
    json_key(&out, FIELD(changes));
    rules_write(room->terms.setup.game, &room->terms.changes, &out);
    json_int_field(&out, FIELD(seats), (int64_t)room->seats);
    json_bool_field(&out, FIELD(public), room->is_public);
    json_int_field(&out, FIELD(bestOf), room->terms.best_of);
    write_series(&out, room);
    json_bool_field(&out, FIELD(rated), room->race ? room->race->rated : room_rates_next_race(room));
    room_write_policies(&out, room, OBJECT_ROOM, NULL);
    json_int_field(&out, FIELD(round), room->rounds_played + 1);
    json_string_field(&out, FIELD(hostId), host ? host->player->record.id : NULL);
    json_string_field(&out, FIELD(phase), room_phase_name(room->phase));
    json_bool_field(&out, FIELD(openStart), room->open_start);
    json_int_field(&out, FIELD(watchers), (int64_t)room->watchers.count);
    json_open_field(&out, FIELD(players), '[');
    EACH_MEMBER (member, room->players) {
        write_member(&out, member);
    }
    json_close(&out, ']');
    json_close(&out, '}');
    return out;
}

void room_reply_state(const game_room *room, const lobby_request *request) {
    json_writer reply = write_state(room, room_code_for(request->player->member), request->id);
    client_send_closed(request->client, &reply);
}

static void on_news_overdue(timer *fired) {
    game_room *room = CONTAINER_OF(fired, game_room, news.overdue);
    payer *outer = lobby_work_for(room->lobby, room->news.payer);
    room_send_state(room, NULL);
    lobby_worked(room->lobby, outer);
}

void room_drop_news(game_room *room) {
    timer_cancel(&room->lobby->timers, &room->news.overdue);
    free(room->news.told);
    payer_release(room->news.payer);
    room->news.payer = NULL;
}

// Whether everyone is to be sent this state now. If it must wait, they will be.
static bool is_for_everyone(game_room *room, const char *state) {
    room_news *news = &room->news;
    // While changes are held back, some have had replies that the others have not.
    if (news->told && !news->held_back && text_equal(news->told, state)) {
        return false;
    }
    if (news->told_phase == room->phase && !rate_allow(&news->pace, NEWS_PACE, lobby_now_ms(room->lobby))) {
        if (!news->held_back) {
            news->held_back = true;
            news->payer = payer_hold(budget_payer(room->lobby->options.budget));
        }
        if (!timer_is_set(&news->overdue)) {
            lobby_after(room->lobby, &news->overdue, NEWS_PACE.interval_ms, on_news_overdue);
        }
        return false;
    }
    room_drop_news(room);
    news->told = system_copy_text(state);
    news->told_phase = room->phase;
    news->held_back = false;
    return true;
}

// Only those who came by that kind of code.
static void brief(const list *members, bool by_watch_code, const json_writer *out, bool all,
                  const lobby_request *cause) {
    EACH_MEMBER (member, *members) {
        if (member->by_watch_code != by_watch_code) {
            continue;
        }
        if ((all || !member->briefed) && !(cause && member->player == cause->player)) {
            client_send_closed(member->player->client, out);
        }
        member->briefed = true;
    }
}

void room_brief_again(room_member *member) {
    member->briefed = false;
}

void room_send_state(game_room *room, const lobby_request *cause) {
    if (cause) {
        room_reply_state(room, cause);
    }
    json_writer out = write_state(room, room->code, NO_REQUEST_ID);
    bool all = is_for_everyone(room, json_finish(&out));
    brief(&room->players, false, &out, all, cause);
    brief(&room->watchers, false, &out, all, cause);
    if (all) {
        onlookers_send(room, &out);
    }
    if (room->watch_code[0]) {
        out = write_state(room, room->watch_code, NO_REQUEST_ID);
        brief(&room->watchers, true, &out, all, cause);
    }
}

void room_brief_onlooker(const game_room *room, lobby_client *onlooker) {
    json_writer out = write_state(room, room->code, NO_REQUEST_ID);
    client_send_closed(onlooker, &out);
}

void room_send_countdown(const game_room *room, lobby_client *to) {
    json_writer out = lobby_message(room->lobby, "countdown", NO_REQUEST_ID);
    json_int_field(&out, FIELD(inMs),
                   to ? max_i64(0, room->countdown.due - lobby_now_ms(room->lobby)) : COUNTDOWN_MS);
    json_close(&out, '}');
    if (to) {
        client_send_closed(to, &out);
    } else {
        room_send_to(&room->players, &out, NULL);
        room_send_to_watchers(room, &out);
    }
}

void room_send_closed(const game_room *room) {
    json_writer out = lobby_message(room->lobby, "left", NO_REQUEST_ID);
    json_string_field(&out, FIELD(reason), "closed");
    if (room->is_closing) {
        json_bool_field(&out, FIELD(byModerator), true);
    }
    json_close(&out, '}');
    if (room->is_closing) {
        room_send_to(&room->players, &out, NULL);
    }
    room_send_to_watchers(room, &out);
}

void room_send_left(const lobby_player *player, int64_t request_id, const char *reason) {
    json_writer out = lobby_message(player->lobby, "left", request_id);
    json_string_field(&out, FIELD(reason), reason);
    client_send(player->client, &out);
}
