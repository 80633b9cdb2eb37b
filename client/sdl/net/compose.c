#include "client/sdl/net/compose.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "common/engine/base.h"

enum {
    FIELD_NAME_SIZE = 32,
    PIECE_SIZE = 16,
};

#define UNRESERVED "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_~"

void compose_set(cJSON *object, const char *key, cJSON *value) {
    // A key may have come more than once.
    while (cJSON_GetObjectItemCaseSensitive(object, key)) {
        cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    }
    if (!cJSON_AddItemToObject(object, key, value)) {
        cJSON_Delete(value);
    }
}

cJSON *compose_member(cJSON *object, const char *key, int type) {
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    if (!member || member->type != type) {
        compose_set(object, key, type == cJSON_Array ? cJSON_CreateArray() : cJSON_CreateObject());
    }
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

cJSON *compose_take_first(cJSON *queue) {
    return cJSON_DetachItemFromArray(queue, 0);
}

static cJSON *next_value(char kind, va_list *arguments) {
    switch (kind) {
    case 's': {
        const char *text = va_arg(*arguments, const char *);
        return text ? cJSON_CreateString(text) : NULL;
    }
    case 'i':
        return cJSON_CreateNumber(va_arg(*arguments, int));
    case 'l':
        return cJSON_CreateNumber((double)va_arg(*arguments, int64_t));
    case 'b':
        return cJSON_CreateBool(va_arg(*arguments, int) != 0);
    default:
        assert(kind == 'j');
        return cJSON_Duplicate(va_arg(*arguments, const cJSON *), true);
    }
}

cJSON *compose_from(const char *type, const char *fields, va_list arguments) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, FIELD(type), type);
    va_list rest;
    va_copy(rest, arguments);
    while (fields && *fields) {
        char name[FIELD_NAME_SIZE];
        size_t length = strcspn(fields, ":");
        assert(length < sizeof name && fields[length] && fields[length + 1]);
        text_copy(name, length + 1, fields);
        compose_set(message, name, next_value(fields[length + 1], &rest));
        fields += length + 2;
        fields += strspn(fields, " ");
    }
    va_end(rest);
    return message;
}

cJSON *compose(const char *type, const char *fields, ...) {
    va_list arguments;
    va_start(arguments, fields);
    cJSON *message = compose_from(type, fields, arguments);
    va_end(arguments);
    return message;
}

void compose_toast(cJSON *queue, const char *text) {
    cJSON_AddItemToArray(queue, compose("toast", "text:s", text));
}

static bool append(char *path, size_t size, const char *piece) {
    size_t length = strlen(path);
    return text_copy(path + length, size - length, piece);
}

static bool append_encoded(char *path, size_t size, const char *text) {
    bool fits = true;
    for (; fits && text && *text; text++) {
        char piece[PIECE_SIZE] = {*text};
        if (!strchr(UNRESERVED, *text)) {
            snprintf(piece, sizeof piece, "%%%02X", (unsigned char)*text);
        }
        fits = append(path, size, piece);
    }
    return fits;
}

bool compose_path(char *path, size_t size, const char *format, va_list arguments) {
    bool fits = text_copy(path, size, "api/v1/");
    for (; fits && *format; format++) {
        char piece[PIECE_SIZE] = {*format};
        if (*format == '%' && *++format == 's') {
            const char *text = va_arg(arguments, const char *);
            char *parameter = strrchr(path, '&');
            if (!text && parameter) {
                *parameter = '\0';
            }
            fits = append_encoded(path, size, text);
            continue;
        }
        if (piece[0] == '%') {
            assert(*format == 'd');
            snprintf(piece, sizeof piece, "%d", va_arg(arguments, int));
        }
        fits = append(path, size, piece);
    }
    return fits;
}
