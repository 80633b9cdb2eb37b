// What the engine says to players. It stays English there, and joins the catalogue from there.
#pragma once

// `key` is null for words that clients look up by their English. `note` is for translators.
typedef void engine_words_visitor(void *context, const char *key, const char *english, const char *note);

void engine_words_each(engine_words_visitor *visit, void *context);
