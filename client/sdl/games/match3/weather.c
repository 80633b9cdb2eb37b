#include "client/sdl/games/match3/weather.h"

#include "client/sdl/games/match3/cues.h"
#include "client/sdl/games/match3/heat.h"
#include "client/sdl/net/message.h"

enum {
    SHIVERS = 3
};

void weather_open(gem_weather *weather, const cJSON *rules) {
    *weather = (gem_weather){.heat_step = message_int(rules, FIELD(heatStep)),
                             .heat_max = message_int(rules, FIELD(heatMax)),
                             .warning_ms = message_int(rules, FIELD(warningMs))};
}

void weather_reset(gem_weather *weather, const gem_director *director) {
    weather->heat = director->heat;
    weather->glow = (ease_glide){0};
    weather->forming = weather->shivering = (weather_spell){0};
}

void weather_follow(gem_weather *weather, gem_director *director, gem_effects *effects, sound_player *sound,
                    double now_ms) {
    const director_news news = director->news;
    director->news = (director_news){0};
    cues_play_news(sound, news);
    if (director->heat != weather->heat && weather->heat_step > 0) {
        cues_play_heat(sound, director->heat > weather->heat,
                       (director->heat - HEAT_NONE) / weather->heat_step);
    }
    weather->heat = director->heat;
    if (news.frozen) {
        weather->forming = (weather_spell){news.frozen, now_ms};
    }
    if (news.frozen && effects) {
        effects_add_frost(effects, news.frozen, now_ms);
    }
    if (news.refused && effects) {
        weather->shivering = (weather_spell){news.refused, now_ms};
        effects_add_refusal(effects, gems_first(news.refused), director->board.size, now_ms);
    }
}

static float progress_of(weather_spell spell, double now_ms, float length_ms) {
    return spell.cells ? ease_progress((float)(now_ms - spell.since_ms), 0, length_ms) : 1;
}

bool weather_pose(const gem_weather *weather, double now_ms, bool calm, gem_pose *pose) {
    const float formed = calm ? 1 : progress_of(weather->forming, now_ms, MATCH3_FROST_FORM_MS);
    const float shivered = calm ? 1 : progress_of(weather->shivering, now_ms, MATCH3_REFUSAL_MS);
    for (gem_piece *piece = pose->pieces; piece < pose->pieces + pose->count; piece++) {
        const int cell = gems_cell_within((int)lroundf(piece->x), (int)lroundf(piece->y), GEMS_SIDE_MAX);
        const gems_set own = cell != GEMS_NO_CELL && piece->gem.frozen ? gems_only(cell) : 0;
        if (own & weather->forming.cells) {
            piece->frost = formed;
        }
        if (own & weather->shivering.cells) {
            piece->x += MATCH3_REFUSAL_REACH * (1 - shivered) * sinf(SHIVERS * FULL_TURN * shivered);
        }
    }
    return formed < 1 || shivered < 1;
}

void weather_draw_under(const gem_weather *weather, const gem_director *director, const gem_easel *easel,
                        int64_t clock_ms) {
    for (gems_set left = director->warned; left; left &= left - 1) {
        const int cell = gems_first(left);
        const float left_ms = (float)(director->frost.lands_ms[cell] - clock_ms);
        const bool timed = !(director->frost.untimed & gems_only(cell));
        easel_warning_fill(easel, cell,
                           timed ? 1 - ease_progress(left_ms, 0, (float)weather->warning_ms) : 0.5F);
    }
}

void weather_draw_over(const gem_director *director, const gem_easel *easel, double now_ms) {
    for (gems_set left = director->warned; left; left &= left - 1) {
        easel_warning_sights(easel, gems_first(left), now_ms);
    }
    if (director->warned) {
        easel_alarm(easel);
        ui_animate(easel->ui);
    }
}
