#include <sodium.h>
#include <stdlib.h>

#include "common/engine/base.h"
#include "server/cli/accounts.h"
#include "server/cli/commands.h"

typedef struct command {
    const char *name;
    const char *usage;
    size_t operand_count;
    int (*run)(const settings *chosen);
    const char *help;
} command;

static const command commands[] = {
    {"verify", "FILE [RIVAL]", 1, command_verify,
     "play a replay again, and check its score, end and commitment"},
    {"check-levels", "FILE", 1, command_check_levels, "check a levels file"},
    {"stats", "[--jsonl]", 0, command_stats, "starts, wins and losses for each level; or every event"},
    {"health", "", 0, command_health, "ask a running server whether it is alive"},
    {"backup", "DEST", 1, command_backup, "copy the database, also while it is served"},
    {"restore", "FILE", 1, command_restore, "put a copy in place of the database"},
    {"find", "TEXT", 1, command_find, "list the players with that in their name, or that id"},
    {"suspects", "", 0, command_suspects, "list the players who may be scripts, with the evidence"},
    {"ban", "PLAYER", 1, command_ban, "shut a player out, and off the boards"},
    {"unban", "PLAYER", 1, command_unban, "let a player back in"},
    {"rename", "PLAYER NAME", 2, command_rename, "give a player another name, and lock it"},
    {"unlock-name", "PLAYER", 1, command_unlock_name, "let a renamed player choose a name again"},
    {"erase", "PLAYER", 1, command_erase, "remove a player and all their data"},
    {"to-bots", "PLAYER", 1, command_to_bots, "keep a player's scores and ratings on the bots' boards"},
    {"to-people", "PLAYER", 1, command_to_people, "bring them back to the people's boards"},
    {"remove-score", "RUN", 1, command_remove_score, "take a run off the leaderboards"},
    {"reissue", "PLAYER", 1, command_reissue, "end a player's recovery code, and print a new one"},
    {"export-player", "PLAYER", 1, command_export_player, "print all of a player's data as JSON"},
    {"promote", "PLAYER [--admin]", 1, command_promote,
     "let a player use /console, as a moderator or an admin"},
    {"demote", "PLAYER", 1, command_demote, "take that away"},
    {"announce", "TEXT [--standing]", 1, command_announce, "tell everyone now, or keep it on the menu"},
    {"audit", "[PLAYER]", 0, command_audit, "list who has done what, the latest first"},
    {"block", "WORDS", 1, command_block, "refuse names that have these words"},
    {"unblock", "WORDS", 1, command_unblock, "allow them again"},
    {"blocked", "", 0, command_blocked, "list the blocked words"},
    {"export", "GAME/MODE", 1, command_export, "print a leaderboard as CSV"},
};

static void print_help(void) {
    puts("Usage: gemrace-server [COMMAND] [FLAGS]\n\nWith no command, it serves the game.\n\nCommands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char usage[64];
        (void)snprintf(usage, sizeof usage, "%s %s", commands[i].name, commands[i].usage);
        printf("  %-28s %s\n", usage, commands[i].help);
    }
    puts("\nFlags, each also a variable (--port is GEMRACE_PORT):");
    settings_print_help(stdout);
    puts("  --help, --version");
}

static int run_command(const settings *chosen) {
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (!text_equal(chosen->operands[0], commands[i].name)) {
            continue;
        }
        size_t given = chosen->operand_count - 1;
        size_t optional = commands[i].run == command_verify || commands[i].run == command_audit;
        if (given < commands[i].operand_count || given > commands[i].operand_count + optional) {
            cli_complain("usage: gemrace-server %s %s", commands[i].name, commands[i].usage);
            return EXIT_USAGE;
        }
        return commands[i].run(chosen);
    }
    cli_complain("there is no command \"%s\" (see --help)", chosen->operands[0]);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    settings chosen;
    if (!settings_read(&chosen, argc, argv)) {
        return EXIT_USAGE;
    }
    if (chosen.help) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (chosen.version) {
        puts("gemrace-server " GEMRACE_VERSION);
        return EXIT_SUCCESS;
    }
    if (sodium_init() < 0) {
        cli_complain("the system has no source of random numbers");
        return EXIT_FAILURE;
    }
    int status = chosen.operand_count ? run_command(&chosen) : command_serve(&chosen);
    if (chosen.operand_count && (fflush(stdout) != 0 || ferror(stdout))) {
        cli_complain("the output could not all be written");
        return EXIT_FAILURE;
    }
    return status;
}
