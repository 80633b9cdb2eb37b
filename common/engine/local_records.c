// What offline play has earned: high scores, won levels and seen tutorials.
#include "common/engine/local.h"
#include "common/engine/local_parts.h"

static size_t best_index(const local_engine *self, const game_mode *mode) {
    size_t index = 0;
    while (index < self->best_count && self->bests[index].mode != mode) {
        index++;
    }
    return index;
}

// Fills in the figures of the record with this game, mode and level, if there is one.
static bool look_up(const local_engine *self, local_record *record) {
    if (record->mode->kind == MODE_FRESH) {
        size_t index = best_index(self, record->mode);
        if (index < self->best_count) {
            *record = self->bests[index];
        }
        return index < self->best_count;
    }
    const progress_entry *entry = progress_find(&self->progress, record->game, record->level);
    if (entry) {
        record->stars = entry->stars;
        record->best = entry->best;
    }
    return entry != NULL;
}

static bool is_possible(const local_record *record) {
    if (!record->game || !record->mode || record->mode->kind == MODE_DAILY ||
        record->mode->kind == MODE_BATTLE || record->best < 0) {
        return false;
    }
    if (record->mode->kind != MODE_CAMPAIGN) {
        return record->level == 0 && record->stars == 0;
    }
    return record->level >= 1 && record->level <= LEVELS_MAX && record->stars >= 1 &&
           record->stars <= STARS_MAX;
}

bool local_restore(local_engine *self, const local_record *record) {
    if (!is_possible(record)) {
        return false;
    }
    if (record->mode->kind != MODE_FRESH) {
        progress_add(&self->progress,
                     (progress_entry){record->game, record->level, record->stars, record->best});
        return true;
    }
    size_t index = best_index(self, record->mode);
    if (index == self->best_count) {
        ENGINE_ASSERT(index < LOCAL_BESTS_MAX);
        self->bests[self->best_count++] = *record;
    }
    self->bests[index].best = max_i64(self->bests[index].best, record->best);
    return true;
}

void local_record_outcome(local_engine *self, run_outcome *outcome) {
    local_record kept = {.game = outcome->game, .mode = outcome->mode, .level = self->run.setup.level};
    bool scored = outcome->mode->kind != MODE_TUTORIAL && outcome->mode->kind != MODE_BATTLE;
    progress_entry entry;
    if (solo_earns(outcome, &entry) || (outcome->ranked && outcome->mode->kind == MODE_FRESH)) {
        outcome->new_best = scored && (!look_up(self, &kept) || outcome->score > kept.best);
        kept.stars = outcome->stars;
        kept.best = scored ? outcome->score : 0;
        local_restore(self, &kept);
        look_up(self, &kept);
        self->host.save(self->host.context, &kept);
    }
    outcome->has_best = scored && outcome->mode->kind != MODE_DAILY && look_up(self, &kept);
    outcome->best = kept.best;
    outcome->saved = outcome->offline = true;
}
