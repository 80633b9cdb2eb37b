// The sounds that go with each scene.
#pragma once

#include "client/sdl/games/match3/effects.h"
#include "client/sdl/sound/sound.h"

void cues_play_scene(sound_player *sound, const gem_scene *scene);
