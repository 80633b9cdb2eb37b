#include "common/engine/errors.h"

#include "common/engine/fields.h"

static const struct {
    const char *reason;
    error_code general;
    const char *english;
} errors[ERROR_REASON_COUNT] = {
#define X(name, reason, code, english) [ERROR_##name] = {reason, ERROR_##code, english},
    ERROR_LIST(X)
#undef X
};

error_code error_general(error_code error) {
    return errors[error].general;
}

const char *error_name(error_code error) {
    return error_reason(error_general(error));
}

const char *error_reason(error_code error) {
    return errors[error].reason;
}

const char *error_message(error_code error) {
    return errors[error].english;
}

char *error_sentence(error_cause cause, char sentence[ERROR_SENTENCE_SIZE]) {
    const char *english = error_message(cause.reason);
    size_t at = 0;
    while (english[at] && english[at] != '{') {
        at++;
    }
    text_copy(sentence, at + 1, english);
    if (english[at]) {
        ENGINE_ASSERT(cause.detail);
        const char *rest = english + at + text_length("{detail}");
        text_copy(sentence + at, ERROR_SENTENCE_SIZE - at - text_length(rest), cause.detail);
        text_copy(sentence + text_length(sentence), text_length(rest) + 1, rest);
    }
    return sentence;
}

void error_write_fields(json_writer *out, error_cause cause, const char *message) {
    char sentence[ERROR_SENTENCE_SIZE];
    json_string_field(out, FIELD(code), error_name(cause.reason));
    json_string_field(out, FIELD(reason), error_reason(cause.reason));
    json_string_field(out, FIELD(message), message ? message : error_sentence(cause, sentence));
    if (cause.detail) {
        json_string_field(out, FIELD(detail), cause.detail);
    }
}
