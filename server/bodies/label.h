// How a player is named in a message or a body.
#pragma once

#include "server/store/store.h"

// The player's id under `id_key`, and the fields `name`, `bot` and `house`.
void player_write_label(json_writer *out, const char *id_key, const player_record *record);
