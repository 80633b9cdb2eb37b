// Plays the largest cascade of the worked games in a real window, and prints how long its frames take.
// SDL_RENDER_DRIVER chooses the renderer.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "client/sdl/view.h"
#include "common/protocol/json_reader.h"

enum {
    RIVALS_MAX = 7,
    ROUNDS = 2,
    FRAMES_MAX = 20000,
    WINDOW_WIDTH = 1280,
    WINDOW_HEIGHT = 760,
};

static const double DISPLAY_FRAME_MS = 1000.0 / 60;

typedef struct cascade {
    cJSON *before, *moved;
    int gems;
} cascade;

typedef struct frame_times {
    int count;
    double own_ms[FRAMES_MAX];   // Processor time in the views, which only queue their drawing.
    double all_ms[FRAMES_MAX];   // Processor time of every thread, with rasterising and presenting.
    double whole_ms[FRAMES_MAX]; // Wall time, with any wait for the display.
} frame_times;

static double read_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int count_cleared(const cJSON *moved) {
    const cJSON *steps = json_field(moved, "steps");
    int gems = 0;
    for (const cJSON *step = steps ? steps->child : NULL; step; step = step->next) {
        gems += cJSON_GetArraySize(json_field(step, "cleared"));
    }
    return gems;
}

static void keep_largest(const cJSON *game, cascade *largest) {
    const cJSON *state = json_field(game, "start");
    const cJSON *turns = json_field(game, "turns");
    for (const cJSON *turn = turns ? turns->child : NULL; turn; turn = turn->next) {
        const cJSON *moved = json_field(turn, "moved");
        if (count_cleared(moved) > largest->gems) {
            cJSON_Delete(largest->before);
            cJSON_Delete(largest->moved);
            *largest =
                (cascade){cJSON_Duplicate(state, true), cJSON_Duplicate(moved, true), count_cleared(moved)};
        }
        state = moved ? json_field(moved, "state") : state;
    }
}

static cascade find_largest(FILE *file) {
    cascade largest = {0};
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, file) > 0) {
        cJSON *game = cJSON_Parse(line);
        keep_largest(game, &largest);
        cJSON_Delete(game);
    }
    free(line);
    return largest;
}

static void draw_views(ui_context *ui, game_view *const *views, int count) {
    ui_rect area = ui_inset(ui_screen(ui), 24, 24);
    const ui_rect side = ui_cut_right(&area, area.w / 4);
    view_frame(views[0], ui, area, 0);
    for (int i = 0; i < count - 1; i++) {
        view_frame(views[i + 1], ui, ui_column(ui_row(side, i / 2, (RIVALS_MAX + 1) / 2, 8), i % 2, 2, 8), 0);
    }
}

static void play_round(ui_context *ui, game_view *const *views, int count, const cascade *move,
                       frame_times *times) {
    for (int i = 0; i < count; i++) {
        view_show(views[i], move->before, false);
        view_play(views[i], move->moved, 1);
    }
    ui_wake(ui);
    while (!view_is_settled(views[0]) && times->count < FRAMES_MAX && ui_begin_frame(ui)) {
        const double started_ms = read_ms(CLOCK_MONOTONIC);
        const double used_ms = read_ms(CLOCK_PROCESS_CPUTIME_ID);
        ui_background(ui);
        const double busy_ms = read_ms(CLOCK_THREAD_CPUTIME_ID);
        draw_views(ui, views, count);
        times->own_ms[times->count] = read_ms(CLOCK_THREAD_CPUTIME_ID) - busy_ms;
        ui_end_frame(ui);
        times->all_ms[times->count] = read_ms(CLOCK_PROCESS_CPUTIME_ID) - used_ms;
        times->whole_ms[times->count++] = read_ms(CLOCK_MONOTONIC) - started_ms;
    }
}

static int compare_ms(const void *a, const void *b) {
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void print_row(int rivals, const char *measure, double *ms, int count) {
    qsort(ms, count, sizeof *ms, compare_ms);
    printf("| %d | %s | %d | %.3f | %.3f | %.3f |\n", rivals, measure, count,
           ms[count / 2] / DISPLAY_FRAME_MS, ms[(count - 1) * 99 / 100] / DISPLAY_FRAME_MS,
           ms[count - 1] / DISPLAY_FRAME_MS);
}

// The first round counts too, although it paints every picture for the first time.
static bool measure(ui_context *ui, const cascade *move, int rivals) {
    static frame_times times;
    game_view *views[1 + RIVALS_MAX];
    bool ready = true;
    times.count = 0;
    for (int i = 0; i <= rivals; i++) {
        views[i] = view_create(&(view_options){.game = "match3", .compact = i > 0});
        ready = ready && views[i];
    }
    for (int round = 0; ready && round < ROUNDS; round++) {
        play_round(ui, views, 1 + rivals, move, &times);
    }
    for (int i = 0; i <= rivals; i++) {
        view_destroy(views[i]);
    }
    if (times.count > 0) {
        print_row(rivals, "own processor time", times.own_ms, times.count);
        print_row(rivals, "all processor time", times.all_ms, times.count);
        print_row(rivals, "wall time", times.whole_ms, times.count);
    }
    return times.count > 0;
}

static bool report(const cascade *move) {
    char error[256];
    SDL_RendererInfo renderer = {.name = "unknown"};
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    ui_context *ui =
        ui_open(&(ui_options){"Frames", WINDOW_WIDTH, WINDOW_HEIGHT, false}, error, sizeof error);
    if (!ui) {
        fprintf(stderr, "gemrace-frames: %s\n", error);
        return false;
    }
    SDL_GetRendererInfo(ui_renderer(ui), &renderer);
    printf("%d gems in %d steps, on the %s renderer. Times are shares of a 60 Hz frame.\n\n", move->gems,
           cJSON_GetArraySize(json_field(move->moved, "steps")), renderer.name);
    printf("| rivals | measure | frames | median | 99th percentile | worst |\n|---|---|---|---|---|---|\n");
    const bool measured = measure(ui, move, 0) && measure(ui, move, RIVALS_MAX);
    ui_close(ui);
    return measured;
}

int main(void) {
    FILE *file = fopen(TESTS_DIR "/vectors/match3.jsonl", "r");
    if (!file) {
        perror("gemrace-frames: the worked games");
        return EXIT_FAILURE;
    }
    const cascade largest = find_largest(file);
    fclose(file);
    const bool reported = report(&largest);
    cJSON_Delete(largest.before);
    cJSON_Delete(largest.moved);
    return reported ? EXIT_SUCCESS : EXIT_FAILURE;
}
