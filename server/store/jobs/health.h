// The record of the last backup.
#pragma once

#include "server/store/notices.h"
#include "server/store/sql.h"

backup_record health_last_backup(sql *db);
// In a transaction. It takes the place of any other.
void health_keep_backup(sql *db, backup_record backup);
