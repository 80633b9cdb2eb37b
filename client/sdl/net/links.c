#include "client/sdl/net/links.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/sdl/net/parts.h"
#include "common/engine/base.h"
#include "common/protocol/typed_code.h"

enum {
    PORT_HTTP = 80,
    PORT_HTTPS = 443,
};

#define SPACES " \t\r\n"
#define ID_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
#define MAILBOX_CHARACTERS ID_CHARACTERS ".+@"
#define DEVICE_MARKER "#/link/"

const char *model_page_link(const client_model *model, const char *path, char link[MODEL_LINK_SIZE]) {
    const link_address *address = &model->line.address;
    char authority[LINK_AUTHORITY_SIZE];
    link_address_authority(address, authority);
    if (address->port == (address->secure ? PORT_HTTPS : PORT_HTTP)) {
        *strrchr(authority, ':') = '\0';
    }
    snprintf(link, MODEL_LINK_SIZE, "%s://%s%.*s%s", address->secure ? "https" : "http", authority,
             link_address_page_length(address), address->path, path);
    return link;
}

const char *model_link(const client_model *model, const char *kind, const char *id,
                       char link[MODEL_LINK_SIZE]) {
    static const struct {
        const char *kind, *folder;
    } UNFURLED[] = {{"room", "r"}, {"t", "t"}, {"replay", "replay"}, {"profile", "p"}};
    for (size_t i = 0; i < COUNT_OF(UNFURLED); i++) {
        if (text_equal(kind, UNFURLED[i].kind)) {
            return model_page_link(model, phrase_of("%s/%s", UNFURLED[i].folder, id).text, link);
        }
    }
    return model_page_link(model, phrase_of("#/%s%s%s", kind, *id ? "/" : "", id).text, link);
}

// What follows the last `marker`, since a server's own path may have one too; or null.
static const char *after_last(const char *text, const char *marker) {
    const char *after = NULL;
    for (const char *found = strstr(text, marker); found; found = strstr(found + 1, marker)) {
        after = found + strlen(marker);
    }
    return after;
}

// Copies the word that the text, which may be null, begins with.
static bool read_word(const char *text, char id[MODEL_ID_SIZE]) {
    size_t length = text ? strspn(text, ID_CHARACTERS) : 0;
    bool fits = length > 0 && length < MODEL_ID_SIZE;
    text_copy(id, fits ? length + 1 : 1, fits ? text : "");
    return fits;
}

static bool read_spoken(const char *text, char code[MODEL_ID_SIZE], size_t length) {
    bool found = typed_code_read(text, code, length);
    for (char *at = code; *at; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    return found;
}

model_code_kind model_read_code(const char *text, char code[MODEL_ID_SIZE]) {
    static const struct link_form {
        model_code_kind kind;
        size_t length; // 0 for an id.
        const char *marker;
    } FORMS[] = {
        {CODE_ROOM, 5, "#/room/"},        {CODE_ROOM, 5, "/r/"},         {CODE_TOURNAMENT, 6, "/t/"},
        {CODE_TOURNAMENT, 6, "/screen#"}, {CODE_INVITE, 8, "#/invite/"}, {CODE_LINK, 9, DEVICE_MARKER},
        {CODE_CLUB, 0, "#/club/"},        {CODE_RUN, 0, "/replay/"},     {CODE_PLAYER, 0, "#/profile/"},
        {CODE_PLAYER, 0, "/p/"},
    };
    const struct link_form *form = NULL;
    const char *word = text;
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *after = after_last(text, FORMS[i].marker);
        if (after && after > word) {
            form = &FORMS[i];
            word = after;
        }
    }
    char linked[MODEL_ID_SIZE];
    if (form && read_word(word, linked)) {
        bool found = form->length ? read_spoken(linked, code, form->length) : read_word(linked, code);
        return found ? form->kind : CODE_NONE;
    }
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        if (FORMS[i].length && read_spoken(text, code, FORMS[i].length)) {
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
    if (read_word(after_last(text, "#/ghost/"), id) || read_word(after_last(text, "/replay/"), id) ||
        read_word(after_last(text, "/runs/"), id)) {
        return true;
    }
    text += strspn(text, SPACES);
    const char *rest = text + strspn(text, ID_CHARACTERS);
    return !rest[strspn(rest, SPACES)] && read_word(text, id);
}

bool model_read_other_server(const client_model *model, const char *text, char server[LINK_URL_SIZE]) {
    const char *end = strstr(text, DEVICE_MARKER);
    const char *start = end;
    while (start && start > text && !strchr(SPACES "<(\"", start[-1])) {
        start--;
    }
    link_address address;
    if (!end || !text_copy(server, LINK_URL_SIZE, phrase_of("%.*s", (int)(end - start), start).text) ||
        link_address_parse(server, &address)) {
        return false;
    }
    const link_address *own = &model->line.address;
    return strcasecmp(address.host, own->host) != 0 || address.port != own->port ||
           !text_equal(address.path, own->path);
}

static const char *after_scheme(const char *link, const char *scheme) {
    return strncasecmp(link, scheme, strlen(scheme)) == 0 ? link + strlen(scheme) : NULL;
}

bool link_is_safe(const char *link) {
    // With a query, some mail programs would attach a file of the link's choosing.
    const char *mailbox = after_scheme(link, "mailto:");
    if (mailbox) {
        return strchr(mailbox, '@') && !mailbox[strspn(mailbox, MAILBOX_CHARACTERS)];
    }
    for (const char *at = link; *at; at++) {
        if (*at == ' ' || iscntrl((unsigned char)*at)) {
            return false;
        }
    }
    return after_scheme(link, "https://") || after_scheme(link, "http://");
}

bool link_of_contact(const char *contact, char link[MODEL_LINK_SIZE]) {
    int length = snprintf(link, MODEL_LINK_SIZE, "%s%s", strchr(contact, ':') ? "" : "mailto:", contact);
    return length < MODEL_LINK_SIZE && link_is_safe(link);
}
