// The jobs that save or delete a tournament, in a rescue's text.
#pragma once

#include "server/store/rescue/job_fields.h"

bool tournament_text_suits(const store_job *job);
size_t tournament_text_size_max(const store_tournament *job);
// As the field `tournament`.
void tournament_text_write(json_writer *out, const store_job *job);
void tournament_text_read(const cJSON *fields, store_job *job, json_fault *fault);
