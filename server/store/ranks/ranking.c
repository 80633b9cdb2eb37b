#include "server/store/ranks/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/base.h"

enum {
    BLOCK_CAPACITY = 1024,
    BLOCK_BUILT = BLOCK_CAPACITY * 7 / 8, // Leaves room, or the first insertions would split every block.
};

// Never empty.
typedef struct ranking_block {
    ranking_entry *entries;
    size_t count;
    size_t capacity;
} ranking_block;

static bool comes_before(const ranking_entry *a, const ranking_entry *b) {
    if (a->score != b->score) {
        return a->score > b->score;
    }
    return a->at_ms != b->at_ms ? a->at_ms < b->at_ms : a->run < b->run;
}

// The first block that doesn't end before the entry, or else the last.
static size_t find_block(const ranking *list, const ranking_entry *entry) {
    size_t low = 0;
    size_t high = list->block_count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const ranking_block *block = &list->blocks[middle];
        if (comes_before(&block->entries[block->count - 1], entry)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static size_t find_in_block(const ranking_block *block, const ranking_entry *entry) {
    size_t low = 0;
    size_t high = block->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (comes_before(&block->entries[middle], entry)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void reserve(ranking_block *block, size_t capacity) {
    block->capacity = capacity < BLOCK_CAPACITY ? capacity : BLOCK_CAPACITY;
    block->entries = system_reallocate(block->entries, block->capacity * sizeof *block->entries);
}

static ranking_block *add_block(ranking *list, size_t index, size_t capacity) {
    list->blocks = system_reallocate(list->blocks, (list->block_count + 1) * sizeof *list->blocks);
    ranking_block *block = &list->blocks[index];
    memmove(block + 1, block, (list->block_count++ - index) * sizeof *block);
    *block = (ranking_block){0};
    reserve(block, capacity);
    return block;
}

static void split_block(ranking *list, size_t index) {
    ranking_block *second = add_block(list, index + 1, BLOCK_CAPACITY);
    ranking_block *first = second - 1;
    second->count = first->count / 2;
    first->count -= second->count;
    memcpy(second->entries, first->entries + first->count, second->count * sizeof(ranking_entry));
}

static int compare(const void *a, const void *b) {
    return comes_before(a, b) ? -1 : comes_before(b, a);
}

ranking ranking_build(ranking_entry *entries, size_t count) {
    ranking list = {.count = count};
    if (count > 0) {
        qsort(entries, count, sizeof *entries, compare);
    }
    for (size_t from = 0; from < count; from += BLOCK_BUILT) {
        size_t size = (size_t)min_i64((int64_t)(count - from), BLOCK_BUILT);
        ranking_block *block = add_block(&list, list.block_count, 2 * size);
        block->count = size;
        memcpy(block->entries, entries + from, block->count * sizeof *entries);
    }
    return list;
}

void ranking_insert(ranking *list, ranking_entry entry) {
    size_t index = list->count ? find_block(list, &entry) : 0;
    ranking_block *block = list->count ? &list->blocks[index] : add_block(list, 0, 1);
    if (block->count == block->capacity) {
        reserve(block, 2 * block->capacity);
    }
    size_t at = find_in_block(block, &entry);
    memmove(&block->entries[at + 1], &block->entries[at], (block->count++ - at) * sizeof entry);
    block->entries[at] = entry;
    list->count++;
    if (block->count == BLOCK_CAPACITY) {
        split_block(list, index);
    }
}

bool ranking_remove(ranking *list, ranking_entry entry) {
    if (list->count == 0) {
        return false;
    }
    size_t index = find_block(list, &entry);
    ranking_block *block = &list->blocks[index];
    size_t at = find_in_block(block, &entry);
    if (at == block->count || comes_before(&entry, &block->entries[at])) {
        return false;
    }
    memmove(&block->entries[at], &block->entries[at + 1], (--block->count - at) * sizeof entry);
    list->count--;
    if (block->count == 0) {
        free(block->entries);
        memmove(block, block + 1, (--list->block_count - index) * sizeof *block);
    }
    return true;
}

const ranking_entry *ranking_find_player(const ranking *list, int64_t player) {
    for (size_t i = 0; i < list->block_count; i++) {
        const ranking_block *block = &list->blocks[i];
        for (size_t at = 0; at < block->count; at++) {
            if (block->entries[at].player == player) {
                return &block->entries[at];
            }
        }
    }
    return NULL;
}

size_t ranking_position(const ranking *list, ranking_entry entry) {
    if (list->count == 0) {
        return 0;
    }
    size_t index = find_block(list, &entry);
    size_t position = find_in_block(&list->blocks[index], &entry);
    for (size_t i = 0; i < index; i++) {
        position += list->blocks[i].count;
    }
    return position;
}

int64_t ranking_rank(const ranking *list, int64_t score) {
    return 1 + (int64_t)ranking_position(list, (ranking_entry){.score = score, .at_ms = INT64_MIN});
}

size_t ranking_read(const ranking *list, size_t offset, size_t limit, ranking_entry *entries) {
    size_t count = 0;
    for (size_t i = 0; i < list->block_count && count < limit; i++) {
        const ranking_block *block = &list->blocks[i];
        for (size_t at = offset; at < block->count && count < limit; at++) {
            entries[count++] = block->entries[at];
        }
        offset -= offset < block->count ? offset : block->count;
    }
    return count;
}

void ranking_read_page(const ranking *list, int64_t offset, int64_t limit, ranking_page *page) {
    page->count = ranking_read(list, (size_t)offset, (size_t)min_i64(limit, RANKING_PAGE_MAX), page->entries);
    for (size_t i = 0; i < page->count; i++) {
        int64_t score = page->entries[i].score;
        if (i == 0) {
            page->ranks[i] = ranking_rank(list, score);
        } else {
            page->ranks[i] =
                score == page->entries[i - 1].score ? page->ranks[i - 1] : offset + (int64_t)i + 1;
        }
    }
}

static int64_t frozen_rank(const frozen_ranking *list, int64_t score) {
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (list->entries[middle].score > score) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return (int64_t)low + 1;
}

void ranking_read_frozen(const ranking *list, frozen_ranking **frozen, int64_t offset, ranking_page *page) {
    if (!*frozen) {
        *frozen = system_allocate(sizeof **frozen + list->count * sizeof(ranking_entry));
        (*frozen)->count = ranking_read(list, 0, list->count, (*frozen)->entries);
    }
    page->count = 0;
    for (size_t at = (size_t)offset; at < (*frozen)->count && page->count < RANKING_PAGE_MAX; at++) {
        page->entries[page->count] = (*frozen)->entries[at];
        page->ranks[page->count++] = frozen_rank(*frozen, (*frozen)->entries[at].score);
    }
}

int64_t ranking_centre(const ranking *list, ranking_entry entry, int64_t limit) {
    return max_i64(0,
                   min_i64((int64_t)ranking_position(list, entry) - limit / 2, (int64_t)list->count - limit));
}

void ranking_free(ranking *list) {
    for (size_t i = 0; i < list->block_count; i++) {
        free(list->blocks[i].entries);
    }
    free(list->blocks);
    *list = (ranking){0};
}
