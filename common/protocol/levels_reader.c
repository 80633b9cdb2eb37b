#include "common/protocol/levels_reader.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "common/engine/fields.h"
#include "common/games/games.h"
#include "common/protocol/levels_entry.h"

extern const unsigned char built_in_levels[];
extern const size_t built_in_levels_size;

typedef struct book_chapter {
    game_campaign campaign;
    bool built_in;
    campaign_level levels[LEVELS_MAX];
} book_chapter;

struct level_book {
    // The descriptions point into these.
    cJSON *built_in_tree;
    cJSON *given_tree;
    book_chapter chapters[]; // One for each of `games`.
};

static size_t index_of(const game_def *game) {
    size_t index = 0;
    while (index < game_count && games[index] != game) {
        index++;
    }
    ENGINE_ASSERT(index < game_count);
    return index;
}

// `lines` holds each level's line, and 0 for a level that is not in the file.
static bool check_numbering(const int lines[LEVELS_MAX], int32_t count, json_fault *fault) {
    int32_t missing = 0;
    while (missing < count && lines[missing]) {
        missing++;
    }
    for (int32_t later = missing; later < LEVELS_MAX; later++) {
        if (lines[later]) {
            return json_source_fail(
                fault, lines[later],
                "\"level\" is %d, but there is no level %d; number them from 1 with no gaps", later + 1,
                missing + 1);
        }
    }
    return true;
}

static bool read_chapter(const cJSON *list, const game_def *game, book_chapter *chapter, json_fault *fault) {
    int lines[LEVELS_MAX] = {0};
    chapter->campaign = (game_campaign){.levels = chapter->levels};
    for (const cJSON *entry = list->child; entry; entry = entry->next) {
        campaign_level level;
        int32_t number = levels_read_entry(entry, game, &level, fault);
        if (!number) {
            return false;
        }
        int line = json_source_line(json_field(entry, FIELD(level)));
        if (lines[number - 1]) {
            return json_source_fail(fault, line, "\"level\" %d is repeated from line %d", number,
                                    lines[number - 1]);
        }
        lines[number - 1] = line;
        chapter->levels[number - 1] = level;
        chapter->campaign.count++;
    }
    return check_numbering(lines, chapter->campaign.count, fault);
}

static bool check_list(const cJSON *list, const game_def *game, json_fault *fault) {
    int line = json_source_line(list);
    if (!game_mode_of_kind(game, MODE_CAMPAIGN)) {
        return json_source_fail(fault, line, "\"%s\" has no campaign", game->id);
    }
    if (!cJSON_IsArray(list)) {
        return json_source_fail(fault, line, "\"%s\" must be a list of levels, in [ ]", game->id);
    }
    return list->child ||
           json_source_fail(fault, line, "\"%s\" has no levels; leave it out to keep its defaults", game->id);
}

// Gives each game that the file calls by its alias its own name.
static bool resolve_aliases(cJSON *root, json_fault *fault) {
    for (size_t i = 0; i < game_count; i++) {
        const game_def *game = games[i];
        for (cJSON *list; game->alias && (list = cJSON_GetObjectItemCaseSensitive(root, game->alias));) {
            const cJSON *other = cJSON_GetObjectItemCaseSensitive(root, game->id);
            if (other) {
                return json_source_fail(fault, json_source_line(list),
                                        "\"%s\" is another name for \"%s\", which has levels on line %d too",
                                        game->alias, game->id, json_source_line(other));
            }
            cJSON_free(list->string);
            list->string = (char *)game->id;
            list->type |= cJSON_StringIsConst;
        }
    }
    return true;
}

static bool check_games(cJSON *root, json_fault *fault) {
    if (!cJSON_IsObject(root)) {
        return json_source_fail(fault, json_source_line(root),
                                "the file must be an object of games, such as {\"%s\": [...]}", games[0]->id);
    }
    const char **ids = (const char **)system_allocate(game_count * sizeof *ids);
    for (size_t i = 0; i < game_count; i++) {
        ids[i] = games[i]->id;
    }
    bool known = resolve_aliases(root, fault) && levels_check_keys(root, ids, game_count, "game", fault);
    free((void *)ids);
    return known;
}

// Replaces the levels of each game that the file names.
static bool lay_over(level_book *book, const text_file *file, bool built_in, json_fault *fault) {
    cJSON *root = json_source_parse(file, fault);
    *(built_in ? &book->built_in_tree : &book->given_tree) = root;
    if (!root || !check_games(root, fault)) {
        return false;
    }
    for (const cJSON *list = root->child; list; list = list->next) {
        const game_def *game = games_find(list->string);
        book_chapter *chapter = &book->chapters[index_of(game)];
        chapter->built_in = built_in;
        if (!check_list(list, game, fault) || !read_chapter(list, game, chapter, fault)) {
            return false;
        }
    }
    return true;
}

static bool read_built_in(level_book *book, json_fault *fault) {
    text_file file;
    bool read = text_file_decode(built_in_levels, built_in_levels_size, &file, fault) &&
                lay_over(book, &file, true, fault);
    free(file.text);
    for (size_t i = 0; read && i < game_count; i++) {
        if (game_mode_of_kind(games[i], MODE_CAMPAIGN) && !book->chapters[i].campaign.count) {
            return json_fail(fault, "\"%s\" has a campaign, but no built-in levels", games[i]->id);
        }
    }
    return read;
}

// Frees the text of `given`, which may have none.
static level_book *make_book(text_file given, json_fault *fault) {
    level_book *book = system_allocate(sizeof *book + game_count * sizeof *book->chapters);
    if (!read_built_in(book, fault) || (given.text && !lay_over(book, &given, false, fault))) {
        levels_free(book);
        book = NULL;
    }
    free(given.text);
    return book;
}

level_book *levels_load(const char *path, json_fault *fault) {
    text_file file = {0};
    return !path || text_file_read(path, LEVELS_FILE_SIZE_MAX, &file, fault) ? make_book(file, fault) : NULL;
}

level_book *levels_load_bytes(const unsigned char *bytes, size_t size, json_fault *fault) {
    if (size > LEVELS_FILE_SIZE_MAX) {
        json_fail(fault, "it is larger than %d MiB", LEVELS_FILE_SIZE_MAX >> 20);
        return NULL;
    }
    text_file file;
    return text_file_decode(bytes, size, &file, fault) ? make_book(file, fault) : NULL;
}

const game_campaign *levels_campaign(const level_book *book, const game_def *game) {
    return &book->chapters[index_of(game)].campaign;
}

bool levels_are_built_in(const level_book *book, const game_def *game) {
    return book->chapters[index_of(game)].built_in;
}

void levels_free(level_book *book) {
    if (book) {
        cJSON_Delete(book->built_in_tree);
        cJSON_Delete(book->given_tree);
        free(book);
    }
}
