// The console's actions on the server as it runs.
#include "server/lobby/console/live_list.h"
#include "server/lobby/console/now.h"
#include "server/lobby/rooms/onlookers.h"
#include "server/lobby/rooms/rounds.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/notices.h"
#include "server/lobby/tournaments/schedule.h"

#define NAME_HIDDEN "name hidden"

// Also one that no code leads a player to. Else it refuses the request.
static game_room *room_named(lobby_request *request) {
    const char *typed = json_require_string(request->message, FIELD(code), &request->fault);
    if (request_is_malformed(request)) {
        return NULL;
    }
    char code[ROOM_CODE_SIZE];
    game_room *room =
        code_read_spoken(typed, code, sizeof code) ? table_get(room_table(request->lobby), code) : NULL;
    if (!room || room->is_closing) {
        request_refuse(request, ERROR_NO_ROOM);
        return NULL;
    }
    return room;
}

static void watch(lobby_request *request) {
    onlookers_remove(request->client);
    if (!json_field(request->message, FIELD(code))) {
        console_acknowledge(request);
        return;
    }
    game_room *room = room_named(request);
    if (room) {
        console_acknowledge(request);
        rounds_look_on(room, request->client);
    }
}

static void shut_room(lobby *self, const deed_record *deed) {
    game_room *room = table_get(room_table(self), deed->subject);
    if (room) {
        rounds_shut(room);
    }
}

static void close_room(lobby_request *request) {
    const game_room *room = room_named(request);
    if (room) {
        const room_member *host = room_host(room);
        deed_record deed = {0};
        deed.player = host ? host->player->record : deed.player;
        text_copy(deed.subject, sizeof deed.subject, room->code);
        console_record(request, &deed, shut_room);
    }
}

static void shut_tournament(lobby *self, const deed_record *deed) {
    tournament *found = tournament_find(self, deed->subject);
    if (found) {
        schedule_shut(found, text_equal(deed->detail, NAME_HIDDEN));
    }
}

static void close_tournament(lobby_request *request) {
    const char *typed = json_require_string(request->message, FIELD(code), &request->fault);
    bool hides_name = json_read_bool(request->message, FIELD(hideName), &request->fault);
    if (request_is_malformed(request)) {
        return;
    }
    char code[TOURNAMENT_CODE_SIZE];
    const tournament *found =
        code_read_spoken(typed, code, sizeof code) ? tournament_find(request->lobby, code) : NULL;
    hides_name = hides_name && found && found->record.name[0];
    if (!found) {
        request_refuse(request, ERROR_NO_TOURNAMENT);
    } else if ((found->is_closed || found->record.phase == TOURNAMENT_FINISHED) && !hides_name) {
        request_refuse(request, ERROR_TOURNAMENT_OVER);
    } else {
        deed_record deed = {.player = found->record.host};
        text_copy(deed.subject, sizeof deed.subject, code);
        text_copy(deed.detail, sizeof deed.detail, hides_name ? NAME_HIDDEN : "");
        console_record(request, &deed, shut_tournament);
    }
}

static bool finish_announce(errand *task) {
    lobby_request request = errand_request(task);
    lobby_check_notices(request.lobby);
    console_acknowledge(&request);
    return true;
}

static void announce(lobby_request *request) {
    const char *typed = json_require_string(request->message, FIELD(text), &request->fault);
    bool is_standing = json_read_bool(request->message, FIELD(standing), &request->fault);
    char text[TEXT_SIZE];
    error_cause cause = text_take(typed, text, sizeof text);
    bool takes_down = is_standing && cause.reason == ERROR_TEXT_EMPTY;
    if (!request_is_malformed(request) && (takes_down || !request_fails(request, cause))) {
        errand *task = console_errand(request, STORE_ANNOUNCE, sizeof *task, finish_announce);
        task->job.notice = (store_notice){.text = system_copy_text(text), .is_standing = is_standing};
        errand_start(task);
    }
}

const console_action console_live_actions[] = {
    {"now", STAFF_MODERATOR, now_answer},
    {"live", STAFF_MODERATOR, live_list_answer},
    {"watch", STAFF_MODERATOR, watch},
    {"close_room", STAFF_MODERATOR, close_room},
    {"close_tournament", STAFF_MODERATOR, close_tournament},
    {"announce", STAFF_MODERATOR, announce},
    {0},
};
