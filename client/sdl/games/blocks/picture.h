// Draws a scene: the well with its neon rim, what is in it, and the hold and next boxes.
#pragma once

#include "client/sdl/games/blocks/layout.h"
#include "client/sdl/games/blocks/scene.h"
#include "client/sdl/ui/ui.h"

typedef struct blocks_picture {
    ui_context *ui;
    const blocks_layout *layout;
    const blocks_scene *scene;
    int64_t clock_ms;
    bool compact;
} blocks_picture;

void blocks_draw(const blocks_picture *picture);
