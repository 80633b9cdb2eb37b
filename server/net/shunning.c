#include "server/net/shunning.h"

#ifdef __linux__
#include <asm/socket.h>
#include <errno.h>
#include <linux/filter.h>
#include <netinet/ip.h>
#include <netinet/ip6.h>
#include <string.h>

#include "server/base/log.h"

enum {
    WORD_SIZE = sizeof(uint32_t),
    ADDRESS_WORDS = sizeof(ip_address) / WORD_SIZE,
    RULE_STEPS_MAX = 4 + 2 * ADDRESS_WORDS,
};

typedef struct packet_filter {
    unsigned short length;
    struct sock_filter steps[SHUNNED_MAX * RULE_STEPS_MAX + 1];
} packet_filter;

static void add_step(packet_filter *filter, uint16_t code, uint32_t operand) {
    filter->steps[filter->length++] = (struct sock_filter){.code = code, .k = operand};
}

// Leaves the rule unless what was loaded is `expected`, with that many words still to compare.
static void add_test(packet_filter *filter, uint32_t expected, size_t words_left) {
    add_step(filter, BPF_JMP | BPF_JEQ, expected);
    filter->steps[filter->length - 1].jf = (uint8_t)(2 * words_left + 1);
}

// Drops a packet if its IP version and each word of its source are the range's.
static void add_rule(packet_filter *filter, const ip_range *range) {
    bool is_ipv4 = address_is_ipv4(&range->base);
    const uint8_t *source = range->base.bytes + (is_ipv4 ? sizeof range->base - WORD_SIZE : 0);
    size_t words = is_ipv4 ? 1 : range->prefix_bits / 8 / WORD_SIZE;
    size_t offset = is_ipv4 ? offsetof(struct ip, ip_src) : offsetof(struct ip6_hdr, ip6_src);
    add_step(filter, BPF_LD | BPF_B | BPF_ABS, (uint32_t)SKF_NET_OFF);
    add_step(filter, BPF_ALU | BPF_RSH, 4);
    add_test(filter, is_ipv4 ? 4 : 6, words);
    for (size_t i = 0; i < words; i++) {
        uint32_t word;
        memcpy(&word, source + i * WORD_SIZE, WORD_SIZE);
        add_step(filter, BPF_LD | BPF_ABS, (uint32_t)(SKF_NET_OFF + (int)(offset + i * WORD_SIZE)));
        add_test(filter, ntohl(word), words - i - 1);
    }
    add_step(filter, BPF_RET, 0);
}

// A connection keeps the filter that it arrived through, which is harmless: its own address passed.
static void apply(const net_shunning *shunning) {
    packet_filter filter = {0};
    for (size_t i = 0; i < shunning->count; i++) {
        add_rule(&filter, &shunning->entries[i].range);
    }
    add_step(&filter, BPF_RET, UINT32_MAX);
    const struct sock_fprog program = {filter.length, filter.steps};
    int action = shunning->count > 0 ? SO_ATTACH_FILTER : SO_DETACH_FILTER;
    if (setsockopt(shunning->listener, SOL_SOCKET, action, &program, sizeof program) != 0) {
        log_warn("cannot filter new connections: %s", strerror(errno));
    }
}
#else
static void apply(const net_shunning *shunning) {
    (void)shunning;
}
#endif

static bool is_shunned(const net_shunning *shunning, const ip_address *peer) {
    for (size_t i = 0; i < shunning->count; i++) {
        if (address_is_among(peer, &shunning->entries[i].range, 1)) {
            return true;
        }
    }
    return false;
}

void shunning_add(net_shunning *shunning, net_visitor *visitor, const ip_address *peer) {
    ip_range range = address_subscriber(peer);
    if (shunning->count < SHUNNED_MAX && !is_shunned(shunning, peer) &&
        !proxies_trust_any(shunning->proxies, &range)) {
        shunning->entries[shunning->count++] = (shunned_visitor){visitor_hold(visitor), range};
        apply(shunning);
    }
}

void shunning_review(net_shunning *shunning, bool stopping) {
    size_t earlier_count = shunning->count;
    for (size_t i = earlier_count; i > 0; i--) {
        shunned_visitor *entry = &shunning->entries[i - 1];
        if (stopping || !visitor_is_overdrawn(entry->visitor)) {
            visitor_release(entry->visitor);
            *entry = shunning->entries[--shunning->count];
        }
    }
    if (shunning->count < earlier_count && !stopping) {
        apply(shunning);
    }
}
