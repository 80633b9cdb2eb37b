#include "server/lobby/session/notices.h"

#include "server/lobby/session/player.h"

const server_about *lobby_about(const lobby *self) {
    return &self->options.about;
}

static void write_welcome(json_writer *out, const lobby_player *player) {
    about_write(out, lobby_about(player->lobby));
    json_string_field(out, FIELD(notice), NULL);
}

const lobby_part notices_part = {.write_welcome = write_welcome};
