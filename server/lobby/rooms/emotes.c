// A few fixed signs that the seated may show their room. There is no free chat.
#include "server/lobby/rooms/room_messages.h"

static const char *const EMOTES[] = {"hello", "luck", "wow", "oops", "close", "thanks", "gg"};
// By the player, so that neither a new connection nor a new seat starts it afresh.
static const rate EMOTE_PACE = {.burst = 5, .interval_ms = 2000};

static const char *read_emote(lobby_request *request) {
    const char *name = json_require_string(request->message, FIELD(emote), &request->fault);
    for (size_t i = 0; name && i < COUNT_OF(EMOTES); i++) {
        if (text_equal(name, EMOTES[i])) {
            return EMOTES[i];
        }
    }
    json_fail(&request->fault, "\"emote\" must be hello, luck, wow, oops, close, thanks or gg");
    return NULL;
}

static json_writer write_emoted(const lobby_request *request, int64_t request_id, const char *emote) {
    json_writer out = lobby_message(request->lobby, "emoted", request_id);
    json_string_field(&out, FIELD(playerId), request->player->record.id);
    json_string_field(&out, FIELD(emote), emote);
    json_close(&out, '}');
    return out;
}

static void on_emote(lobby_request *request) {
    const char *emote = read_emote(request);
    lobby_player *player = request->player;
    const room_member *member = player->member;
    if (member && member->watching) {
        json_fail(&request->fault, "a watcher cannot send an emote");
    }
    if (request_is_malformed(request)) {
        return;
    }
    if (!member) {
        request_refuse(request, ERROR_NOT_IN_ROOM);
    } else if (request->lobby->options.budget &&
               !rate_allow(&player->emote_pace, EMOTE_PACE, lobby_now_ms(request->lobby))) {
        request_refuse(request, ERROR_PLAYER_EMOTES);
    } else {
        json_writer out = write_emoted(request, request->id, emote);
        client_send_closed(request->client, &out);
        out = write_emoted(request, NO_REQUEST_ID, emote);
        room_send_to(&member->room->players, &out, player);
        room_send_to_watchers(member->room, &out);
    }
}

const lobby_part emotes_part = {.requests = {{"emote", on_emote}}};
