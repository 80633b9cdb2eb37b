#include "common/protocol/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ucnv.h>

#include "common/base/system.h"

// With no byte-order mark, UTF-16 shows in the zero half of its first character.
static const char *encoding_of(const char *bytes, int32_t size, int32_t *mark_size) {
    const char *marked = ucnv_detectUnicodeSignature(bytes, size, mark_size, &(UErrorCode){U_ZERO_ERROR});
    if (marked || size < 2 || !bytes[0] == !bytes[1]) {
        return marked ? marked : "UTF-8";
    }
    return bytes[0] ? "UTF-16LE" : "UTF-16BE";
}

static bool convert(const char *encoding, const char *bytes, int32_t size, text_file *file, int32_t room) {
    UErrorCode status = U_ZERO_ERROR;
    UConverter *converter = ucnv_open(encoding, &status);
    ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    file->length = (size_t)ucnv_toAlgorithmic(UCNV_UTF8, converter, file->text, room, bytes, size, &status);
    ucnv_close(converter);
    return U_SUCCESS(status) && strlen(file->text) == file->length;
}

bool text_file_decode(const unsigned char *bytes, size_t size, text_file *file, json_fault *fault) {
    // Two bytes of UTF-16 become at most three of UTF-8.
    size_t room = size + size / 2;
    *file = (text_file){.text = system_allocate(room + 1)};
    int32_t mark = 0;
    const char *encoding = encoding_of((const char *)bytes, (int32_t)size, &mark);
    if (strcmp(encoding, "UTF-8") == 0) {
        // Its reader checks it, and can name the line of a stray byte.
        file->length = size - (size_t)mark;
        memcpy(file->text, bytes + mark, file->length);
    } else if (!convert(encoding, (const char *)bytes + mark, (int32_t)size - mark, file, (int32_t)room)) {
        free(file->text);
        *file = (text_file){0};
        return json_fail(fault, "it is neither UTF-8 nor UTF-16 text; save it as UTF-8");
    }
    return true;
}

bool text_file_read(const char *path, size_t size_max, text_file *file, json_fault *fault) {
    *file = (text_file){0};
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return json_fail(fault, "it cannot be opened: %s", strerror(errno));
    }
    unsigned char *bytes = system_reallocate(NULL, size_max + 1);
    size_t size = fread(bytes, 1, size_max + 1, stream);
    if (ferror(stream)) {
        json_fail(fault, "it cannot be read: %s", strerror(errno));
    } else if (size > size_max) {
        json_fail(fault, "it is larger than %zu MiB", size_max >> 20);
    } else {
        text_file_decode(bytes, size, file, fault);
    }
    free(bytes);
    (void)fclose(stream);
    return file->text != NULL;
}

size_t text_file_line(const text_file *file, size_t offset) {
    size_t line = 1;
    for (size_t at = 0; at < offset && at < file->length; at++) {
        line += file->text[at] == '\n' || (file->text[at] == '\r' && file->text[at + 1] != '\n');
    }
    return line;
}

cJSON *text_file_read_json(const char *path, size_t size_max, json_fault *fault) {
    text_file file;
    if (!text_file_read(path, size_max, &file, fault)) {
        return NULL;
    }
    json_fault syntax = {0};
    cJSON *root = json_parse(file.text, file.length, &syntax);
    if (!root && file.length == 0) {
        json_fail(fault, "it is empty");
    } else if (!root) {
        json_fail(fault, "line %zu: %s", text_file_line(&file, syntax.offset), syntax.message);
    }
    free(file.text);
    return root;
}
