// Linked into the whole desktop client, this makes gemrace-frames: after SIGUSR1 it prints a line of JSON
// for each frame. The linker's --wrap sends three of the client's calls here. desktop_frames.js drives it.
#include <signal.h>
#include <stdio.h>
#include <time.h>

#include "client/sdl/games/view.h"
#include "client/sdl/ui/context.h"

#define WRAP(name)                                                                                           \
    __typeof__(name) real_##name __asm__("__real_" #name);                                                   \
    __typeof__(name) timed_##name __asm__("__wrap_" #name)

WRAP(view_frame);
WRAP(SDL_RenderPresent);
WRAP(ui_end_frame);

typedef struct frame_tally {
    double wall_ms, process_ms, window_ms; // The clocks when the frame before ended.
    double rasterising_ms;
    int moving_boards;
} frame_tally;

static volatile sig_atomic_t timing;
static frame_tally tally;

static double read_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void start_timing(int signal_number) {
    (void)signal_number;
    timing = 1;
}

__attribute__((constructor)) static void await_signal(void) {
    (void)signal(SIGUSR1, start_timing);
}

void timed_view_frame(game_view *view, ui_context *ui, ui_rect bounds, int64_t clock_ms) {
    real_view_frame(view, ui, bounds, clock_ms);
    tally.moving_boards += !view_is_settled(view);
}

// Drawing is only queued until here, where SDL's software renderer does it all.
void timed_SDL_RenderPresent(SDL_Renderer *renderer) {
    const double before_ms = read_ms(CLOCK_THREAD_CPUTIME_ID);
    real_SDL_RenderPresent(renderer);
    tally.rasterising_ms += read_ms(CLOCK_THREAD_CPUTIME_ID) - before_ms;
}

static frame_tally begin_tally(void) {
    return (frame_tally){.wall_ms = read_ms(CLOCK_MONOTONIC),
                         .window_ms = read_ms(CLOCK_THREAD_CPUTIME_ID),
                         .process_ms = read_ms(CLOCK_PROCESS_CPUTIME_ID)};
}

void timed_ui_end_frame(ui_context *ui) {
    real_ui_end_frame(ui);
    if (timing) {
        const frame_tally now = begin_tally();
        const double window_ms = now.window_ms - tally.window_ms;
        printf("{\"atMs\":%.3f,\"boards\":%d,\"lengthMs\":%.3f,\"windowMs\":%.3f,\"rasterisingMs\":%.3f,"
               "\"othersMs\":%.3f}\n",
               now.wall_ms, tally.moving_boards, now.wall_ms - tally.wall_ms, window_ms, tally.rasterising_ms,
               now.process_ms - tally.process_ms - window_ms);
        (void)fflush(stdout);
        // The screen log led the driver here, but no player pays for it.
        ui->log_path = NULL;
    }
    tally = begin_tally();
}
