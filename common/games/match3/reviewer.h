// What a review needs of Match-3.
#pragma once

#include "common/engine/game.h"

extern const game_reviewer match3_reviewer;
