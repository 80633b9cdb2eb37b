// What games/predictor.js asks of the WebAssembly module: common/engine/predictor.h, for any game. The module
// has room for one predictor and one text; the page copies its own in before each call, and out after.
#pragma once

#include "client/web/offline/glue.h"

EXPORTED void *predict_self(void);
EXPORTED size_t predict_self_size(void);
EXPORTED char *predict_text(void);
EXPORTED size_t predict_text_size(void);

// The text is {"game": id, "rules": {...}}.
EXPORTED bool predict_init(void);
// The text is a state.
EXPORTED bool predict_confirm(void);
// The text is a move.
EXPORTED bool predict_move(double at_ms);
EXPORTED void predict_forget(void);
// Writes a state to the text, and returns its length; 0 if there is none.
EXPORTED size_t predict_guess(double clock_ms);
