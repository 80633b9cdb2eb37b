#include "client/sdl/ui/bindings.h"

#include <string.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "client/sdl/core/assets.h"
#include "client/sdl/core/text.h"
#include "common/engine/base.h"

typedef struct key_facts {
    char name[BINDING_NAME_SIZE]; // Empty for a key that is not listed.
    char sign[BINDING_NAME_SIZE]; // Empty for one that the catalogue names.
    bool keypad, varies, reserved;
} key_facts;

static const key_facts *facts_of(SDL_Scancode key) {
    static key_facts facts[SDL_NUM_SCANCODES];
    if (!facts[SDL_SCANCODE_A].name[0]) {
        cJSON *listed = cJSON_Parse(asset_find("keys.json", NULL));
        const cJSON *entry = NULL;
        cJSON_ArrayForEach(entry, listed) {
            key_facts *fact = &facts[cJSON_GetObjectItemCaseSensitive(entry, "usage")->valueint];
            text_copy(fact->name, sizeof fact->name, entry->string);
            const char *sign = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(entry, "sign"));
            text_copy(fact->sign, sizeof fact->sign, sign ? sign : "");
            fact->keypad = cJSON_HasObjectItem(entry, "keypad");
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

phrase_text key_label(SDL_Scancode key) {
    const key_facts *facts = facts_of(key);
    SDL_Keycode sign = facts->varies ? SDL_GetKeyFromScancode(key) : SDLK_UNKNOWN;
    if (u_isgraph(sign)) {
        phrase_text words = {""};
        uint32_t capital = (uint32_t)u_toupper(sign);
        size_t length = 0;
        U8_APPEND_UNSAFE(words.text, length, capital);
        return words;
    }
    if (facts->keypad) {
        return TR("player:keypadKey", WITH(sign, facts->sign));
    }
    const char *name = tr_key("player:key.", facts->name);
    return phrase_of("%s", name ? tr(name) : facts->sign);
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
        binding->label = tr(tr_key("player:move.", binding->move));
        if (!take_free(&bindings, binding, cJSON_GetObjectItemCaseSensitive(stored, binding->move))) {
            SDL_zeroa(binding->keys);
        }
    }
    for (int i = 0; i < BINDING_MOVES; i++) {
        if (!bindings.moves[i].keys[0]) {
            take_free(&bindings, &bindings.moves[i], cJSON_GetArrayItem(usual, i));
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

phrase_text bindings_keys_of(const key_binding *binding) {
    phrase_text words = key_label(binding->keys[0]);
    for (int slot = 1; slot < BINDING_SLOTS && binding->keys[slot]; slot++) {
        words = TR("player:eitherKey", WITH(first, words.text),
                   WITH(second, key_label(binding->keys[slot]).text));
    }
    return words;
}

static phrase_text spell_name(const key_bindings *bindings, const char *name) {
    const key_binding *move = bindings_of_move(bindings, name);
    if (move) {
        return bindings_keys_of(move);
    }
    return key_named(name) ? key_label(key_named(name)) : phrase_of("%s", name);
}

phrase_text bindings_spell(const key_bindings *bindings, const char *text) {
    phrase_text words = {""};
    for (bool is_name = false; *text; is_name = !is_name) {
        size_t length = strcspn(text, "[]");
        phrase_text part = phrase_of("%.*s", (int)length, text);
        words = phrase_of("%s%s", words.text, is_name ? spell_name(bindings, part.text).text : part.text);
        text += length + (text[length] != '\0');
    }
    return words;
}
