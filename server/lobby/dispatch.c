// Reads a message's envelope, and hands it to whoever answers that type.
#include "common/protocol/plain_message.h"
#include "server/lobby/contests/daily.h"
#include "server/lobby/contests/queue.h"
#include "server/lobby/play/feeds.h"
#include "server/lobby/play/progression.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/play/shelf.h"
#include "server/lobby/rooms/room_requests.h"
#include "server/lobby/session/identity.h"
#include "server/lobby/session/orders.h"
#include "server/lobby/session/test_mode.h"

static const struct {
    const char *type;
    void (*handle)(lobby_request *request);
} handlers[] = {
    {"move", runs_on_move},
    {"ping", runs_on_ping},
    {"play", runs_on_play},
    {"resign", runs_on_resign},
    {"pause", shelf_on_pause},
    {"resume", shelf_on_resume},
    {"hello", identity_on_hello},
    {"rename", identity_on_rename},
    {"follow", feeds_on_follow},
    {"unfollow", feeds_on_unfollow},
    {"create_room", rooms_on_create},
    {"join_room", rooms_on_join},
    {"ready", rooms_on_ready},
    {"leave", rooms_on_leave},
    {"set_room", rooms_on_set},
    {"add_bot", rooms_on_add_bot},
    {"remove_player", rooms_on_remove_player},
    {"start_race", rooms_on_start_race},
    {"end_race", rooms_on_end_race},
    {"queue", queue_on_request},
    {"daily", daily_on_status},
    {"progress", progression_on_progress},
    {"games", progression_on_games},
    {"events", progression_on_events},
    {"erase", orders_on_erase},
    {"test_advance", test_mode_on_advance},
    {"test_date", test_mode_on_date},
    {"test_seeds", test_mode_on_seeds},
};

static void route(lobby_request *request, const char *type) {
    if (!request->player && !text_equal(type, "hello")) {
        request_refuse(request, ERROR_HELLO_FIRST);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(handlers); i++) {
        if (text_equal(type, handlers[i].type)) {
            handlers[i].handle(request);
            return;
        }
    }
    request_refuse(request, ERROR_UNKNOWN_TYPE);
}

static void refuse_syntax(lobby_request *request) {
    json_fail(&request->fault, "it must be an object");
    request_fails(request, (error_cause){ERROR_UNREADABLE, request->fault.message});
}

static void open_envelope(lobby_request *request) {
    request->id = json_read_int(request->message, "id", 0, INT32_MAX, NO_REQUEST_ID, &request->fault);
    const char *type = json_require_string(request->message, "type", &request->fault);
    if (!request_is_within(request, LIMIT_LOOP) || !request_takes_one(request, LIMIT_MESSAGES)) {
        return;
    }
    if (!cJSON_IsObject(request->message)) {
        refuse_syntax(request);
    } else if (!request_is_malformed(request)) {
        if (request->player) {
            player_heard_from(request->player, lobby_now_ms(request->lobby));
        }
        route(request, type);
    }
}

bool lobby_receive(lobby_client *client, const char *text, size_t length) {
    if (client->lobby->stopping) {
        return false;
    }
    runs_prefetch(client->player);
    uint64_t moves_before = client->lobby->counts.moves;
    lobby_request request = {.lobby = client->lobby, .client = client, .player = client->player};
    plain_message room;
    const cJSON *plain = plain_message_read(&room, text, length);
    cJSON *parsed = plain ? NULL : json_parse_message(text, length, &request.fault);
    request.message = plain ? plain : parsed;
    open_envelope(&request);
    cJSON_Delete(parsed);
    return request.lobby->counts.moves != moves_before;
}
