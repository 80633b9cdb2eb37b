// What a player's data file holds. docs/accounts.md lists it, and a test holds both to the schema.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A query takes the player's row and the last key that has been read, at first 0. Its first column is that
// key, by which it is ordered; rows that share one share a page. `fields` names the columns after it, each
// behind a letter for its type:
//
//   s  text, or null if empty    i  integer, or null       b  boolean    f  real
//   t  time, or null for 0       d  day, or null for 0     p  JSON, without its seeds
//   r  a replay, which comes last but for the columns of its data_seed
typedef struct data_section {
    const char *name;
    const char *fields;
    const char *query;
    bool is_single; // An object or null, rather than a list.
} data_section;

extern const data_section data_sections[];
extern const size_t data_section_count;
