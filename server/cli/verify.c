#include <inttypes.h>
#include <stdlib.h>

#include "common/protocol/battle_check.h"
#include "common/protocol/text_file.h"
#include "server/cli/commands.h"

// Null if it does not verify. The caller frees it.
static replay_document *verify_file(const char *path) {
    json_fault fault = {0};
    cJSON *root = text_file_read_json(path, REPLAY_FILE_SIZE_MAX, &fault);
    replay_document *document = root ? replay_read(root, &fault) : NULL;
    cJSON_Delete(root);
    if (!document || !replay_verify(&document->replay, &fault)) {
        cli_complain("%s: %s", path, fault.message);
        free(document);
        return NULL;
    }
    return document;
}

static void print_verdict(const replay *recorded) {
    size_t moves = 0;
    for (size_t i = 0; i < recorded->move_count; i++) {
        moves += !is_arrival(&recorded->moves[i]);
    }
    printf("ok: %zu moves make %" PRId64 " points and end by \"%s\"; the seed matches its commitment\n",
           moves, recorded->score, end_reason_name(recorded->reason));
}

int command_verify(const settings *chosen) {
    const char *const *paths = (const char *const *)chosen->operands + 1;
    bool is_pair = chosen->operand_count > 2;
    replay_document *sides[] = {verify_file(paths[0]), is_pair ? verify_file(paths[1]) : NULL};
    bool agrees = sides[0] && (sides[1] || !is_pair);
    for (size_t from = 0; agrees && is_pair && from < COUNT_OF(sides); from++) {
        json_fault fault = {0};
        agrees = battle_check(&sides[from]->replay, &sides[!from]->replay, &fault);
        if (!agrees) {
            cli_complain("from %s to %s: %s", paths[from], paths[!from], fault.message);
        }
    }
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (agrees && sides[i]) {
            print_verdict(&sides[i]->replay);
        }
        free(sides[i]);
    }
    if (agrees && is_pair) {
        puts("ok: what each sent is what the other got");
    }
    return agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
