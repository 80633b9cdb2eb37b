#include "common/protocol/message.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/protocol/json_reader.h"

enum {
    INT_LIMIT = 999999999,
    INDEX_DIGITS_MAX = 9,
};

static const cJSON *child_named(const cJSON *item, const char *name, size_t length) {
    if (cJSON_IsArray(item)) {
        bool is_index = length > 0 && length <= INDEX_DIGITS_MAX && strspn(name, "0123456789") == length;
        return is_index ? cJSON_GetArrayItem(item, (int)strtol(name, NULL, 10)) : NULL;
    }
    for (const cJSON *child = cJSON_IsObject(item) ? item->child : NULL; child; child = child->next) {
        if (child->string && strncmp(child->string, name, length) == 0 && !child->string[length]) {
            return child;
        }
    }
    return NULL;
}

const cJSON *message_item(const cJSON *item, const char *path) {
    while (item && *path) {
        size_t length = strcspn(path, ".");
        item = child_named(item, path, length);
        path += length + (path[length] == '.');
    }
    return cJSON_IsNull(item) ? NULL : item;
}

bool message_has(const cJSON *item, const char *path) {
    return message_item(item, path) != NULL;
}

const char *message_text(const cJSON *item, const char *path) {
    const char *text = cJSON_GetStringValue(message_item(item, path));
    return text ? text : "";
}

bool message_is(const cJSON *item, const char *path, const char *text) {
    const char *found = cJSON_GetStringValue(message_item(item, path));
    return found && text && strcmp(found, text) == 0;
}

static int64_t number_within(const cJSON *item, double limit) {
    if (!item || !cJSON_IsNumber(item) || isnan(item->valuedouble)) {
        return 0;
    }
    return llround(fmax(-limit, fmin(limit, item->valuedouble)));
}

int message_int(const cJSON *item, const char *path) {
    return (int)number_within(message_item(item, path), INT_LIMIT);
}

int64_t message_long(const cJSON *item, const char *path) {
    return number_within(message_item(item, path), (double)JSON_INT_MAX);
}

int64_t message_whole(const cJSON *item, const char *path, int64_t absent) {
    int64_t value = 0;
    return json_as_int(message_item(item, path), &value) && value >= 0 ? value : absent;
}

bool message_flag(const cJSON *item, const char *path) {
    return cJSON_IsTrue(message_item(item, path));
}

int message_count(const cJSON *item, const char *path) {
    const cJSON *array = message_item(item, path);
    return cJSON_IsArray(array) ? cJSON_GetArraySize(array) : 0;
}

const cJSON *message_first(const cJSON *item, const char *path) {
    const cJSON *array = message_item(item, path);
    return array && cJSON_IsArray(array) ? array->child : NULL;
}

const cJSON *message_find(const cJSON *item, const char *path, const char *key, const char *text) {
    const cJSON *element = message_first(item, path);
    while (element && !message_is(element, key, text)) {
        element = element->next;
    }
    return element;
}
