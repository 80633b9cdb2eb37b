#include "client/text/engine_words.h"

#include <assert.h>

#include "client/link/words.h"
#include "common/games/games.h"
#include "common/protocol/levels_reader.h"

static void visit_steps(const game_tutorial *tutorial, engine_words_visitor *visit, void *context) {
    for (size_t i = 0; i < tutorial->step_count; i++) {
        visit(context, NULL, tutorial->steps[i].text, "A step of a tutorial.");
    }
}

static void visit_game(const game_def *game, const level_book *levels, engine_words_visitor *visit,
                       void *context) {
    visit(context, NULL, game->title, "A game's name.");
    visit(context, NULL, game->summary, "On a game's card in the arcade.");
    for (size_t i = 0; i < game->mode_count; i++) {
        visit(context, NULL, game->modes[i].title, "A mode's name.");
    }
    visit_steps(game->tutorial, visit, context);
    for (size_t i = 0; i < game->lesson_count; i++) {
        visit(context, NULL, game->lessons[i].mode.title, "A mode's name.");
        visit_steps(&game->lessons[i], visit, context);
    }
    const game_campaign *campaign = levels_campaign(levels, game);
    for (int32_t i = 0; i < campaign->count; i++) {
        visit(context, NULL, campaign->levels[i].description, "A level's description.");
    }
}

void engine_words_each(engine_words_visitor *visit, void *context) {
    level_book *levels = levels_load(NULL, &(json_fault){0});
    assert(levels);
    for (size_t i = 0; i < game_count; i++) {
        visit_game(games[i], levels, visit, context);
    }
    levels_free(levels);
#define X(name, reason, code, english) visit(context, "error:" reason, english, "Why a request was refused.");
    ERROR_LIST(X)
#undef X
#define X(name, english) visit(context, NULL, english, "Why the desktop client could not reach a server.");
    LINK_WORDS(X)
#undef X
}
