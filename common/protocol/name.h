// Players' names: any script, but nothing that hides or reorders text.
#pragma once

#include "common/engine/errors.h"

enum {
    NAME_CHARACTERS_MAX = 20, // As a reader counts them: a letter with its marks is one, and so is an emoji.
    TITLE_CHARACTERS_MAX = 40,
    NAME_SIZE = 192,
};

// Trims and normalises what was typed into `name`, or says why it cannot be a name.
error_code name_take(const char *typed, char name[NAME_SIZE]);
// The same for the name of a tournament, club or season.
error_code name_take_title(const char *typed, char title[NAME_SIZE]);
// What two names share if they differ only in case, form or spacing. The caller frees it.
char *name_key(const char *name);
