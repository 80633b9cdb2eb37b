#include "common/protocol/plain_message.h"

#include <stdbool.h>
#include <string.h>

enum {
    DIGITS_MAX = 9 // So that the number fits cJSON's `valueint`.
};

// Each reader returns where it stopped, or null. The text's terminator stops them all.

static char *skip_spaces(char *at) {
    while (*at == ' ') {
        at++;
    }
    return at;
}

static bool is_plain(char byte) {
    return byte >= '#' ? byte != '\\' && byte <= '~' : byte == ' ' || byte == '!';
}

static char *read_string(char *at, char **string) {
    if (*at != '"') {
        return NULL;
    }
    *string = ++at;
    while (is_plain(*at)) {
        at++;
    }
    if (*at != '"') {
        return NULL;
    }
    *at = '\0';
    return at + 1;
}

static char *read_number(char *start, cJSON *field) {
    char *at = start;
    for (; *at >= '0' && *at <= '9' && at - start < DIGITS_MAX; at++) {
        field->valueint = 10 * field->valueint + (*at - '0');
    }
    field->valuedouble = field->valueint;
    return at > start ? at : NULL;
}

static char *read_field(char *at, cJSON *field) {
    at = read_string(skip_spaces(at), &field->string);
    if (!at || *at != ':') {
        return NULL;
    }
    at = skip_spaces(at + 1);
    field->type = *at == '"' ? cJSON_String : cJSON_Number;
    return *at == '"' ? read_string(at, &field->valuestring) : read_number(at, field);
}

const cJSON *plain_message_read(plain_message *room, const char *text, size_t length) {
    if (length == 0 || length > PLAIN_TEXT_MAX || text[0] != '{') {
        return NULL;
    }
    char *at = memcpy(room->text, text, length);
    at[length] = '\0';
    room->root = (cJSON){.type = cJSON_Object, .child = room->fields};
    for (cJSON *field = room->fields; field < room->fields + PLAIN_FIELDS_MAX; field++) {
        *field = (cJSON){0};
        at = read_field(at + 1, field);
        if (!at || *at != ',') {
            return at == room->text + length - 1 && *at == '}' ? &room->root : NULL;
        }
        field->next = field + 1;
    }
    return NULL;
}
