// Which keys make which move of Falling Blocks. A key is known by its place, and labelled by the layout.
#pragma once

#include <SDL.h>
#include <cJSON.h>
#include <stdbool.h>

#include "client/sdl/core/phrase.h"

enum {
    BINDING_MOVES = 7,
    BINDING_SLOTS = 3,
    BINDING_NAME_SIZE = 16,
};

typedef struct key_binding {
    char move[BINDING_NAME_SIZE];
    const char *label;
    SDL_Scancode keys[BINDING_SLOTS]; // Empty slots come last, and hold SDL_SCANCODE_UNKNOWN.
} key_binding;

// No key has two moves.
typedef struct key_bindings {
    key_binding moves[BINDING_MOVES];
} key_bindings;

// `usual` is the `moves` of assets/settings.json. A move whose `stored` keys won't do gets those of its usual
// ones that are free.
key_bindings bindings_read(const cJSON *stored, const cJSON *usual);
// The caller owns it.
cJSON *bindings_write(const key_bindings *bindings);
// Both give null if there is none.
const key_binding *bindings_of_move(const key_bindings *bindings, const char *move);
const key_binding *bindings_of_key(const key_bindings *bindings, SDL_Scancode key);
// Puts a key in a slot, or with SDL_SCANCODE_UNKNOWN empties it. A key that is in use trades places with the
// slot's. False, with nothing changed, if that would take a move's last key.
bool bindings_put(key_bindings *bindings, int move, int slot, SDL_Scancode key);

bool key_is_bindable(SDL_Scancode key);
// "" for a key that assets/keys.json lacks.
phrase_text key_label(SDL_Scancode key);
// "← or A"
phrase_text bindings_keys_of(const key_binding *binding);
// Puts labels in place of each "[left]", a move, and each "[KeyQ]", a key. Any other word is its own label.
phrase_text bindings_spell(const key_bindings *bindings, const char *text);
