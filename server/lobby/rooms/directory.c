#include "server/lobby/rooms/directory.h"

#include "server/bodies/label.h"

// Each in the order that its rooms came to it.
typedef struct room_directory {
    list open; // Public, with a seat to take now.
    list taken;
    list duels;
    list bot_duels;
} room_directory;

const lobby_part directory_part = {.state_size = sizeof(room_directory)};

// Null for a room that is not shown.
static list *section_for(const game_room *room) {
    room_directory *all = lobby_state(room->lobby, &directory_part);
    bool can_be_watched = room->watchers.count < WATCHERS_MAX && !room->is_sealed;
    if (!room_is_hosted(room)) {
        if (room->phase != PHASE_PLAYING || !can_be_watched) {
            return NULL;
        }
        return player_is_among_bots(&room_member_at(room->players.first)->player->record) ? &all->bot_duels
                                                                                          : &all->duels;
    }
    const room_member *host = room_host(room);
    if (!room->is_public || !host || !host->player->client) {
        return NULL;
    }
    if (room->phase == PHASE_LOBBY && room->players.count < room->seats) {
        return &all->open;
    }
    return can_be_watched ? &all->taken : NULL;
}

void directory_remove(game_room *room) {
    if (room->listing.section) {
        list_remove(room->listing.section, &room->listing.link);
        room->listing.section = NULL;
    }
}

void directory_file(game_room *room) {
    list *section = section_for(room);
    if (section != room->listing.section) {
        directory_remove(room);
        room->listing.section = section;
        if (section) {
            list_append(section, &room->listing.link);
        }
    }
}

static void open_entry(json_writer *out, const game_room *room, const char *code) {
    json_open(out, '{');
    json_string_field(out, FIELD(code), code);
    json_string_field(out, FIELD(game), room->terms.setup.game->id);
    json_string_field(out, FIELD(mode), room->terms.setup.mode->id);
}

// The latest to begin has the most left to see.
static void write_duel(json_writer *out, const room_directory *all) {
    list_link *latest = all->duels.last ? all->duels.last : all->bot_duels.last;
    json_key(out, FIELD(duel));
    if (!latest) {
        json_null(out);
        return;
    }
    game_room *room = CONTAINER_OF(latest, game_room, listing.link);
    open_entry(out, room, room_give_watch_code(room, ""));
    json_open_field(out, FIELD(players), '[');
    EACH_MEMBER (member, room->players) {
        json_open(out, '{');
        player_write_label(out, FIELD(playerId), &member->player->record);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

// Returns how many it wrote.
static size_t write_rooms(json_writer *out, const list *section, size_t most) {
    size_t count = 0;
    for (list_link *link = section->first; link && count < most; link = link->next, count++) {
        const game_room *room = CONTAINER_OF(link, game_room, listing.link);
        open_entry(out, room, room->code);
        json_optional_int_field(out, FIELD(level), room->terms.setup.level != 0, room->terms.setup.level);
        json_int_field(out, FIELD(bestOf), room->terms.best_of);
        json_string_field(out, FIELD(hostName), room_host(room)->player->record.name);
        json_int_field(out, FIELD(players), (int64_t)room->players.count);
        json_int_field(out, FIELD(seats), (int64_t)room->seats);
        json_string_field(out, FIELD(phase), room_phase_name(room->phase));
        json_close(out, '}');
    }
    return count;
}

void directory_write(json_writer *out, lobby *self) {
    const room_directory *all = lobby_state(self, &directory_part);
    write_duel(out, all);
    json_open_field(out, FIELD(rooms), '[');
    size_t open = write_rooms(out, &all->open, DIRECTORY_ROOMS_MAX);
    write_rooms(out, &all->taken, DIRECTORY_ROOMS_MAX - open);
    json_close(out, ']');
}
