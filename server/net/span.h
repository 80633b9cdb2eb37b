// A part of a text that belongs to someone else, and the items of a list with commas between.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct span {
    const char *start;
    size_t length;
} span;

// A null text gives an empty span.
span span_of(const char *text);
// Whatever the case of their letters.
bool span_equal(span one, span other);
// Removes `suffix`, if the span ends with it.
span span_without_suffix(span text, const char *suffix);
// Returns false if it does not fit.
bool span_copy(span text, char *copy, size_t copy_size);
// Takes the last item off a list, without the space around it. Empty items are passed over.
bool span_take_last(span *list, span *item);
// For quoting it with "%.*s" in a message of one line.
int span_first_line_length(span text);
