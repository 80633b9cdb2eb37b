// Plays the cues of each sounds.json in client/assets. Every function but sound_open does nothing on a null
// player.
#pragma once

#include <stdbool.h>

typedef struct sound_player sound_player;

// The caller closes it, before SDL_Quit. With no sound device it warns on standard error and returns null.
sound_player *sound_open(void);
void sound_close(sound_player *sound);

// Starts a cue, raised by `semitones`. An unknown cue is ignored.
void sound_play(sound_player *sound, const char *cue, int semitones);
// From 0 to 100, which it is at first.
void sound_set_volume(sound_player *sound, int percent);
// Muting also stops whatever is sounding.
void sound_set_muted(sound_player *sound, bool muted);
