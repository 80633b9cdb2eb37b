// On a shared core, an event loop that has woken may be left waiting until the scheduler's next tick,
// milliseconds away. So the store's thread offers it the core between steps of SQL and between writes. A
// lower priority would do as much, but a busy machine could then starve storage.
#pragma once

#include "server/store/sql.h"

// Lets the calling thread make offers, until those that were taken up have cost it 20 ms. The first call must
// come before any other thread uses SQLite.
void courtesy_renew(sql *db);
