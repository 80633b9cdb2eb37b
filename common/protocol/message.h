// Lenient reading of a server's message or a snapshot. Whatever it holds, these give something safe to use.
//
// A path is keys and indices between dots, such as "players.0.name"; "" is the item itself. Any item may be
// null, and JSON's null counts as absent. Results point into the message.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

#include "common/engine/fields.h"

// Null if absent.
const cJSON *message_item(const cJSON *item, const char *path);
bool message_has(const cJSON *item, const char *path);
// "" unless it is a string.
const char *message_text(const cJSON *item, const char *path);
// Whether it is that string.
bool message_is(const cJSON *item, const char *path, const char *text);
// 0 unless it is a number. Rounded, and kept within ±999,999,999, so that two can be added.
int message_int(const cJSON *item, const char *path);
// The same within 53 bits, for scores and times.
int64_t message_long(const cJSON *item, const char *path);
// `absent` unless it is a whole number, 0 or more.
int64_t message_whole(const cJSON *item, const char *path, int64_t absent);
bool message_flag(const cJSON *item, const char *path);
// 0 unless it is an array.
int message_count(const cJSON *item, const char *path);
// An array's first element, or null.
const cJSON *message_first(const cJSON *item, const char *path);
// The array's first element whose `key` is that string, or null.
const cJSON *message_find(const cJSON *item, const char *path, const char *key, const char *text);

// MESSAGE_EACH(player, room, FIELD(players)) { … }
#define MESSAGE_EACH(element, item, path)                                                                    \
    for (const cJSON *(element) = message_first(item, path); (element); (element) = (element)->next)
