// What rivals in a battle tell each other: "+2:350" for a move that sent 2 frost and scored 350.
#pragma once

#include "common/engine/game.h"

extern const game_battle match3_battle;
