// What the screens of tournaments and clubs share: the box for a code, and rows that lead on.
#pragma once

#include "client/sdl/core/phrase.h"
#include "client/sdl/player/form.h"

#define TOURNAMENT_ROW_HEIGHT 60.0F // With its gap.

// Goes wherever a code or link leads. False if the text holds none.
bool tournament_follow_code(desktop_app *app, const char *typed);
// Cuts FORM_HEIGHT off the top of `area`.
void tournament_code_form(desktop_app *app, ui_rect *area, text_form *form);

// These cut their room off the top of `area`. A row returns whether it was chosen; `tag` may be "".
void tournament_heading(ui_context *ui, ui_rect *area, const char *words);
bool tournament_list_row(ui_context *ui, ui_rect *area, const char *icon, const char *title,
                         const char *facts, const char *tag);
void tournament_summary_row(desktop_app *app, ui_rect *area, const cJSON *summary);
