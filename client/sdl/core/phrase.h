// Short texts that are passed by value, so that nobody has to free them.
#pragma once

#include <stdint.h>

enum {
    PHRASE_SIZE = 512
};

// As a function's result, `text` lasts for that statement.
typedef struct phrase_text {
    char text[PHRASE_SIZE];
} phrase_text;

phrase_text phrase_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
// A player's name for use in a sentence, whose other words and figures then keep their order.
phrase_text phrase_name(const char *name);
