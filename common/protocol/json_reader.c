#include "common/protocol/json_reader.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/protocol/utf8.h"

bool json_fail(json_fault *fault, const char *format, ...) {
    if (!json_failed(fault)) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(fault->message, sizeof fault->message, format, arguments);
        va_end(arguments);
        // Quoting part of someone's text may have split a character.
        size_t length = strlen(fault->message);
        for (size_t at = utf8_valid_length(fault->message, length); at < length;
             at = utf8_valid_length(fault->message, length)) {
            fault->message[at] = '?';
        }
    }
    return false;
}

static bool fail_at(json_fault *fault, size_t offset, const char *cause) {
    fault->offset = offset;
    return json_fail(fault, "%s", cause);
}

static const char *unicode_escape_fault(const char *digits, size_t available) {
    for (size_t i = 0; i < 4; i++) {
        if (i >= available || !isxdigit((unsigned char)digits[i])) {
            return "a \\u escape needs four hex digits";
        }
    }
    return memcmp(digits, "0000", 4) == 0 ? "text may not hold \\u0000" : NULL;
}

// Moves `at` from a string's opening quote to its closing one.
static bool check_string(const char *text, size_t length, size_t *at, json_fault *fault) {
    for (++*at; *at < length && text[*at] != '"'; ++*at) {
        if ((unsigned char)text[*at] < 0x20) {
            return fail_at(fault, *at, "a string holds a raw control character or line break");
        }
        if (text[*at] == '\\' && ++*at < length && text[*at] == 'u') {
            const char *cause = unicode_escape_fault(text + *at + 1, length - *at - 1);
            if (cause) {
                return fail_at(fault, *at, cause);
            }
        }
    }
    return true;
}

static bool is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

// Refuses what cJSON would misread or let through.
static bool check_text(const char *text, size_t length, json_fault *fault) {
    size_t valid = utf8_valid_length(text, length);
    if (valid < length) {
        return fail_at(fault, valid, "the text is not UTF-8");
    }
    int depth = 0;
    for (size_t at = 0; at < length; at++) {
        char byte = text[at];
        if (byte == '"' && !check_string(text, length, &at, fault)) {
            return false;
        }
        if ((unsigned char)byte < 0x20 && !is_space(byte)) {
            return fail_at(fault, at, "there is a control character");
        }
        depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
        if (depth > JSON_DEPTH_MAX) {
            return fail_at(fault, at, "it is nested too deeply");
        }
    }
    return true;
}

cJSON *json_parse(const char *text, size_t length, json_fault *fault) {
    if (!check_text(text, length, fault)) {
        return NULL;
    }
    const char *end = text;
    cJSON *root = cJSON_ParseWithLengthOpts(text, length, &end, false);
    size_t at = (size_t)(end - text);
    if (!root) {
        fail_at(fault, at, "it is not valid JSON");
        return NULL;
    }
    while (at < length && is_space(text[at])) {
        at++;
    }
    if (at < length) {
        fail_at(fault, at, "there is more text after the JSON");
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

// The UTF-16 unit of the \u escape at `at`, or -1 if there is none.
static long escaped_unit(const char *text, size_t length, size_t at) {
    char digits[5] = "";
    if (at + 6 <= length && text[at] == '\\' && text[at + 1] == 'u') {
        memcpy(digits, text + at + 2, 4);
    }
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

static void mend_escapes(char *text, size_t length) {
    for (size_t at = 0; at < length; at += text[at] == '\\' ? 2 : 1) {
        long unit = escaped_unit(text, length, at);
        if (unit >> 10 == 0xd800 >> 10 && escaped_unit(text, length, at + 6) >> 10 == 0xdc00 >> 10) {
            at += 6;
        } else if (unit == 0 || unit >> 11 == 0xd800 >> 11) {
            memset(text + at + 2, '0', 3);
            text[at + 5] = '1';
        }
    }
}

cJSON *json_parse_message(const char *text, size_t length, json_fault *fault) {
    char *mended = memchr(text, '\\', length) ? system_allocate(length) : NULL;
    if (mended) {
        memcpy(mended, text, length);
        mend_escapes(mended, length);
    }
    cJSON *root = json_parse(mended ? mended : text, length, fault);
    free(mended);
    return root;
}

// Every move is read through these, so they look at the tree themselves: each of cJSON's tests is a call into
// a shared library.
static bool is_of_type(const cJSON *item, int types) {
    return item && (item->type & types);
}

const cJSON *json_field(const cJSON *object, const char *key) {
    const cJSON *item = is_of_type(object, cJSON_Object) ? object->child : NULL;
    while (item && !text_equal(item->string, key)) {
        item = item->next;
    }
    return is_of_type(item, cJSON_NULL) ? NULL : item;
}

static const cJSON *typed_field(const cJSON *object, const char *key, int types, const char *type_name,
                                json_fault *fault) {
    const cJSON *item = json_field(object, key);
    if (item && !is_of_type(item, types)) {
        json_fail(fault, "\"%s\" must be %s", key, type_name);
        return NULL;
    }
    return item;
}

const cJSON *json_read_object(const cJSON *object, const char *key, json_fault *fault) {
    return typed_field(object, key, cJSON_Object, "an object", fault);
}

const cJSON *json_read_array(const cJSON *object, const char *key, json_fault *fault) {
    return typed_field(object, key, cJSON_Array, "a list", fault);
}

const char *json_read_string(const cJSON *object, const char *key, json_fault *fault) {
    const cJSON *item = typed_field(object, key, cJSON_String, "a string", fault);
    return item ? item->valuestring : NULL;
}

const char *json_require_string(const cJSON *object, const char *key, json_fault *fault) {
    const char *text = json_read_string(object, key, fault);
    if (!text) {
        json_fail(fault, "\"%s\" is missing", key);
    }
    return text;
}

bool json_read_bool(const cJSON *object, const char *key, json_fault *fault) {
    return cJSON_IsTrue(typed_field(object, key, cJSON_True | cJSON_False, "true or false", fault));
}

bool json_as_int(const cJSON *item, int64_t *value) {
    if (!is_of_type(item, cJSON_Number) ||
        !(item->valuedouble >= -(double)JSON_INT_MAX && item->valuedouble <= (double)JSON_INT_MAX)) {
        return false;
    }
    *value = (int64_t)item->valuedouble;
    return (double)*value == item->valuedouble;
}

int64_t json_read_int(const cJSON *object, const char *key, int64_t min, int64_t max, int64_t absent,
                      json_fault *fault) {
    const cJSON *item = json_field(object, key);
    int64_t value = absent;
    if (item && (!json_as_int(item, &value) || value < min || value > max)) {
        json_fail(fault, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, key, min, max);
        return absent;
    }
    return value;
}
