#include "client/bot/load/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

#include "common/base/system.h"
#include "common/engine/base.h"

// A code is the server's text, and must be safe both on a terminal and in JSON.
static void copy_tamed(char tame[LOAD_ERROR_CODE_SIZE], const char *code) {
    text_copy(tame, LOAD_ERROR_CODE_SIZE, code[0] ? code : "other");
    for (char *at = tame; *at; at++) {
        if (!isalnum((unsigned char)*at)) {
            *at = '_';
        }
    }
}

void report_count_error(load_report *report, const char *code) {
    char tame[LOAD_ERROR_CODE_SIZE];
    copy_tamed(tame, code);
    size_t last = REPORT_ERROR_CODES_MAX - 1;
    size_t i = 0;
    while (i < last && i < report->error_code_count && !text_equal(report->errors[i].code, tame)) {
        i++;
    }
    if (i == report->error_code_count) {
        text_copy(report->errors[i].code, LOAD_ERROR_CODE_SIZE, i == last ? "(more)" : tame);
        report->error_code_count++;
    }
    report->errors[i].count++;
}

static double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

static double in_us(double ns) {
    return ns / NS_PER_US;
}

static double percentile_us(const histogram *values_ns, double share) {
    return in_us((double)histogram_percentile(values_ns, share));
}

// What both forms of the report work out.
typedef struct figures {
    double seconds;
    double moves_per_second;
    double request_bytes;
    double reply_bytes;
    double cpu_share;
} figures;

static figures figures_of(const load_report *report) {
    const load_counts *counts = &report->counts;
    double seconds = (double)report->elapsed_ns / NS_PER_S;
    return (figures){.seconds = seconds,
                     .moves_per_second = ratio((double)counts->moves, seconds),
                     .request_bytes = ratio((double)counts->request_bytes, (double)counts->moves),
                     .reply_bytes = ratio((double)counts->reply_bytes, (double)counts->moves),
                     .cpu_share = ratio((double)report->cpu_ns, (double)report->elapsed_ns)};
}

static void print_json(const load_report *report, const load_settings *settings, const figures *derived) {
    const load_counts *counts = &report->counts;
    const histogram *latency = &report->latency_ns;
    printf("{\"players\":%" PRIu32 ",\"paceMs\":%" PRIu32 ",\"seconds\":%.3f,\"moves\":%" PRIu64
           ",\"movesPerSecond\":%.1f,\"tooLate\":%" PRIu64 ",",
           settings->players, settings->pace_ms, derived->seconds, counts->moves, derived->moves_per_second,
           counts->too_late);
    printf("\"games\":%" PRIu64 ",\"races\":%" PRIu64 ",\"rivals\":%" PRIu64 ",\"leaderboards\":%" PRIu64
           ",\"dropped\":%" PRIu32 ",\"errors\":{",
           counts->games, load_races(counts), counts->rivals, counts->leaderboards, report->dropped);
    for (size_t i = 0; i < report->error_code_count; i++) {
        printf("%s\"%s\":%" PRIu64, i ? "," : "", report->errors[i].code, report->errors[i].count);
    }
    printf(
        "},\"latencyUs\":{\"p50\":%.1f,\"p90\":%.1f,\"p99\":%.1f,\"p999\":%.1f,\"max\":%.1f,\"mean\":%.1f},",
        percentile_us(latency, 0.5), percentile_us(latency, 0.9), percentile_us(latency, 0.99),
        percentile_us(latency, 0.999), in_us((double)latency->max), in_us(histogram_mean(latency)));
    printf("\"latenessUs\":{\"p50\":%.1f,\"p99\":%.1f},", percentile_us(&report->lateness_ns, 0.5),
           percentile_us(&report->lateness_ns, 0.99));
    printf("\"requestBytes\":%.1f,\"replyBytes\":%.1f,\"toolCpuShare\":%.3f}\n", derived->request_bytes,
           derived->reply_bytes, derived->cpu_share);
}

static void print_durations(const char *title, const histogram *values_ns) {
    printf("%-14s%10.0f%10.0f%10.0f%10.0f%10.0f%10.0f\n", title, percentile_us(values_ns, 0.5),
           percentile_us(values_ns, 0.9), percentile_us(values_ns, 0.99), percentile_us(values_ns, 0.999),
           in_us((double)values_ns->max), in_us(histogram_mean(values_ns)));
}

static void print_failures(const load_report *report) {
    printf("dropped       %" PRIu32 "\n", report->dropped);
    printf("errors        %s", report->error_code_count ? "" : "none");
    for (size_t i = 0; i < report->error_code_count; i++) {
        printf("%s%" PRIu64 " %s", i ? ", " : "", report->errors[i].count, report->errors[i].code);
    }
    printf("\n");
}

static void print_table(const load_report *report, const load_settings *settings, const figures *derived) {
    const load_counts *counts = &report->counts;
    printf("players       %" PRIu32 ", at a pace of %" PRIu32 " ms, for %.1f s\n", settings->players,
           settings->pace_ms, derived->seconds);
    printf("moves         %" PRIu64 " (%.0f a second), and %" PRIu64 " too late for their game\n",
           counts->moves, derived->moves_per_second, counts->too_late);
    printf("finished      %" PRIu64 " games, %" PRIu64 " races\n", counts->games, load_races(counts));
    printf("updates       %" PRIu64 " of rivals, %" PRIu64 " of the leaderboard\n", counts->rivals,
           counts->leaderboards);
    printf("a move        %.0f bytes, and %.0f in reply\n", derived->request_bytes, derived->reply_bytes);
    printf("this tool     %.0f%% of a core\n", 100 * derived->cpu_share);
    print_failures(report);
    printf("\n%-14s%10s%10s%10s%10s%10s%10s\n", "microseconds", "50%", "90%", "99%", "99.9%", "max", "mean");
    print_durations("latency", &report->latency_ns);
    if (settings->pace_ms) {
        print_durations("tool lateness", &report->lateness_ns);
    }
}

bool report_print(const load_report *report, const load_settings *settings) {
    figures derived = figures_of(report);
    (settings->json ? print_json : print_table)(report, settings, &derived);
    return fflush(stdout) == 0 && !ferror(stdout);
}
