#include "client/sdl/games/gears/words.h"

#include <stdio.h>
#include <stdlib.h>

gears_words gears_say_amount(gear_speed speed) {
    gears_words words;
    if (speed.under > 0 && 100 % speed.under == 0) {
        snprintf(words.text, sizeof words.text, "%.12g", (double)abs(speed.over) / speed.under);
    } else {
        snprintf(words.text, sizeof words.text, "%d/%d", abs(speed.over), speed.under);
    }
    return words;
}

const char *gears_say_direction(gear_speed speed) {
    return speed.over > 0 ? "clockwise" : "anticlockwise";
}

static const char *fixed_line(const gears_bench *bench) {
    if (!bench->running && bench->reach_percent == 100) {
        return "Connected. Run it!";
    }
    if (!bench->running) {
        return bench->used ? "Carry the train on to the target."
                           : "Drag gears onto the pegs, from the drive to the target.";
    }
    switch (bench->verdict) {
    case VERDICT_JAMMED:
        return "Jammed! A gear is driven two ways at once.";
    case VERDICT_UNCONNECTED:
        return "The motion never reaches the target.";
    case VERDICT_WRONG_WAY:
        return "The right speed, but the wrong way round.";
    default:
        return NULL;
    }
}

gears_words gears_say_train(const gears_bench *bench) {
    gears_words words;
    gear_speed speed = bench->pegs[bench->target].speed;
    const char *line = fixed_line(bench);
    if (line) {
        text_copy(words.text, sizeof words.text, line);
    } else if (bench->verdict == VERDICT_WON) {
        snprintf(words.text, sizeof words.text, "It works! %.24s rpm %s.", gears_say_amount(speed).text,
                 gears_say_direction(speed));
    } else {
        bool fast =
            llabs((int64_t)speed.over * bench->goal.under) > llabs((int64_t)bench->goal.over * speed.under);
        snprintf(words.text, sizeof words.text, "Too %s%s: %.24s rpm, not %.24s.", fast ? "fast" : "slow",
                 bench->verdict == VERDICT_WRONG_BOTH ? ", and the wrong way round" : "",
                 gears_say_amount(speed).text, gears_say_amount(bench->goal).text);
    }
    return words;
}
