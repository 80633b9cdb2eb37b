#include "server/lobby/session/welcome.h"

#include "server/lobby/session/codes.h"
#include "server/lobby/session/connection.h"
#include "server/lobby/session/identity.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/topics.h"

static void write_player(json_writer *out, const player_record *record) {
    json_open_field(out, FIELD(player), '{');
    json_string_field(out, FIELD(id), record->id);
    json_string_field(out, FIELD(name), record->name);
    json_bool_field(out, FIELD(bot), record->bot);
    json_close(out, '}');
}

static void write_bests(json_writer *out, const store_identity *found) {
    json_open_field(out, FIELD(bests), '[');
    for (const mode_best *best = found->bests; best < found->bests + found->best_count; best++) {
        message_best(out, best->game, best->mode, best->score);
    }
    json_close(out, ']');
}

void welcome_send(const errand *task, const char *token) {
    lobby_player *player = connection_identify(task->client, &task->job.identity);
    lobby *self = player->lobby;
    char recovery_code[RECOVERY_CODE_SIZE];
    code_spell_token(token, recovery_code);
    json_writer out = lobby_writer(self);
    message_welcome(&out, task->request_id, self->features, self->feature_count - !self->options.test_mode);
    json_string_field(&out, FIELD(build), self->options.build);
    json_string_field(&out, FIELD(token), token);
    json_string_field(&out, FIELD(recoveryCode), recovery_code);
    write_player(&out, &player->record);
    message_tutorials_field(&out, &player->progress);
    write_bests(&out, &task->job.identity);
    EACH_PART (part, self) {
        if (part->write_welcome) {
            part->write_welcome(&out, player);
        }
    }
    client_send(player->client, &out);
    player_repeat_news(player);
    player_announce(player, PLAYER_WELCOMED);
}

void welcome_refuse(const errand *task) {
    static const error_code errors[] = {
        [STORE_NOT_FOUND] = ERROR_BAD_TOKEN,
        [STORE_NAME_TAKEN] = ERROR_NAME_TAKEN,
        [STORE_NAME_BLOCKED] = ERROR_NAME_BLOCKED,
        [STORE_BANNED] = ERROR_BANNED,
    };
    client_refuse(task->client, task->request_id, errors[task->job.status]);
}

void identity_take_name(lobby_player *player, const char *name, int64_t request_id) {
    player_record renamed = player->record;
    text_copy(renamed.name, sizeof renamed.name, name);
    json_writer out = lobby_message(player->lobby, "renamed", request_id);
    write_player(&out, &renamed);
    client_send(player->client, &out);
    topics_all_changed(player->lobby);
    player_rename(player, name);
}

static bool finish_rename(errand *task) {
    if (task->job.status == STORE_OK) {
        identity_take_name(task->client->player, task->job.identity.player.name, task->request_id);
    } else {
        welcome_refuse(task);
    }
    return true;
}

void welcome_on_rename(lobby_request *request) {
    const char *typed = json_require_string(request->message, FIELD(name), &request->fault);
    player_record record = request->player->record;
    if (!request_is_malformed(request) &&
        !request_fails(request, (error_cause){.reason = name_take(typed, record.name)})) {
        errand *task = errand_create(request, STORE_RENAME_PLAYER, finish_rename);
        task->job.identity.player = record;
        errand_start(task);
    }
}
