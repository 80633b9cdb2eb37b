#include "server/lobby/tournaments/viewing.h"

#include "server/lobby/tournaments/tournament.h"

bool lobby_view_tournament(lobby *self, const char *code, tournament_view *view) {
    tournament *found = tournament_find(self, code);
    if (found) {
        *view = tournament_look(found);
    }
    return found;
}
