// Finds the word that a misspelt one was meant to be.
#pragma once

#include "common/engine/base.h"

// The nearest of `words`, ignoring case. Null if none is near.
const char *spelling_nearest(const char *typed, const char *const *words, size_t count);
