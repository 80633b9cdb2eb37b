// Words that players may not have in their names. A pattern comes from name_words_pattern.
#pragma once

#include "server/store/sql.h"

bool blocklist_matches(const char *pattern, const char *name);
bool blocklist_refuses(sql *db, const char *name);
// Works out every pattern again from its words.
void blocklist_refresh(sql *db);
