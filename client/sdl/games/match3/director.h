// Runs scenes in order, holds a swap made during a cascade, and sends it once the run is ready. It goes by
// the times it is given, never by frames.
#pragma once

#include "client/sdl/games/match3/frost.h"
#include "client/sdl/games/match3/scene.h"
#include "client/sdl/games/match3/verdict.h"

enum {
    // With more scenes than this to play, the board skips to the latest state.
    DIRECTOR_SCENES_MAX = 256
};

typedef struct director_slot {
    gem_scene scene;
    double start_ms, end_ms;
    bool begun;
    cJSON *state; // Owned: what the scene leaves on show, if it ends a move.
} director_slot;

// What has befallen cells between scenes.
typedef struct director_news {
    gems_set warned, frozen;
    gems_set refused; // Frozen gems that the player tried to swap.
} director_news;

// Zeroed, it is ready for use. It copies every state that it keeps.
typedef struct gem_director {
    // Optional. Told when each scene starts, which may be in the past.
    void (*on_scene)(void *listener, const gem_scene *scene, double start_ms);
    void *listener;
    bool calm;    // For reduced motion: each scene takes as long, and fades into its outcome.
    bool watched; // It is not the player's own board.
    // The rules', or 0.
    int swap_ms, step_ms;
    int64_t lead;

    cJSON *state;     // Of the board last at rest.
    gems_board board; // What is shown while no scene runs.
    int64_t score;
    int heat;
    gems_set warned;
    director_news news; // It gathers until its reader zeroes it.

    // Of the latest state, which the board may not have reached yet.
    gems_board latest;
    int64_t ready_ms;
    bool over;
    gem_frost frost;
    const gem_verdict *verdict;

    bool holding, awaiting, level_held;
    gems_move held, sent;
    double clock_lead_ms; // The run's clock less ours.
    double speed;         // Of the latest move, at which an ending plays too; 0 for 1.

    int first, count;
    director_slot slots[DIRECTOR_SCENES_MAX];
} gem_director;

// Frees what it holds.
void director_clear(gem_director *director);

void director_show(gem_director *director, const cJSON *state);
// Brings in the board just shown, by SCENE_DEAL or SCENE_FADE.
void director_enter(gem_director *director, scene_kind kind, const gems_board *before, double now_ms);
// A move that makes no sense on this board goes straight to its state; one with no state is a refusal.
void director_play(gem_director *director, const cJSON *moved, double speed, double now_ms);
// The state has changed by time or by a rival. It follows whatever is playing, and any swap still stands.
void director_update(gem_director *director, const cJSON *state, double now_ms);
void director_refuse(gem_director *director, double now_ms);

// The player's swap, in place of any that is held.
void director_request(gem_director *director, gems_move move);
// Lands the frost that is due by the run's clock, and starts the held swap if the board and the run are
// ready. Returns whether to send `sent`.
bool director_send(gem_director *director, double now_ms, int64_t clock_ms);

// Does all that is due. Harmless at any time.
void director_advance(gem_director *director, double now_ms);
// Goes to the end of a finale that is playing.
void director_skip(gem_director *director, double now_ms);
// The one that is playing, or null.
const gem_scene *director_scene(const gem_director *director);
// How long it has played.
double director_scene_age_ms(const gem_director *director, double now_ms);
void director_pose(const gem_director *director, double now_ms, gem_pose *pose);
bool director_is_moving(const gem_director *director);
bool director_is_busy(const gem_director *director);
