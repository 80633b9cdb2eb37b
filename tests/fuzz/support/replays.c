#include "tests/fuzz/support/replays.h"

#include <stdlib.h>

#include "tests/fuzz/support/fuzz.h"

void fuzz_require_round_trip(const replay *recorded) {
    size_t size = replay_size_max(recorded);
    char *text = malloc(size);
    FUZZ_REQUIRE(text);
    json_writer out = json_writer_over(text, size);
    replay_write(recorded, &out);
    FUZZ_REQUIRE(!out.overflowed);
    cJSON *tree = fuzz_require_json(text, out.length);
    json_fault fault = {0};
    replay_document *copy = replay_read(tree, &fault);
    FUZZ_REQUIRE(copy && replay_verify(&copy->replay, &fault));
    FUZZ_REQUIRE(copy->replay.move_count == recorded->move_count && copy->replay.score == recorded->score);
    free(copy);
    cJSON_Delete(tree);
    free(text);
}
