#include "tests/unit/support/store_jobs.h"

#include <stdio.h>

#include "common/engine/rules.h"
#include "common/games/games.h"
#include "tests/unit/support/world.h"

void run_one(database *db, store_job *job) {
    assert_int_equal(database_run(db, &job, 1), DATABASE_DONE);
    assert_int_equal(job->status, STORE_OK);
}

void add_player(database *db, int number) {
    store_job job = {.kind = STORE_CREATE_PLAYER, .identity.token_hash = {(unsigned char)number}};
    snprintf(job.identity.player.id, ID_SIZE, "p%d", number);
    snprintf(job.identity.player.name, NAME_SIZE, "Player %d", number);
    run_one(db, &job);
}

board_key classic_board(void) {
    return (board_key){.game = games[0], .mode = games[0]->modes, .rules = games[0]->modes->rules};
}

// As much of one as says which boards the run counts on.
static char *classic_replay(void) {
    static char text[512];
    if (!text[0]) {
        board_key board = classic_board();
        json_writer out = json_writer_over(text, sizeof text);
        json_open(&out, '{');
        json_int_field(&out, "rulesVersion", rules_version(&board.rules));
        json_key(&out, "rules");
        rules_write(board.game, &board.rules, &out);
        json_close(&out, '}');
        json_finish(&out);
    }
    return text;
}

void describe_result(store_job *job, int player, int run, int64_t score) {
    job->kind = STORE_SAVE_RESULT;
    job->result = (store_result){.board = classic_board(), .ended_at_ms = run, .replay = classic_replay()};
    job->result.outcome = (run_outcome){
        .game = games[0], .mode = games[0]->modes, .reason = END_TIME, .score = score, .ranked = true};
    snprintf(job->result.player_id, ID_SIZE, "p%d", player);
    snprintf(job->result.outcome.run_id, ID_SIZE, "r%d", run);
}

int64_t top_score(database *db, board_key board) {
    store_job job = {.kind = STORE_READ_BOARD, .page = {.board = board, .limit = 1}};
    run_one(db, &job);
    int64_t score = job.page.count ? job.page.entries[0].score : -1;
    store_job_release(&job);
    return score;
}

void run_command(database *db, store_kind kind, const char *subject, const char *name) {
    run_one(db, &(store_job){.kind = kind, .command = {.subject = subject, .name = name}});
}
