#include "common/protocol/spelling.h"

#include <ctype.h>
#include <string.h>

enum {
    TYPED_BYTES_MAX = 40
};

// Levenshtein's distance.
static int64_t edits_between(const char *typed, size_t length, const char *word) {
    int64_t row[TYPED_BYTES_MAX + 1];
    for (size_t i = 0; i <= length; i++) {
        row[i] = (int64_t)i;
    }
    for (; *word; word++) {
        int64_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            int64_t replaced =
                diagonal + (tolower((unsigned char)typed[i - 1]) != tolower((unsigned char)*word));
            diagonal = row[i];
            row[i] = min_i64(replaced, 1 + min_i64(row[i], row[i - 1]));
        }
    }
    return row[length];
}

const char *spelling_nearest(const char *typed, const char *const *words, size_t count) {
    size_t length = strlen(typed);
    const char *nearest = NULL;
    int64_t fewest = INT64_MAX;
    for (size_t i = 0; i < count && length <= TYPED_BYTES_MAX; i++) {
        int64_t edits = edits_between(typed, length, words[i]);
        if (edits < fewest && 2 * edits <= (int64_t)strlen(words[i])) {
            nearest = words[i];
            fewest = edits;
        }
    }
    return nearest;
}
