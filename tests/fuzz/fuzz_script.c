// A scenario file is refused with a cause, or else each of its steps has what playing it needs.
#include "client/bot/script_reader.h"
#include "tests/fuzz/support/fuzz.h"

static void check_step(const script *parsed, const script_step *step) {
    step_kind kind = step->kind;
    bool needs_text = kind == STEP_SEND_TEXT || kind == STEP_GET || kind == STEP_KEEP || kind == STEP_DATE;
    FUZZ_REQUIRE(kind < STEP_KIND_COUNT && step->number >= 0);
    FUZZ_REQUIRE(step->client >= SCRIPT_NO_CLIENT && step->client < parsed->client_count);
    FUZZ_REQUIRE(step->repeats >= 1 && step->repeats <= SCRIPT_REPEATS_MAX);
    FUZZ_REQUIRE(!needs_text || (step->text && fuzz_is_utf8(step->text, text_length(step->text))));
    FUZZ_REQUIRE((kind != STEP_SEND && kind != STEP_EXPECT) || cJSON_IsObject(step->json));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script parsed;
    script_fault fault;
    bool is_read = script_parse(data, size, &parsed, &fault);
    FUZZ_REQUIRE(is_read != json_failed(&fault.cause));
    if (!is_read) {
        return 0;
    }
    for (size_t i = 0; i < parsed.step_count; i++) {
        check_step(&parsed, &parsed.steps[i]);
        FUZZ_REQUIRE(parsed.steps[i].line > (i > 0 ? parsed.steps[i - 1].line : 0));
    }
    script_free(&parsed);
    return 0;
}
