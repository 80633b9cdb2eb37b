// The network layer on loopback, with clocks that only the test moves.
#include <arpa/inet.h>
#include <poll.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/system.h"
#include "common/engine/base.h"
#include "server/base/uptime.h"
#include "server/net/net.h"
#include "tests/unit/support/test.h"

enum {
    MS = 1000000, // In nanoseconds.
    CALLERS_MAX = 16,
    TEXT_SIZE = 1024,
    PATIENCE_MS = 20000,
    // The last bytes of addresses on loopback.
    HOG = 2,
    BYSTANDER = 3,
    PROXY = 4,
};

#define REQUEST(path, headers) "GET " path " HTTP/1.1\r\nHost: a\r\n" headers "\r\n"

typedef struct caller {
    int descriptor;
    net_socket *socket;
    payer *payer;
} caller;

// A message is one letter. "f" is passed on to every socket, and "s" is slow.
typedef struct test_bench {
    uv_loop_t loop;
    budget *budget;
    net_server *server;
    int64_t uptime_ms;
    int64_t now_ms;
    int64_t work_ns;
    int64_t work_per_reading_ns;
    int64_t work_per_message_ns;
    caller callers[CALLERS_MAX];
    size_t caller_count;
    char heard[TEXT_SIZE];
    size_t closed_count;
} test_bench;

static test_bench bench;

#define RUN_UNTIL(condition)                                                                                 \
    for (int64_t deadline_ms = system_monotonic_ms() + PATIENCE_MS; !(condition);) {                         \
        assert_true(system_monotonic_ms() < deadline_ms);                                                    \
        uv_run(&bench.loop, UV_RUN_NOWAIT);                                                                  \
    }

// Linked in place of the real one.
int64_t uptime_ms(void) {
    return bench.uptime_ms;
}

static int64_t now_ms(void *context) {
    (void)context;
    return bench.now_ms;
}

static int64_t work_ns(void *context) {
    (void)context;
    return bench.work_ns += bench.work_per_reading_ns;
}

static void *on_open(void *context, net_socket *socket, payer *who) {
    (void)context;
    caller *latest = &bench.callers[bench.caller_count - 1];
    assert_ptr_equal(budget_payer(bench.budget), who);
    latest->socket = socket;
    latest->payer = who;
    return latest;
}

static void on_message(void *peer, const char *text, size_t length) {
    assert_ptr_equal(budget_payer(bench.budget), ((caller *)peer)->payer);
    bench.heard[strlen(bench.heard)] = text[0];
    bench.work_ns += bench.work_per_message_ns;
    for (size_t i = 0; text[0] == 'f' && i < bench.caller_count; i++) {
        net_send(bench.callers[i].socket, text, length);
    }
    for (int64_t until_ns = system_work_ns() + 2 * (int64_t)MS;
         text[0] == 's' && system_work_ns() < until_ns;) {
    }
}

static void on_close(void *peer) {
    assert_ptr_equal(budget_payer(bench.budget), ((caller *)peer)->payer);
    bench.closed_count++;
}

static void on_request(void *context, net_exchange *exchange, const net_request *request) {
    (void)context;
    assert_non_null(request->payer);
    assert_ptr_equal(budget_payer(bench.budget), request->payer);
    int status = text_equal(request->path, "/busy") ? 429 : 200;
    net_respond(exchange, &(net_response){.status = status, .content_type = "text/plain"});
}

static int start(void **state) {
    (void)state;
    char fault[TEXT_SIZE];
    bench = (test_bench){.budget = budget_create(&(budget_clock){NULL, now_ms, work_ns})};
    uv_loop_init(&bench.loop);
    const net_options options = {"::", 0, 100, bench.budget, "127.0.0.4", NULL};
    const net_handlers handlers = {NULL, on_open, on_message, NULL, on_close, on_request};
    bench.server = net_start(&bench.loop, &options, &handlers, fault, sizeof fault);
    return bench.server == NULL;
}

static int stop(void **state) {
    (void)state;
    for (size_t i = 0; i < bench.caller_count; i++) {
        close(bench.callers[i].descriptor);
    }
    net_stop(bench.server, 1001);
    uv_run(&bench.loop, UV_RUN_DEFAULT);
    net_free(bench.server);
    budget_free(bench.budget);
    return uv_loop_close(&bench.loop);
}

static void put(const caller *who, const char *bytes, size_t length) {
    assert_int_equal(send(who->descriptor, bytes, length, 0), length);
}

static caller *call(int from, const char *request) {
    caller *who = &bench.callers[bench.caller_count++];
    who->descriptor = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK - 1 + from)}};
    assert_int_equal(bind(who->descriptor, (struct sockaddr *)&address, sizeof address), 0);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(net_port(bench.server));
    assert_int_equal(connect(who->descriptor, (struct sockaddr *)&address, sizeof address), 0);
    put(who, request, strlen(request));
    return who;
}

static bool has_answer(const caller *who) {
    char byte;
    return recv(who->descriptor, &byte, 1, MSG_DONTWAIT | MSG_PEEK) > 0;
}

static const char *answer_to(const caller *who) {
    static char text[TEXT_SIZE];
    RUN_UNTIL(has_answer(who));
    text[max_i64(0, recv(who->descriptor, text, sizeof text - 1, 0))] = '\0';
    return text;
}

static caller *open_socket(int from) {
    caller *who = call(from, REQUEST("/ws", "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                                            "Sec-WebSocket-Version: 13\r\n"
                                            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"));
    assert_contains(answer_to(who), " 101 ");
    return who;
}

// Sends a message for each letter, all at once.
static void say(const caller *who, const char *letters) {
    char frames[TEXT_SIZE];
    size_t length = 0;
    for (; *letters; letters++) {
        const char frame[] = {'\x81', '\x81', 0, 0, 0, 0, *letters};
        memcpy(frames + length, frame, sizeof frame);
        length += sizeof frame;
    }
    put(who, frames, length);
}

// Each of these takes rounds of the loop in which others could have been served.
static void serve_bystanders(void) {
    for (int i = 0; i < 2; i++) {
        assert_contains(answer_to(call(BYSTANDER, REQUEST("/", ""))), " 200 ");
    }
}

// Puts an address in debt by connections that have gone, and gives how long it is to be at that level.
static int64_t run_into_debt(const char *address, budget_level level, int64_t least_wait_ms) {
    for (;;) {
        payer *who = payer_open(bench.budget, address);
        int64_t wait_ms = payer_wait_ms(who, LIMIT_LOOP, level);
        payer_charge(who, LIMIT_LOOP, wait_ms < least_wait_ms ? MS : 0);
        payer_release(who);
        if (wait_ms >= least_wait_ms) {
            return wait_ms;
        }
    }
}

static bool owes_much(const caller *who) {
    return payer_wait_ms(who->payer, LIMIT_LOOP, BUDGET_STRAINED) > 0;
}

static void the_sender_pays_for_a_fan_out(void **state) {
    (void)state;
    caller *sender = open_socket(HOG);
    caller *watcher = open_socket(BYSTANDER);
    // Any stretch of work that is measured now puts its payer far into debt.
    bench.work_per_reading_ns = 10000 * (int64_t)MS;
    say(sender, "f");
    assert_string_equal(answer_to(watcher), "\x81\x01"
                                            "f");
    assert_false(owes_much(watcher));
    int64_t wait_ms = payer_wait_ms(sender->payer, LIMIT_LOOP, BUDGET_SPENT);

    // The same message with nothing to send costs one stretch, where that one cost one more for each socket.
    bench.now_ms += 2 * wait_ms;
    say(sender, "x");
    RUN_UNTIL(text_equal(bench.heard, "fx"));
    assert_true(payer_wait_ms(sender->payer, LIMIT_LOOP, BUDGET_SPENT) < wait_ms / 2);
}

static void an_overdrawn_connection_waits_and_its_neighbour_does_not(void **state) {
    (void)state;
    caller *hog = open_socket(HOG);
    caller *neighbour = open_socket(HOG);
    while (payer_wait_ms(hog->payer, LIMIT_LOOP, BUDGET_OVERDRAWN) < 100) {
        payer_charge(hog->payer, LIMIT_LOOP, MS);
    }
    say(hog, "ab");
    serve_bystanders();
    say(neighbour, "n");
    RUN_UNTIL(bench.heard[0]);
    assert_string_equal(bench.heard, "n");
    bench.now_ms += 1000;
    RUN_UNTIL(text_equal(bench.heard, "nab"));
}

static void an_overdrawn_address_is_not_read_and_then_takes_turns(void **state) {
    (void)state;
    caller *hogs[] = {open_socket(HOG), open_socket(HOG), open_socket(HOG)};
    int64_t wait_ms = run_into_debt("127.0.0.2", BUDGET_OVERDRAWN, 100);
    for (size_t i = 0; i < COUNT_OF(hogs); i++) {
        say(hogs[i], (const char[]){(char)('a' + i), '\0'});
        serve_bystanders();
    }
    assert_string_equal(bench.heard, "");

    // Each is let in as the debt runs down, overdraws the address again, and goes behind the others.
    bench.work_per_message_ns = 50 * (int64_t)MS;
    for (size_t i = 0; i < 2 * COUNT_OF(hogs); i++) {
        bench.now_ms += wait_ms;
        RUN_UNTIL(strlen(bench.heard) > i);
        say(hogs[i % COUNT_OF(hogs)], (const char[]){bench.heard[i], '\0'});
        for (int round = 0; round < 10; round++) {
            uv_run(&bench.loop, UV_RUN_NOWAIT);
        }
        assert_int_equal(strlen(bench.heard), i + 1);
        wait_ms = payer_wait_ms(hogs[0]->payer, LIMIT_LOOP, BUDGET_OVERDRAWN);
    }
    assert_string_equal(bench.heard, "abcabc");
    assert_int_equal(bench.closed_count, 0);
}

static void a_connection_that_is_not_read_is_not_dropped_as_silent(void **state) {
    (void)state;
    caller *hog = open_socket(HOG);
    (void)open_socket(BYSTANDER);
    int64_t wait_ms = run_into_debt("127.0.0.2", BUDGET_OVERDRAWN, 1000);
    put(hog, "\x81", 1);
    serve_bystanders();
    bench.uptime_ms += 100000;
    RUN_UNTIL(bench.closed_count > 0);
    assert_int_equal(bench.closed_count, 1);

    // Nor does the wait count once it is over: a later socket's silence is judged first.
    (void)open_socket(BYSTANDER);
    bench.uptime_ms += 100000;
    bench.now_ms += wait_ms;
    RUN_UNTIL(bench.closed_count > 1);
    put(hog, "\x81\0\0\0\0a", 6);
    RUN_UNTIL(text_equal(bench.heard, "a"));
}

static void an_address_within_its_burst_does_not_hold_the_loop(void **state) {
    (void)state;
    caller *bystander = open_socket(BYSTANDER);
    caller *hogs[] = {open_socket(HOG), open_socket(HOG), open_socket(HOG), open_socket(HOG)};
    for (size_t i = 0; i < COUNT_OF(hogs); i++) {
        say(hogs[i], "sssss");
    }
    RUN_UNTIL(bench.heard[0]);
    say(bystander, "b");
    RUN_UNTIL(strlen(bench.heard) == 5 * COUNT_OF(hogs) + 1);
    assert_in_range(strcspn(bench.heard, "b"), 1, 3);
}

static void a_spent_address_gets_429_but_for_its_health_checks(void **state) {
    (void)state;
    (void)run_into_debt("127.0.0.2", BUDGET_SPENT, 2500);
    const char *refusal = answer_to(call(HOG, REQUEST("/api/v1/games", "")));
    assert_contains(refusal, " 429 ");
    assert_contains(refusal, "\r\nRetry-After: 3\r\n");
    assert_contains(refusal, "\r\nAccess-Control-Allow-Origin: *\r\n");
    assert_contains(refusal, "(limit: server time)");
    assert_contains(answer_to(call(HOG, REQUEST("/healthz", ""))), " 200 ");
    assert_contains(answer_to(call(BYSTANDER, REQUEST("/busy", ""))), "\r\nRetry-After: 1\r\n");
}

static void an_overdrawn_address_waits_for_http_also_behind_a_proxy(void **state) {
    (void)state;
    int64_t wait_ms = run_into_debt("127.0.0.2", BUDGET_OVERDRAWN, 1000);
    caller *direct = call(HOG, REQUEST("/", ""));
    caller *proxied = call(PROXY, REQUEST("/", "X-Forwarded-For: ::ffff:127.0.0.2\r\n"));
    assert_contains(answer_to(call(PROXY, REQUEST("/", "X-Forwarded-For: 192.0.2.1\r\n"))), " 200 ");
    serve_bystanders();
    assert_false(has_answer(direct) || has_answer(proxied));
    bench.now_ms += 1000 * wait_ms;
    assert_contains(answer_to(direct), " 200 ");
    assert_contains(answer_to(proxied), " 429 ");
}

// Starts to connect, from and to the same address on loopback.
static int knock(const char *host) {
    struct sockaddr_in6 address = {.sin6_family = AF_INET6};
    assert_int_equal(inet_pton(AF_INET6, host, &address.sin6_addr), 1);
    int descriptor = socket(AF_INET6, SOCK_STREAM | SOCK_NONBLOCK, 0);
    assert_int_equal(bind(descriptor, (struct sockaddr *)&address, sizeof address), 0);
    address.sin6_port = htons(net_port(bench.server));
    (void)connect(descriptor, (struct sockaddr *)&address, sizeof address);
    bench.callers[bench.caller_count++].descriptor = descriptor;
    return descriptor;
}

static bool is_connected(int descriptor) {
    struct pollfd state = {.fd = descriptor, .events = POLLOUT};
    return poll(&state, 1, 0) == 1 && state.revents == POLLOUT;
}

static void an_overdrawn_address_cannot_keep_connecting(void **state) {
    (void)state;
    static const char *const hosts[] = {"::ffff:127.0.0.2", "::1"};
    int64_t wait_ms = run_into_debt("127.0.0.2", BUDGET_OVERDRAWN, 1000);
    (void)run_into_debt("::1", BUDGET_OVERDRAWN, 1000);
    int later[COUNT_OF(hosts)];
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        int first = knock(hosts[i]);
        RUN_UNTIL(is_connected(first));
        serve_bystanders();
        later[i] = knock(hosts[i]);
    }
    serve_bystanders();
    assert_false(is_connected(later[0]) || is_connected(later[1]));
    bench.now_ms += 1000 * wait_ms;
    RUN_UNTIL(is_connected(later[0]) && is_connected(later[1]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_sender_pays_for_a_fan_out, start, stop),
        cmocka_unit_test_setup_teardown(an_overdrawn_connection_waits_and_its_neighbour_does_not, start,
                                        stop),
        cmocka_unit_test_setup_teardown(an_overdrawn_address_is_not_read_and_then_takes_turns, start, stop),
        cmocka_unit_test_setup_teardown(a_connection_that_is_not_read_is_not_dropped_as_silent, start, stop),
        cmocka_unit_test_setup_teardown(an_address_within_its_burst_does_not_hold_the_loop, start, stop),
        cmocka_unit_test_setup_teardown(a_spent_address_gets_429_but_for_its_health_checks, start, stop),
        cmocka_unit_test_setup_teardown(an_overdrawn_address_waits_for_http_also_behind_a_proxy, start, stop),
        cmocka_unit_test_setup_teardown(an_overdrawn_address_cannot_keep_connecting, start, stop),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
