// The floor that the server is measured against: a bare epoll loop, with one read and one write a request,
// and canned replies. It serves only the load tool on loopback, where a request arrives whole; a connection
// whose request does not is closed, which the tool reports.
#include <arpa/inet.h>
#include <libwebsockets.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    DESCRIPTORS_MAX = 65536,
    EVENTS_MAX = 1024,
    REQUEST_MAX = 2048,
    REPLY_MAX = 8192,
    FRAME_TEXT = 0x81,
    FRAME_MASKED = 0x80,
    LENGTH_IN_TWO_BYTES = 126,
    MASK_BYTES = 4,
    REPLY_HEADER_BYTES = 4,
    KEY_LENGTH = 24,
    SHA1_BYTES = 20,
};

#define STATE                                                                                                \
    "\"state\":{\"ply\":1,\"score\":50,\"level\":1,\"goal\":null,\"movesLeft\":null,\"readyMs\":0,"          \
    "\"deadlineMs\":60000,\"over\":null,\"board\":{\"rows\":[\"OBOPYORY\",\"BPRYGRPB\",\"OOBBPOYO\","        \
    "\"PRYGORBR\",\"RPYBYOPB\",\"GRGOBYRB\",\"BPPBOGGR\",\"BBOGPPGO\"],\"specials\":{}},\"hint\":\"e4f4\"}}"

static const char WELCOME[] = "{\"type\":\"welcome\",\"protocol\":1,\"version\":\"floor\",\"features\":[],"
                              "\"player\":{\"id\":\"floor\",\"name\":\"Floor\",\"bot\":true},\"runId\":null,"
                              "\"roomCode\":null}";
static const char STARTED[] = "{\"type\":\"started\",\"runId\":\"k3x9k3x9k3x9\",\"clockMs\":0," STATE;
// Spaces among the steps bring it to the size that is asked for.
static const char MOVED_HEAD[] =
    "{\"type\":\"moved\",\"runId\":\"k3x9k3x9k3x9\",\"move\":\"a3b3\",\"atMs\":0,"
    "\"steps\":[";
static const char MOVED_TAIL[] = "],\"reset\":null,\"clockMs\":0," STATE;

typedef struct frame {
    size_t size;
    char bytes[REPLY_HEADER_BYTES + REPLY_MAX + 1];
} frame;

static frame welcome, started, moved;
static bool upgraded[DESCRIPTORS_MAX];

static void require(bool done, const char *what) {
    if (!done) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

// Every reply is long enough to need the two-byte length.
static void can(frame *reply, const char *head, int spaces, const char *tail) {
    int length =
        snprintf(reply->bytes + REPLY_HEADER_BYTES, REPLY_MAX + 1, "%s%*s%s", head, spaces, "", tail);
    const uint8_t header[] = {FRAME_TEXT, LENGTH_IN_TWO_BYTES, (uint8_t)(length >> 8), (uint8_t)length};
    memcpy(reply->bytes, header, sizeof header);
    reply->size = sizeof header + length;
}

static bool send_whole(int peer, const char *bytes, size_t size) {
    return send(peer, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

static bool shake_hands(int peer, const char *request) {
    static const char field[] = "Sec-WebSocket-Key: ";
    const char *key = strstr(request, field);
    if (!key) {
        return false;
    }
    char text[256], accept[32];
    unsigned char digest[SHA1_BYTES];
    int length = snprintf(text, sizeof text, "%.*s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", KEY_LENGTH,
                          key + strlen(field));
    lws_SHA1((const unsigned char *)text, length, digest);
    lws_b64_encode_string((const char *)digest, sizeof digest, accept, sizeof accept);
    length = snprintf(text, sizeof text,
                      "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                      "Sec-WebSocket-Accept: %s\r\n\r\n",
                      accept);
    upgraded[peer] = true;
    return send_whole(peer, text, length);
}

// A request begins with its type, so one unmasked letter tells them apart. Null for anything else.
static const frame *reply_to(const uint8_t *request, size_t size) {
    static const size_t letter_at = sizeof "{\"type\":\"" - 1;
    size_t length = request[1] & ~FRAME_MASKED;
    const uint8_t *mask = request + 2;
    if (length == LENGTH_IN_TWO_BYTES) {
        length = (size_t)request[2] << 8 | request[3];
        mask += 2;
    }
    const uint8_t *text = mask + MASK_BYTES;
    if (request[0] != FRAME_TEXT || length <= letter_at || (size_t)(text - request) + length != size) {
        return NULL;
    }
    int letter = text[letter_at] ^ mask[letter_at % MASK_BYTES];
    return letter == 'm' ? &moved : letter == 'p' ? &started : letter == 'h' ? &welcome : NULL;
}

// Returns whether the connection goes on.
static bool serve(int peer) {
    static char request[REQUEST_MAX + 1];
    ssize_t size = recv(peer, request, REQUEST_MAX, 0);
    if (size <= 0) {
        return false;
    }
    if (!upgraded[peer]) {
        request[size] = '\0';
        return shake_hands(peer, request);
    }
    const frame *reply = reply_to((const uint8_t *)request, size);
    return reply && send_whole(peer, reply->bytes, reply->size);
}

static void watch(int poller, int descriptor) {
    struct epoll_event event = {.events = EPOLLIN, .data.fd = descriptor};
    require(epoll_ctl(poller, EPOLL_CTL_ADD, descriptor, &event) == 0, "epoll_ctl");
}

static void accept_waiting(int poller, int listener) {
    for (int peer; (peer = accept(listener, NULL, NULL)) >= 0;) {
        require(setsockopt(peer, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0, "TCP_NODELAY");
        upgraded[peer] = false;
        watch(poller, peer);
    }
}

static int listen_on_loopback(void) {
    struct rlimit limit;
    require(getrlimit(RLIMIT_NOFILE, &limit) == 0, "getrlimit");
    limit.rlim_cur = limit.rlim_max < DESCRIPTORS_MAX ? limit.rlim_max : DESCRIPTORS_MAX;
    require(setrlimit(RLIMIT_NOFILE, &limit) == 0, "setrlimit");

    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    require(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0 &&
                listen(listener, SOMAXCONN) == 0 &&
                getsockname(listener, (struct sockaddr *)&address, &size) == 0,
            "listen");
    printf("listening on http://127.0.0.1:%d\n", ntohs(address.sin_port));
    fflush(stdout);
    return listener;
}

static _Noreturn void run(int listener) {
    static struct epoll_event events[EVENTS_MAX];
    int poller = epoll_create1(0);
    watch(poller, listener);
    for (;;) {
        int count = epoll_wait(poller, events, EVENTS_MAX, -1);
        for (int i = 0; i < count; i++) {
            int descriptor = events[i].data.fd;
            if (descriptor == listener) {
                accept_waiting(poller, listener);
            } else if (!serve(descriptor)) {
                close(descriptor);
            }
        }
    }
}

int main(int count, char **arguments) {
    const int least_bytes = (int)(strlen(MOVED_HEAD) + strlen(MOVED_TAIL));
    char *end = "";
    long bytes =
        count == 3 && strcmp(arguments[1], "--reply-bytes") == 0 ? strtol(arguments[2], &end, 10) : 0;
    if (bytes < least_bytes || bytes > REPLY_MAX || *end) {
        fprintf(stderr, "usage: gemrace-floor --reply-bytes N, from %d to %d\n", least_bytes, REPLY_MAX);
        return 2;
    }
    can(&welcome, WELCOME, 0, "");
    can(&started, STARTED, 0, "");
    can(&moved, MOVED_HEAD, (int)bytes - least_bytes, MOVED_TAIL);
    run(listen_on_loopback());
}
