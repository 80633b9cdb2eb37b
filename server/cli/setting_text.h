// What an operator meant by a setting's text, which an env file may have left with quotes, spaces, a CR or a
// byte-order mark.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The text without those, for the caller to free.
char *setting_text_bare(const char *text, size_t length);
// Blanks the quotes of a list, whose items may each have their own.
void setting_text_unquote_list(char *list);
// What is left in a bare path that no operator would mean, such as "a quote"; null if nothing.
const char *setting_text_oddity(const char *path);
