#include "server/lobby/session/device_links.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/bodies/qr.h"
#include "server/lobby/session/keyrings.h"
#include "server/lobby/session/player.h"

enum {
    LINK_LIFE_MS = 5 * 60 * 1000,
    ADDRESS_MAX = 250,
};

_Static_assert(ADDRESS_MAX + LINK_CODE_SIZE <= QR_TEXT_MAX, "The address and the code must fit a QR code");

typedef struct device_link {
    lobby *lobby;
    char code[LINK_CODE_SIZE];
    char player_id[ID_SIZE];
    char token[TOKEN_SIZE];
    timer expiry;
} device_link;

typedef struct device_links {
    table by_code;
    table by_player;
} device_links;

extern const lobby_part device_links_part;

static device_links *links_of(const lobby *self) {
    return lobby_state(self, &device_links_part);
}

const char *device_link_token(const lobby *self, const char *code) {
    const device_link *link = table_get(&links_of(self)->by_code, code);
    return link ? link->token : NULL;
}

void device_link_end(lobby *self, const char *player_id) {
    device_link *link = table_get(&links_of(self)->by_player, player_id);
    if (link) {
        timer_cancel(&self->timers, &link->expiry);
        table_remove(&links_of(self)->by_code, link->code);
        table_remove(&links_of(self)->by_player, link->player_id);
        free(link);
    }
}

static void on_expired(timer *fired) {
    device_link *link = CONTAINER_OF(fired, device_link, expiry);
    device_link_end(link->lobby, link->player_id);
}

static const device_link *make_link(const lobby_request *request) {
    lobby *self = request->lobby;
    device_link *link = system_allocate(sizeof *link);
    link->lobby = self;
    do {
        code_generate_spoken(self, link->code, sizeof link->code);
    } while (device_link_token(self, link->code));
    text_copy(link->player_id, sizeof link->player_id, request->player->record.id);
    text_copy(link->token, sizeof link->token, keyring_token(request->client));
    device_link_end(self, link->player_id);
    table_put(&links_of(self)->by_code, link->code, link);
    table_put(&links_of(self)->by_player, link->player_id, link);
    lobby_after(self, &link->expiry, LINK_LIFE_MS, on_expired);
    return link;
}

static void on_link_device(lobby_request *request) {
    const char *address = json_read_string(request->message, FIELD(link), &request->fault);
    if (address && strlen(address) > ADDRESS_MAX) {
        json_fail(&request->fault, "\"link\" can have at most %d bytes", ADDRESS_MAX);
    }
    if (request_is_malformed(request)) {
        return;
    }
    const device_link *link = make_link(request);
    json_writer out = lobby_message(request->lobby, "device_link", request->id);
    json_string_field(&out, FIELD(code), link->code);
    json_int_field(&out, FIELD(expiresInMs), LINK_LIFE_MS);
    if (address) {
        char text[QR_TEXT_MAX + 1];
        (void)snprintf(text, sizeof text, "%s%s", address, link->code);
        qr_write(&out, FIELD(qr), text);
    }
    client_send(request->client, &out);
}

static void close_links(lobby *self) {
    device_links *links = links_of(self);
    size_t cursor = 0;
    for (device_link *link; (link = table_next(&links->by_code, &cursor));) {
        timer_cancel(&self->timers, &link->expiry);
        free(link);
    }
    table_free(&links->by_code);
    table_free(&links->by_player);
}

const lobby_part device_links_part = {
    .requests = {{"link_device", on_link_device}}, .state_size = sizeof(device_links), .close = close_links};
