// What the fuzz targets share.
#pragma once

#include "common/engine/json_writer.h"
#include "common/protocol/json_reader.h"

enum {
    FUZZ_LINES_MAX = 200,
    FUZZ_VALUE_SIZE = 80,
};

// Each target defines this. It returns 0, or does not return.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define FUZZ_REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

typedef struct fuzz_bytes {
    const char *data;
    size_t length;
} fuzz_bytes;

// What "$name" in an input stands for: something that a fuzzer could never guess.
typedef struct fuzz_variable {
    const char *name;
    const char *value;
} fuzz_variable;

// Gives `take` each line that is not empty, up to FUZZ_LINES_MAX. A line lasts for that call.
void fuzz_each_line(const uint8_t *data, size_t size, void (*take)(void *context, fuzz_bytes line),
                    void *context);
// A terminated copy with no room to spare, so that ASan sees any read past it. The caller frees it.
char *fuzz_expand(fuzz_bytes text, const fuzz_variable *variables, size_t count, size_t *length);
// The digits after a line's first character, as a number of at most `max`.
int64_t fuzz_line_number(fuzz_bytes line, int64_t max);

bool fuzz_is_utf8(const char *text, size_t length);
// Fails unless the text is one JSON object on one line, in UTF-8. The caller frees the tree.
cJSON *fuzz_require_json(const char *text, size_t length);
// Fails unless all that was written fitted, and is such an object.
void fuzz_require_written(json_writer *out);
