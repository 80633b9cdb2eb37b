// The store's reports, as the fields of a message or of an HTTP body.
#pragma once

#include "server/store/store.h"

void reports_write_profile(json_writer *out, const player_profile *profile);
void reports_write_runs(json_writer *out, const store_report *report);
void reports_write_races(json_writer *out, const store_report *report);
void reports_write_race(json_writer *out, const profile_race *race);
void reports_write_ladder(json_writer *out, const store_report *report);
void reports_write_events(json_writer *out, const store_report *report);
