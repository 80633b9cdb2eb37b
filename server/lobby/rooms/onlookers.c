#include "server/lobby/rooms/onlookers.h"

static lobby_client *onlooker_at(list_link *link) {
    return CONTAINER_OF(link, lobby_client, onlooking.link);
}

void onlookers_add(game_room *room, lobby_client *client) {
    onlookers_remove(client);
    client->onlooking.room = room;
    list_append(&room->onlookers, &client->onlooking.link);
}

void onlookers_remove(lobby_client *client) {
    if (client->onlooking.room) {
        list_remove(&client->onlooking.room->onlookers, &client->onlooking.link);
        client->onlooking.room = NULL;
    }
}

void onlookers_send(const game_room *room, const json_writer *out) {
    for (list_link *link = room->onlookers.first; link; link = link->next) {
        client_send_closed(onlooker_at(link), out);
    }
}

void onlookers_remove_all(game_room *room) {
    while (room->onlookers.first) {
        onlookers_remove(onlooker_at(room->onlookers.first));
    }
}
