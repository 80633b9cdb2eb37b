// The board's pictures as textures, shared by every view in the window. The toolkit owns them; one is null
// on failure, and may be dropped at the next call.
#pragma once

#include "client/sdl/games/match3/art.h"
#include "client/sdl/ui/ui.h"

SDL_Texture *sprites_gem(ui_context *ui, gem_look gem, bool flashing, int cell_px);
SDL_Texture *sprites_light(ui_context *ui, art_shape shape, int tint);
// An SVG of client/assets, as large as a cell.
SDL_Texture *sprites_picture(ui_context *ui, const char *asset, int cell_px);
// Paints the `index`th of the pictures that a cascade can call for, the commonest first. False past the last.
bool sprites_paint_ahead(ui_context *ui, int index, int cell_px);
SDL_Texture *sprites_frame(ui_context *ui, const gem_layout *layout);
