#include "client/sdl/net/message.h"

#include "client/sdl/core/text.h"

phrase_text message_refusal(const cJSON *error, const char *otherwise) {
    const char *key = tr_key("error:", message_text(error, FIELD(reason)));
    const char *english = message_text(error, FIELD(message));
    return key ? TR(key, WITH(detail, message_text(error, FIELD(detail))))
               : phrase_of("%s", *english ? english : otherwise);
}
