// The operator's commands that repair a player's account, or hand over its data.
#pragma once

#include "server/cli/settings.h"

int command_reissue(const settings *chosen);
int command_export_player(const settings *chosen);
