// All of a player's data as one JSON file, for the player, the console and the shell alike.
#pragma once

#include "server/store/store.h"

// Whether anyone can still play that seed for a result.
typedef bool data_file_censor(const void *context, const data_seed *seed);

// Begins a file, which buffer_clear frees.
byte_buffer data_file_open(int64_t unix_ms);
// Takes a job that began as STORE_READ_DATA, and has gone well. True once the file is whole; otherwise the
// job is ready to be done again.
bool data_file_take(byte_buffer *file, store_job *job, data_file_censor *is_secret, const void *context);
