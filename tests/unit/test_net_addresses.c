// Whose limits an address shares, and who counts as the operator's own.
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/engine/base.h"
#include "server/net/proxies.h"
#include "tests/unit/support/test.h"

static ip_address address_of(const char *text) {
    ip_address address;
    assert_true(address_read(span_of(text), &address));
    return address;
}

static void limits_are_kept_by_an_ipv4_address_or_an_ipv6_network(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"192.0.2.1", "192.0.2.1"},
        {"::ffff:192.0.2.1", "192.0.2.1"},
        {"64:ff9b::c000:201", "64:ff9b::c000:201"},
        {"2001:DB8:1:2:3:4:5:6", "2001:db8:1:2::"},
        {"[2001:db8:1:3::1]:80", "2001:db8:1:3::"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ip_address address = address_of(cases[i][0]);
        char text[ADDRESS_TEXT_SIZE];
        address_write_subscriber(&address, text);
        assert_string_equal(text, cases[i][1]);
    }
}

static void write_scratch(char *path, const char *text) {
    int descriptor = mkstemp(path);
    assert_true(dprintf(descriptor, "%s", text) > 0);
    close(descriptor);
}

static net_gateways gateways_of_a_container(void) {
    char ipv4[256];
    (void)snprintf(ipv4, sizeof ipv4,
                   "Iface\tDestination\tGateway \tFlags\neth0\t00000000\t%08X\t0003\n"
                   "eth0\t%08X\t%08X\t0003\n",
                   inet_addr("172.17.0.1"), inet_addr("10.0.0.0"), inet_addr("172.17.0.2"));
#define NONE "00000000000000000000000000000000"
    char paths[][32] = {"/tmp/gemrace-routes-XXXXXX", "/tmp/gemrace-routes-XXXXXX"};
    write_scratch(paths[0], ipv4);
    write_scratch(paths[1],
                  "fd010000000000000000000000000000 40 " NONE " 00 fd000000000000000000000000000002 0\n" NONE
                  " 00 " NONE " 00 fd000000000000000000000000000001 0\n");
    net_gateways gateways = gateways_read(paths[0], paths[1]);
    unlink(paths[0]);
    unlink(paths[1]);
    return gateways;
}

static void an_insider_has_a_private_address_that_is_not_the_gateway(void **state) {
    (void)state;
    static const char *const insiders[] = {
        "127.0.0.1",          "::1",         "10.1.2.3", "172.17.0.2", "172.31.255.255",
        "::ffff:192.168.1.1", "169.254.0.9", "fd00::2",  "fe80::2"};
    static const char *const outsiders[] = {"172.17.0.1",  "fd00::1",    "203.0.113.7",
                                            "172.32.0.0",  "172.15.0.1", "100.64.0.1",
                                            "2001:db8::1", "::2",        "64:ff9b::10.0.0.1"};
    const net_proxies proxies = {.gateways = gateways_of_a_container()};
    for (size_t i = 0; i < COUNT_OF(insiders); i++) {
        ip_address peer = address_of(insiders[i]);
        assert_true(proxies_is_insider(&proxies, &peer, &(proxy_traces){0}));
        assert_false(proxies_is_insider(&proxies, &peer, &(proxy_traces){.any = true}));
    }
    for (size_t i = 0; i < COUNT_OF(outsiders); i++) {
        ip_address peer = address_of(outsiders[i]);
        assert_false(proxies_is_insider(&proxies, &peer, &(proxy_traces){0}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_are_kept_by_an_ipv4_address_or_an_ipv6_network),
        cmocka_unit_test(an_insider_has_a_private_address_that_is_not_the_gateway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
