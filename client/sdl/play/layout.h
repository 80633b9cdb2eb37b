// Where the parts of the game screen go: a board with a wing on either side, or above and below.
#pragma once

#include "client/sdl/ui/layout.h"

typedef struct play_parts {
    bool tutorial;
    bool brief;
    bool rivals;
    bool chase;
    bool pausable;
    bool tug;         // A battle's bar.
    bool heat;        // Even a tutorial shows that.
    bool levelless;   // There is nothing for the strip under the limits.
    bool whole_stage; // The board takes all the room there is, not just a square.
} play_parts;

// A part with no place is empty.
typedef struct play_layout {
    bool tall;
    float em; // Everything in the wings is sized by this.
    ui_rect board, tug;
    ui_rect logo, badge, brief, coach;
    ui_rect score, time, moves, level;
    ui_rect chase, rivals, tools;
} play_layout;

play_layout play_lay_out(ui_rect bounds, play_parts parts);
