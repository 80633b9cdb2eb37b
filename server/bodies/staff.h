// Players as moderators see them.
#pragma once

#include "server/store/store.h"

// As console.json's `person`: null if the id is empty, and with a null name if that is.
void staff_write_person(json_writer *out, const char *key, const player_record *player);
// As its `listed`, with no key.
void staff_write_listed(json_writer *out, const player_file *file);
// The field `ban`; null for null.
void staff_write_ban(json_writer *out, const ban_terms *ban);
// The field `deeds`.
void staff_write_deeds(json_writer *out, const store_staff *read);
// The fields of a player's page but `online` and `reports`.
void staff_write_dossier(json_writer *out, const store_staff *dossier);
