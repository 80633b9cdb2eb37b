// What the store keeps of players' tokens and their own data, as plain data.
#pragma once

#include <stdlib.h>

#include "common/base/buffer.h"
#include "server/store/records.h"

// Recognising says whose a token is; admitting is the same behind all earlier writes, and may take up a
// spare.
#define ACCOUNT_JOBS(X)                                                                                      \
    X(RECOGNISE_TOKEN, tokens_recognise, READS)                                                              \
    X(ADMIT_TOKEN, tokens_admit, WRITES)                                                                     \
    X(RENEW_TOKEN, tokens_renew, WRITES)                                                                     \
    X(END_OLD_TOKEN, tokens_end_old, WRITES)                                                                 \
    X(REISSUE_TOKEN, tokens_reissue, WRITES)                                                                 \
    X(READ_DATA, own_data_read, READS)                                                                       \
    X(PUBLISH_DATA, own_data_publish, WRITES)

enum {
    DATA_PAGE_ROWS = 200,
    SALT_SIZE = 25,
};

// How a token stands. A renewal leaves a spare one, in case its reply is lost.
typedef enum token_standing {
    TOKEN_CURRENT,
    TOKEN_RETRIED,   // Renewed with this key: the salt gives the current one.
    TOKEN_OLD_SPARE, // Renewed with no key.
    TOKEN_NEW_SPARE, // Made with no key, and the old one has been taken up again.
    TOKEN_UNPROVEN,  // Current, with the old one still spare.
} token_standing;

typedef struct store_token {
    unsigned char hash[TOKEN_HASH_BYTES];
    unsigned char key_hash[TOKEN_HASH_BYTES];
    bool has_key;
    unsigned char new_hash[TOKEN_HASH_BYTES]; // For renewing.
    char
        salt[SALT_SIZE]; // Of the renewal to be made, whose spare is to be admitted, or whose old token ends.
    // The rest comes back, but ending an old token takes the id.
    char player_id[ID_SIZE];
    token_standing standing;
    char found_salt[SALT_SIZE];
    bool has_ended; // With STORE_NOT_FOUND: it was somebody's.
    bool renewed;   // Otherwise that key has done so already.
} store_token;

typedef struct store_reissue {
    const char *subject; // A player's id, or from the shell their name. It is borrowed.
    unsigned char new_hash[TOKEN_HASH_BYTES];
    player_record player; // Comes back.
} store_reissue;

// A finished run's seed in a page of a player's data, with what decides whether it is still secret.
typedef struct data_seed {
    size_t offset; // In the page's text, of the replay that has it.
    size_t length;
    char run_id[ID_SIZE];
    char race_id[ID_SIZE];
    bool race_is_stored;
    const game_def *game;
    int64_t day;
    int64_t ended_at_ms;
    bool awaits_publishing; // Its day's seed has not been given out. STORE_PUBLISH_DATA notes that it is.
} data_seed;

// How far a player's data has been read.
typedef struct data_place {
    size_t section;
    int64_t after; // The key of its last row; 0 before the first.
} data_place;

// A page of a player's data. The pages' texts add up to the fields of one JSON object.
typedef struct store_data {
    // Whose: by the first of these that is not empty.
    char player_id[ID_SIZE]; // It comes back, too.
    const char *subject;     // An id or a name, borrowed.
    unsigned char token_hash[TOKEN_HASH_BYTES];
    data_place from;
    // The rest comes back.
    data_place next;
    bool is_last;
    bool awaits_audit; // It ends a file that goes to somebody else. STORE_PUBLISH_DATA writes that line.
    byte_buffer text;
    data_seed *seeds;
    size_t seed_count;
} store_data;

typedef struct store_account {
    store_token token;
    store_reissue reissue;
    store_data data;
} store_account;

// Turns each seed in a piece of JSON into null, and keeps its length.
void store_data_hide_seeds(char *text, size_t length);

static inline void store_account_release(store_account *job) {
    buffer_clear(&job->data.text);
    free(job->data.seeds);
}
