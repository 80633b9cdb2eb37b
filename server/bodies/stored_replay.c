#include "server/bodies/stored_replay.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/fields.h"
#include "common/engine/review.h"

enum {
    REVIEW_NS_A_BYTE = 20 * 1000,
    USUAL_REPLAY_BYTES = 1000,
    REVIEW_LONGEST_NS = 400 * 1000 * 1000,
};

replay_document *stored_replay_read(const char *text) {
    json_fault fault = {0};
    cJSON *root = json_parse(text, strlen(text), &fault);
    replay_document *document = root ? replay_read(root, &fault) : NULL;
    cJSON_Delete(root);
    if (document && !replay_verify(&document->replay, &fault)) {
        free(document);
        return NULL;
    }
    return document;
}

bool stored_replay_has_review(const store_replay *found) {
    return found->game && found->game->reviewer;
}

// Only its player's own rules make a game long, and they may also make each turn costly.
int64_t stored_replay_review_ns(const store_replay *found) {
    int64_t bytes = (int64_t)strlen(found->replay);
    int64_t usual_ns = REVIEW_NS_A_BYTE * bytes;
    return min_i64(max_i64(usual_ns, usual_ns / USUAL_REPLAY_BYTES * bytes), REVIEW_LONGEST_NS);
}

bool stored_replay_write_review(json_writer *out, const store_replay *found) {
    replay_document *document = stored_replay_read(found->replay);
    if (!document) {
        return false;
    }
    json_string_field(out, FIELD(runId), found->run_id);
    review_run(&document->replay, out);
    free(document);
    return true;
}
