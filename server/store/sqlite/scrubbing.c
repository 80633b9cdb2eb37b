#include "server/store/sqlite/scrubbing.h"

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"

// From SQLite's file format. A b-tree page has a header, a pointer to each cell, the gap, and the cells.
enum {
    INDEX_INTERIOR = 2,
    INDEX_LEAF = 10,
    TABLE_LEAF = 13,
    CELL_COUNT_AT = 3,
    CELLS_START_AT = 5,
    LEAF_HEADER_SIZE = 8,
    INTERIOR_HEADER_SIZE = 12,
    PAGE_SIZE_MIN = 512,
    // Overflow and free-list pages begin with a page number. From twice this on, it could pass for a type.
    PAGE_COUNT_MAX = 1 << 24,
};

// Lies after the system's own file, whose methods it replaces.
typedef struct file_layer {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *plain;
} file_layer;

typedef struct gap {
    size_t start;
    size_t size;
} gap;

static sqlite3_vfs *plain_files;

static size_t read_u16(const uint8_t *bytes) {
    return (size_t)bytes[0] << 8 | bytes[1];
}

// Empty unless the page is of a kind that holds text. Auto-vacuum's pointer maps may begin as an index's
// interior does, but then seem to have no cells.
static gap find_gap(const uint8_t *page, size_t size) {
    size_t cells = read_u16(page + CELL_COUNT_AT);
    bool is_leaf = page[0] == INDEX_LEAF || page[0] == TABLE_LEAF;
    size_t start = 2 * cells + (is_leaf ? LEAF_HEADER_SIZE : INTERIOR_HEADER_SIZE);
    size_t end = (uint16_t)(read_u16(page + CELLS_START_AT) - 1) + (size_t)1; // 0 stands for 65,536.
    bool found = (is_leaf || (page[0] == INDEX_INTERIOR && cells > 0)) && start < end && end <= size;
    return found ? (gap){start, end - start} : (gap){0};
}

static bool is_blank(const uint8_t *bytes, size_t size) {
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static bool has_plain_types(sqlite3_file *file, int page_size) {
    sqlite3_int64 size = 0;
    return file->pMethods->xFileSize(file, &size) == SQLITE_OK && size / page_size < PAGE_COUNT_MAX;
}

static int write_page(sqlite3_file *file, const void *page, int size, sqlite3_int64 offset) {
    const sqlite3_io_methods *plain = ((const file_layer *)file->pMethods)->plain;
    gap unused = size >= PAGE_SIZE_MIN && offset % size == 0 ? find_gap(page, (size_t)size) : (gap){0};
    if (is_blank((const uint8_t *)page + unused.start, unused.size) || !has_plain_types(file, size)) {
        return plain->xWrite(file, page, size, offset);
    }
    uint8_t *clean = memcpy(system_allocate((size_t)size), page, (size_t)size);
    memset(clean + unused.start, 0, unused.size);
    int code = plain->xWrite(file, clean, size, offset);
    free(clean);
    return code;
}

// The write-ahead log's pages have checksums, so it is left alone here, and emptied after an erasure.
static int open_file(sqlite3_vfs *files, const char *name, sqlite3_file *file, int flags, int *out_flags) {
    (void)files;
    int code = plain_files->xOpen(plain_files, name, file, flags, out_flags);
    if (code == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB)) {
        file_layer *layer = (void *)((char *)file + plain_files->szOsFile);
        *layer = (file_layer){*file->pMethods, file->pMethods};
        layer->methods.xWrite = write_page;
        file->pMethods = &layer->methods;
    }
    return code;
}

void scrubbing_install(void) {
    static sqlite3_vfs files;
    plain_files = sqlite3_vfs_find(NULL);
    files = *plain_files;
    files.zName = "scrubbing";
    files.szOsFile += (int)sizeof(file_layer);
    files.xOpen = open_file;
    sqlite3_vfs_register(&files, true);
}
