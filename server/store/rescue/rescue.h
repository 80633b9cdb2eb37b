// What storage would not take from a stopping server, as a text for the next start to take in. Each line has
// its own checksum, so damage costs only the lines that it touches. Taking a text in twice stores it once.
#pragma once

#include "server/store/database.h"

// Zeroed, it is empty. Its owner frees `bytes`.
typedef struct rescue_text {
    char *bytes;
    size_t length;
    size_t capacity;
    size_t results; // Of runs, races and rounds.
    size_t games;   // Solo runs and rooms.
} rescue_text;

// The most that a job adds to a text.
size_t rescue_size_max(const store_job *job);
void rescue_add(rescue_text *text, const store_job *job);
// After the last job, so that a text which is cut short can be told from a whole one.
void rescue_end(rescue_text *text);

typedef struct rescue_intake {
    size_t results;
    size_t games;
    bool damaged;
    bool foreign; // The database knows none of its players, and nothing was taken in.
} rescue_intake;

// Before the store is started. On a failure some of it may be in, and all of it is to be offered again.
bool rescue_take_in(database *db, const char *bytes, size_t size, rescue_intake *intake, file_fault *fault);
