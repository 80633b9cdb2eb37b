#include "server/lobby/session/erased.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/lobby/rooms/race.h"
#include "server/lobby/rooms/standings.h"

static void forget_in_race(room_race *race, const char *player_id) {
    for (race_entrant *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (text_equal(racer->record.id, player_id)) {
            text_copy(racer->record.name, NAME_SIZE, ERASED_NAME);
        }
    }
}

// `opening` is how player_write_label begins theirs. Any quote within the name is escaped.
static void forget_in_message(char **message, const char *opening) {
    const char *label = *message ? strstr(*message, opening) : NULL;
    if (label) {
        const char *name = label + strlen(opening);
        size_t size = strlen(*message) + sizeof ERASED_NAME;
        char *changed = system_allocate(size);
        (void)snprintf(changed, size, "%.*s" ERASED_NAME "%s", (int)(name - *message), *message,
                       strstr(name, "\",\"bot\":"));
        free(*message);
        *message = changed;
    }
}

void erased_forget_name(lobby *self, const char *player_id) {
    size_t cursor = 0;
    for (room_race *race; (race = table_next(&self->races, &cursor));) {
        forget_in_race(race, player_id);
    }
    standings_rename(self, player_id, ERASED_NAME);
    char opening[2 * ID_SIZE];
    (void)snprintf(opening, sizeof opening, "\"%s\",\"name\":\"", player_id);
    cursor = 0;
    for (lobby_player *player; (player = table_next(&self->players, &cursor));) {
        forget_in_message(&player->last_standings, opening);
    }
}
