// The grammar of one step of a scenario file.
#pragma once

#include "client/bot/script.h"

#define SCRIPT_BLANKS " \t\r\n"

// `text` is trimmed, and has no comment. A new client is added to `parsed`, whose steps are those before this
// one. The caller frees the step's text and JSON, also on failure.
bool script_line_parse(const char *text, script *parsed, script_step *step, json_fault *fault);
// Whether the line sends raw text, in which brackets, quotes and # mean nothing.
bool script_line_is_raw(const char *text);
