#include "client/sdl/games/match3/cues.h"

#include "common/engine/base.h"

// A chain climbs the major scale, then stays on its top note.
static const int CHAIN_SEMITONES[] = MATCH3_CHAIN_SEMITONES;
static const int CHAIN_NOTES = sizeof CHAIN_SEMITONES / sizeof *CHAIN_SEMITONES;

enum {
    HEAT_SEMITONES = 2,
    HEAT_STEPS_MAX = 12,
};

static void play_if(sound_player *sound, bool due, const char *cue) {
    if (due) {
        sound_play(sound, cue, 0);
    }
}

static void play_step(sound_player *sound, const gem_scene *scene) {
    const int semitones = CHAIN_SEMITONES[(scene->chain < CHAIN_NOTES ? scene->chain : CHAIN_NOTES) - 1];
    bool fired[POWER_COUNT] = {0};
    bool special = false;
    for (int cell = 0; cell < GEMS_MAX; cell++) {
        fired[scene->step.fired[cell]] = true;
        special = special || scene->step.fired[cell] || scene->step.made[cell];
    }
    sound_play(sound, "match", semitones);
    if (special) {
        sound_play(sound, "special", semitones);
    }
    for (int power = 0; power < POWER_COUNT; power++) {
        for (int i = 0; fired[power] && i < SHOW_CUES_MAX && effects_firings[power].cues[i]; i++) {
            sound_play(sound, effects_firings[power].cues[i], 0);
        }
    }
    play_if(sound, scene->step.thawed, "match3.thaw");
    play_if(sound, scene->frost_cancelled, "match3.cancel");
    play_if(sound, scene->frost_sent > 0, "match3.frostSent");
}

void cues_play_scene(sound_player *sound, const gem_scene *scene) {
    if (scene->kind == SCENE_STEP) {
        play_step(sound, scene);
    } else if (scene->kind == SCENE_SWAP || scene->kind == SCENE_REFUSAL) {
        sound_play(sound, scene->kind == SCENE_SWAP ? "swap" : "invalid", 0);
    } else if (scene->kind == SCENE_SHUFFLE || scene->kind == SCENE_LEVEL) {
        sound_play(sound, "shuffle", 0);
    } else if (scene->kind == SCENE_FINALE) {
        sound_play(sound, "match3.finale", 0);
    }
}

void cues_play_news(sound_player *sound, director_news news) {
    play_if(sound, news.warned, "match3.warning");
    play_if(sound, news.frozen, "match3.freeze");
    play_if(sound, news.refused, "match3.frozen");
}

void cues_play_heat(sound_player *sound, bool rose, int steps) {
    if (rose) {
        sound_play(sound, "match3.heatUp", HEAT_SEMITONES * (int)min_i64(steps - 1, HEAT_STEPS_MAX));
    } else {
        sound_play(sound, "match3.heatDown", 0);
    }
}
