// Every game's campaign: those compiled in from common/levels.json, with a designer's file laid over them.
#pragma once

#include "common/engine/campaign.h"
#include "common/protocol/json_reader.h"

enum {
    LEVELS_FILE_SIZE_MAX = 1024 * 1024
};

typedef struct level_book level_book;

// With a null `path`, the compiled-in levels alone. Null on a fault, which names the line, key and cause.
level_book *levels_load(const char *path, json_fault *fault);
// The same, for a file's bytes, which the book does not keep.
level_book *levels_load_bytes(const unsigned char *bytes, size_t size, json_fault *fault);
// It lasts as long as the book, and has at least one level if the game has a campaign mode.
const game_campaign *levels_campaign(const level_book *book, const game_def *game);
// Whether the designer's file left this game out.
bool levels_are_built_in(const level_book *book, const game_def *game);
void levels_free(level_book *book);
