#include "server/lobby/session/codes.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

#include "common/protocol/typed_code.h"

// Crockford's base 32.
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

void code_spell_bytes(char *text, size_t size) {
    for (size_t i = 0; i + 1 < size; i++) {
        text[i] = alphabet[text[i] & 31];
    }
    text[size - 1] = '\0';
}

void code_generate(const lobby *self, char *text, size_t size) {
    lobby_random(self, text, size);
    code_spell_bytes(text, size);
}

void code_derive_token(const char *old, const char *key, const char *salt, char token[TOKEN_SIZE]) {
    const char *const parts[] = {old, key, salt};
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        crypto_hash_sha256_update(&state, (const unsigned char *)parts[i], strlen(parts[i]) + 1);
    }
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_final(&state, hash);
    memcpy(token, hash, TOKEN_SIZE);
    code_spell_bytes(token, TOKEN_SIZE);
}

bool code_read_typed(const char *typed, char *text, size_t size) {
    if (!typed_code_read(typed, text, size - 1)) {
        return false;
    }
    for (char *at = text; *at; at++) {
        if (strchr("oil", *at)) {
            *at = *at == 'o' ? '0' : '1';
        }
    }
    return strspn(text, alphabet) == size - 1;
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
