// Words that players may not have in their names. A pattern comes from name_words_pattern.
#pragma once

#include "server/store/database.h"
#include "server/store/sql.h"

bool blocklist_matches(const char *pattern, const char *name);

// These belong in a transaction. The first two return whether the list changed.
bool blocklist_add(database *db, const char *pattern, const char *words);
bool blocklist_remove(database *db, const char *pattern, const char *words);
void blocklist_visit(database *db, void (*visit)(const char *words));
bool blocklist_refuses(database *db, const char *name);
// Works out every pattern again from its words.
void blocklist_refresh(sql *db);
