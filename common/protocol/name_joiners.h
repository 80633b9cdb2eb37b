// Where an invisible character changes how its neighbours are drawn, and so belongs in a name.
#pragma once

#include "common/protocol/unicode.h"

// Whether the units from `start` to `end` are one of Unicode's recommended emoji, with or without the
// selectors that some keyboards leave out.
bool name_is_emoji(unicode_text text, int32_t start, int32_t end);
// Whether the character at `at` is a joiner or a variation selector that has something to act on.
bool name_joiner_has_job(unicode_text text, int32_t at);
// A name in its compatibility form, without double spaces or what is invisible. The parts of an emoji that
// make it another picture stay, as private-use characters.
unicode_text name_as_drawn(const char *name);
