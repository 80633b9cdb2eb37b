// What is worked out from a replay as the store has it. It takes milliseconds, and any thread may do it.
#pragma once

#include "common/protocol/replay_reader.h"
#include "server/store/store.h"

// The caller frees it. Null unless this build can play it to the end that it states.
replay_document *stored_replay_read(const char *text);

bool stored_replay_has_review(const store_replay *found);
// A little more than its review is likely to take.
int64_t stored_replay_review_ns(const store_replay *found);
// Writes the fields of its review, to a writer of MESSAGE_SIZE_MAX. False if it cannot be read.
bool stored_replay_write_review(json_writer *out, const store_replay *found);
