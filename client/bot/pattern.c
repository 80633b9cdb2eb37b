#include "client/bot/pattern.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"

// Wildcards are raw items, so that no kept value can pass for one.
#define ANYTHING "\"*\""
#define THE_REST "\"...\""

static const cJSON *member(const cJSON *object, const char *name, size_t length) {
    const cJSON *item = cJSON_IsObject(object) ? object->child : NULL;
    while (item && (strlen(item->string) != length || memcmp(item->string, name, length) != 0)) {
        item = item->next;
    }
    return item;
}

// The length of the ${name} that `text` begins with, or 0.
static size_t reference_length(const char *text) {
    const char *end = text[0] == '$' && text[1] == '{' ? strchr(text, '}') : NULL;
    return end ? (size_t)(end - text) + 1 : 0;
}

static const cJSON *look_up(const char *reference, const cJSON *values, json_fault *fault) {
    size_t length = reference_length(reference);
    const cJSON *value = member(values, reference + strlen("${"), length - strlen("${}"));
    if (!value) {
        json_fail(fault, "%.*s has not been kept", (int)length, reference);
    }
    return value;
}

static void write_value(FILE *out, const cJSON *value) {
    char *printed = cJSON_IsString(value) ? NULL : cJSON_PrintUnformatted(value);
    const char *text = printed ? printed : cJSON_GetStringValue(value);
    fputs(text ? text : "", out);
    cJSON_free(printed);
}

char *pattern_fill_text(const char *text, const cJSON *values, json_fault *fault) {
    char *filled = NULL;
    size_t size = 0;
    FILE *out = system_require(open_memstream(&filled, &size));
    while (*text) {
        size_t length = reference_length(text);
        if (length) {
            write_value(out, look_up(text, values, fault));
            text += length;
        } else {
            text += text[0] == '$' && text[1] && strchr("$*.", text[1]);
            fputc(*text++, out);
        }
    }
    system_require(fclose(out) == 0 ? filled : NULL);
    if (json_failed(fault)) {
        free(filled);
        return NULL;
    }
    return filled;
}

static cJSON *fill_string(const cJSON *json, const cJSON *values, bool wildcards, json_fault *fault) {
    const char *text = json->valuestring;
    if (wildcards && text_equal(text, "*")) {
        return cJSON_CreateRaw(ANYTHING);
    }
    if (wildcards && text_equal(text, "...") && !json->string && !json->next) {
        return cJSON_CreateRaw(THE_REST);
    }
    if (*text && reference_length(text) == strlen(text)) {
        return cJSON_Duplicate(look_up(text, values, fault), true);
    }
    char *filled = pattern_fill_text(text, values, fault);
    cJSON *string = filled ? cJSON_CreateString(filled) : NULL;
    free(filled);
    return string;
}

cJSON *pattern_fill(const cJSON *json, const cJSON *values, bool wildcards, json_fault *fault) {
    cJSON *copy =
        cJSON_IsString(json) ? fill_string(json, values, wildcards, fault) : cJSON_Duplicate(json, false);
    for (const cJSON *item = json->child; copy && item; item = item->next) {
        cJSON *filled = pattern_fill(item, values, wildcards, fault);
        if (!(item->string ? cJSON_AddItemToObject(copy, item->string, filled)
                           : cJSON_AddItemToArray(copy, filled))) {
            cJSON_Delete(filled);
            cJSON_Delete(copy);
            copy = NULL;
        }
    }
    return copy;
}

static bool part_matches(const cJSON *pattern, const cJSON *actual, const char *name, char *path) {
    char inner[PATTERN_PATH_SIZE];
    if (pattern_matches(pattern, actual, inner)) {
        return true;
    }
    snprintf(path, PATTERN_PATH_SIZE, "%.40s%s%.80s", name, *inner ? "." : "", inner);
    return false;
}

static bool list_matches(const cJSON *pattern, const cJSON *actual, char *path) {
    const cJSON *item = actual->child;
    size_t index = 0;
    for (const cJSON *wanted = pattern->child; wanted; wanted = wanted->next, item = item->next) {
        if (cJSON_IsRaw(wanted) && text_equal(wanted->valuestring, THE_REST)) {
            return true;
        }
        char name[sizeof "18446744073709551615"];
        snprintf(name, sizeof name, "%zu", index++);
        if (!item || !part_matches(wanted, item, name, path)) {
            return false;
        }
    }
    return !item;
}

bool pattern_matches(const cJSON *pattern, const cJSON *actual, char path[PATTERN_PATH_SIZE]) {
    path[0] = '\0';
    if (!actual || cJSON_IsNull(actual)) {
        return cJSON_IsNull(pattern);
    }
    if (cJSON_IsArray(pattern)) {
        return cJSON_IsArray(actual) && list_matches(pattern, actual, path);
    }
    if (!cJSON_IsObject(pattern)) {
        return cJSON_IsRaw(pattern) || cJSON_Compare(pattern, actual, true);
    }
    const cJSON *wanted = pattern->child;
    while (wanted && part_matches(wanted, json_field(actual, wanted->string), wanted->string, path)) {
        wanted = wanted->next;
    }
    return cJSON_IsObject(actual) && !wanted;
}

const cJSON *pattern_find(const cJSON *json, const char *path) {
    while (json && *path) {
        size_t length = strcspn(path, ".");
        if (cJSON_IsArray(json) && length > 0 && strspn(path, "0123456789") == length) {
            json = cJSON_GetArrayItem(json, (int)min_i64(strtoll(path, NULL, 10), INT32_MAX));
        } else {
            json = member(json, path, length);
        }
        path += length + (path[length] == '.');
    }
    return json;
}
