#include "client/sdl/net/identity.h"

#include <sodium.h>
#include <string.h>

#include "client/sdl/net/compose.h"

enum {
    RETRY_KEY_BYTES = 16
};

static bool is_id(const char *text) {
    return text[0] && strlen(text) < MODEL_ID_SIZE;
}

static const char *kept_id(saved_identity identity, const char *key) {
    const char *text = message_text(settings_of(identity.settings, identity.server), key);
    return is_id(text) ? text : NULL;
}

const char *identity_token(saved_identity identity) {
    return kept_id(identity, FIELD(token));
}

const char *identity_retry_key(saved_identity identity) {
    return kept_id(identity, FIELD(retryKey));
}

bool identity_prepare_renewal(saved_identity identity) {
    if (!identity_retry_key(identity)) {
        unsigned char bytes[RETRY_KEY_BYTES];
        char key[(2 * RETRY_KEY_BYTES) + 1];
        randombytes_buf(bytes, sizeof bytes);
        sodium_bin2hex(key, sizeof key, bytes, sizeof bytes);
        settings_set(identity.settings, identity.server, FIELD(retryKey), cJSON_CreateString(key));
    } else if (identity.settings->unsaved) {
        saved_commit(identity.settings);
    }
    return !identity.settings->unsaved;
}

static cJSON *edit_token(saved_identity identity, const char *token) {
    cJSON *kept = settings_edit(identity.settings, identity.server);
    compose_set(kept, FIELD(token), token ? cJSON_CreateString(token) : NULL);
    compose_set(kept, FIELD(retryKey), NULL);
    return kept;
}

bool identity_is(saved_identity identity, const char *token) {
    return message_is(settings_of(identity.settings, identity.server), FIELD(token), token);
}

void identity_renew(saved_identity identity, const char *token) {
    if (is_id(token)) {
        edit_token(identity, token);
        saved_commit(identity.settings);
    }
}

void identity_replace(saved_identity identity, const char *token) {
    if (!token || is_id(token)) {
        cJSON *kept = edit_token(identity, token);
        compose_set(kept, "best", NULL);
        compose_set(kept, "notes", NULL);
        saved_commit(identity.settings);
    }
}

bool identity_has_ended(saved_identity identity) {
    return message_flag(settings_of(identity.settings, identity.server), "ended");
}

void identity_set_ended(saved_identity identity, bool ended) {
    settings_set(identity.settings, identity.server, "ended", ended ? cJSON_CreateTrue() : NULL);
}
