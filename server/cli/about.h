// The settings that players are shown.
#pragma once

#include "server/cli/settings.h"

// False, after a complaint, if one is unfit to show.
bool about_check(const server_about *about);
