// Writing a tournament and its table, the same over HTTP and the WebSocket.
#pragma once

#include "server/store/store.h"

enum {
    LIVE_LEADERS_MAX = 10
};

// A tournament as it stands. Zeroed from `step` on, it is one that nobody is playing.
typedef struct tournament_view {
    const tournament_record *record;
    entrant_record *const *table; // From tournament_rank.
    size_t total;
    const char *step;
    bool is_in_round; // From the countdown of the round after `record->round`, until that is stored.
    bool has_next;
    int64_t next_in_ms;
    int64_t present;
    struct {
        bool is_on;
        int64_t playing;
        int64_t finished;
        size_t leader_count;
        struct live_leader {
            const player_record *player;
            int64_t score;
            bool over;
        } leaders[LIVE_LEADERS_MAX];
    } live;
} tournament_view;

void tournament_write_summary_fields(json_writer *out, const tournament_record *record, int64_t total);
// With the summary's, and a page of the table.
void tournament_write_fields(json_writer *out, const tournament_view *view, int64_t offset, int64_t limit);
void tournament_write_entrant(json_writer *out, const entrant_record *entrant);
// An item of the message `tournaments`.
void tournament_write_listed(json_writer *out, const tournament_listed *listed);
// A profile's field `podiums`.
void tournament_write_podiums(json_writer *out, const profile_podium *podiums);
