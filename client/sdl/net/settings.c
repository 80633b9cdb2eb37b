#include "client/sdl/net/settings.h"

#include <ctype.h>

#include "client/sdl/net/compose.h"

// Scheme, host, port and path all count, so that a token goes only where it came from.
static void name_server(const link_address *server, char name[LINK_URL_SIZE]) {
    link_address folded = *server;
    for (char *letter = folded.host; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    link_address_format(&folded, name);
}

const cJSON *settings_of(const saved_file *settings, const link_address *server) {
    if (!server) {
        return settings->root;
    }
    char name[LINK_URL_SIZE];
    name_server(server, name);
    return cJSON_GetObjectItemCaseSensitive(message_item(settings->root, "servers"), name);
}

cJSON *settings_edit(saved_file *settings, const link_address *server) {
    cJSON *root = saved_edit(settings);
    if (!server) {
        return root;
    }
    char name[LINK_URL_SIZE];
    name_server(server, name);
    return compose_member(compose_member(root, "servers", cJSON_Object), name, cJSON_Object);
}

void settings_set(saved_file *settings, const link_address *server, const char *key, cJSON *value) {
    const cJSON *kept = message_item(settings_of(settings, server), key);
    if (value ? cJSON_Compare(kept, value, true) : !kept) {
        cJSON_Delete(value);
        return;
    }
    compose_set(settings_edit(settings, server), key, value);
    saved_commit(settings);
}
