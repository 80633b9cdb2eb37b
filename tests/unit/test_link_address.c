#include <string.h>

#include "client/link/address.h"
#include "common/engine/base.h"
#include "tests/unit/support/test.h"

static void addresses_are_read_as_people_type_them(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"localhost", "ws://localhost:8080/ws"},
        {"  games.example:9000\n", "ws://games.example:9000/ws"},
        {"games.example:443", "wss://games.example:443/ws"},
        {"games.example/gems", "ws://games.example:8080/gems/ws"},
        {"http://games.example", "ws://games.example:80/ws"},
        {"HTTPS://games.example/", "wss://games.example:443/ws"},
        {"ws://127.0.0.1:65535/ws", "ws://127.0.0.1:65535/ws"},
        {"ws://games.example:443", "ws://games.example:443/ws"},
        {"wss://games.example:8443/a/b/ws/", "wss://games.example:8443/a/b/ws"},
        {"https://games.example/news", "wss://games.example:443/news/ws"},
        {"https://games.example/gems/?from=http://a@b#top", "wss://games.example:443/gems/ws"},
        {"games.example#top", "ws://games.example:8080/ws"},
        {"ws", "ws://ws:8080/ws"},
        {"[::1]", "ws://[::1]:8080/ws"},
        {"http://[2001:db8::7]:81/x", "ws://[2001:db8::7]:81/x/ws"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        link_address address;
        char url[LINK_URL_SIZE];
        assert_null(link_address_parse(cases[i][0], &address));
        link_address_format(&address, url);
        assert_string_equal(url, cases[i][1]);
    }
}

static void each_fault_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "no host"},
        {"  ", "no host"},
        {"ws://", "no host"},
        {":8080", "no host"},
        {"ftp://games.example", "may begin only with"},
        {"ws://ada:secret@games.example", "user name"},
        {"games example", "host's name"},
        {"games.example\r\nHost: other", "host's name"},
        {"::1", "in brackets"},
        {"[::1", "in brackets"},
        {"[]", "in brackets"},
        {"games.example:", "port"},
        {"games.example:0", "port"},
        {"games.example:65536", "port"},
        {"games.example:4294967297", "port"},
        {"games.example:80a", "port"},
        {"games.example:-1", "port"},
        {"games.example/a b", "%20"},
        {"games.example/a\r\nb", "visible ASCII"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        link_address address;
        assert_contains(link_address_parse(cases[i][0], &address), cases[i][1]);
    }
}

static const char *parse_padded(const char *start, size_t length) {
    char text[2 * LINK_URL_SIZE] = "";
    memset(text, 'a', length);
    for (size_t i = 0; start[i]; i++) {
        text[i] = start[i];
    }
    link_address address;
    return link_address_parse(text, &address);
}

static void long_parts_are_refused_not_cut(void **state) {
    (void)state;
    size_t longest_path = LINK_PATH_SIZE - sizeof "/ws";
    assert_null(parse_padded("", LINK_HOST_SIZE - 1));
    assert_contains(parse_padded("", LINK_HOST_SIZE), "name is too long");
    assert_null(parse_padded("h/", 1 + longest_path));
    assert_contains(parse_padded("h/", 2 + longest_path), "path is too long");
    assert_contains(parse_padded("h/", LINK_URL_SIZE), "address is too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_as_people_type_them),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(long_parts_are_refused_not_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
