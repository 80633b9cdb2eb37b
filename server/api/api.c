#include "server/api/api.h"

#include <string.h>

#include "common/engine/fields.h"
#include "server/api/accounts.h"
#include "server/api/clubs.h"
#include "server/api/links.h"
#include "server/api/page.h"
#include "server/api/previews.h"
#include "server/api/qr.h"
#include "server/api/routes.h"
#include "server/api/tournaments.h"

static void route_health(api_call *call) {
    json_writer out = call_body();
    json_string_field(&out, FIELD(status), "ok");
    call_respond(call->exchange, 200, &out);
}

static void route_readiness(api_call *call) {
    if (call->api->store->is_ready(call->api->store)) {
        route_health(call);
    } else {
        call_refuse(call->exchange, 503, ERROR_UNAVAILABLE);
    }
}

static const struct {
    const char *pattern;
    void (*handle)(api_call *call);
} routes[] = {
    {"/healthz", route_health},
    {"/readyz", route_readiness},
    {"/metrics", route_metrics},
    {"/identity/cookie", route_cookie},
    {"/identity/data", route_own_data},
    {"/console/players/*/data", route_console_data},
    {"/console/runs/*/playback", route_console_playback},
    {"/console/runs/*/review", route_console_review},
    {"/r/*", route_room_link},
    {"/t/*", route_tournament_link},
    {"/replay/*", route_replay_link},
    {"/p/*", route_player_link},
    {"/previews/*", route_preview_picture},
    {"/api/v1/games", route_games},
    {"/api/v1/qr", route_qr},
    {"/api/v1/leaderboards/*/*", route_leaderboard},
    {"/api/v1/runs/*", route_run},
    {"/api/v1/runs/*/playback", route_playback},
    {"/api/v1/runs/*/review", route_review},
    {"/api/v1/ratings/*", route_ladder},
    {"/api/v1/players/*", route_profile},
    {"/api/v1/clubs/*", route_club},
    {"/api/v1/clubs/*/seasons/*", route_season},
    {"/api/v1/players/*/runs", route_runs},
    {"/api/v1/players/*/races", route_races},
    {"/api/v1/races/*", route_race},
    {"/api/v1/tournaments/*", route_tournament},
};

// A * stands for one segment of the path.
static bool match(const char *pattern, const char *path, api_call *call) {
    for (size_t part = 0; *pattern; pattern++) {
        if (*pattern != '*') {
            if (*pattern != *path++) {
                return false;
            }
            continue;
        }
        size_t length = strcspn(path, "/");
        if (length == 0 || length >= PATH_PART_SIZE) {
            return false;
        }
        text_copy(call->parts[part++], length + 1, path);
        path += length;
    }
    return *path == '\0';
}

void api_handle(const api *parts, net_exchange *exchange, const net_request *request) {
    api_call call = {.api = parts, .exchange = exchange, .request = request};
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        if (match(routes[i].pattern, request->path, &call)) {
            routes[i].handle(&call);
            return;
        }
    }
    if (!preview_stand_in(&call) && !page_respond(exchange, request)) {
        call_refuse(exchange, 404, ERROR_NOT_FOUND);
    }
}
