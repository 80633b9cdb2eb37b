// Everything in the desktop client that is not drawing: the connection or the offline engine, what the server
// last said, and the settings. It is for one thread, and keeps the network on another.
//
// Texts are never null unless that is said. Texts and trees are the model's, and last until the next
// model_next_message or the next call that takes a non-const model.
#pragma once

#include "client/sdl/net/account.h"
#include "client/sdl/net/clock.h"
#include "client/sdl/net/links.h"
#include "client/sdl/net/pausing.h"
#include "client/sdl/net/preferences.h"
#include "client/sdl/net/queries.h"
#include "client/sdl/net/rooms.h"
#include "client/sdl/net/tournaments.h"

typedef struct model_options {
    const char *server;          // It is remembered. Null is the last one, or localhost.
    bool offline;                // Start with the engine in this process.
    const char *settings_folder; // Made if need be. With null, nothing is kept.
    // Optional. Called from any thread when model_next_message has something.
    void (*wake)(void *context);
    void *wake_context;
} model_options;

// Starts to connect. It needs sodium_init.
client_model *model_create(const model_options *options);
void model_destroy(client_model *model);

// Does what is due, and gives the next message once the state has taken it in; null when there is none.
// An `error`'s `message` is worded for the player. Beside the server's messages (docs/protocol.md) come:
//   status {}                 model_status has changed
//   restarting {}             the server has left to restart, and its clocks have stopped
//   dismissed {}              the player is banned or erased; the state has been cleared, and `gone` follows
//   deserted {game}           the rival left a duel in its countdown
//   toast {text}              a line for the player
//   http {id, status, body}   the reply to model_get. Unless `status` is 200 there is a `message` for the
//                             player, and a `code`; 0 means that no response came.
//   gone {}                   the run or the room was not there after reconnecting, or the player or server
//                             changed; the state has been cleared of it
const cJSON *model_next_message(client_model *model);
// How long model_next_message may be left uncalled without a wake: 0 or more, or -1 for ever.
int model_wait_ms(const client_model *model);

// Changes server, online, and remembers it. Returns null, or what is wrong with the address.
const char *model_set_server(client_model *model, const char *address);
void model_go_offline(client_model *model);
// Connects at once: from offline, after being replaced, or in place of waiting for the next try.
void model_reconnect(client_model *model);

// Requests. Each returns an id above 0, which exactly one later message has: the reply, or an `error`. Its
// code is `lost` if the line dropped or did not come up in time. One made while connecting waits for
// `welcome`.

// `fields` names the arguments, with spaces between: NAME:s for a string (left out if null), NAME:i for an
// int, NAME:l for an int64_t, NAME:b for a bool, NAME:j for a const cJSON * (copied; left out if null). "" is
// for none.
//   model_request(model, "join_room", "code:s watch:b", code, true);
int model_request(client_model *model, const char *type, const char *fields, ...);
// GETs a path below /api/v1/. Each %s is percent-encoded, and %d is an int; there are no other conversions.
// An &NAME=%s is left out if its text is null.
//   model_get(model, "leaderboards/match3/%s?limit=%d", mode, 20);
int model_get(client_model *model, const char *format, ...) __attribute__((format(printf, 2, 3)));
// A move is never held back for a later connection; a `stale` one makes the model resume.
int model_move(client_model *model, const char *move, int64_t at_ms);
int model_resign(client_model *model);
