// Finding given words in a name.
#pragma once

#include <stdbool.h>

typedef enum pattern_match {
    PATTERN_NONE,
    PATTERN_BEGUN, // Some pattern is longer, and begins so.
    PATTERN_WHOLE,
} pattern_match;

typedef pattern_match pattern_lookup(void *context, const char *start);

// What is compared: the words' key, without spaces and punctuation, so it may be empty. The caller frees it.
char *name_words_pattern(const char *words);
// Whether a run of whole words in the name spells a pattern, whatever stands between its letters. It asks
// only about what the name could spell, so it need not see every pattern.
bool name_words_find(const char *name, pattern_lookup *lookup, void *context);
