#include "server/net/span.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

span span_of(const char *text) {
    return text ? (span){text, strlen(text)} : (span){"", 0};
}

bool span_equal(span one, span other) {
    return one.length == other.length && strncasecmp(one.start, other.start, one.length) == 0;
}

span span_without_suffix(span text, const char *suffix) {
    size_t length = strlen(suffix);
    if (text.length >= length && memcmp(text.start + text.length - length, suffix, length) == 0) {
        text.length -= length;
    }
    return text;
}

bool span_copy(span text, char *copy, size_t copy_size) {
    if (text.length >= copy_size) {
        return false;
    }
    memcpy(copy, text.start, text.length);
    copy[text.length] = '\0';
    return true;
}

bool span_take_last(span *list, span *item) {
    size_t end = list->length;
    while (end > 0 && (list->start[end - 1] == ',' || isspace((unsigned char)list->start[end - 1]))) {
        end--;
    }
    size_t start = end;
    while (start > 0 && list->start[start - 1] != ',') {
        start--;
    }
    list->length = start;
    while (start < end && isspace((unsigned char)list->start[start])) {
        start++;
    }
    *item = (span){list->start + start, end - start};
    return item->length > 0;
}

int span_first_line_length(span text) {
    size_t length = strcspn(text.start, "\r\n");
    return (int)(length < text.length ? length : text.length);
}
