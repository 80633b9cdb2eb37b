// Reports and suspects, as moderators see them.
#pragma once

#include "server/store/store.h"

// The field `reports` of a player's page.
void complaints_write_reports(json_writer *out, const report_list *reports);
// As console.json's `item`.
void complaints_write_item(json_writer *out, const queue_item *item);
