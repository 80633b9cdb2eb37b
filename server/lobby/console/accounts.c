// The console's actions on players' tokens.
#include "server/lobby/console/console.h"

const console_action console_accounts_actions[] = {{0}};
