#include "client/link/address.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/link/words.h"

enum {
    PORT_HTTP = 80,
    PORT_HTTPS = 443,
    PORT_GEMRACE = 8080,
};

#define DIGITS "0123456789"
#define NAME_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_"
#define IPV6_CHARACTERS DIGITS "abcdefABCDEF:."
#define SPACES " \t\r\n"
#define SOCKET_PATH "/ws"

// Each reader moves `*text` past its part, and returns a fault or null.

static const char *read_scheme(const char **text, link_address *address) {
    static const struct {
        const char *prefix;
        bool secure;
    } schemes[] = {{"ws://", false}, {"http://", false}, {"wss://", true}, {"https://", true}};
    for (size_t i = 0; i < sizeof schemes / sizeof schemes[0]; i++) {
        if (strncasecmp(*text, schemes[i].prefix, strlen(schemes[i].prefix)) == 0) {
            *text += strlen(schemes[i].prefix);
            address->secure = schemes[i].secure;
            address->port = address->secure ? PORT_HTTPS : PORT_HTTP;
            return NULL;
        }
    }
    bool has_scheme = strncmp(*text + strcspn(*text, ":/?#"), "://", strlen("://")) == 0;
    return has_scheme ? LINK_BAD_SCHEME : NULL;
}

static const char *read_host(const char **text, link_address *address) {
    if (memchr(*text, '@', strcspn(*text, "/?#"))) {
        return LINK_HAS_USER;
    }
    bool bracketed = **text == '[';
    const char *host = bracketed ? *text + 1 : *text;
    size_t length = strspn(host, bracketed ? IPV6_CHARACTERS : NAME_CHARACTERS);
    if (bracketed ? host[length] != ']' || !memchr(host, ':', length)
                  : strncmp(host + length, "::", 2) == 0) {
        return "an IPv6 address goes in brackets, as in [::1]:8080";
    }
    *text = host + length + (bracketed ? 1 : 0);
    if (**text && !strchr(":/?#", **text)) {
        return "a host's name may hold only ASCII letters, digits, dots, dashes and underscores";
    }
    if (length == 0 || length >= sizeof address->host) {
        return length ? LINK_LONG_HOST : LINK_HOSTLESS;
    }
    memcpy(address->host, host, length);
    return NULL;
}

static const char *read_port(const char **text, link_address *address) {
    if (**text != ':') {
        return NULL;
    }
    uint32_t port = 0;
    for (++*text; isdigit((unsigned char)**text) && port <= UINT16_MAX; ++*text) {
        port = port * 10 + (uint32_t)(**text - '0');
    }
    if (port == 0 || port > UINT16_MAX || (**text && !strchr("/?#", **text))) {
        return LINK_BAD_PORT;
    }
    address->port = (uint16_t)port;
    return NULL;
}

static size_t length_without(const char *text, size_t length, const char *ending) {
    size_t count = strlen(ending);
    return length >= count && memcmp(text + length - count, ending, count) == 0 ? length - count : length;
}

// The page's address will do as well as the socket's: its query and fragment are only for the page.
static const char *read_path(const char *text, link_address *address) {
    size_t length = strcspn(text, "?#");
    for (size_t i = 0; i < length; i++) {
        if (text[i] <= ' ' || text[i] > '~') {
            return LINK_BAD_PATH;
        }
    }
    length = length_without(text, length_without(text, length, "/"), SOCKET_PATH);
    if (length + sizeof SOCKET_PATH > sizeof address->path) {
        return LINK_LONG_PATH;
    }
    memcpy(address->path, text, length);
    memcpy(address->path + length, SOCKET_PATH, sizeof SOCKET_PATH);
    return NULL;
}

static const char *read_address(const char *text, link_address *address) {
    const char *fault = read_scheme(&text, address);
    bool has_scheme = address->port != 0;
    fault = fault ? fault : read_host(&text, address);
    fault = fault ? fault : read_port(&text, address);
    if (!has_scheme) {
        address->secure = address->port == PORT_HTTPS;
        address->port = address->port ? address->port : PORT_GEMRACE;
    }
    return fault ? fault : read_path(text, address);
}

const char *link_address_parse(const char *text, link_address *address) {
    *address = (link_address){0};
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1])) {
        length--;
    }
    char trimmed[LINK_URL_SIZE] = "";
    if (length >= sizeof trimmed) {
        return LINK_LONG_ADDRESS;
    }
    memcpy(trimmed, text, length);
    trimmed[length] = '\0';
    return read_address(trimmed, address);
}

void link_address_authority(const link_address *address, char text[LINK_AUTHORITY_SIZE]) {
    snprintf(text, LINK_AUTHORITY_SIZE, strchr(address->host, ':') ? "[%s]:%u" : "%s:%u", address->host,
             (unsigned)address->port);
}

int link_address_page_length(const link_address *address) {
    return (int)length_without(address->path, strlen(address->path), SOCKET_PATH) + 1;
}

void link_address_format(const link_address *address, char text[LINK_URL_SIZE]) {
    char authority[LINK_AUTHORITY_SIZE];
    link_address_authority(address, authority);
    snprintf(text, LINK_URL_SIZE, "%s://%s%s", address->secure ? "wss" : "ws", authority, address->path);
}
