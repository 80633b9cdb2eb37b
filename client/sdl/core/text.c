#include "client/sdl/core/text.h"

#include <assert.h>
#include <cJSON.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/unum.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>

#include "common/base/system.h"
#include "common/engine/base.h"
#include "common/protocol/unicode.h"

enum {
    WORD_SIZE = 48 // A formatted number, or the name of a plural form.
};

extern const unsigned char english_text[];

static struct {
    cJSON *entries; // A sentence, or an array of its plural forms, by key.
    void *by_key;
    UNumberFormat *numbers;
    UPluralRules *plurals;
} catalogue;

static int compare_keys(const void *one, const void *other) {
    return strcmp(((const cJSON *)one)->string, ((const cJSON *)other)->string);
}

static bool is_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

// The pseudo-language puts a dot under each word of the catalogue, so that a test can find any other.
static char *marked(const char *words) {
    static const char dot[] = "\u0323";
    const char *language = getenv("LANGUAGE");
    bool is_pseudo = language && text_equal(language, "en_XA");
    char *copy = system_allocate((strlen(words) + 1) * sizeof dot);
    bool in_blank = false;
    for (char *end = copy; *words; words++) {
        *end++ = *words;
        in_blank = *words == '{' || (in_blank && *words != '}');
        if (is_pseudo && !in_blank && is_letter(words[0]) && !is_letter(words[1])) {
            end = stpcpy(end, dot);
        }
    }
    return copy;
}

phrase_text text_marked(const char *words) {
    char *copy = marked(words);
    phrase_text phrase = phrase_of("%s", copy);
    free(copy);
    return phrase;
}

static void mark(cJSON *item) {
    if (item->valuestring) {
        char *copy = marked(item->valuestring);
        cJSON_SetValuestring(item, copy);
        free(copy);
    }
    for (cJSON *inner = item->child; inner; inner = inner->next) {
        mark(inner);
    }
}

static void load(void) {
    UErrorCode status = U_ZERO_ERROR;
    catalogue.numbers = unum_open(UNUM_DECIMAL, NULL, 0, TEXT_LANGUAGE, NULL, &status);
    catalogue.plurals = uplrules_open(TEXT_LANGUAGE, &status);
    unicode_require(status);
    catalogue.entries = cJSON_Parse((const char *)english_text);
    mark(catalogue.entries);
    for (const cJSON *entry = catalogue.entries->child; entry; entry = entry->next) {
        (void)tsearch(entry, &catalogue.by_key, compare_keys);
    }
}

static const cJSON *find(const char *key) {
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load);
    const cJSON *const *found = tfind(&(cJSON){.string = (char *)key}, &catalogue.by_key, compare_keys);
    return found ? *found : NULL;
}

// gettext lists a language's forms in the order of their names here.
static const cJSON *plural_form(const cJSON *forms, int64_t count) {
    static const char *const names[] = {"zero", "one", "two", "few", "many", "other"};
    UErrorCode status = U_ZERO_ERROR;
    UChar chosen[WORD_SIZE];
    char name[WORD_SIZE];
    uplrules_select(catalogue.plurals, (double)count, chosen, WORD_SIZE, &status);
    u_strToUTF8(name, WORD_SIZE, NULL, chosen, -1, &status);
    UEnumeration *own_names = uplrules_getKeywords(catalogue.plurals, &status);
    unicode_require(status);
    const cJSON *form = forms->child;
    for (const char *own; (own = uenum_next(own_names, NULL, &status));) {
        size_t first = 0;
        while (!text_equal(names[first], own) && !text_equal(names[first], name)) {
            first++;
        }
        form = form->next && !text_equal(names[first], name) ? form->next : form;
    }
    uenum_close(own_names);
    return form;
}

static const text_blank *blank_named(const text_blank *blanks, const char *name, size_t length) {
    while (blanks->name && (strncmp(blanks->name, name, length) != 0 || blanks->name[length])) {
        blanks++;
    }
    assert(blanks->name);
    return blanks;
}

static phrase_text words_of(const text_blank *blank) {
    if (blank->words) {
        return phrase_of("%s", blank->words);
    }
    phrase_text number;
    UChar units[WORD_SIZE];
    UErrorCode status = U_ZERO_ERROR;
    unum_formatInt64(catalogue.numbers, blank->number, units, WORD_SIZE, NULL, &status);
    u_strToUTF8(number.text, PHRASE_SIZE, NULL, units, -1, &status);
    unicode_require(status);
    return number;
}

phrase_text tr_fill(const char *key, const text_blank *blanks) {
    const cJSON *entry = find(key);
    assert(entry);
    if (cJSON_IsArray(entry)) {
        entry = plural_form(entry, blank_named(blanks, "count", strlen("count"))->number);
    }
    phrase_text filled = {""};
    const char *rest = entry->valuestring;
    for (const char *open; (open = strchr(rest, '{')); rest = strchr(open, '}') + 1) {
        const text_blank *blank = blank_named(blanks, open + 1, strcspn(open + 1, "}"));
        filled = phrase_of("%s%.*s%s", filled.text, (int)(open - rest), rest, words_of(blank).text);
    }
    return phrase_of("%s%s", filled.text, rest);
}

const char *tr(const char *key) {
    const cJSON *entry = find(key);
    assert(cJSON_IsString(entry));
    return entry->valuestring;
}

const char *tr_key(const char *prefix, const char *word) {
    const cJSON *entry = find(phrase_of("%s%s", prefix, word).text);
    return entry ? entry->string : NULL;
}

const char *translate(const char *english) {
    const char *colon = strchr(english, ':');
    bool is_key = colon && colon < english + strcspn(english, " ") && is_letter(colon[1]);
    const char *words = is_key ? NULL : cJSON_GetStringValue(find(english));
    return words ? words : english;
}

text_blank tr_words(const char *name, const char *words) {
    return (text_blank){name, words, 0};
}

text_blank tr_number(const char *name, int64_t number) {
    return (text_blank){name, NULL, number};
}
