// The console's actions on players.
#include "server/bodies/staff.h"
#include "server/lobby/console/console.h"

static void on_me(lobby_request *request) {
    json_writer out = console_reply(request);
    staff_write_person(&out, FIELD(player), console_actor(request));
    json_string_field(&out, FIELD(role), staff_role_name(console_actor(request)->role));
    client_send(request->client, &out);
}

const console_action console_players_actions[] = {{"me", STAFF_MODERATOR, on_me}, {0}};
