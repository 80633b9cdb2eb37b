// The operator's commands about players and their scores.
#include <inttypes.h>
#include <stdlib.h>

#include "server/cli/commands.h"
#include "server/cli/moderating.h"

// Says why the change can't be made; null on success.
typedef const char *player_change(database *db, const player_file *file, const char *name);

int command_find(const settings *chosen) {
    database *db = moderating_begin(chosen, false);
    if (!db) {
        return EXIT_FAILURE;
    }
    size_t count = 0;
    moderation_search(db, chosen->operands[1], moderating_print_player, &count);
    if (!moderating_end(chosen, db)) {
        return EXIT_FAILURE;
    }
    if (count == 0) {
        cli_complain("no player has \"%s\" as their id or in their name", chosen->operands[1]);
    }
    return count ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Changes the player that the command names, and gives how they stood before. False after a complaint.
static bool change_player(const settings *chosen, player_change *change, const char *name,
                          player_file *file) {
    database *db = moderating_begin(chosen, true);
    if (!db) {
        return false;
    }
    const char *refusal = "no player has that id or name (try the command find)";
    if (moderation_identify(db, chosen->operands[1], file)) {
        refusal = file->player.house ? "that is a house bot" : change(db, file, name);
    }
    if (!moderating_end(chosen, db)) {
        return false;
    }
    if (refusal) {
        cli_complain("cannot %s \"%s\": %s", chosen->operands[0], chosen->operands[1], refusal);
    }
    return !refusal;
}

static const char *ban(database *db, const player_file *file, const char *name) {
    (void)name;
    moderation_set_banned(db, file, true);
    return NULL;
}

static const char *unban(database *db, const player_file *file, const char *name) {
    (void)name;
    moderation_set_banned(db, file, false);
    return NULL;
}

static const char *erase(database *db, const player_file *file, const char *name) {
    (void)name;
    moderation_erase_player(db, file);
    return NULL;
}

static const char *give_name(database *db, const player_file *file, const char *name) {
    return moderation_rename(db, file, name) ? NULL
                                             : "another player has the new name, or one that looks like it";
}

static int report(const char *what, const player_file *file) {
    printf("%s %s (%s)\n", what, file->player.name, file->player.id);
    return EXIT_SUCCESS;
}

int command_ban(const settings *chosen) {
    player_file file;
    return change_player(chosen, ban, NULL, &file) ? report(file.banned ? "already banned:" : "banned", &file)
                                                   : EXIT_FAILURE;
}

int command_unban(const settings *chosen) {
    player_file file;
    return change_player(chosen, unban, NULL, &file) ? report(file.banned ? "unbanned" : "not banned:", &file)
                                                     : EXIT_FAILURE;
}

int command_erase(const settings *chosen) {
    player_file file;
    return change_player(chosen, erase, NULL, &file) ? report("erased", &file) : EXIT_FAILURE;
}

int command_rename(const settings *chosen) {
    char name[NAME_SIZE];
    const char *fault = name_clean(chosen->operands[2], name);
    if (fault) {
        cli_complain("%s", fault);
        return EXIT_USAGE;
    }
    player_file file;
    if (!change_player(chosen, give_name, name, &file)) {
        return EXIT_FAILURE;
    }
    printf("renamed %s (%s) to %s\n", file.player.name, file.player.id, name);
    return EXIT_SUCCESS;
}

int command_remove_score(const settings *chosen) {
    const char *run_id = chosen->operands[1];
    database *db = moderating_begin(chosen, true);
    if (!db) {
        return EXIT_FAILURE;
    }
    removed_score removed;
    removal_verdict verdict = moderation_remove_score(db, run_id, &removed);
    if (!moderating_end(chosen, db)) {
        return EXIT_FAILURE;
    }
    if (verdict == REMOVAL_NO_RUN || verdict == REMOVAL_UNRANKED) {
        cli_complain("cannot remove \"%s\": %s", run_id,
                     verdict == REMOVAL_NO_RUN ? "no run has that id" : "that run is not ranked");
        return EXIT_FAILURE;
    }
    printf("%s the score of %" PRId64 " by %s (%s)",
           verdict == REMOVAL_DONE ? "removed" : "already removed:", removed.score, removed.player.name,
           removed.player.id);
    if (verdict == REMOVAL_DONE) {
        printf(", which was on %d board%s", removed.board_count, removed.board_count == 1 ? "" : "s");
    }
    putchar('\n');
    return EXIT_SUCCESS;
}
