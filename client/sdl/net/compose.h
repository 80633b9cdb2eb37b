// Making messages. A queue of them is a cJSON array, oldest first.
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "client/sdl/net/message.h"

// `fields` is as for model_request. The caller owns the message.
cJSON *compose(const char *type, const char *fields, ...);
cJSON *compose_from(const char *type, const char *fields, va_list arguments);
// `format` is as for model_get. False if the path does not fit.
bool compose_path(char *path, size_t size, const char *format, va_list arguments);
// Queues a `toast`.
void compose_toast(cJSON *queue, const char *text);

// Takes `value`, in place of whatever the key had; null only removes that.
void compose_set(cJSON *object, const char *key, cJSON *value);
// The object's member of that cJSON type, cJSON_Object or cJSON_Array, made anew if it is anything else.
cJSON *compose_member(cJSON *object, const char *key, int type);
// The caller owns it. Null if the queue is empty.
cJSON *compose_take_first(cJSON *queue);
