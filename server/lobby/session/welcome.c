#include "server/lobby/session/welcome.h"

#include <stdio.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "server/bodies/staff.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/connection.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/topics.h"

static void write_player(json_writer *out, const player_record *record) {
    json_open_field(out, FIELD(player), '{');
    json_string_field(out, FIELD(id), record->id);
    json_string_field(out, FIELD(name), record->name);
    json_bool_field(out, FIELD(bot), record->bot);
    json_close(out, '}');
    json_bool_field(out, FIELD(nameLocked), record->name_locked);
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
    json_string_field(&out, FIELD(role), staff_role_name(player->record.role));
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

static void add_clause(char *message, size_t size, const char *label, const char *text) {
    size_t length = strlen(message);
    if (text && *text) {
        bool has_stop = strchr(".!?", text[strlen(text) - 1]);
        (void)snprintf(message + length, size - length, " %s %s%s", label, text, has_stop ? "" : ".");
    }
}

void welcome_tell_of_ban(lobby_client *client, int64_t request_id, const ban_terms *ban) {
    lobby *self = client->lobby;
    char until[CALENDAR_TIME_SIZE] = "";
    if (ban->until_ms) {
        calendar_format(ban->until_ms, until);
    }
    char message[2 * TEXT_SIZE];
    text_copy(message, sizeof message, error_message(ERROR_BANNED));
    add_clause(message, sizeof message, "Reason:", ban->reason);
    add_clause(message, sizeof message, "The ban ends at", until);
    add_clause(message, sizeof message, "Contact:", self->options.about.contact);
    self->counts.refusals[ERROR_BANNED]++;
    json_writer out = lobby_message(self, "error", request_id);
    error_write_fields(&out, (error_cause){.reason = ERROR_BANNED}, message);
    staff_write_ban(&out, ban);
    about_write(&out, &self->options.about);
    client_send(client, &out);
}

void welcome_refuse(const errand *task) {
    static const error_code errors[] = {
        [STORE_NOT_FOUND] = ERROR_BAD_TOKEN,
        [STORE_NAME_TAKEN] = ERROR_NAME_TAKEN,
        [STORE_NAME_BLOCKED] = ERROR_NAME_BLOCKED,
        [STORE_NAME_LOCKED] = ERROR_NAME_LOCKED,
    };
    if (task->job.status == STORE_BANNED) {
        welcome_tell_of_ban(task->client, task->request_id, &task->job.identity.ban);
    } else {
        client_refuse(task->client, task->request_id, errors[task->job.status]);
    }
}

void welcome_take_name(lobby_player *player, const char *name, int64_t request_id) {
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
        welcome_take_name(task->client->player, task->job.identity.player.name, task->request_id);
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
