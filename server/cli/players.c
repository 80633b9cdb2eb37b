// The operator's commands about players and their scores.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "server/cli/commands.h"
#include "server/cli/storage.h"

enum {
    DURATION_DIGITS_MAX = 5
};

int command_find(const settings *chosen) {
    int64_t count = storage_print_players(chosen, STORE_LIST_PLAYERS);
    if (count == 0) {
        cli_complain("no player has \"%s\" as their id or in their name", chosen->operands[1]);
    }
    return count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Changes the player whom the command names, and says `done` or `repeated` of them.
static int change_player(const settings *chosen, store_kind kind, const store_command *given,
                         const char *done, const char *repeated) {
    static const char *const refusals[] = {
        [STORE_NOT_FOUND] = "no player has that id or name (try the command find)",
        [STORE_NAME_TAKEN] = "another player has the new name, or one that looks like it",
        [STORE_INELIGIBLE] = "that is a house bot",
    };
    store_job job = {.kind = kind, .command = given ? *given : (store_command){0}};
    job.command.subject = chosen->operands[1];
    const char *name = job.command.name;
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

// Such as 12h or 7d; 0 for anything else.
static int64_t read_duration_ms(const char *text) {
    static const char units[] = "mhdw";
    static const int64_t minutes[] = {1, 60, 1440, 10080};
    size_t digits = strspn(text, "0123456789");
    const char *unit = text[digits] && !text[digits + 1] ? strchr(units, text[digits]) : NULL;
    return unit && digits <= DURATION_DIGITS_MAX ? strtoll(text, NULL, 10) * minutes[unit - units] * 60000
                                                 : 0;
}

// False after a complaint.
static bool read_terms(const settings *chosen, ban_terms *ban) {
    error_cause fault = text_take(chosen->reason, ban->reason, sizeof ban->reason);
    int64_t now_ms = system_unix_ms();
    char sentence[ERROR_SENTENCE_SIZE];
    if (fault.reason && fault.reason != ERROR_TEXT_EMPTY) {
        cli_complain("--reason: %s", error_sentence(fault, sentence));
    } else if (chosen->until && chosen->duration) {
        cli_complain("give --until or --for, not both");
    } else if (chosen->until && (!calendar_parse(chosen->until, &ban->until_ms) || ban->until_ms <= now_ms)) {
        cli_complain("--until must be yet to come, and a date such as 2030-01-31 or 2030-01-31T18:00:00Z");
    } else if (chosen->duration && (ban->until_ms = now_ms + read_duration_ms(chosen->duration)) == now_ms) {
        cli_complain("--for must be 1 to 99999 minutes, hours, days or weeks, such as 30m, 12h, 7d or 2w");
    } else {
        return true;
    }
    return false;
}

int command_ban(const settings *chosen) {
    store_command given = {0};
    return read_terms(chosen, &given.ban)
               ? change_player(chosen, STORE_BAN, &given, "banned", "already banned:")
               : EXIT_USAGE;
}

int command_promote(const settings *chosen) {
    store_command given = {.role = chosen->admin ? STAFF_ADMIN : STAFF_MODERATOR};
    return change_player(chosen, STORE_SET_ROLE, &given, chosen->admin ? "now an admin:" : "now a moderator:",
                         chosen->admin ? "already an admin:" : "already a moderator:");
}

int command_demote(const settings *chosen) {
    return change_player(chosen, STORE_SET_ROLE, NULL, "demoted", "has no role:");
}

int command_unlock_name(const settings *chosen) {
    return change_player(chosen, STORE_UNLOCK_NAME, NULL, "unlocked the name of", "name not locked:");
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
    return change_player(chosen, STORE_IMPOSE_NAME, &(store_command){.name = name}, "renamed",
                         "already renamed:");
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
