#include "common/protocol/name_words.h"

#include <stdlib.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

#include "common/protocol/unicode.h"

// A word is a run of letters, or of digits; every other character stands alone.
typedef enum character_kind {
    CHARACTER_LETTER,
    CHARACTER_DIGIT,
    CHARACTER_SYMBOL,
    CHARACTER_GAP,
} character_kind;

typedef struct search {
    unicode_text name;
    pattern_lookup *lookup;
    void *context;
} search;

static character_kind kind_of(UChar32 character) {
    if (u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) {
        return CHARACTER_GAP;
    }
    if (character_is(character, U_GC_L_MASK | U_GC_M_MASK)) {
        return CHARACTER_LETTER;
    }
    if (character_is(character, U_GC_N_MASK)) {
        return CHARACTER_DIGIT;
    }
    return character_is(character, U_GC_S_MASK) ? CHARACTER_SYMBOL : CHARACTER_GAP;
}

static unicode_text read_text(const char *bytes) {
    unicode_text text = unicode_from_utf8(bytes);
    unicode_normalize(&text, unorm2_getNFKCInstance);
    return text;
}

static bool has_mark_at(unicode_text text, int32_t at) {
    return character_is(unicode_at(text, at), U_GC_M_MASK);
}

// A letter takes its marks along.
static int32_t step(unicode_text text, int32_t at) {
    bool letter = kind_of(unicode_at(text, at)) == CHARACTER_LETTER;
    do {
        at = unicode_after(text, at);
    } while (letter && has_mark_at(text, at));
    return at;
}

// A copy of `spelled`, and after it the character at `at` in no case.
static unicode_text extended(unicode_text spelled, unicode_text text, int32_t at) {
    unicode_text added = unicode_copy(text, at, step(text, at));
    unicode_normalize(&added, unorm2_getNFKCCasefoldInstance);
    unicode_text longer = unicode_allocate(spelled.length + added.length);
    u_memcpy(longer.units, spelled.units, spelled.length);
    u_memcpy(longer.units + spelled.length, added.units, added.length);
    free(added.units);
    return longer;
}

char *name_words_pattern(const char *words) {
    unicode_text text = read_text(words);
    unicode_text pattern = {0};
    for (int32_t at = 0; at < text.length; at = step(text, at)) {
        if (kind_of(unicode_at(text, at)) != CHARACTER_GAP) {
            unicode_text longer = extended(pattern, text, at);
            free(pattern.units);
            pattern = longer;
        }
    }
    free(text.units);
    return unicode_into_utf8(pattern);
}

// Korean has spaces, but none before a word's endings.
static bool is_written_unspaced(UChar32 letter) {
    UScriptCode script = (UScriptCode)u_getIntPropertyValue(letter, UCHAR_SCRIPT);
    return uscript_breaksBetweenLetters(script) || script == USCRIPT_HANGUL;
}

static bool is_cased(UChar32 letter) {
    return u_hasBinaryProperty(letter, UCHAR_CASED);
}

// `before` is where the character before the one at `at` begins. A capital begins a word in BigRat and
// BIGRat.
static bool is_boundary(unicode_text text, int32_t before, int32_t at) {
    UChar32 first = unicode_at(text, before);
    UChar32 second = unicode_at(text, at);
    character_kind kind = kind_of(second);
    if (kind != kind_of(first) || kind != CHARACTER_LETTER) {
        return kind != kind_of(first) || kind != CHARACTER_DIGIT;
    }
    return is_written_unspaced(first) || is_written_unspaced(second) || is_cased(first) != is_cased(second) ||
           (u_isupper(second) && (u_islower(first) || u_islower(unicode_at(text, step(text, at)))));
}

static bool is_repeated(unicode_text text, int32_t from, int32_t at) {
    return u_memchr32(text.units + from, unicode_at(text, at), at - from) != NULL;
}

// Whether a pattern is spelled by `spelled`, the character at `at`, and perhaps more. A symbol may be part of
// it or stand between its letters; of equal symbols in a row only the first is tried, so no start is asked
// twice. NOLINTNEXTLINE(misc-no-recursion): no deeper than the name or a pattern is long.
static bool spells_pattern(const search *self, unicode_text spelled, int32_t at) {
    unicode_text longer = extended(spelled, self->name, at);
    char *start = unicode_into_utf8(unicode_copy(longer, 0, longer.length));
    pattern_match match = self->lookup(self->context, start);
    free(start);
    int32_t end = step(self->name, at);
    bool found = match == PATTERN_WHOLE && is_boundary(self->name, at, end);
    bool goes_on = match != PATTERN_NONE;
    for (int32_t next = end; goes_on && !found && next < self->name.length; next = step(self->name, next)) {
        character_kind kind = kind_of(unicode_at(self->name, next));
        found = kind != CHARACTER_GAP && !is_repeated(self->name, end, next) &&
                spells_pattern(self, longer, next);
        goes_on = kind >= CHARACTER_SYMBOL;
    }
    free(longer.units);
    return found;
}

bool name_words_find(const char *name, pattern_lookup *lookup, void *context) {
    search self = {read_text(name), lookup, context};
    bool found = false;
    for (int32_t before = -1, at = 0; !found && at < self.name.length;
         before = at, at = step(self.name, at)) {
        found = kind_of(unicode_at(self.name, at)) != CHARACTER_GAP && is_boundary(self.name, before, at) &&
                spells_pattern(&self, (unicode_text){0}, at);
    }
    free(self.name.units);
    return found;
}
