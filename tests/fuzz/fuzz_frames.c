// A client's WebSocket frames. What they say does not depend on how they are split between reads.
#include <string.h>

#include "server/net/frames.h"
#include "tests/fuzz/support/fuzz.h"

// Adds what a frame said to the transcript.
static void note(byte_buffer *transcript, frame_outcome outcome, const frame_content *content) {
    buffer_append(transcript, &outcome, sizeof outcome);
    if (outcome == FRAMES_CLOSE || outcome == FRAMES_FAULT) {
        buffer_append(transcript, &content->close_code, sizeof content->close_code);
    } else {
        buffer_append(transcript, content->payload, content->length);
    }
    if (outcome == FRAMES_MESSAGE) {
        FUZZ_REQUIRE(content->length <= NET_MESSAGE_MAX && content->payload[content->length] == '\0');
        FUZZ_REQUIRE(memchr(content->payload, '\0', content->length) ||
                     fuzz_is_utf8(content->payload, content->length));
    }
}

static byte_buffer transcribe(const uint8_t *data, size_t size, size_t read_size) {
    static frame_content content;
    byte_buffer transcript = {0};
    byte_buffer input = {0};
    frame_fragments fragments = {0};
    frame_outcome outcome = FRAMES_NEED_MORE;
    for (size_t at = 0; at < size && outcome != FRAMES_FAULT; at += read_size) {
        buffer_append(&input, data + at, read_size);
        while (outcome != FRAMES_FAULT &&
               (outcome = frames_take(&input, &fragments, &content)) != FRAMES_NEED_MORE) {
            note(&transcript, outcome, &content);
        }
    }
    buffer_clear(&input);
    buffer_clear(&fragments.text);
    return transcript;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    byte_buffer whole = transcribe(data, size, size);
    byte_buffer split = transcribe(data, size, 1);
    FUZZ_REQUIRE(whole.length == split.length);
    FUZZ_REQUIRE(whole.length == 0 || memcmp(whole.bytes, split.bytes, whole.length) == 0);
    buffer_clear(&whole);
    buffer_clear(&split);
    return 0;
}
