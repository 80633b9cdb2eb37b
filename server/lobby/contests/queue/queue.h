// Quick race: pairs those who wait for the same mode by rating, less strictly the longer they have waited.
#pragma once

#include "server/lobby/session/context.h"

// The field `searching` of `activity`.
void queue_write_searching(json_writer *out, const lobby *self);
