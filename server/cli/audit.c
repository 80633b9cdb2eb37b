// Prints the audit log, the latest first.
#include <stdlib.h>

#include "common/engine/calendar.h"
#include "server/cli/commands.h"
#include "server/cli/storage.h"

static void print_person(const char *label, const player_record *player) {
    printf("%s%s (%s)", label, player->name[0] ? player->name : "an erased player", player->id);
}

static void print_deed(const deed_record *deed) {
    char at[CALENDAR_TIME_SIZE];
    calendar_format(deed->at_ms, at);
    printf("%s  %s%s%s", at, deed->action, deed->subject[0] ? " " : "", deed->subject);
    if (deed->player.id[0]) {
        print_person(" on ", &deed->player);
    }
    if (deed->actor.id[0]) {
        print_person(" by ", &deed->actor);
    } else {
        printf(" by the operator");
    }
    printf("%s%s\n", deed->detail[0] ? ": " : "", deed->detail);
}

int command_audit(const settings *chosen) {
    store_job job = {.kind = STORE_READ_DEEDS};
    store_staff *page = &job.staff;
    text_copy(page->text, sizeof page->text, chosen->operand_count > 1 ? chosen->operands[1] : "");
    bool is_read = false;
    while ((is_read = storage_run(chosen, &job)) && page->deed_count > 0) {
        for (size_t i = 0; i < page->deed_count; i++) {
            print_deed(&page->deeds[i]);
            page->before = page->deeds[i].id;
        }
    }
    store_job_release(&job);
    if (is_read && !page->before && page->text[0]) {
        cli_complain("the audit log has nothing on \"%s\"", page->text);
        return EXIT_FAILURE;
    }
    return is_read ? EXIT_SUCCESS : EXIT_FAILURE;
}
