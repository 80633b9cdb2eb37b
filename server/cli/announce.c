// The command that tells every player something.
#include <stdlib.h>

#include "server/cli/commands.h"
#include "server/cli/storage.h"

static bool take_text(const settings *chosen, char text[TEXT_SIZE]) {
    error_code fault = text_take(chosen->operands[1], text, TEXT_SIZE).reason;
    if (!fault || (fault == ERROR_TEXT_EMPTY && chosen->standing)) {
        return true;
    }
    if (fault == ERROR_TEXT_EMPTY) {
        cli_complain("there is nothing to announce; to take the standing notice down, add --standing");
    } else if (fault == ERROR_TEXT_TOO_LONG) {
        cli_complain("a notice can have at most %d characters", TEXT_CHARACTERS_MAX);
    } else {
        cli_complain("a notice must be UTF-8, with no control or direction-changing characters");
    }
    return false;
}

int command_announce(const settings *chosen) {
    char text[TEXT_SIZE];
    if (!take_text(chosen, text)) {
        return EXIT_USAGE;
    }
    if (!chosen->standing && !database_is_served(chosen->db)) {
        cli_complain("no server is running on the database %s, so nobody was told; --standing keeps a notice "
                     "for the menu",
                     chosen->db);
        return EXIT_FAILURE;
    }
    store_job job = {.kind = STORE_ANNOUNCE, .notice = {.text = text, .is_standing = chosen->standing}};
    if (!storage_run(chosen, &job)) {
        return EXIT_FAILURE;
    }
    puts(!chosen->standing ? "announced to everyone who is connected"
         : text[0]         ? "the notice stands on the menu"
                           : "the standing notice is taken down");
    return EXIT_SUCCESS;
}
