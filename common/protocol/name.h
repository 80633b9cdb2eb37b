// Players' names: any script, but nothing that hides or reorders text.
#pragma once

#include "common/engine/errors.h"

#define TEXT_SIZE_FOR(characters) (4 * (characters) + 1)

enum {
    NAME_CHARACTERS_MAX = 20, // As a reader counts them: a letter with its marks is one, and so is an emoji.
    TITLE_CHARACTERS_MAX = 40,
    NAME_SIZE = 192,
    TEXT_CHARACTERS_MAX = 500,
    TEXT_SIZE = TEXT_SIZE_FOR(TEXT_CHARACTERS_MAX),
};

// Trims and normalises what was typed into `name`, or says why it cannot be a name.
error_code name_take(const char *typed, char name[NAME_SIZE]);
// The same for the name of a tournament, club or season.
error_code name_take_title(const char *typed, char title[NAME_SIZE]);
// The same for a reason or a notice, which becomes one line. `size` is TEXT_SIZE_FOR some number of code
// points. A null `typed` is ERROR_TEXT_EMPTY, and any fault leaves `text` empty. The cause's detail lasts
// until the thread's next call.
error_cause text_take(const char *typed, char *text, size_t size);
// What two names share if they differ only in case, form or spacing. The caller frees it.
char *name_key(const char *name);
