#include "server/cli/accounts.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/engine/calendar.h"
#include "server/bodies/data_file.h"
#include "server/cli/storage.h"
#include "server/lobby/session/codes.h"

#define NO_SUCH_PLAYER "no player has that id or name (try the command find)"

int command_reissue(const settings *chosen) {
    char token[TOKEN_SIZE];
    randombytes_buf(token, sizeof token);
    code_spell_bytes(token, sizeof token);
    store_job job = {.kind = STORE_REISSUE_TOKEN, .account.reissue.subject = chosen->operands[1]};
    const store_reissue *reissue = &job.account.reissue;
    code_hash_token(token, job.account.reissue.new_hash);
    if (!storage_run(chosen, &job)) {
        return EXIT_FAILURE;
    }
    if (job.status != STORE_OK) {
        cli_complain("cannot reissue the code of \"%s\": %s", reissue->subject,
                     job.status == STORE_NOT_FOUND ? NO_SUCH_PLAYER : "that is a house bot");
        return EXIT_FAILURE;
    }
    char recovery_code[RECOVERY_CODE_SIZE];
    code_spell_token(token, recovery_code);
    printf("signed out %s (%s) everywhere; the new recovery code is\n%s\n", reissue->player.name,
           reissue->player.id, recovery_code);
    return EXIT_SUCCESS;
}

// Only a running server knows who is still playing, so a command allows a day for it.
static bool may_be_secret(const void *unix_ms, const data_seed *seed) {
    int64_t now_ms = *(const int64_t *)unix_ms;
    if (seed->race_id[0] && !seed->race_is_stored && now_ms - seed->ended_at_ms < CALENDAR_DAY_MS) {
        return true;
    }
    return seed->day && seed->day + seed->awaits_publishing >= calendar_day(now_ms);
}

int command_export_player(const settings *chosen) {
    database *db = storage_open(chosen);
    if (!db) {
        return EXIT_FAILURE;
    }
    int64_t now_ms = system_unix_ms();
    store_job page = {
        .kind = STORE_READ_DATA, .actor.at_ms = now_ms, .account.data.subject = chosen->operands[1]};
    store_job *job = &page;
    byte_buffer file = data_file_open(now_ms);
    bool is_whole = false;
    while (!is_whole && database_run(db, &job, 1) == DATABASE_DONE && job->status == STORE_OK) {
        is_whole = data_file_take(&file, job, may_be_secret, &now_ms);
    }
    if (is_whole) {
        (void)fwrite(file.bytes, 1, file.length, stdout);
    } else if (job->status == STORE_NOT_FOUND) {
        cli_complain("cannot export \"%s\": " NO_SUCH_PLAYER, chosen->operands[1]);
    } else {
        cli_complain("cannot use the database %s: %s", chosen->db, database_message(db));
    }
    buffer_clear(&file);
    store_job_release(job);
    database_close(db);
    return is_whole ? EXIT_SUCCESS : EXIT_FAILURE;
}
