#include "server/lobby/rooms/tally.h"

#include <string.h>

#include "server/lobby/session/suspension.h"

static size_t place_of(const room_tally *tally, const char *player_id) {
    size_t place = 0;
    while (place < tally->count && !text_equal(tally->winners[place].id, player_id)) {
        place++;
    }
    return place;
}

int32_t tally_wins(const room_tally *tally, const char *player_id) {
    size_t place = place_of(tally, player_id);
    return place < tally->count ? tally->winners[place].wins : 0;
}

// The latest winner is kept last.
void tally_add(room_tally *tally, const char *player_id, int32_t wins) {
    if (wins == 0) {
        return;
    }
    wins += tally_wins(tally, player_id);
    size_t place = place_of(tally, player_id) % TALLY_WINNERS_MAX;
    if (place < tally->count) {
        memmove(tally->winners + place, tally->winners + place + 1,
                (--tally->count - place) * sizeof *tally->winners);
    }
    text_copy(tally->winners[tally->count].id, ID_SIZE, player_id);
    tally->winners[tally->count++].wins = wins;
}

void tally_write(json_writer *out, const room_tally *tally) {
    json_open_field(out, "tally", '[');
    for (size_t i = 0; i < tally->count; i++) {
        json_open(out, '{');
        json_string_field(out, "id", tally->winners[i].id);
        json_int_field(out, "wins", tally->winners[i].wins);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void tally_read(room_tally *tally, const cJSON *snapshot) {
    MESSAGE_EACH (winner, snapshot, "tally") {
        tally_add(tally, message_text(winner, "id"), (int32_t)message_long(winner, "wins"));
    }
    // Earlier builds kept it with the members.
    MESSAGE_EACH (member, snapshot, "members") {
        tally_add(tally, message_text(member, "player.id"), (int32_t)message_long(member, "wins"));
    }
}
