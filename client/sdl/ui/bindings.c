#include "client/sdl/ui/bindings.h"

#include <string.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "client/sdl/core/assets.h"
#include "common/engine/base.h"

typedef struct key_facts {
    char name[BINDING_NAME_SIZE]; // Empty for a key that is not listed.
    char label[BINDING_NAME_SIZE];
    bool varies, reserved;
} key_facts;

static const char *text_in(const cJSON *object, const char *field) {
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, field));
}

static const key_facts *facts_of(SDL_Scancode key) {
    static key_facts facts[SDL_NUM_SCANCODES];
    if (!facts[SDL_SCANCODE_A].name[0]) {
        cJSON *listed = cJSON_Parse(asset_find("keys.json", NULL));
        const cJSON *entry = NULL;
        cJSON_ArrayForEach(entry, listed) {
            key_facts *fact = &facts[cJSON_GetObjectItemCaseSensitive(entry, "usage")->valueint];
            text_copy(fact->name, sizeof fact->name, entry->string);
            text_copy(fact->label, sizeof fact->label, text_in(entry, "label"));
            fact->varies = cJSON_HasObjectItem(entry, "varies");
            fact->reserved = cJSON_HasObjectItem(entry, "reserved");
        }
        cJSON_Delete(listed);
    }
    return &facts[key < SDL_NUM_SCANCODES ? key : SDL_SCANCODE_UNKNOWN];
}

static SDL_Scancode key_named(const char *name) {
    for (SDL_Scancode key = 0; name && key < SDL_NUM_SCANCODES; key++) {
        if (text_equal(facts_of(key)->name, name)) {
            return key;
        }
    }
    return SDL_SCANCODE_UNKNOWN;
}

bool key_is_bindable(SDL_Scancode key) {
    return facts_of(key)->name[0] && !facts_of(key)->reserved;
}

key_words key_label(SDL_Scancode key) {
    key_words words = {{0}};
    SDL_Keycode sign = facts_of(key)->varies ? SDL_GetKeyFromScancode(key) : SDLK_UNKNOWN;
    if (u_isgraph(sign)) {
        uint32_t capital = (uint32_t)u_toupper(sign);
        size_t length = 0;
        U8_APPEND_UNSAFE(words.text, length, capital);
    } else {
        text_copy(words.text, sizeof words.text, facts_of(key)->label);
    }
    return words;
}

const key_binding *bindings_of_move(const key_bindings *bindings, const char *move) {
    for (int i = 0; i < BINDING_MOVES; i++) {
        if (text_equal(bindings->moves[i].move, move)) {
            return &bindings->moves[i];
        }
    }
    return NULL;
}

const key_binding *bindings_of_key(const key_bindings *bindings, SDL_Scancode key) {
    for (int i = 0; key && i < BINDING_MOVES * BINDING_SLOTS; i++) {
        if (bindings->moves[i / BINDING_SLOTS].keys[i % BINDING_SLOTS] == key) {
            return &bindings->moves[i / BINDING_SLOTS];
        }
    }
    return NULL;
}

// Gives the move those of `names` that are free. Returns whether all were.
static bool take_free(key_bindings *bindings, key_binding *binding, const cJSON *names) {
    int count = 0;
    const cJSON *name = NULL;
    cJSON_ArrayForEach(name, names) {
        SDL_Scancode key = key_named(cJSON_GetStringValue(name));
        if (count < BINDING_SLOTS && key_is_bindable(key) && !bindings_of_key(bindings, key)) {
            binding->keys[count++] = key;
        }
    }
    return cJSON_IsArray(names) && count == cJSON_GetArraySize(names);
}

key_bindings bindings_read(const cJSON *stored, const cJSON *usual) {
    key_bindings bindings = {0};
    for (int i = 0; i < BINDING_MOVES; i++) {
        const cJSON *entry = cJSON_GetArrayItem(usual, i);
        key_binding *binding = &bindings.moves[i];
        text_copy(binding->move, sizeof binding->move, entry->string);
        text_copy(binding->label, sizeof binding->label, text_in(entry, "label"));
        if (!take_free(&bindings, binding, cJSON_GetObjectItemCaseSensitive(stored, binding->move))) {
            SDL_zeroa(binding->keys);
        }
    }
    for (int i = 0; i < BINDING_MOVES; i++) {
        if (!bindings.moves[i].keys[0]) {
            take_free(&bindings, &bindings.moves[i],
                      cJSON_GetObjectItemCaseSensitive(cJSON_GetArrayItem(usual, i), "keys"));
        }
    }
    return bindings;
}

cJSON *bindings_write(const key_bindings *bindings) {
    cJSON *object = cJSON_CreateObject();
    for (const key_binding *binding = bindings->moves; binding < bindings->moves + BINDING_MOVES; binding++) {
        cJSON *names = cJSON_AddArrayToObject(object, binding->move);
        for (int slot = 0; names && slot < BINDING_SLOTS && binding->keys[slot]; slot++) {
            cJSON_AddItemToArray(names, cJSON_CreateString(facts_of(binding->keys[slot])->name));
        }
    }
    return object;
}

bool bindings_put(key_bindings *bindings, int move, int slot, SDL_Scancode key) {
    SDL_Scancode displaced = bindings->moves[move].keys[slot];
    key_bindings next = *bindings;
    for (int i = 0; i < BINDING_MOVES; i++) {
        const SDL_Scancode *before = bindings->moves[i].keys;
        int count = 0;
        SDL_zeroa(next.moves[i].keys);
        for (int at = 0; at < BINDING_SLOTS; at++) {
            SDL_Scancode kept = key && before[at] == key ? displaced : before[at];
            kept = i == move && at == slot ? key : kept;
            if (kept) {
                next.moves[i].keys[count++] = kept;
            }
        }
        if (before[0] && count == 0) {
            return false;
        }
    }
    *bindings = next;
    return true;
}

static void spell_name(const key_bindings *bindings, const char *name, key_words *words) {
    const key_binding lone = {.keys = {key_named(name)}};
    const key_binding *binding = lone.keys[0] ? &lone : bindings_of_move(bindings, name);
    for (int slot = 0; binding && slot < BINDING_SLOTS && binding->keys[slot]; slot++) {
        SDL_strlcat(words->text, slot ? " or " : "", sizeof words->text);
        SDL_strlcat(words->text, key_label(binding->keys[slot]).text, sizeof words->text);
    }
}

key_words bindings_spell(const key_bindings *bindings, const char *text) {
    key_words words = {{0}};
    for (bool is_name = false; *text; is_name = !is_name) {
        char part[BINDING_WORDS_SIZE];
        size_t length = strcspn(text, "[]");
        SDL_strlcpy(part, text, SDL_min(length + 1, sizeof part));
        if (is_name) {
            spell_name(bindings, part, &words);
        } else {
            SDL_strlcat(words.text, part, sizeof words.text);
        }
        text += length + (text[length] != '\0');
    }
    return words;
}
