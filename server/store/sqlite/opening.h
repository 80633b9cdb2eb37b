// Opening a file for each of the driver's purposes. A start that is refused leaves all as it was.
#pragma once

#include "server/store/sql.h"

bool opening_open(sql *db, const sql_opening *how, file_fault *fault);
