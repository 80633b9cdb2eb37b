// The console's actions on the server as it runs.
#include "server/lobby/console/console.h"

const console_action console_live_actions[] = {{0}};
