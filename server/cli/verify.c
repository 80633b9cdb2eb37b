#include <inttypes.h>
#include <stdlib.h>

#include "common/protocol/replay_reader.h"
#include "common/protocol/text_file.h"
#include "server/cli/commands.h"

int command_verify(const settings *chosen) {
    const char *path = chosen->operands[1];
    json_fault fault = {0};
    cJSON *root = text_file_read_json(path, REPLAY_FILE_SIZE_MAX, &fault);
    replay_document *document = root ? replay_read(root, &fault) : NULL;
    bool agrees = document && replay_verify(&document->replay, &fault);
    if (agrees) {
        const replay *recorded = &document->replay;
        printf("ok: %zu moves make %" PRId64 " points and end by \"%s\"; the seed matches its commitment\n",
               recorded->move_count, recorded->score, end_reason_name(recorded->reason));
    } else {
        cli_complain("%s: %s", path, fault.message);
    }
    free(document);
    cJSON_Delete(root);
    return agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
