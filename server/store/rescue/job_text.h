// A job that must reach the disk, as one line of JSON that any build and any database can take up. It holds
// players' ids and never their names, which an erasure could not reach.
#pragma once

#include "common/protocol/json_reader.h"
#include "server/store/store.h"

// Of a result, a race or events; or of suspended games, which make a line each.
size_t job_text_size_max(const store_job *job);
// Calls `write` with each line.
void job_text_write(const store_job *job, void (*write)(void *context, const char *line), void *context);
// Fills a zeroed job, to be released even on a fault. It borrows texts from `line`.
bool job_text_read(const cJSON *line, store_job *job, json_fault *fault);
