#include "common/protocol/name_joiners.h"

#include <stdlib.h>
#include <unicode/uscript.h>

enum {
    VIRAMA_CLASS = 9,
    MONGOLIAN_VOWEL_SEPARATOR = 0x180e,
    FIRST_SELECTOR = 0xfe00,
    FIRST_IDEOGRAPH_SELECTOR = 0xe0100,
    FIRST_TAG = 0xe0020,
    LAST_TAG = 0xe007f,
    PRIVATE_PLANE = 0xf0000,
    STANDARD_IDEOGRAPH_VARIANTS = 3,
};

static bool is_text_by_default(UChar32 character) {
    return u_hasBinaryProperty(character, UCHAR_EMOJI) &&
           !u_hasBinaryProperty(character, UCHAR_EMOJI_PRESENTATION);
}

bool name_is_emoji(unicode_text text, int32_t start, int32_t end) {
    unicode_text full = {0};
    for (int32_t at = start; at < end; at = unicode_after(text, at)) {
        UChar32 character = unicode_at(text, at);
        UChar32 next = unicode_at(text, unicode_after(text, at));
        unicode_append(&full, character);
        if (is_text_by_default(character) && next != UNICODE_EMOJI_STYLE &&
            !u_hasBinaryProperty(next, UCHAR_EMOJI_MODIFIER)) {
            unicode_append(&full, UNICODE_EMOJI_STYLE);
        }
    }
    bool emoji = u_stringHasBinaryProperty(full.units, full.length, UCHAR_RGI_EMOJI);
    free(full.units);
    return emoji;
}

static int32_t script_of(UChar32 character) {
    return u_getIntPropertyValue(character, UCHAR_SCRIPT);
}

static bool is_letter_of(UChar32 character, int32_t script) {
    return u_isalpha(character) && script_of(character) == script;
}

// The nearest character in that direction that is not a mark.
static UChar32 base_beside(unicode_text text, int32_t at, int32_t step) {
    do {
        at += step;
    } while (character_is(unicode_at(text, at), U_GC_M_MASK));
    return unicode_at(text, at);
}

static bool joins(UChar32 character, UJoiningType side) {
    int32_t type = u_getIntPropertyValue(character, UCHAR_JOINING_TYPE);
    return type == U_JT_DUAL_JOINING || type == (int32_t)side;
}

static bool is_virama_of(UChar32 character, UChar32 letter) {
    return u_getCombiningClass(character) == VIRAMA_CLASS && is_letter_of(letter, script_of(character));
}

// UTS 39, section 3.1.1.1: it parts two letters that would join, or that would make a conjunct.
static bool non_joiner_has_job(unicode_text text, int32_t at) {
    UChar32 first = base_beside(text, at, -1);
    UChar32 second = base_beside(text, at, 1);
    return (joins(first, U_JT_LEFT_JOINING) && joins(second, U_JT_RIGHT_JOINING)) ||
           (is_virama_of(unicode_at(text, at - 1), first) && is_letter_of(second, script_of(first)));
}

// After a virama it picks a conjunct's form, as in UTS 39. Bengali and Sinhala also write it before one.
static bool joiner_has_job(unicode_text text, int32_t at) {
    UChar32 letter = base_beside(text, at, -1);
    UChar32 next = unicode_at(text, at + 1);
    if (is_virama_of(unicode_at(text, at - 1), letter)) {
        return u_getIntPropertyValue(next, UCHAR_INDIC_SYLLABIC_CATEGORY) != U_INSC_VOWEL_DEPENDENT;
    }
    return is_virama_of(next, letter) && is_letter_of(base_beside(text, at, 1), script_of(letter));
}

static bool selector_has_job(UChar32 selector, UChar32 base) {
    if (selector == UNICODE_EMOJI_STYLE || selector == UNICODE_TEXT_STYLE) {
        // A phone's keyboard adds the first to any heart or star.
        return (selector == UNICODE_EMOJI_STYLE && character_is(base, U_GC_SO_MASK)) ||
               u_hasBinaryProperty(base, UCHAR_EXTENDED_PICTOGRAPHIC);
    }
    if (script_of(selector) == USCRIPT_MONGOLIAN) {
        return is_letter_of(base, USCRIPT_MONGOLIAN);
    }
    if (u_hasBinaryProperty(base, UCHAR_UNIFIED_IDEOGRAPH)) {
        return selector >= FIRST_IDEOGRAPH_SELECTOR ||
               selector < FIRST_SELECTOR + STANDARD_IDEOGRAPH_VARIANTS;
    }
    return selector == FIRST_SELECTOR && is_letter_of(base, USCRIPT_MYANMAR);
}

bool name_joiner_has_job(unicode_text text, int32_t at) {
    UChar32 character = unicode_at(text, at);
    switch (character) {
    case UNICODE_NON_JOINER:
        return non_joiner_has_job(text, at);
    case UNICODE_JOINER:
        return joiner_has_job(text, at);
    case MONGOLIAN_VOWEL_SEPARATOR:
        return is_letter_of(base_beside(text, at, -1), USCRIPT_MONGOLIAN) &&
               is_letter_of(unicode_at(text, at + 1), USCRIPT_MONGOLIAN);
    default:
        return u_hasBinaryProperty(character, UCHAR_VARIATION_SELECTOR) &&
               selector_has_job(character, unicode_at(text, at - 1));
    }
}

static UChar32 if_drawn(UChar32 before, UChar32 character, UChar32 after) {
    if ((character >= FIRST_TAG && character <= LAST_TAG) ||
        (character == UNICODE_JOINER && !character_is(before, U_GC_L_MASK) &&
         u_getCombiningClass(before) != VIRAMA_CLASS &&
         u_hasBinaryProperty(after, UCHAR_EXTENDED_PICTOGRAPHIC))) {
        return PRIVATE_PLANE + (character & 0xffff);
    }
    bool spare = character == ' ' && after == ' ';
    return spare || u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) ? 0 : character;
}

unicode_text name_as_drawn(const char *name) {
    unicode_text text = unicode_from_utf8(name);
    unicode_normalize(&text, unorm2_getNFKCInstance);
    unicode_map(&text, if_drawn);
    return text;
}
