// What a lobby is handed by whoever runs it, and the figures that it gives back.
#pragma once

#include "common/protocol/levels_reader.h"
#include "server/base/samples.h"
#include "server/base/task.h"
#include "server/bodies/about.h"
#include "server/store/store.h"

typedef struct lobby lobby;
typedef struct lobby_client lobby_client;

// None of these may call back into the lobby.
typedef struct lobby_host {
    void *context;
    int64_t (*now_ms)(void *context); // Monotonic.
    int64_t (*unix_ms)(void *context);
    void (*random)(void *context, void *bytes, size_t size);
    void (*send)(void *socket, const char *text, size_t length);
    // No more messages may be delivered, and lobby_disconnect must follow.
    void (*close)(void *socket, uint16_t code);
    // While a socket is held, its messages must wait.
    void (*hold)(void *socket, bool held);
    // Asks for a lobby_round_trip.
    void (*measure_round_trip)(void *socket);
    // Has a task done before lobby_free. Without this, or in test mode, the lobby does it on the spot.
    void (*set_aside)(void *context, aside_task *task);
    // The same on the thread of LIMIT_PLAYBACKS, where no game waits behind it. Optional.
    void (*play_back)(void *context, aside_task *task);
    // What `now_ms` read when the server last woke from a stall, which that clock leaves out; else 0.
    // Optional.
    int64_t (*woke_at_ms)(void *context);
    // Whether `rescue` is certain to have room for that many bytes. Optional.
    bool (*reserve)(void *context, size_t bytes);
    // Keeps, for the next start, a job that storage would not take from a stopping lobby. Optional.
    void (*rescue)(void *context, const store_job *job);
} lobby_host;

typedef struct lobby_options {
    const level_book *levels;     // It must outlast the lobby.
    const char *build;            // Changes whenever the page does. Optional.
    server_about about;           // Its texts must outlast the lobby.
    size_t max_rooms;             // 0 for the default.
    budget *budget;               // Likewise it must outlast the lobby. Null lifts the limits.
    int32_t hourly_arena_minutes; // 0 for none.
    bool test_mode;
    // For the console to show. Each is optional.
    sample_log *samples; // It must outlast the lobby.
    int64_t started_ms;  // By `now_ms`.
    int64_t backup_hours;
} lobby_options;

typedef struct lobby_counts {
    size_t online; // People, not bots.
    size_t runs;   // In progress.
    size_t rooms;
    size_t queued;
    size_t unsaved;
    uint64_t games; // Begun since the start, as are the rest.
    uint64_t moves;
    uint64_t refusals[ERROR_COUNT];
} lobby_counts;

static inline sample lobby_sample(const lobby_counts *counts) {
    return (sample){counts->online, counts->games, counts->moves};
}
