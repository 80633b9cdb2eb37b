#include "tests/unit/support/any_game.h"

#include <stdlib.h>
#include <string.h>

#include "common/protocol/replay_reader.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/session/player.h"

enum {
    PAUSE_MS = 200
};

static const live_run *run_of(const visitor *who) {
    return who->client->player->run;
}

const cJSON *play_suggested(visitor *who) {
    const live_run *live = run_of(who);
    assert_non_null(live);
    char move[MOVE_TEXT_SIZE];
    live->run.setup.game->suggest(live->state, BOT_STRONG, live->run.log.count, move);
    say(who, "{'type':'move','move':'%s'}", move);
    return hear_until(who, "moved");
}

const cJSON *play_suggested_out(visitor *who) {
    while (run_of(who)) {
        const cJSON *moved = play_suggested(who);
        if (run_of(who)) {
            world_pass(who->world, PAUSE_MS + int_at(moved, "state.readyMs") - int_at(moved, "clockMs"));
        }
    }
    return hear_until(who, "over");
}

void assert_replay_verifies(test_world *world, const cJSON *over) {
    store_job job = {.kind = STORE_READ_REPLAY};
    text_copy(job.replay.run_id, sizeof job.replay.run_id, text_at(over, "runId"));
    assert_int_equal(database_run(world->db, (store_job *[]){&job}, 1), DATABASE_DONE);
    assert_int_equal(job.status, STORE_OK);
    json_fault fault = {0};
    cJSON *root = json_parse(job.replay.replay, strlen(job.replay.replay), &fault);
    replay_document *document = replay_read(root, &fault);
    if (!document || !replay_verify(&document->replay, &fault)) {
        fail_msg("%s: %s", fault.message, job.replay.replay);
    }
    assert_int_equal(int_at(root, "score"), int_at(over, "score"));
    free(document);
    cJSON_Delete(root);
    store_job_release(&job);
}
