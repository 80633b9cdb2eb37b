#include "server/cli/about.h"

#include <strings.h>

#include "common/protocol/utf8.h"

enum {
    NAME_CHARACTERS_MAX = 60,
    CONTACT_CHARACTERS_MAX = 200,
    URL_CHARACTERS_MAX = 300,
};

static bool check_text(const char *flag, const char *text, size_t characters_max) {
    size_t count = 0;
    for (size_t at = 0, length = text ? strlen(text) : 0; at < length; count++) {
        UChar32 character = utf8_next(text, &at, length);
        if (character < 0 || character_breaks_line(character) ||
            u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL)) {
            cli_complain("%s must be one line of UTF-8, with no control characters", flag);
            return false;
        }
    }
    if (count > characters_max) {
        cli_complain("%s can have at most %zu characters, not %zu", flag, characters_max, count);
    }
    return count <= characters_max;
}

static bool is_web_address(const char *url) {
    size_t scheme = strncasecmp(url, "https://", 8) == 0 ? 8 : strncasecmp(url, "http://", 7) == 0 ? 7 : 0;
    size_t host = strcspn(url + scheme, "/?#");
    return scheme && host && url[scheme] != ':' && !memchr(url + scheme, '@', host) &&
           !strpbrk(url, " \"<>\\");
}

static bool check_url(const char *flag, const char *url, const char *example) {
    if (!check_text(flag, url, URL_CHARACTERS_MAX)) {
        return false;
    }
    if (url && !is_web_address(url)) {
        cli_complain("%s must be an http or https address, such as %s, not \"%s\"", flag, example, url);
        return false;
    }
    return true;
}

bool about_check(const server_about *about) {
    if (!check_text("--server-name", about->name, NAME_CHARACTERS_MAX) ||
        !check_text("--contact", about->contact, CONTACT_CHARACTERS_MAX) ||
        !check_url("--privacy-url", about->privacy_url, "https://example.com/privacy") ||
        !check_url("--public-url", about->public_url, "https://example.com/gemrace/")) {
        return false;
    }
    if (about->public_url && strpbrk(about->public_url, "?#")) {
        cli_complain("--public-url must end with the game's path, with no ? or #, not \"%s\"",
                     about->public_url);
        return false;
    }
    return true;
}
