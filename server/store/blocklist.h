// Words that players may not have in their names.
#pragma once

#include "server/store/database.h"

// What is compared: the words' name key, without spaces and punctuation, so it may be empty. The caller
// frees it. Null if `words` is not UTF-8.
char *blocklist_pattern(const char *words);
// Whether a run of whole words in a name key spells the pattern, whatever stands between its letters.
bool blocklist_matches(const char *pattern, const char *key);

// These belong in a transaction. The first two return whether the list changed.
bool blocklist_add(database *db, const char *pattern, const char *words);
bool blocklist_remove(database *db, const char *pattern);
void blocklist_visit(database *db, void (*visit)(const char *words));
bool blocklist_refuses(database *db, const char *name);
