// Heat and frost on a board: the sights and sounds of what the director says of them.
#pragma once

#include "client/sdl/games/match3/director.h"
#include "client/sdl/games/match3/easel.h"
#include "client/sdl/sound/sound.h"
#include "client/sdl/ui/easing.h"

typedef struct weather_spell {
    gems_set cells;
    double since_ms;
} weather_spell;

typedef struct gem_weather {
    // The rules', or 0.
    int heat_step, heat_max, warning_ms;
    int heat; // As last heard.
    ease_glide glow;
    weather_spell forming, shivering;
} gem_weather;

void weather_open(gem_weather *weather, const cJSON *rules);
// For a state that the director has just been shown.
void weather_reset(gem_weather *weather, const gem_director *director);
// Takes the director's news. `effects` and `sound` are optional.
void weather_follow(gem_weather *weather, gem_director *director, gem_effects *effects, sound_player *sound,
                    double now_ms);
// Grows new ice, and shakes a gem that refused a swap. Returns whether another frame would differ.
bool weather_pose(const gem_weather *weather, double now_ms, bool calm, gem_pose *pose);
// What lies under the gems, and what over them.
void weather_draw_under(const gem_weather *weather, const gem_director *director, const gem_easel *easel,
                        int64_t clock_ms);
void weather_draw_over(const gem_director *director, const gem_easel *easel, double now_ms);
