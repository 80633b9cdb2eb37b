// Random identifiers and tokens, in letters and digits that cannot be mistaken for one another.
#pragma once

#include "server/lobby/session/context.h"

enum {
    TOKEN_SIZE = 25,         // 120 bits.
    RECOVERY_CODE_SIZE = 30, // The token, in capitals and groups of four.
};

// Fills `text`, which is `size` long with its terminator.
void code_generate(const lobby *self, char *text, size_t size);
// The same from the random bytes that it holds.
void code_spell_bytes(char *text, size_t size);
// The token that follows `old`, which only someone who has all three can tell.
void code_derive_token(const char *old, const char *key, const char *salt, char token[TOKEN_SIZE]);
// Reads a code as typed_code_read does, and O for 0 and I or L for 1. Returns whether it is one of that size.
bool code_read_typed(const char *typed, char *text, size_t size);
// The same for a code to be read aloud: capitals and digits, no two alike, and no vowels to make words of.
void code_generate_spoken(const lobby *self, char *text, size_t size);
bool code_read_spoken(const char *typed, char *text, size_t size);
void code_spell_token(const char *token, char recovery_code[RECOVERY_CODE_SIZE]);
// A token is too long to guess, so a fast hash keeps it as well as a slow one would.
void code_hash_token(const char *token, unsigned char hash[TOKEN_HASH_BYTES]);
