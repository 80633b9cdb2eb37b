// A server's address, from what a person would type or paste.
//
//   games.example                    ws://games.example:8080/ws   (the server's own default port)
//   games.example:9000               ws://games.example:9000/ws
//   https://games.example/gems/#top  wss://games.example:443/gems/ws
//   ws://[::1]:8080/ws               as it is
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    LINK_HOST_SIZE = 254,
    LINK_PATH_SIZE = 512,
    LINK_AUTHORITY_SIZE = LINK_HOST_SIZE + sizeof "[]:65535",
    LINK_URL_SIZE = sizeof "wss://" + LINK_AUTHORITY_SIZE + LINK_PATH_SIZE,
};

typedef struct link_address {
    bool secure;
    uint16_t port;
    char host[LINK_HOST_SIZE]; // An IPv6 address is without its brackets.
    char path[LINK_PATH_SIZE]; // Of the WebSocket itself.
} link_address;

// Returns null, or a static text that says what is wrong with the address.
const char *link_address_parse(const char *text, link_address *address);
// "host:port", as in a Host header.
void link_address_authority(const link_address *address, char text[LINK_AUTHORITY_SIZE]);
// The length of the part of `path` that is the page's, such as "/" or "/gems/".
int link_address_page_length(const link_address *address);
void link_address_format(const link_address *address, char text[LINK_URL_SIZE]);
