// Emotes: a button, the tray that it opens, and a bubble on whatever stands for the sender.
#pragma once

#include "client/sdl/app/app.h"

#define RACE_BUBBLE_HEIGHT 34.0F

// Whether the player has a seat on a server that takes them. If not, there is no button or tray.
bool race_may_emote(const desktop_app *app);
// Takes T, a controller's Select, and the open tray's keys. Call it before a board is drawn.
void race_emotes_listen(desktop_app *app);
void race_emotes_button(desktop_app *app, ui_rect bounds, ui_button_kind kind);
// If it is open, draws it at the foot of `bounds`, within them. Call it after whatever it covers.
void race_emotes_tray(desktop_app *app, ui_rect bounds);
// The player's latest emote, while it lasts, at the top right of `area`.
void race_emote_bubble(ui_context *ui, ui_rect area, const char *player_id);

void race_emotes_observe(desktop_app *app, const char *type, const cJSON *message);
