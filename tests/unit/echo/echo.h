// Echo: type a word's letters before the candles burn out. Only the tests register it; docs/adding-a-game.md
// walks through it.
#pragma once

#include "common/engine/game.h"

extern const game_def echo_game;
