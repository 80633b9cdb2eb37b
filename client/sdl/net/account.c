#include "client/sdl/net/account.h"

#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/net/links.h"
#include "client/sdl/net/parts.h"
#include "common/engine/base.h"

enum {
    QR_LINK_MAX = 250
};

int model_sign_in(client_model *model, const char *typed) {
    if (model->offline) {
        return model_ask(model, compose("sign_in", ""), false); // The engine says that it needs a server.
    }
    char code[MODEL_ID_SIZE];
    bool links = model_read_code(typed, code) == CODE_LINK;
    int id = line_next_id(&model->line);
    line_sign_in(&model->line, compose("hello", "id:i protocol:i linkCode:s recoveryCode:s", id, 1,
                                       links ? code : NULL, links ? NULL : typed));
    model_announce(model);
    return id;
}

static int refuse(client_model *model, const char *key) {
    pending_request request = {.id = line_next_id(&model->line)};
    requests_refuse(&model->line.requests, &request, "unavailable", tr(key));
    model_announce(model);
    return request.id;
}

int model_new_recovery_code(client_model *model) {
    saved_identity identity = line_identity(&model->line);
    // It can't wait for a `welcome`, which may end its key or be another player's.
    if (model_status(model) != MODEL_ONLINE) {
        return refuse(model, "net:unreachable");
    }
    if (!identity_prepare_renewal(identity)) {
        return refuse(model, "desktop:codeUnsaved");
    }
    return model_ask(model, compose("new_recovery_code", "retryKey:s", identity_retry_key(identity)), false);
}

int model_link_device(client_model *model) {
    char link[MODEL_LINK_SIZE];
    model_page_link(model, "#/link/", link);
    return model_ask(model, compose("link_device", "link:s", strlen(link) <= QR_LINK_MAX ? link : NULL),
                     false);
}

int model_download_data(client_model *model, const char *file) {
    const char *token = identity_token(line_identity(&model->line));
    network_download download;
    text_copy(download.token, sizeof download.token, token ? token : "");
    text_copy(download.file, sizeof download.file, file);
    int id = line_next_id(&model->line);
    line_get(&model->line, id, "identity/data", &download);
    model_announce(model);
    return id;
}

bool model_is_signed_out(const client_model *model) {
    return !model->offline && identity_has_ended(line_identity(&model->line));
}

void model_stay_new(client_model *model) {
    identity_set_ended(line_identity(&model->line), false);
    model_announce(model);
}

bool model_is_name_locked(const client_model *model) {
    return message_flag(model_welcome(model), FIELD(nameLocked));
}

const cJSON *model_ban(const client_model *model) {
    return message_item(model->line.ban, FIELD(ban));
}

const cJSON *model_server_details(const client_model *model) {
    return message_item(model->line.ban ? model->line.ban : model_welcome(model), FIELD(server));
}

const char *model_standing_notice(const client_model *model) {
    return message_text(model_welcome(model), FIELD(notice));
}
