// Who meets whom, among those who are free. It costs in proportion to their number.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct pairing_seat {
    const char *id;
    const char *last_rival_id; // Whom they must not meet; empty for nobody.
    int64_t free_since_ms;
    void *owner;
    struct pairing_seat *rival; // Comes back; null for one who is left over.
} pairing_seat;

// Pairs neighbours, given in the table's order. Of an odd number, whoever has waited least is left over.
void pairing_match(pairing_seat seats[], size_t count);
