// Text files as editors and shells really save them: UTF-8 or UTF-16, with or without a byte-order mark.
#pragma once

#include "common/protocol/json_reader.h"

typedef struct text_file {
    char *text; // UTF-8 if the file was any Unicode, terminated, and the caller's to free.
    size_t length;
} text_file;

bool text_file_read(const char *path, size_t size_max, text_file *file, json_fault *fault);
bool text_file_decode(const unsigned char *bytes, size_t size, text_file *file, json_fault *fault);
// The line, from 1, on which the byte at `offset` stands.
size_t text_file_line(const text_file *file, size_t offset);
// Reads and parses; a syntax fault names its line. The caller frees the tree.
cJSON *text_file_read_json(const char *path, size_t size_max, json_fault *fault);
