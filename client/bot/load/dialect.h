// What the load engine needs to know of a server's language. The engine owns the sockets, the WebSocket
// framing, the schedule and the report; a dialect only turns requests into payloads and payloads into
// events. Its hooks all run on one thread.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LOAD_OPCODE_TEXT = 1,
    LOAD_OPCODE_BINARY = 2,
    LOAD_PATH_SIZE = 512,
    LOAD_PAYLOAD_SIZE = 512, // The room given to `encode`.
    LOAD_HINT_SIZE = 48,
    LOAD_RUN_ID_SIZE = 64,
    LOAD_ERROR_CODE_SIZE = 32,
};

// A move and a run's id, in whatever form the dialect likes: the engine only hands them back.
typedef struct load_hint {
    uint8_t length; // 0 if there is none.
    char bytes[LOAD_HINT_SIZE];
} load_hint;

typedef struct load_run_id {
    uint8_t length;
    char bytes[LOAD_RUN_ID_SIZE];
} load_run_id;

typedef enum load_request_kind {
    LOAD_REQUEST_ACKNOWLEDGE, // Answers LOAD_EVENT_INVITED, and is followed at once by HELLO.
    LOAD_REQUEST_HELLO,       // Answered by WELCOME.
    LOAD_REQUEST_FOLLOW,
    LOAD_REQUEST_PLAY,     // A ranked game; answered by STARTED.
    LOAD_REQUEST_PRACTICE, // A long unranked run; answered by STARTED.
    LOAD_REQUEST_QUEUE,    // A race for two; answered, in time, by STARTED.
    LOAD_REQUEST_MOVE,     // Answered by MOVED.
} load_request_kind;

typedef struct load_request {
    load_request_kind kind;
    uint32_t id; // Counts this connection's requests from 1.
    // The rest is for a move.
    const load_run_id *run_id;
    const load_hint *move;
    uint32_t ply;  // As the latest STARTED or MOVED gave it.
    int64_t at_ms; // On the run's clock, or -1 to leave it out.
} load_request;

typedef enum load_event_kind {
    LOAD_EVENT_OTHER,   // Nothing that the load cares about.
    LOAD_EVENT_INVITED, // A server that speaks first has spoken.
    LOAD_EVENT_WELCOME,
    LOAD_EVENT_STARTED,  // With run_id, ply, hint, clock_ms and deal.
    LOAD_EVENT_MOVED,    // With ply, hint, clock_ms and over.
    LOAD_EVENT_TOO_LATE, // A move met the end of its run.
    LOAD_EVENT_OVER,     // With run_id, and error_code if the result was not stored.
    LOAD_EVENT_RIVAL,
    LOAD_EVENT_STANDINGS,
    LOAD_EVENT_LEADERBOARD,
    LOAD_EVENT_ERROR, // With error_code.
} load_event_kind;

typedef struct load_event {
    load_event_kind kind;
    load_run_id run_id;
    load_hint hint;
    uint32_t ply;
    uint32_t clock_ms;
    uint32_t deal; // Any number that is the same for all in a race, and differs between races.
    bool over;     // That move was the run's last.
    char error_code[LOAD_ERROR_CODE_SIZE];
} load_event;

typedef struct load_dialect {
    // The command as --help and messages name it, such as "gemrace-bot load".
    const char *command;
    // Whether to hold HELLO back until LOAD_EVENT_INVITED.
    bool server_speaks_first;
    // Writes the request path for a player (counted from 0), just before it connects; false fails that
    // player. A null hook gives everyone `url_path`, the path of --url.
    bool (*path)(uint32_t player, const char *url_path, char path[LOAD_PATH_SIZE]);
    // Writes a frame's payload and opcode, and returns the payload's length; 0 sends nothing.
    size_t (*encode)(const load_request *request, uint8_t payload[LOAD_PAYLOAD_SIZE], uint8_t *opcode);
    // Fills `event`, which arrives zeroed, from one whole message.
    void (*decode)(const uint8_t *payload, size_t length, load_event *event);
} load_dialect;

// Gemrace's own protocol.
extern const load_dialect LOAD_GEMRACE_DIALECT;

// Runs the load and returns the exit status; after --help, and on wrong usage, it exits. `arguments` are the
// options alone, with no program name before them.
int load_main(int count, char **arguments, const load_dialect *dialect);
