// Reads the usual request without the heap: one flat object of plain strings and small whole numbers, as a
// move is. The result is the tree that cJSON would make, at a fifth of the cost.
#pragma once

#include <cJSON.h>
#include <stddef.h>

enum {
    PLAIN_FIELDS_MAX = 8,
    PLAIN_TEXT_MAX = 192,
};

typedef struct plain_message {
    cJSON root;
    cJSON fields[PLAIN_FIELDS_MAX];
    char text[PLAIN_TEXT_MAX + 1];
} plain_message;

// Null for any other text, valid or not, which is then for json_parse_message. The tree lives in `room`, and
// is not for cJSON_Delete.
const cJSON *plain_message_read(plain_message *room, const char *text, size_t length);
