#include "client/sdl/net/links.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/sdl/net/parts.h"
#include "common/engine/base.h"
#include "common/protocol/typed_code.h"

enum {
    PORT_HTTP = 80,
    PORT_HTTPS = 443,
};

#define SPACES " \t\r\n"
#define ID_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

const char *model_link(const client_model *model, const char *kind, const char *id,
                       char link[MODEL_LINK_SIZE]) {
    const link_address *address = &model->line.address;
    char authority[LINK_AUTHORITY_SIZE];
    link_address_authority(address, authority);
    if (address->port == (address->secure ? PORT_HTTPS : PORT_HTTP)) {
        *strrchr(authority, ':') = '\0';
    }
    snprintf(link, MODEL_LINK_SIZE, "%s://%s%.*s#/%s%s%s", address->secure ? "https" : "http", authority,
             link_address_page_length(address), address->path, kind, *id ? "/" : "", id);
    return link;
}

// Copies the word that follows `marker`, if the text has one.
static bool read_after(const char *text, const char *marker, char id[MODEL_ID_SIZE]) {
    const char *found = strstr(text, marker);
    const char *word = found ? found + strlen(marker) : "";
    size_t length = strspn(word, ID_CHARACTERS);
    bool fits = length > 0 && length < MODEL_ID_SIZE;
    text_copy(id, fits ? length + 1 : 1, word);
    return fits;
}

model_code_kind model_read_code(const char *text, char code[MODEL_ID_SIZE]) {
    static const struct {
        model_code_kind kind;
        size_t length;
        const char *marker;
    } FORMS[] = {
        {CODE_ROOM, 5, "#/room/"},
        {CODE_TOURNAMENT, 6, "#/t/"},
        {CODE_TOURNAMENT, 6, "/screen#"},
        {CODE_INVITE, 8, "#/invite/"},
    };
    if (read_after(text, "#/club/", code)) {
        return CODE_CLUB;
    }
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        char linked[MODEL_ID_SIZE];
        if (typed_code_read(read_after(text, FORMS[i].marker, linked) ? linked : text, code, FORMS[i].length)) {
            for (char *at = code; *at; at++) {
                *at = (char)toupper((unsigned char)*at);
            }
            return FORMS[i].kind;
        }
    }
    return CODE_NONE;
}

bool model_read_room_code(const char *text, char code[MODEL_ID_SIZE]) {
    if (model_read_code(text, code) != CODE_ROOM) {
        code[0] = '\0';
    }
    return code[0] != '\0';
}

bool model_read_run_id(const char *text, char id[MODEL_ID_SIZE]) {
    if (read_after(text, "#/replay/", id) || read_after(text, "#/ghost/", id) ||
        read_after(text, "/runs/", id)) {
        return true;
    }
    text += strspn(text, SPACES);
    const char *rest = text + strspn(text, ID_CHARACTERS);
    return !rest[strspn(rest, SPACES)] && read_after(text, "", id);
}
