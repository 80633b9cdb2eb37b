// Beside a tournament's table: how it stands for the player, and what they can do about it.
#pragma once

#include "client/sdl/player/form.h"
#include "client/sdl/tournament/words.h"

// Starts zeroed.
typedef struct tournament_card {
    text_form name;
    int entering_id;
    bool is_renaming;
    int64_t podium_at_ms; // When it came on show, or 0.
} tournament_card;

void tournament_card_message(tournament_card *card, const cJSON *message);
// What it needs in a column so wide, above the table.
float tournament_card_height(desktop_app *app, const tournament_card *card, const tournament_stance *stance,
                             float width);
void tournament_card_draw(desktop_app *app, tournament_card *card, const tournament_stance *stance,
                          ui_rect area);
