// The faces of the room's screen, of which the room's state picks one.
#pragma once

#include "client/sdl/race/parts.h"
#include "client/sdl/race/session.h"

#define RACE_TERMS_HEIGHT 28.0F
#define RACE_SETTING_HEIGHT 62.0F

typedef struct race_room_view {
    ui_scroll lobby_scroll;
    ui_scroll seats_scroll;
    ui_scroll standings_scroll;
    int64_t copied_until_ms;
    const view_kind *levels_game; // Whose levels are counted.
    int levels_request_id;
    int level_count; // 0 until known.
    int64_t sounded_second;
    phrase_text arena; // The code of the tournament whose room it is, or was.
    bool fold_open;
    bool watched; // The boards were the last thing on show.
    bool ending;  // The host is asked whether to end the race.
} race_room_view;

// On the way into a room, and the ways on when it can't be entered.
void race_draw_door(desktop_app *app, ui_rect bounds);
void race_draw_lobby(desktop_app *app, race_room_view *view, ui_rect bounds);
// Fills `bounds` with the model's countdown, which it sounds once a second. Returns where the digit is.
ui_rect race_draw_dial(desktop_app *app, ui_rect bounds, int64_t *sounded_second);
void race_draw_countdown(desktop_app *app, race_room_view *view, ui_rect bounds);
void race_draw_standings(desktop_app *app, race_room_view *view, ui_rect bounds);

// The host's controls in the lobby: what is played, and below that, one row for seats and house bots.
float race_host_height(const cJSON *room);
void race_draw_host(desktop_app *app, race_room_view *view, ui_rect area);
void race_draw_seating(desktop_app *app, ui_rect area);

// One line of the room's limits, series and listing.
void race_draw_terms(desktop_app *app, ui_rect line);
// The room's series, or with no room the standings'; null for none.
const cJSON *race_series(const desktop_app *app);
// Whether a series has had a game, and has more to come.
bool race_series_goes_on(const desktop_app *app);
// The banner on how it stands, which leads on to its next game. Its height is 0 before the first.
float race_series_height(const desktop_app *app);
// While a series' next game is due: adds when to `terms`, and cuts the button that stops it off `banner`.
void race_count_down(desktop_app *app, ui_rect *banner, phrase_text *terms);
void race_draw_series(desktop_app *app, ui_rect area);

// The buttons that ready a player, seat a watcher or start without the rest, and what the room waits for.
void race_ready(desktop_app *app, ui_rect area, const char *label);
