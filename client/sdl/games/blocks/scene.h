// What is on show, and since when. It works from states alone, so a guess and the server's word for the same
// thing make one sound and one animation between them.
#pragma once

#include "client/sdl/sound/sound.h"
#include "common/games/blocks/play.h"
#include "generated/blocks_effects.h"

// Each time is when its animation ends, by the window's clock.
typedef struct blocks_scene {
    blocks_state game;
    blocks_lock clearing; // The last lock that cleared rows.
    int64_t glide_ms;
    int64_t landing_ms;
    int64_t caption_ms;
    int64_t ending_ms;
    int64_t entrance_ms;
    int32_t locks_shown; // The most that any state has had.
    bool end_heard;
} blocks_scene;

// With no animation or sound.
void blocks_scene_cut(blocks_scene *scene, const blocks_state *game);
void blocks_scene_follow(blocks_scene *scene, const blocks_state *game, int64_t now_ms, sound_player *sound);
int64_t blocks_scene_rest_ms(const blocks_scene *scene);
// A drop has no sound here: it is heard as its lock.
void blocks_sound_key(sound_player *sound, blocks_key key);
