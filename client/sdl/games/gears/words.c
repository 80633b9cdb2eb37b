#include "client/sdl/games/gears/words.h"

#include <stdlib.h>

phrase_text gears_say_amount(gear_speed speed) {
    bool is_short = speed.under > 0 && 100 % speed.under == 0;
    return is_short ? phrase_of("%.12g", (double)abs(speed.over) / speed.under)
                    : phrase_of("%d/%d", abs(speed.over), speed.under);
}

static const char *verdict_key(const gears_bench *bench, gear_speed speed) {
    bool fast =
        llabs((int64_t)speed.over * bench->goal.under) > llabs((int64_t)bench->goal.over * speed.under);
    switch (bench->verdict) {
    case VERDICT_JAMMED:
        return "gears:jammed";
    case VERDICT_UNCONNECTED:
        return "gears:unconnected";
    case VERDICT_WRONG_WAY:
        return "gears:wrongWay";
    case VERDICT_WON:
        return speed.over > 0 ? "gears:worksClockwise" : "gears:worksAnticlockwise";
    case VERDICT_WRONG_BOTH:
        return fast ? "gears:tooFastWrongWay" : "gears:tooSlowWrongWay";
    default:
        return fast ? "gears:tooFast" : "gears:tooSlow";
    }
}

phrase_text gears_say_train(const gears_bench *bench) {
    gear_speed speed = bench->pegs[bench->target].speed;
    const char *advice = bench->reach_percent == 100 ? "gears:ready"
                         : bench->used               ? "gears:carryOn"
                                                     : "gears:begin";
    return TR(bench->running ? verdict_key(bench, speed) : advice, WITH(speed, gears_say_amount(speed).text),
              WITH(wanted, gears_say_amount(bench->goal).text));
}
