// The operator's commands about players and their scores.
#include <inttypes.h>
#include <stdlib.h>

#include "server/cli/commands.h"
#include "server/cli/storage.h"

int command_find(const settings *chosen) {
    int64_t count = storage_print_players(chosen, STORE_LIST_PLAYERS);
    if (count == 0) {
        cli_complain("no player has \"%s\" as their id or in their name", chosen->operands[1]);
    }
    return count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Changes the player whom the command names, and says `done` or `repeated` of them.
static int change_player(const settings *chosen, store_kind kind, const char *name, const char *done,
                         const char *repeated) {
    static const char *const refusals[] = {
        [STORE_NOT_FOUND] = "no player has that id or name (try the command find)",
        [STORE_NAME_TAKEN] = "another player has the new name, or one that looks like it",
        [STORE_INELIGIBLE] = "that is a house bot",
    };
    store_job job = {.kind = kind, .command = {.subject = chosen->operands[1], .name = name}};
    if (!storage_run(chosen, &job)) {
        return EXIT_FAILURE;
    }
    if (job.status != STORE_OK) {
        bool is_move = kind == STORE_MOVE_TO_BOTS || kind == STORE_MOVE_TO_PEOPLE;
        bool is_own_word = job.status == STORE_INELIGIBLE && !job.command.player.house;
        cli_complain("cannot %s \"%s\": %s", is_move ? "move" : chosen->operands[0], chosen->operands[1],
                     is_own_word ? "that player said that they are a bot" : refusals[job.status]);
        return EXIT_FAILURE;
    }
    printf("%s %s (%s)%s%s\n", job.command.repeated ? repeated : done, job.command.player.name,
           job.command.player.id, name ? " to " : "", name ? name : "");
    return EXIT_SUCCESS;
}

int command_ban(const settings *chosen) {
    return change_player(chosen, STORE_BAN, NULL, "banned", "already banned:");
}

int command_unban(const settings *chosen) {
    return change_player(chosen, STORE_UNBAN, NULL, "unbanned", "not banned:");
}

int command_erase(const settings *chosen) {
    return change_player(chosen, STORE_IMPOSE_ERASURE, NULL, "erased", "");
}

int command_to_bots(const settings *chosen) {
    return change_player(chosen, STORE_MOVE_TO_BOTS, NULL,
                         "moved to the bots' boards:", "already among bots:");
}

int command_to_people(const settings *chosen) {
    return change_player(chosen, STORE_MOVE_TO_PEOPLE, NULL,
                         "moved to the people's boards:", "already among people:");
}

int command_rename(const settings *chosen) {
    char name[NAME_SIZE];
    error_code fault = name_take(chosen->operands[2], name);
    if (fault) {
        cli_complain("%s", error_message(fault));
        return EXIT_USAGE;
    }
    return change_player(chosen, STORE_IMPOSE_NAME, name, "renamed", "");
}

int command_remove_score(const settings *chosen) {
    store_job job = {.kind = STORE_REMOVE_SCORE, .command.subject = chosen->operands[1]};
    const store_command *removal = &job.command;
    if (!storage_run(chosen, &job)) {
        return EXIT_FAILURE;
    }
    if (job.status != STORE_OK) {
        cli_complain("cannot remove \"%s\": %s", removal->subject,
                     job.status == STORE_NOT_FOUND ? "no run has that id" : "that run is not ranked");
        return EXIT_FAILURE;
    }
    printf("%s the score of %" PRId64 " by %s (%s)", removal->repeated ? "already removed:" : "removed",
           removal->score, removal->player.name, removal->player.id);
    if (!removal->repeated) {
        printf(", which was on %d board%s", removal->board_count, removal->board_count == 1 ? "" : "s");
    }
    putchar('\n');
    return EXIT_SUCCESS;
}
