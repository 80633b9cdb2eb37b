// Small pieces that the race screens share.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/race/words.h"

#define RACE_CODE_LENGTH 5
#define RACE_MACHINE_COLOR 0x7fe6ffffU
#define RACE_SHEET_WIDTH 500.0F
// What app_sheet needs beyond the height of its content.
#define RACE_SHEET_TRIM 100.0F
#define RACE_STAKES_HEIGHT 24.0F
#define RACE_READY_HEIGHT 76.0F
#define RACE_ROW_GAP 6.0F

// Whether the `game` and `mode` of a room, a race or a queue are a battle.
bool race_is_battle(const cJSON *race);
bool race_has_house_bot(const cJSON *room);

// An empty text has no chip, and no width.
float race_chip_width(ui_context *ui, const char *text);
void race_chip(ui_context *ui, ui_rect area, const char *text, ui_color color);
// Puts a chip at the left of `line`, if it fits, and cuts it off.
void race_tag(ui_context *ui, ui_rect *line, const char *text, ui_color color);
// A light for each win that the series takes; with no series, a chip for the room's `tally`.
void race_tag_wins(ui_context *ui, ui_rect *line, const cJSON *series, const char *player_id, int tally);
float race_lights_width(const cJSON *series, const char *player_id);
// A name and its chips, centred: the machine's label, and the rating if there is one.
float race_entrant_width(ui_context *ui, const cJSON *who);
void race_entrant(ui_context *ui, ui_rect area, const cJSON *who);

void race_hint(ui_context *ui, ui_rect area, const char *text);
// Centred and wrapped; cut off the top of `area`, with a gap.
void race_prose(ui_context *ui, ui_rect *area, const char *text);
// A button as wide as its label asks, in the middle of `area`.
bool race_button(ui_context *ui, ui_rect area, const char *label, ui_button_style style);
void race_row_ground(ui_context *ui, ui_rect area, bool own);

// What is played, then the catalogue's keys for what kind of game that is and what it counts for.
void race_stakes(ui_context *ui, ui_rect area, const char *title, const char *kind, const char *counts);
// The same from a `room`, `watching` or `standings`.
void race_room_stakes(ui_context *ui, ui_rect area, const cJSON *race);
