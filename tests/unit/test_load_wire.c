// The load's WebSocket client: frames however they are cut, and writes that don't all fit.
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "client/bot/load/wire.h"
#include "common/engine/base.h"
#include "tests/unit/support/test.h"

enum {
    LOG_SIZE = 256
};

#define BYTES(literal) (const uint8_t *)(literal), sizeof(literal) - 1

// Logs a message's opcode, length and first few bytes.
static void log_frame(void *log, uint8_t opcode, const uint8_t *payload, size_t length) {
    size_t used = strlen(log);
    snprintf((char *)log + used, LOG_SIZE - used, "%d:%zu:%.*s ", opcode, length,
             length < 5 ? (int)length : 5, (const char *)payload);
}

static size_t add_frame(uint8_t *stream, size_t at, const uint8_t *header, size_t header_size,
                        size_t filler) {
    memcpy(stream + at, header, header_size);
    memset(stream + at + header_size, 'x', filler);
    return at + header_size + filler;
}

static void frames_are_the_same_however_they_are_cut(void **state) {
    (void)state;
    static uint8_t stream[70000];
    size_t length = add_frame(stream, 0, BYTES("\x81\x02hi\x82\x00"), 0);
    length = add_frame(stream, length, BYTES("\x81\x7e\x01\x2c"), 300);
    length = add_frame(stream, length, BYTES("\x01\x02mo\x89\x01p\x00\x00\x80\x03ves\x01\x00\x80\x00"), 0);
    length = add_frame(stream, length, BYTES("\x82\x7f\0\0\0\0\0\x01\0\x01"), 65537);
    const size_t cuts[] = {length, 4096, 301, 7, 3, 2, 1};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        framer reader;
        assert_true(framer_open(&reader));
        char log[LOG_SIZE] = "";
        for (size_t at = 0, size = 0; at < length; at += size) {
            size = (size_t)min_i64((int64_t)(at < 400 ? cuts[i] : 1000 * cuts[i]), (int64_t)(length - at));
            assert_true(framer_feed(&reader, stream + at, size, log_frame, log));
        }
        assert_string_equal(log, "1:2:hi 2:0: 1:300:xxxxx 9:1:p 1:5:moves 1:0: 2:65537:xxxxx ");
        assert_null(reader.partial.bytes);
        assert_null(reader.fragments.bytes);
        framer_close(&reader);
    }
}

static void assert_refused(const uint8_t *bytes, size_t length) {
    framer reader;
    assert_true(framer_open(&reader));
    char log[LOG_SIZE] = "";
    assert_false(framer_feed(&reader, bytes, length, log_frame, log));
    assert_string_equal(log, "");
    framer_close(&reader);
}

static void broken_frames_are_refused(void **state) {
    (void)state;
    assert_refused(BYTES("\x81\x81maskx"));      // Masked.
    assert_refused(BYTES("\xc1\x01x"));          // Compressed.
    assert_refused(BYTES("\x83\x01x"));          // No such opcode.
    assert_refused(BYTES("\x80\x01x"));          // Continues nothing.
    assert_refused(BYTES("\x01\x01x\x81\x01x")); // Interrupts a message.
    assert_refused(BYTES("\x09\x01"));           // A ping in pieces.
    assert_refused(BYTES("\x89\x7e\x00\x7e"));   // A long ping.
    assert_refused(BYTES("\x81\x7f\xff\xff\xff\xff\xff\xff\xff\xff"));
    assert_refused(BYTES("\x01\x01x\x80\x7f\0\0\0\0\0\x04\0\0x")); // Too long only in all.
}

// Opens the wire to a listener of the test's own, and returns the far end.
static int connect_wire(wire *line, wire_route *route) {
    *route = (wire_route){.epoll_fd = epoll_create1(0), .authority = "test"};
    route->address.v4 =
        (struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof route->address.v4;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, &route->address.any, size), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, &route->address.any, &size), 0);
    wire_open(line, route, "/ws", line);
    assert_string_equal(line->fault, "");
    int peer = accept(listener, NULL, NULL);
    close(listener);
    return peer;
}

static void receive_all(wire *line, int peer, uint8_t *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        struct epoll_event event;
        if (epoll_wait(line->route->epoll_fd, &event, 1, 0) == 1) {
            wire_serve(line, event.events);
        }
        assert_string_equal(line->fault, "");
        at += (size_t)max_i64(0, recv(peer, bytes + at, length - at, MSG_DONTWAIT));
    }
}

static void what_does_not_fit_is_sent_later_and_in_order(void **state) {
    (void)state;
    wire line = {0};
    wire_route route;
    int peer = connect_wire(&line, &route);
    uint8_t frame[FRAME_WRITTEN_HEADER_MAX + WIRE_PAYLOAD_MAX];
    for (int line_ends = 0; line_ends < 4; line_ends = frame[0] < ' ' ? line_ends + 1 : 0) {
        receive_all(&line, peer, frame, 1);
    }
    int count = 0;
    for (uint8_t payload[WIRE_PAYLOAD_MAX]; line.unsent.length < 10 * sizeof frame && !line.fault[0];
         count++) {
        wire_send(&line, WSLAY_BINARY_FRAME, memset(payload, count, sizeof payload), sizeof payload);
    }
    for (int i = 0; i < count; i++) {
        receive_all(&line, peer, frame, sizeof frame);
        assert_memory_equal(frame, "\x82\xfe\x02\x00", 4);
        assert_int_equal(frame[sizeof frame - 1] ^ frame[FRAME_WRITTEN_HEADER_MAX - 1], (uint8_t)i);
    }
    assert_int_equal(epoll_wait(route.epoll_fd, &(struct epoll_event){0}, 1, 0), 0);
    wire_close(&line);
    close(peer);
    close(route.epoll_fd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_the_same_however_they_are_cut),
        cmocka_unit_test(broken_frames_are_refused),
        cmocka_unit_test(what_does_not_fit_is_sent_later_and_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
