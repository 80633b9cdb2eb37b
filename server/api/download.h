// An answer that waits on the store, and is a spreadsheet of any length.
#pragma once

#include "server/api/query.h"
#include "server/bodies/csv.h"

// Writes the rows of a job that went well.
typedef void download_writer(csv *out, const store_job *job);
// Readies the job to read its next page, and returns how many rows are still to come.
typedef int64_t download_turner(store_job *job);

// Reads the parameter `format`: whether it asks for CSV.
bool download_is_wanted(api_call *call);
// Before query_submit: the answer is to be the file `name`.csv, with that heading and those rows.
// Whatever in the name is no ASCII letter or digit becomes a hyphen.
void download_instead(api_query *query, const char *heading, download_writer *write, const char *name, ...)
    __attribute__((format(printf, 4, 5)));
// After that, for a list that has no limit: its job is done a page at a time, so that others get their turns.
void download_in_pages(api_query *query, download_turner *turn);
