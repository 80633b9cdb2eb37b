// Everything in the desktop client that is not drawing: the connection or the offline engine, what the server
// last said, and the settings. It is for one thread, and keeps the network on another.
//
// Texts are never null unless that is said. Texts and trees are the model's, and last until the next
// model_next_message or the next call that takes a non-const model.
#pragma once

#include "client/sdl/net/message.h"

enum {
    MODEL_LINK_SIZE = 1024,
    MODEL_ID_SIZE = 65,
};

typedef struct client_model client_model;

typedef struct model_options {
    const char *server;          // It is remembered. Null is the last one, or localhost.
    bool offline;                // Start with the engine in this process.
    const char *settings_folder; // Made if need be. With null, nothing is kept.
    // Optional. Called from any thread when model_next_message has something.
    void (*wake)(void *context);
    void *wake_context;
} model_options;

// Starts to connect. Null only when out of memory or threads.
client_model *model_create(const model_options *options);
void model_destroy(client_model *model);

// Does what is due, and gives the next message once the state below has taken it in; null when there is none.
// Beside the server's messages (docs/protocol.md) come:
//   status {}                 model_status has changed
//   restarting {}             the server has left to restart, and its clocks have stopped
//   dismissed {}              the player is banned or erased; the state has been cleared, and `gone` follows
//   notice {text}             a line for the player; show it as a toast
//   http {id, status, body}   the reply to model_get. Unless `status` is 200 there is a `message` for the
//                             player, and a `code`; 0 means that no response came.
//   gone {}                   the run or the room was not there after reconnecting, or the player or server
//                             changed; the state has been cleared of it
const cJSON *model_next_message(client_model *model);
// How long model_next_message may be left uncalled without a wake: 0 or more, or -1 for ever.
int model_wait_ms(const client_model *model);
// Monotonic, and the wall clock.
int64_t model_now_ms(void);
int64_t model_unix_ms(void);

// The connection.

typedef enum model_line_status {
    MODEL_CONNECTING, // Not yet welcomed by this server, though tries may have failed.
    MODEL_ONLINE,
    MODEL_RECONNECTING,
    MODEL_REPLACED, // The player is playing elsewhere. Offer "Play here", which is model_reconnect.
    MODEL_BANNED,   // No more tries are made. Offer offline play.
    MODEL_OFFLINE,  // By choice: the engine in this process answers.
} model_line_status;

model_line_status model_status(const client_model *model);
// Such as "Reconnecting…".
const char *model_status_text(const client_model *model);
// Why the last try failed or the line dropped; "" before any has, and while online or offline.
const char *model_status_cause(const client_model *model);
// Whether requests are being answered: welcomed, online or offline.
bool model_is_ready(const client_model *model);
// The latest round trip; -1 if unknown.
int model_ping_ms(const client_model *model);
// Whether `welcome.features` has it. False until welcomed.
bool model_offers(const client_model *model, const char *feature);
// The address as it was typed.
const char *model_server(const client_model *model);
// Changes server, online, and remembers it. Returns null, or what is wrong with the address.
const char *model_set_server(client_model *model, const char *address);
void model_go_offline(client_model *model);
// Connects at once: from offline, after being replaced, or in place of waiting for the next try.
void model_reconnect(client_model *model);
// Becomes the player with that recovery code. The reply to the returned id is `welcome`, or an `error`,
// after which the player is still who they were.
int model_sign_in(client_model *model, const char *recovery_code);

// Requests. Each returns an id above 0, which exactly one later message has: the reply, or an `error`. Its
// code is `lost` if the line dropped or did not come up in time. One made while connecting waits for
// `welcome`.

// `fields` names the arguments, with spaces between: NAME:s for a string (left out if null), NAME:i for an
// int, NAME:l for an int64_t, NAME:b for a bool, NAME:j for a const cJSON * (copied; left out if null). "" is
// for none.
//   model_request(model, "join_room", "code:s watch:b", code, true);
int model_request(client_model *model, const char *type, const char *fields, ...);
// GETs a path below /api/v1/. Each %s is percent-encoded, and %d is an int; there are no other conversions.
//   model_get(model, "leaderboards/match3/%s?limit=%d", mode, 20);
int model_get(client_model *model, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Whether the request's reply is still to be given by model_next_message. False for 0.
bool model_is_pending(const client_model *model, int id);
// Whether the message answers that request. False for 0.
bool model_answers(const cJSON *message, int id);

// The player.

// Null until welcomed; it stays while reconnecting. Its `player` and `tutorialsSeen` are kept up to date.
const cJSON *model_welcome(const client_model *model);
const char *model_player_id(const client_model *model);
const char *model_player_name(const client_model *model);
bool model_has_seen_tutorial(const client_model *model, const char *game);

// The run. These three are null with none; they stay after `over`, until the next run or model_leave_run.

const cJSON *model_started(const client_model *model);
const cJSON *model_state(const client_model *model); // The latest.
const cJSON *model_over(const client_model *model);  // Null while it is live.
bool model_is_playing(const client_model *model);    // Neither over nor put aside.
// Whether a race that came back after a restart waits for its other racers. Moves are refused meanwhile.
bool model_is_paused(const client_model *model);
// Whether the clocks stand still: while paused, or while the server is away to restart.
bool model_clocks_are_held(const client_model *model);
// The run's clock: when a move made at this moment would arrive. It keeps going after `over`.
int64_t model_clock_ms(const client_model *model);
// A solo game's result that has not been shown is given again at the next start, as an `over` with no run.
bool model_is_result_unseen(const client_model *model);
void model_mark_result_seen(client_model *model);
// These are requests. A move is never held back for a later connection; a `stale` one makes the model resume.
int model_move(client_model *model, const char *move, int64_t at_ms);
int model_resign(client_model *model);
// Moves need not wait for each other's replies, but only so many may be unanswered.
bool model_can_move(const client_model *model);
// Whether the message refuses a move, and so those sent after it, whose own refusals don't count.
bool model_refuses_moves(const client_model *model, const cJSON *message);
// Whether the player has made a move or a note in a run that is not over.
bool model_has_work(const client_model *model);
// Forgets the run: nothing more of it is given, but for replies to requests. One that can be paused, and has
// work in it, is. Any other that is not over is resigned.
void model_leave_run(client_model *model);
// Has the run resigned when it is left, whatever is in it.
void model_condemn_run(client_model *model);

// Pausing, which is not a race's wait. The request `resume` takes a run up again.

bool model_can_pause(const client_model *model);
// If it can. It counts at once, and is said again after a reconnection until the server has heard.
void model_pause(client_model *model);
bool model_is_put_aside(const client_model *model);
// The game's paused run, with `runId` and `level`; or null.
const cJSON *model_paused_run(const client_model *model, const char *game);
void model_give_up_paused_run(client_model *model, const char *game);
// The player's own marks on the run. They are saved as they change, and sent with `pause`.
const char *model_run_notes(const client_model *model);
void model_set_run_notes(client_model *model, const char *notes);

// The latest reply to `daily`, or null.
const cJSON *model_day(const client_model *model);

// Rooms. Each is the latest such message, or null once it has ceased to apply.

const cJSON *model_room(const client_model *model);
const cJSON *model_queued(const client_model *model);
const cJSON *
model_watching(const client_model *model); // Until the next countdown or run, or the room is left.
const cJSON *model_standings(const client_model *model); // Likewise.
// Until the race starts: 0 or more, or -1 with no countdown.
int64_t model_countdown_ms(const client_model *model);

// Links.

// The page's address for a `kind` such as "room", "replay" or "ghost": https://host/#/room/CODE. Returns
// `link`.
const char *model_link(const client_model *model, const char *kind, const char *id,
                       char link[MODEL_LINK_SIZE]);
// These read what was typed or pasted, a whole link included. False if it holds none.
bool model_read_room_code(const char *text, char code[MODEL_ID_SIZE]);
bool model_read_run_id(const char *text, char id[MODEL_ID_SIZE]);

// Settings, saved as they change.

typedef enum model_flag {
    MODEL_MUTED,
    MODEL_FULL_SCREEN,
    MODEL_RESULT_SEEN, // A first result has been shown.
    MODEL_FLAG_COUNT,
} model_flag;

bool model_setting(const client_model *model, model_flag flag);
void model_set_setting(client_model *model, model_flag flag, bool value);
// A text that a screen keeps for this server's player; "" if there is none. Null or "" removes it.
const char *model_note(const client_model *model, const char *key);
void model_set_note(client_model *model, const char *key, const char *text);
// The player's best classic score on this server, or offline; 0 if none.
int64_t model_best(const client_model *model);
