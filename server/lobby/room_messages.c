#include "server/lobby/room_messages.h"

void room_send_to(const list *members, const json_writer *out, const lobby_player *except) {
    EACH_MEMBER (member, *members) {
        if (member->player != except) {
            client_send_closed(member->player->client, out);
        }
    }
}

static void send_to_everyone(const game_room *room, const json_writer *out, const lobby_player *except) {
    room_send_to(&room->players, out, except);
    room_send_to(&room->watchers, out, except);
}

static void write_member(json_writer *out, const room_member *member) {
    const lobby_player *player = member->player;
    bool paired = member->room->paired;
    json_open(out, '{');
    player_write_label(out, "id", &player->record);
    json_bool_field(out, "ready", member->ready || player->record.house);
    json_bool_field(out, "connected", player->client || player->record.house);
    json_int_field(out, "wins", member->wins);
    json_optional_int_field(out, "rating", paired, member->rating.rating);
    json_key(out, "provisional");
    if (paired) {
        json_bool(out, member->rating.provisional);
    } else {
        json_null(out);
    }
    json_close(out, '}');
}

static json_writer write_state(const game_room *room, int64_t request_id) {
    static const char *const phases[] = {"lobby", "countdown", "playing"};
    const room_member *host = room_host(room);
    json_writer out = lobby_message(room->lobby, "room", request_id);
    json_string_field(&out, "code", room->code);
    message_setup_fields(&out, &room->terms.setup);
    json_int_field(&out, "seats", (int64_t)room->seats);
    json_bool_field(&out, "rated", room_is_rated(room));
    json_bool_field(&out, "paired", room->paired);
    json_int_field(&out, "round", room->round);
    json_string_field(&out, "hostId", host ? host->player->record.id : NULL);
    json_string_field(&out, "phase", phases[room->phase]);
    json_int_field(&out, "watchers", (int64_t)room->watchers.count);
    json_open_field(&out, "players", '[');
    EACH_MEMBER (member, room->players) {
        write_member(&out, member);
    }
    json_close(&out, ']');
    json_close(&out, '}');
    return out;
}

void room_reply_state(const game_room *room, const lobby_request *request) {
    json_writer reply = write_state(room, request->id);
    client_send_closed(request->client, &reply);
}

void room_send_state(const game_room *room, const lobby_request *cause) {
    if (cause) {
        room_reply_state(room, cause);
    }
    json_writer out = write_state(room, NO_REQUEST_ID);
    send_to_everyone(room, &out, cause ? cause->player : NULL);
}

void room_send_countdown(const game_room *room, const lobby_player *to) {
    json_writer out = lobby_message(room->lobby, "countdown", NO_REQUEST_ID);
    json_int_field(&out, "inMs",
                   to ? max_i64(0, room->countdown.due_ms - lobby_now_ms(room->lobby)) : COUNTDOWN_MS);
    json_close(&out, '}');
    if (to) {
        client_send_closed(to->client, &out);
    } else {
        send_to_everyone(room, &out, NULL);
    }
}

void room_send_left(const lobby_player *player, int64_t request_id, const char *reason) {
    json_writer out = lobby_message(player->lobby, "left", request_id);
    json_string_field(&out, "reason", reason);
    client_send(player->client, &out);
}
