// A server's message, as a screen takes it.
#pragma once

#include "client/sdl/core/phrase.h"
#include "common/protocol/message.h"

enum {
    MODEL_ID_SIZE = 65, // Holds any id, code or token.
};

// Why the server refused: the catalogue's words for the `reason`, or else its `message`, or else `otherwise`.
phrase_text message_refusal(const cJSON *error, const char *otherwise);
