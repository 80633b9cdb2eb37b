// Glickman's Glicko-2 ratings, on the familiar scale around 1500.
#pragma once

#include <stddef.h>

typedef struct glicko2 {
    double rating;
    double deviation;
    double volatility;
} glicko2;

typedef struct glicko2_game {
    glicko2 opponent;
    double score; // 1 for a win, 0.5 for a draw, 0 for a loss.
} glicko2_game;

#define GLICKO2_NEWCOMER ((glicko2){.rating = 1500, .deviation = 350, .volatility = 0.06})

// After one rating period with these games, of which there is at least one.
glicko2 glicko2_update(glicko2 player, const glicko2_game *games, size_t count);
// After that many periods with none: less certain, but never less than a newcomer.
glicko2 glicko2_rest(glicko2 player, double periods);
