#include "client/sdl/games/blocks/scene.h"

void blocks_scene_cut(blocks_scene *scene, const blocks_state *game) {
    *scene = (blocks_scene){.game = *game, .locks_shown = game->lock.count, .end_heard = game->over};
}

static void land(blocks_scene *scene, const blocks_lock *lock, int64_t now_ms, sound_player *sound) {
    int rows = __builtin_popcountll(lock->cleared);
    scene->locks_shown = lock->count;
    scene->landing_ms = now_ms + BLOCKS_LANDING_MS;
    sound_play(sound, lock->dropped ? "blocks.drop" : "blocks.lock", 0);
    if (rows) {
        bool four = rows == BLOCKS_PIECE_CELLS;
        scene->clearing = *lock;
        scene->caption_ms = now_ms + BLOCKS_CAPTION_MS;
        sound_play(sound, four ? "blocks.four" : "blocks.line",
                   four ? 0 : BLOCKS_LINE_SEMITONES * (rows - 1));
    }
}

void blocks_scene_follow(blocks_scene *scene, const blocks_state *game, int64_t now_ms, sound_player *sound) {
    const blocks_state *before = &scene->game;
    if (game->lock.count != before->lock.count || game->can_hold != before->can_hold) {
        scene->glide_ms = 0;
    } else if (game->piece.y > before->piece.y && game->piece.turn == before->piece.turn) {
        scene->glide_ms = now_ms + BLOCKS_GLIDE_MS;
    }
    if (game->lock.count > scene->locks_shown) {
        land(scene, &game->lock, now_ms, sound);
    } else if (game->lock.count != before->lock.count) {
        scene->landing_ms = 0; // The server has undone a lock, or made it late.
    }
    if (!before->over && (game->over == END_WON || game->over == END_LOST)) {
        scene->ending_ms = now_ms + BLOCKS_ENDING_MS;
        sound_play(scene->end_heard ? NULL : sound, game->over == END_WON ? "blocks.win" : "blocks.topout",
                   0);
        scene->end_heard = true;
    }
    scene->game = *game;
}

int64_t blocks_scene_rest_ms(const blocks_scene *scene) {
    return max_i64(max_i64(scene->glide_ms, scene->landing_ms),
                   max_i64(scene->caption_ms, max_i64(scene->ending_ms, scene->entrance_ms)));
}

void blocks_sound_key(sound_player *sound, blocks_key key) {
    static const char *const cues[BLOCKS_KEY_COUNT] = {
        [BLOCKS_LEFT] = "blocks.shift", [BLOCKS_RIGHT] = "blocks.shift", [BLOCKS_CW] = "blocks.turn",
        [BLOCKS_CCW] = "blocks.turn",   [BLOCKS_DOWN] = "blocks.down",   [BLOCKS_HOLD] = "blocks.hold",
    };
    if (key < BLOCKS_KEY_COUNT && cues[key]) {
        sound_play(sound, cues[key], 0);
    }
}
