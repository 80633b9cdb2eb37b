// Reads one level of a levels file. Items come from json_source_parse.
#pragma once

#include "common/engine/campaign.h"
#include "common/protocol/json_source.h"

// Checks that each of the object's keys is one of `known`, and is there once. `noun` says what a key names.
bool levels_check_keys(const cJSON *object, const char *const *known, size_t count, const char *noun,
                       json_fault *fault);
// Gives the level's number, or 0 on a fault. The description points into `entry`.
int32_t levels_read_entry(const cJSON *entry, const game_def *game, campaign_level *level, json_fault *fault);
