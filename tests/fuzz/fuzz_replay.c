// A replay file is refused with a cause, or else it still verifies once written out again.
#include <stdlib.h>

#include "common/protocol/text_file.h"
#include "tests/fuzz/support/fuzz.h"
#include "tests/fuzz/support/replays.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    json_fault fault = {0};
    text_file file = {0};
    cJSON *tree =
        text_file_decode(data, size, &file, &fault) ? json_parse(file.text, file.length, &fault) : NULL;
    replay_document *document = tree ? replay_read(tree, &fault) : NULL;
    bool verified = document && replay_verify(&document->replay, &fault);
    FUZZ_REQUIRE(verified != json_failed(&fault));
    if (verified) {
        fuzz_require_round_trip(&document->replay);
    }
    free(document);
    cJSON_Delete(tree);
    free(file.text);
    return 0;
}
