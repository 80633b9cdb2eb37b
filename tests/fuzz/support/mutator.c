// Most changes to JSON's bytes only break its syntax. These keep it whole, and so reach what reads the tree.
#include <string.h>

#include "common/engine/base.h"

enum {
    VALUE_SIZE_MAX = 512
};

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t size_max);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_max, unsigned seed);

typedef struct stretch {
    size_t start;
    size_t length;
} stretch;

typedef enum mutation {
    ODD_VALUE,
    OTHER_VALUE,
    INSIDE_VALUE,
    OTHER_LINE,
    ANY_BYTES,
    MUTATION_COUNT = 2 * ANY_BYTES, // Half of all are libFuzzer's own.
} mutation;

static const char ODD_VALUES[] =
    "null true false 0 -1 1 2 3 4 8 9 200 0.5 1000000 2147483647 2147483648 -2147483648 4294967295 "
    "9007199254740991 -9007199254740991 1e999 \"\" \"\\u0000\" \"\\ud800\" \"%s%n\" [] [null] [[]] {} "
    "\"€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€\" {\"a1\":0} ";

static size_t draw(uint64_t *random, size_t bound) {
    *random = *random * UINT64_C(6364136223846793005) + 1;
    return (size_t)(*random >> 33) % bound;
}

// From just after the next of `openers`, up to the first of `closers` that is outside any brackets.
static stretch find_stretch(const uint8_t *data, size_t size, size_t from, const char *openers,
                            const char *closers) {
    while (from < size && !strchr(openers, data[from++])) {
    }
    size_t end = from;
    for (int depth = 0; end < size && (depth > 0 || !strchr(closers, data[end])); end++) {
        depth += (data[end] == '[' || data[end] == '{') - (data[end] == ']' || data[end] == '}');
    }
    return (stretch){from, end - from};
}

static stretch any_value(const uint8_t *data, size_t size, uint64_t *random) {
    stretch found = find_stretch(data, size, draw(random, size), ":[,", ":,]}\n");
    size_t end = found.start + found.length;
    bool is_key = end < size && data[end] == ':';
    return is_key ? find_stretch(data, size, end, ":", ",]}\n") : found;
}

// Returns the new size. If the piece is too long, nothing changes.
static size_t splice(uint8_t *data, size_t size, size_t size_max, stretch old, const uint8_t *piece,
                     size_t length) {
    uint8_t copy[VALUE_SIZE_MAX];
    if (length > sizeof copy || size - old.length + length > size_max) {
        return size;
    }
    memcpy(copy, piece, length);
    memmove(data + old.start + length, data + old.start + old.length, size - old.start - old.length);
    memcpy(data + old.start, copy, length);
    return size - old.length + length;
}

static size_t mutate_inside(uint8_t *data, size_t size, size_t size_max, stretch value) {
    uint8_t inside[VALUE_SIZE_MAX];
    if (value.length > 2 && data[value.start] == '"') {
        value = (stretch){value.start + 1, value.length - 2};
    }
    if (value.length == 0 || value.length > sizeof inside) {
        return LLVMFuzzerMutate(data, size, size_max);
    }
    memcpy(inside, data + value.start, value.length);
    return splice(data, size, size_max, value, inside, LLVMFuzzerMutate(inside, value.length, sizeof inside));
}

// Puts a copy of one line before another, or in its place.
static size_t copy_line(uint8_t *data, size_t size, size_t size_max, uint64_t *random) {
    stretch from = find_stretch(data, size, draw(random, size), "\n", "\n");
    stretch to = find_stretch(data, size, draw(random, size), "\n", "\n");
    if (from.start + from.length < size && draw(random, 2)) {
        from.length++;
        to.length = 0;
    }
    return splice(data, size, size_max, to, data + from.start, from.length);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_max, unsigned seed) {
    const uint8_t *odd = (const uint8_t *)ODD_VALUES;
    uint64_t random = seed;
    stretch other;
    switch (size == 0 || size > size_max ? ANY_BYTES : draw(&random, MUTATION_COUNT)) {
    case ODD_VALUE:
        other = find_stretch(odd, sizeof ODD_VALUES - 1, draw(&random, sizeof ODD_VALUES - 1), " ", " ");
        other = other.length ? other : (stretch){0, strlen("null")};
        return splice(data, size, size_max, any_value(data, size, &random), odd + other.start, other.length);
    case OTHER_VALUE:
        other = any_value(data, size, &random);
        return splice(data, size, size_max, any_value(data, size, &random), data + other.start, other.length);
    case INSIDE_VALUE:
        return mutate_inside(data, size, size_max, any_value(data, size, &random));
    case OTHER_LINE:
        return copy_line(data, size, size_max, &random);
    default:
        return LLVMFuzzerMutate(data, size, size_max);
    }
}
