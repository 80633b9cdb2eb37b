// How much one connection or address may ask of the lobby. Each figure is far above what people bring, a
// classroom behind one address included. docs/limits.md lists them with the network's.
#pragma once

#include "server/limiter.h"

// Enough for a script to play several games at a stroke.
#define MESSAGE_RATE ((rate){.burst = 500, .interval_ms = 5})
// Of new players, new rooms, wrong room codes and wrong recovery codes, each by itself.
#define ADDRESS_RATE ((rate){.burst = 200, .interval_ms = 2000})
// So that one connection's guesses don't use up its neighbours'.
#define CONNECTION_GUESS_RATE ((rate){.burst = 20, .interval_ms = 2000})
// Playing out a run of thousands of moves holds up the event loop for milliseconds.
#define LONG_PLAYBACK_RATE ((rate){.burst = 10, .interval_ms = 1000})

enum {
    HELLO_WITHIN_MS = 15000,
    ROOMS_DEFAULT_MAX = 10000,
};
