// What gemrace-server can be asked to do. Each returns the exit status.
#pragma once

#include "server/cli/settings.h"

int command_serve(const settings *chosen);
int command_verify(const settings *chosen);
int command_check_levels(const settings *chosen);
int command_stats(const settings *chosen);
