// What the WebAssembly module and engine.js ask of each other. Texts are UTF-8, and null where optional and
// not given. Times and scores cross as doubles, which hold them exactly.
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

EXPORTED void glue_init(void);
// Comes before each request, level and record, and forgets the texts, rules and board of the one before.
EXPORTED void glue_begin(double request_id, double now_ms, double unix_ms);
// Room for a text argument; null if there is none left.
EXPORTED char *glue_reserve(size_t size);

// These gather the parts of a `play`, or a level's rules. A fault among them is told by what follows.
EXPORTED void glue_rules(void);
// A rule is `text` if that is given, and else `value`.
EXPORTED void glue_rule(const char *game_id, const char *name, int32_t value, const char *text);
EXPORTED void glue_board(void);
EXPORTED void glue_row(const char *row);
EXPORTED void glue_mark(const char *cell, const char *kind);

// Levels are added in order. Says whether this one was.
EXPORTED bool glue_add_level(const char *game_id, const char *description);
EXPORTED void glue_restore(const char *game_id, const char *mode_id, int32_t level, int32_t stars,
                           double best);

EXPORTED void glue_hello(int32_t protocol);
EXPORTED void glue_play(const char *game_id, const char *mode_id, int32_t level, const char *seed_text);
// A negative `ply` is not given.
EXPORTED void glue_move(const char *move, const char *run_id, int32_t ply);
EXPORTED void glue_resign(const char *run_id);
EXPORTED void glue_pause(const char *run_id, const char *notes);
EXPORTED void glue_resume(const char *game_id);
EXPORTED void glue_ping(void);
EXPORTED void glue_progress(const char *game_id, int32_t from);
EXPORTED void glue_games(void);
EXPORTED void glue_events(int32_t limit);
EXPORTED void glue_unknown(void);
EXPORTED void glue_malformed(void);
EXPORTED void glue_advance(void);
EXPORTED void glue_suspend(void);
EXPORTED double glue_due_ms(void);
