#include "server/lobby/codes.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>
#include <utf8proc.h>

// Crockford's base 32.
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

void code_generate(const lobby *self, char *text, size_t size) {
    lobby_random(self, text, size);
    for (size_t i = 0; i + 1 < size; i++) {
        text[i] = alphabet[text[i] & 31];
    }
    text[size - 1] = '\0';
}

// Pasting from a note or a chat brings other kinds of space and dash.
static bool is_filler(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_PD ||
           category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF;
}

static int32_t meant_symbol(int32_t character) {
    int32_t lower = utf8proc_tolower(character);
    if (lower == 'o') {
        return '0';
    }
    return lower == 'i' || lower == 'l' ? '1' : lower;
}

bool code_read_typed(const char *typed, char *text, size_t size) {
    size_t length = 0;
    while (*typed) {
        int32_t character;
        utf8proc_ssize_t bytes = utf8proc_iterate((const utf8proc_uint8_t *)typed, -1, &character);
        if (bytes < 0) {
            return false;
        }
        typed += bytes;
        if (is_filler(character)) {
            continue;
        }
        int32_t symbol = meant_symbol(character);
        if (symbol > 'z' || !strchr(alphabet, symbol) || length + 1 == size) {
            return false;
        }
        text[length++] = (char)symbol;
    }
    text[length] = '\0';
    return length + 1 == size;
}

void code_generate_spoken(const lobby *self, char *text, size_t size) {
    static const char distinct[] = "3479CDFHJKMNPRTVWXY";
    for (size_t i = 0; i + 1 < size; i++) {
        uint32_t dice;
        lobby_random(self, &dice, sizeof dice);
        text[i] = distinct[dice % (sizeof distinct - 1)];
    }
    text[size - 1] = '\0';
}

bool code_read_spoken(const char *typed, char *text, size_t size) {
    if (!code_read_typed(typed, text, size)) {
        return false;
    }
    for (; *text; text++) {
        *text = (char)toupper((unsigned char)*text);
    }
    return true;
}

void code_spell_token(const char *token, char recovery_code[RECOVERY_CODE_SIZE]) {
    for (size_t i = 0; i + 1 < RECOVERY_CODE_SIZE; i++) {
        recovery_code[i] = (char)(i % 5 == 4 ? '-' : toupper((unsigned char)*token++));
    }
    recovery_code[RECOVERY_CODE_SIZE - 1] = '\0';
}

void code_hash_token(const char *token, unsigned char hash[TOKEN_HASH_BYTES]) {
    crypto_hash_sha256(hash, (const unsigned char *)token, strlen(token));
}
