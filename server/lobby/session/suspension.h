// What a stopping server writes down for the next: snapshots, each an object that one part writes and reads.
// Reading is lenient, as an earlier build may have left a field out.
#pragma once

#include "common/protocol/message.h"
#include "server/lobby/session/player.h"

struct resumption {
    lobby *lobby;
    const table *people;
    const cJSON *snapshot;
    json_fault fault;
};

// Has every part write its snapshots, and hands them to the store.
void suspension_write(lobby *self);
// A writer for a snapshot's fields, which must be kept before the next is opened.
json_writer suspension_open(suspension *to);
void suspension_keep(suspension *to, json_writer *out);
// Hands each snapshot to the part that knows it.
void suspension_read(lobby *self, const store_suspended *suspended);

void saved_write_player(json_writer *out, const player_record *record);
player_record saved_record(const resumption *from, const cJSON *object);
// The same as a player, who is away.
lobby_player *saved_player(const resumption *from, const cJSON *object);
