#include "common/protocol/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool starts_with(const unsigned char *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static int32_t utf16_unit(const unsigned char *at, bool big_endian) {
    return big_endian ? at[0] << 8 | at[1] : at[1] << 8 | at[0];
}

static bool decode_utf16(const unsigned char *bytes, size_t size, bool big_endian, text_file *file) {
    for (size_t at = 0; at + 1 < size; at += 2) {
        int32_t character = utf16_unit(bytes + at, big_endian);
        int32_t next = at + 3 < size ? utf16_unit(bytes + at + 2, big_endian) : 0;
        if ((character & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            character = 0x10000 + ((character & 0x3ff) << 10) + (next & 0x3ff);
            at += 2;
        } else if ((character & 0xf800) == 0xd800) {
            return false;
        }
        if (character != 0xfeff || file->length > 0) {
            file->length +=
                (size_t)utf8proc_encode_char(character, (utf8proc_uint8_t *)file->text + file->length);
        }
    }
    return size % 2 == 0;
}

bool text_file_decode(const unsigned char *bytes, size_t size, text_file *file, json_fault *fault) {
    // Two bytes of UTF-16 become at most three of UTF-8.
    *file = (text_file){.text = calloc(1, size + size / 2 + 1)};
    if (!file->text) {
        return json_fail(fault, "there is not enough memory to read it");
    }
    // With no mark, UTF-16 shows in the zero half of its first character.
    bool big_endian = starts_with(bytes, size, "\xfe\xff") || (size >= 2 && !bytes[0] && bytes[1]);
    bool little_endian = starts_with(bytes, size, "\xff\xfe") || (size >= 2 && bytes[0] && !bytes[1]);
    if (!big_endian && !little_endian) {
        size_t mark = starts_with(bytes, size, "\xef\xbb\xbf") ? 3 : 0;
        file->length = size - mark;
        memcpy(file->text, bytes + mark, file->length);
    } else if (!decode_utf16(bytes, size, big_endian, file) || strlen(file->text) < file->length) {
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
    unsigned char *bytes = malloc(size_max + 1);
    size_t size = bytes ? fread(bytes, 1, size_max + 1, stream) : 0;
    if (!bytes || ferror(stream)) {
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
