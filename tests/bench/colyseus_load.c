// The load tool, speaking Colyseus 0.16 to peers/colyseus.js. A message is a code, and for room data then a
// type and a body in MessagePack.
#include <stdio.h>
#include <string.h>

#include "client/bot/load/dialect.h"

enum {
    JOIN_ROOM = 10,
    ROOM_ERROR = 11,
    ROOM_DATA = 13,
    PACK_MAP = 0x80,
    PACK_STRING = 0xa0,
    PACK_STRING_MAX = 31,
    PACK_UINT32 = 0xce,
    SEATS_MAX = 16384,
    SEAT_SIZE = 128,
};

static char seats[SEATS_MAX][SEAT_SIZE];
static uint32_t seat_count;

static bool read_seats(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        return false;
    }
    for (; seat_count < SEATS_MAX && fgets(seats[seat_count], SEAT_SIZE, file); seat_count++) {
        seats[seat_count][strcspn(seats[seat_count], "\n")] = '\0';
    }
    fclose(file);
    return true;
}

static bool seat_path(uint32_t player, const char *url_path, char path[LOAD_PATH_SIZE]) {
    (void)url_path;
    if (player < seat_count) {
        memcpy(path, seats[player], SEAT_SIZE);
    }
    return player < seat_count;
}

static uint8_t *pack_string(uint8_t *to, const char *text, size_t length) {
    *to++ = (uint8_t)(PACK_STRING | length);
    memcpy(to, text, length);
    return to + length;
}

static uint8_t *pack_word(uint8_t *to, const char *word) {
    return pack_string(to, word, strlen(word));
}

static uint8_t *pack_number(uint8_t *to, uint32_t number) {
    *to++ = PACK_UINT32;
    for (int shift = 24; shift >= 0; shift -= 8) {
        *to++ = (uint8_t)(number >> shift);
    }
    return to;
}

static size_t encode(const load_request *request, uint8_t payload[LOAD_PAYLOAD_SIZE], uint8_t *opcode) {
    *opcode = LOAD_OPCODE_BINARY;
    if (request->kind == LOAD_REQUEST_ACKNOWLEDGE) {
        payload[0] = JOIN_ROOM;
        return 1;
    }
    bool is_move = request->kind == LOAD_REQUEST_MOVE;
    payload[0] = ROOM_DATA;
    uint8_t *to = pack_word(payload + 1, is_move                               ? "move"
                                         : request->kind == LOAD_REQUEST_HELLO ? "hello"
                                                                               : "play");
    *to++ = PACK_MAP | (is_move ? 4 : 1);
    to = pack_number(pack_word(to, "id"), request->id);
    if (is_move) {
        to = pack_string(pack_word(to, "runId"), request->run_id->bytes, request->run_id->length);
        to = pack_number(pack_word(to, "ply"), request->ply);
        to = pack_string(pack_word(to, "move"), request->move->bytes, request->move->length);
    }
    return to - payload;
}

static bool is_word(const uint8_t *at, const uint8_t *end, const char *word) {
    size_t length = strlen(word);
    return end - at > (ptrdiff_t)length && *at == (PACK_STRING | length) && memcmp(at + 1, word, length) == 0;
}

// Copies the short string under the last such key, and returns its length; 0 if there is none.
static uint8_t unpack_field(const uint8_t *start, const uint8_t *end, const char *key, char *text) {
    for (const uint8_t *at = end - 1; at > start; at--) {
        if (is_word(at, end - 1, key)) {
            const uint8_t *value = at + 1 + strlen(key);
            uint8_t length = *value ^ PACK_STRING;
            if (length > PACK_STRING_MAX || length >= end - value) {
                return 0;
            }
            memcpy(text, value + 1, length);
            return length;
        }
    }
    return 0;
}

static void decode_room_data(const uint8_t *type, const uint8_t *end, load_event *event) {
    if (is_word(type, end, "moved")) {
        event->kind = LOAD_EVENT_MOVED;
    } else if (is_word(type, end, "started")) {
        event->kind = LOAD_EVENT_STARTED;
        event->run_id.length = unpack_field(type, end, "runId", event->run_id.bytes);
    } else if (is_word(type, end, "welcome")) {
        event->kind = LOAD_EVENT_WELCOME;
    }
    event->hint.length = unpack_field(type, end, "hint", event->hint.bytes);
}

static void decode(const uint8_t *payload, size_t length, load_event *event) {
    int code = length ? payload[0] : 0;
    if (code == ROOM_DATA) {
        decode_room_data(payload + 1, payload + length, event);
    } else if (code == JOIN_ROOM) {
        event->kind = LOAD_EVENT_INVITED;
    } else if (code == ROOM_ERROR) {
        event->kind = LOAD_EVENT_ERROR;
        snprintf(event->error_code, sizeof event->error_code, "room_error");
    }
}

int main(int count, char **arguments) {
    static const load_dialect colyseus = {
        .command = "gemrace-colyseus-load SEATS_FILE",
        .server_speaks_first = true,
        .path = seat_path,
        .encode = encode,
        .decode = decode,
    };
    if (count < 2 || !read_seats(arguments[1])) {
        fprintf(stderr, "usage: %s OPTION..., with the options of gemrace-bot load\n", colyseus.command);
        return 2;
    }
    return load_main(count - 2, arguments + 2, &colyseus);
}
