// The console's actions on reports, suspects and blocked words.
#include "server/lobby/console/console.h"

const console_action console_queue_actions[] = {{0}};
