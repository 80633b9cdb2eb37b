// Players and their runs. It is handed the time, chance, a way to send and a store, and touches nothing else,
// so tests drive it with no socket and no sleep.
#pragma once

#include "server/base/task.h"
#include "server/bodies/leaderboards.h"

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
    // What `now_ms` read when the server last woke from a stall, which that clock leaves out; else 0.
    // Optional.
    int64_t (*woke_at_ms)(void *context);
    // Whether `rescue` is certain to have room for that many bytes. Optional.
    bool (*reserve)(void *context, size_t bytes);
    // Keeps, for the next start, a job that storage would not take from a stopping lobby. Optional.
    void (*rescue)(void *context, const store_job *job);
} lobby_host;

typedef struct lobby_options {
    const level_book *levels; // It must outlast the lobby.
    const char *build;        // Changes whenever the page does. Optional.
    size_t max_rooms;         // 0 for the default.
    budget *budget;           // Likewise it must outlast the lobby. Null lifts the limits.
    bool test_mode;
} lobby_options;

lobby *lobby_create(const lobby_host *host, store *storage, const lobby_options *options);
// Before any client connects: brings back what an earlier server suspended, with the clocks stopped. It
// hands the store nothing.
void lobby_resume(lobby *self, const store_suspended *suspended);
// After that: shows out those who have been erased or banned since.
void lobby_expel_resumed(lobby *self, const store_suspended *suspended);
// Before lobby_stop: hands the store every run and room, for the next server to resume.
void lobby_suspend(lobby *self);
// Aborts every run that is left, and hands the store all that is unsaved. Later messages are ignored.
void lobby_stop(lobby *self);
// The most that a stop would now hand over for rescue.
size_t lobby_bytes_at_stake(const lobby *self);
// After lobby_stop, once every client has disconnected and the store has finished its jobs.
void lobby_free(lobby *self);

// The client lasts until lobby_disconnect.
lobby_client *lobby_connect(lobby *self, void *socket, payer *who);
// Returns whether the message was a move, and was played.
bool lobby_receive(lobby_client *client, const char *text, size_t length);
void lobby_round_trip(lobby_client *client, int64_t round_trip_ms);
void lobby_disconnect(lobby_client *client);

// Whether anyone can still play for a result the seed of that race (or "") or daily board (or 0).
bool lobby_is_secret(const lobby *self, const char *race_id, int64_t day);

// Finds the board that is current for that choice, by the lobby's levels and date.
bool leaderboard_select(const lobby *self, const leaderboard_choice *choice, board_key *key,
                        json_fault *fault);

// Looks for what an operator's commands have changed. Call it about once a second.
void lobby_check_orders(lobby *self);

// Puts every client's clocks right, if the server has woken from a stall. Call it often.
void lobby_check_stall(lobby *self);

typedef struct lobby_counts {
    size_t runs; // In progress.
    size_t rooms;
    size_t queued;
    size_t unsaved;
    uint64_t moves; // Since the start, as are the refusals.
    uint64_t refusals[ERROR_COUNT];
} lobby_counts;

lobby_counts lobby_census(const lobby *self);

// When lobby_run_timers is next needed; INT64_MAX if never. Any other call may change it.
int64_t lobby_next_due_ms(const lobby *self);
void lobby_run_timers(lobby *self);
