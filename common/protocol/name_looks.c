#include "common/protocol/name_looks.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uspoof.h>

#include "common/protocol/name_joiners.h"

enum {
    SKELETON_GROWTH_MAX = 18,
    ARABIC_THEH = 0x62b,
    FIRST_THAI_CONSONANT = 0xe01,
    LAST_THAI_CONSONANT = 0xe2e,
};

static USpoofChecker *open_checker(void) {
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&status);
    unicode_require(status);
    return checker;
}

// The list has these down as alike, though their readers never mix them up: 악가 and 아까, ดา and ตา, ث and
// پ.
static bool is_unmistakable(UChar32 character) {
    int32_t syllable = u_getIntPropertyValue(character, UCHAR_HANGUL_SYLLABLE_TYPE);
    return syllable == U_HST_LV_SYLLABLE || syllable == U_HST_LVT_SYLLABLE || character == ARABIC_THEH ||
           (character >= FIRST_THAI_CONSONANT && character <= LAST_THAI_CONSONANT);
}

static void make_skeleton(const USpoofChecker *checker, unicode_text *text) {
    int32_t room = text->length * SKELETON_GROWTH_MAX;
    unicode_text skeleton = {unicode_allocate(room).units, 0};
    UErrorCode status = U_ZERO_ERROR;
    for (int32_t start = 0, end = 0; start < text->length; start = ++end) {
        while (end < text->length && !is_unmistakable(text->units[end])) {
            end++;
        }
        skeleton.length +=
            uspoof_getSkeleton(checker, 0, text->units + start, end - start, skeleton.units + skeleton.length,
                               room - skeleton.length, &status);
        unicode_require(status);
        if (end < text->length) {
            skeleton.units[skeleton.length++] = text->units[end];
        }
    }
    free(text->units);
    *text = skeleton;
}

static UChar32 as_written(UChar32 before, UChar32 character, UChar32 after) {
    (void)before;
    (void)after;
    return character;
}

static UChar32 in_lower_case(UChar32 before, UChar32 character, UChar32 after) {
    return u_tolower(as_written(before, character, after));
}

static UChar32 in_upper_case(UChar32 before, UChar32 character, UChar32 after) {
    return u_toupper(as_written(before, character, after));
}

static UChar32 in_title_case(UChar32 before, UChar32 character, UChar32 after) {
    return (character_is(before, U_GC_L_MASK | U_GC_M_MASK) ? in_lower_case
                                                            : in_upper_case)(before, character, after);
}

// Whether a name begins with a capital is part of its look, or Ian would pass for Lan in lower case.
static int64_t hash_look(unicode_text skeleton, bool capital) {
    const unsigned char key[crypto_shorthash_KEYBYTES] = {capital};
    char *bytes = unicode_into_utf8(unicode_copy(skeleton, 0, skeleton.length));
    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const unsigned char *)bytes, strlen(bytes), key);
    free(bytes);
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof hash; i++) {
        number = number << 8 | hash[i];
    }
    return (int64_t)(number >> 1);
}

// Beyond the mixtures that languages make, such as Latin with Japanese.
static bool mixes_scripts(USpoofChecker *checker, unicode_text text) {
    UErrorCode status = U_ZERO_ERROR;
    uspoof_setRestrictionLevel(checker, USPOOF_HIGHLY_RESTRICTIVE);
    uspoof_setChecks(checker, USPOOF_RESTRICTION_LEVEL, &status);
    bool mixed = uspoof_check(checker, text.units, text.length, NULL, &status) != 0;
    unicode_require(status);
    return mixed;
}

// Only a name that mixes scripts is judged by its other cases too: нет is not het, though НЕТ is HET.
name_looks name_looks_of(const char *name) {
    static unicode_mapping *const cases[NAME_LOOKS - 1] = {as_written, in_lower_case, in_upper_case,
                                                           in_title_case};
    USpoofChecker *checker = open_checker();
    unicode_text drawn = name_as_drawn(name);
    name_looks looks = {.telling = mixes_scripts(checker, drawn) ? NAME_LOOKS : 1};
    for (size_t i = 0; i < NAME_LOOKS - 1; i++) {
        unicode_text text = unicode_copy(drawn, 0, drawn.length);
        unicode_map(&text, cases[i]);
        bool capital = u_isupper(unicode_at(text, 0));
        make_skeleton(checker, &text);
        looks.hashes[i] = hash_look(text, capital);
        if (cases[i] == as_written) {
            // As it is written, lan does pass for Ian.
            looks.hashes[NAME_LOOKS - 1] = hash_look(text, !capital);
        }
        free(text.units);
    }
    free(drawn.units);
    uspoof_close(checker);
    return looks;
}

static UChar32 in_outline(UChar32 before, UChar32 character, UChar32 after) {
    UChar32 lower = in_lower_case(before, character, after);
    if (character_is(lower, U_GC_P_MASK | U_GC_Z_MASK)) {
        return 0;
    }
    return lower == 'i' ? 'l' : lower;
}

// Twice, since a letter may have other look-alikes in lower case.
static char *outline_of(const USpoofChecker *checker, const char *name) {
    unicode_text text = name_as_drawn(name);
    for (int pass = 0; pass < 2; pass++) {
        make_skeleton(checker, &text);
        unicode_map(&text, in_outline);
    }
    return unicode_into_utf8(text);
}

bool name_imitates(const char *name, const char *original) {
    static const char digits_in_outline[] = "ol23456789";
    USpoofChecker *checker = open_checker();
    char *outline = outline_of(checker, name);
    char *start = outline_of(checker, original);
    size_t length = strlen(start);
    bool imitates = strncmp(outline, start, length) == 0 &&
                    !outline[length + strspn(outline + length, digits_in_outline)];
    free(start);
    free(outline);
    uspoof_close(checker);
    return imitates;
}
