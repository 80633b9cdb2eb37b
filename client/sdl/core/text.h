// What the desktop client says, from the catalogue. docs/text.md has the rules for writing it.
#pragma once

#include "client/sdl/core/phrase.h"

#define TEXT_LANGUAGE "en_GB"

typedef struct text_blank {
    const char *name;
    const char *words; // Null for a number.
    int64_t number;
} text_blank;

// TR("race:waitingFor", WITH(name, "Ada"), WITH(count, 3)). `count` picks the plural form.
#define TR(key, ...) tr_fill(key, (const text_blank[]){__VA_ARGS__, {0}})
#define WITH(name, value)                                                                                    \
    _Generic((value), char * : tr_words, const char * : tr_words, default : tr_number)(#name, value)

// A sentence with no blanks. It lasts for ever.
const char *tr(const char *key);
// The key that is `prefix` and then `word`, which may be a server's. Null if the catalogue has none.
const char *tr_key(const char *prefix, const char *word);
// The engine's words, such as a mode's title. Those that the catalogue lacks are a level designer's own.
const char *translate(const char *english);
// Words that are already in the player's language, as ICU's are.
phrase_text text_marked(const char *words);

phrase_text tr_fill(const char *key, const text_blank *blanks);
text_blank tr_words(const char *name, const char *words);
text_blank tr_number(const char *name, int64_t number);
