// The console's actions on players' tokens.
#include "server/lobby/console/console.h"
#include "server/lobby/session/codes.h"

typedef struct reissuing {
    errand task;
    char player_id[ID_SIZE];
    char token[TOKEN_SIZE];
} reissuing;

static bool finish_reissue(errand *task) {
    lobby_request request = errand_request(task);
    if (task->job.status != STORE_OK) {
        request_refuse(&request, ERROR_NO_SUCH_PLAYER);
        return true;
    }
    char recovery_code[RECOVERY_CODE_SIZE];
    code_spell_token(CONTAINER_OF(task, reissuing, task)->token, recovery_code);
    json_writer out = console_reply(&request);
    json_string_field(&out, FIELD(recoveryCode), recovery_code);
    client_send(request.client, &out);
    return true;
}

static void on_reissue(lobby_request *request) {
    const char *player_id = json_require_string(request->message, FIELD(playerId), &request->fault);
    if (request_is_malformed(request)) {
        return;
    }
    errand *task = console_errand(request, STORE_REISSUE_TOKEN, sizeof(reissuing), finish_reissue);
    reissuing *asked = CONTAINER_OF(task, reissuing, task);
    if (!text_copy(asked->player_id, sizeof asked->player_id, player_id)) {
        asked->player_id[0] = '\0';
    }
    code_generate(request->lobby, asked->token, sizeof asked->token);
    task->job.account.reissue.subject = asked->player_id;
    code_hash_token(asked->token, task->job.account.reissue.new_hash);
    task->irrevocable = true;
    errand_start(task);
}

const console_action console_accounts_actions[] = {{"reissue", STAFF_ADMIN, on_reissue}, {0}};
