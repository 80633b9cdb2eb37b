#include "common/engine/campaign.h"

static uint32_t index_of(const player_progress *progress, const game_def *game, int32_t level) {
    uint32_t index = 0;
    while (index < progress->count &&
           (progress->entries[index].game != game || progress->entries[index].level != level)) {
        index++;
    }
    return index;
}

const progress_entry *progress_find(const player_progress *progress, const game_def *game, int32_t level) {
    uint32_t index = index_of(progress, game, level);
    return index < progress->count ? &progress->entries[index] : NULL;
}

void progress_add(player_progress *progress, progress_entry entry) {
    uint32_t index = index_of(progress, entry.game, entry.level);
    if (index == progress->count) {
        ENGINE_ASSERT(progress->count < progress->capacity);
        progress->entries[progress->count++] = entry;
    }
    progress_entry *kept = &progress->entries[index];
    kept->stars = (int32_t)max_i64(kept->stars, entry.stars);
    kept->best = max_i64(kept->best, entry.best);
}

int32_t progress_reached(const player_progress *progress, const game_def *game,
                         const game_campaign *campaign) {
    int32_t level = 1;
    while (level < campaign->count && progress_find(progress, game, level)) {
        level++;
    }
    return level;
}
