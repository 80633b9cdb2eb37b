// What the WebAssembly module and the page ask of each other. Times and scores cross as doubles, which hold
// them exactly.
#pragma once

#include "common/engine/local.h"

#define EXPORTED __attribute__((visibility("default")))

// The page's side, as listed in imports.txt. Those with a `context` are local_host's own, and ignore it.
void page_random(void *context, uint8_t *bytes, size_t count);
void page_commit(const uint8_t *seed, size_t count, char *text, size_t size);
void page_send(void *context, const char *json);
void page_save(const char *game, const char *mode, int32_t level, int32_t stars, double best);
void page_log_event(void *context, const char *json);
bool page_recall_event(void *context, int32_t age, char json[LOCAL_EVENT_SIZE]);
void page_keep_run(void *context, const char *name, const char *snapshot);
bool page_recall_run(void *context, const char *name, char *snapshot, size_t size);

// The page writes a function's text here before calling it, in UTF-8.
EXPORTED char *glue_text(void);
EXPORTED size_t glue_text_size(void);
// The text's "game", or the front door if it names none. Null if there is no such game.
const game_def *glue_game(void);
