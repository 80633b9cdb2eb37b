// An answer that waits on the store, and is a spreadsheet of any length.
#pragma once

#include "server/api/query.h"

// Writes every row of a job that went well. It is called off the loop, so touches nothing else.
typedef void download_writer(csv *out, const store_job *job);

// Reads the parameter `format`: whether it asks for CSV.
bool download_is_wanted(api_call *call);
// Before query_submit: the answer is to be the file `name`.csv, with that heading (a literal) and those rows.
// Whatever in the name is no ASCII letter or digit becomes a hyphen.
void download_instead(api_query *query, const char *heading, download_writer *write, const char *name, ...)
    __attribute__((format(printf, 4, 5)));
