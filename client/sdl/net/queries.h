// What screens ask of the model without changing it.
#pragma once

#include "client/sdl/net/message.h"
#include "client/sdl/net/status.h"

typedef struct client_model client_model;

// The connection.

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
// Whether the request's reply is still to be given by model_next_message. False for 0.
bool model_is_pending(const client_model *model, int id);
// Whether the message answers that request. False for 0.
bool model_answers(const cJSON *message, int id);

// The player.

// Null until welcomed; it stays while reconnecting. What it says of the player, and its
// `notice`, are kept up to date.
const cJSON *model_welcome(const client_model *model);
const char *model_player_id(const client_model *model);
const char *model_player_name(const client_model *model);
bool model_has_seen_tutorial(const client_model *model, const char *game);
// The player's best classic score on this server, or offline; 0 if none.
int64_t model_best(const client_model *model);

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
// Moves need not wait for each other's replies, but only so many may be unanswered.
bool model_can_move(const client_model *model);
// Whether the message refuses a move, and so those sent after it, whose own refusals don't count.
bool model_refuses_moves(const client_model *model, const cJSON *message);

// The latest reply to `daily`, or null.
const cJSON *model_day(const client_model *model);

// Rooms. Each is the latest such message, or null once it has ceased to apply.

const cJSON *model_room(const client_model *model);
const cJSON *model_queued(const client_model *model);
// Until the next countdown or run, or the room is left.
const cJSON *model_watching(const client_model *model);
// Until the race starts: 0 or more, or -1 with no countdown.
int64_t model_countdown_ms(const client_model *model);
