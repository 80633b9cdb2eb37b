// The thread that owns the sockets, so that no frame waits for a look-up, a handshake or a long answer's
// parsing. It knows nothing of the protocol, and starts when it is first needed.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

#include "client/link/address.h"
#include "client/link/failure.h"
#include "client/sdl/net/message.h"
#include "client/sdl/net/saved_file.h"

enum {
    NETWORK_CHANNELS_MAX = 32
};

typedef struct network_thread network_thread;

// A GET as a player, of a JSON object that may be too large to parse. It goes to a file that only its owner
// can read, and the event's body is {}, or {message} with why that could not be written.
typedef struct network_download {
    char token[MODEL_ID_SIZE];
    char file[SAVED_PATH_SIZE];
} network_download;

typedef enum network_event_kind {
    NETWORK_OPENED,
    NETWORK_RECEIVED,
    NETWORK_ENDED, // A channel's last event.
} network_event_kind;

typedef struct network_event {
    network_event_kind kind;
    int channel;
    int64_t at_ms;
    cJSON *json; // A message, or an ended GET's body; null if that was not JSON. The taker owns it.
    int code;    // The close code or the HTTP status; else 0.
    char cause[LINK_FAILURE_SIZE];
} network_event;

// `wake` is optional, and is called on the thread when the first event is waiting.
network_thread *network_create(void (*wake)(void *context), void *context);
// Does not wait for a name's look-up to end. `wake` is not called afterwards.
void network_destroy(network_thread *network);

// Starts a channel, by a number of the caller's that is above 0: a GET of `path`, or with null a WebSocket.
// `download` is optional. False if the thread can't take it.
bool network_open(network_thread *network, int channel, const link_address *address, const char *path,
                  const network_download *download);
bool network_send(network_thread *network, int channel, const char *text);
// Events that were waiting may still come.
void network_close(network_thread *network, int channel);
// False if none is waiting.
bool network_take(network_thread *network, network_event *event);
bool network_has_event(network_thread *network);
