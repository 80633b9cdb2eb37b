// The list of suspects, for the operator.
#include <inttypes.h>
#include <stdlib.h>

#include "common/engine/calendar.h"
#include "server/cli/commands.h"
#include "server/cli/storage.h"

// The name comes last, since its width on a terminal can't be known.
static void print_heading(const suspect_evidence *evidence) {
    static char last_id[ID_SIZE];
    if (!text_equal(last_id, evidence->player.id)) {
        printf("%s%s  %s\n", last_id[0] ? "\n" : "", evidence->player.id, evidence->player.name);
        text_copy(last_id, sizeof last_id, evidence->player.id);
    }
    if (evidence->wins) {
        printf("  wins mostly against brand-new players, of the latest %" PRId64 " wins:\n", evidence->wins);
    } else if (text_equal(evidence->ground, "timing")) {
        puts("  machine-even timing:");
    } else {
        puts("  near-perfect accuracy at speed:");
    }
}

static void print_figures(const run_figures *figures) {
    printf(", %" PRId64 " moves", figures->moves);
    if (figures->accuracy != NO_FIGURE) {
        printf(", accuracy %" PRId64, figures->accuracy);
    }
    printf(", thinks %" PRId64 " ms", figures->think_ms);
    if (figures->spread != NO_FIGURE) {
        printf(", spread %" PRId64 "%%", figures->spread);
    }
}

static void print_rival(int64_t age_ms) {
    if (age_ms == NO_FIGURE) {
        printf(", rival erased");
    } else {
        printf(", rival joined %" PRId64 " min before", max_i64(0, age_ms) / 60000);
    }
}

static void print_evidence(const suspect_evidence *evidence, bool is_first_of_ground) {
    if (is_first_of_ground) {
        print_heading(evidence);
    }
    char at[CALENDAR_TIME_SIZE];
    calendar_format(evidence->at_ms, at);
    printf("    %s  %.*s  %s/%s  score %" PRId64, evidence->run_id, CALENDAR_DATE_LENGTH, at, evidence->game,
           evidence->mode, evidence->score);
    if (evidence->wins) {
        print_rival(evidence->rival_age_ms);
    } else {
        print_figures(&evidence->figures);
    }
    putchar('\n');
}

int command_suspects(const settings *chosen) {
    store_job job = {.kind = STORE_LIST_SUSPECTS, .listing.visit.evidence = print_evidence};
    if (!storage_run(chosen, &job)) {
        return EXIT_FAILURE;
    }
    puts(job.listing.player_count
             ? "\nThis is suspicion, not proof: watch the replays before you use to-bots."
             : "no suspects");
    return EXIT_SUCCESS;
}
