// The sounds that go with each scene, and with what happens between them.
#pragma once

#include "client/sdl/games/match3/director.h"
#include "client/sdl/games/match3/effects.h"
#include "client/sdl/sound/sound.h"

void cues_play_scene(sound_player *sound, const gem_scene *scene);
void cues_play_news(sound_player *sound, director_news news);
// `steps` is how many the heat now stands above none.
void cues_play_heat(sound_player *sound, bool rose, int steps);
