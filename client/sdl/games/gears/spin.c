#include "client/sdl/games/gears/spin.h"

#include <math.h>

#include "generated/gears_effects.h"

// A faster train is shown slowed down, all of it alike, or its teeth would strobe.
#define TEETH_A_SECOND_MAX GEARS_TEETH_PER_SECOND_MAX
// Every count of teeth is a multiple of four, so a wheel looks the same after a quarter turn.
#define REST_DEGREES 90.0
#define COAST_S 0.07F
#define STILL_DEGREES 0.2F

static double turns_a_second(gear_speed speed) {
    return speed.over ? (double)speed.over / speed.under / 60 : 0;
}

static double slowing(const gears_bench *bench) {
    double most = 1;
    for (int peg = 0; peg < PEG_COUNT; peg++) {
        gear_piece piece = bench->pegs[peg].piece;
        double teeth_a_second =
            fabs(turns_a_second(bench->pegs[peg].speed)) * fmax(piece.driven, piece.driving);
        most = fmax(most, teeth_a_second / TEETH_A_SECOND_MAX);
    }
    return most;
}

bool gears_spin(const gears_bench *bench, float since_s, float step_s, float degrees[PEG_COUNT]) {
    double shown_s = since_s / slowing(bench);
    bool moving = false;
    for (int peg = 0; peg < PEG_COUNT; peg++) {
        double turns = turns_a_second(bench->pegs[peg].speed);
        if (turns != 0) {
            // Kept short of the next place of rest, which is then 0.
            degrees[peg] = (float)(fmod(360 * turns * shown_s, REST_DEGREES) - copysign(REST_DEGREES, turns));
        } else {
            degrees[peg] = fabsf(degrees[peg]) < STILL_DEGREES ? 0 : degrees[peg] * expf(-step_s / COAST_S);
        }
        moving = moving || turns != 0 || degrees[peg] != 0;
    }
    return moving;
}
