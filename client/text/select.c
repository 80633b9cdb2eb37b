// gemrace-text-select CATALOGUE SCRIPT OUTPUT [--engine]: writes those entries of the catalogue that a page's
// script can ask for. docs/text.md has code spell out each key, or the start of its family.
#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void fail(const char *file, const char *cause) {
    (void)fprintf(stderr, "%s: %s\n", file, cause);
    exit(EXIT_FAILURE);
}

static char *read_whole(const char *path) {
    FILE *file = fopen(path, "r");
    char *text = NULL;
    size_t size = 0;
    if (!file || getdelim(&text, &size, '\0', file) < 0 || fclose(file) != 0) {
        fail(path, "it cannot be read");
    }
    return text;
}

// Whether the script has a string that is the key's first `length` bytes, or a template that starts so.
static bool spells(const char *script, const char *key, size_t length) {
    char *start = strndup(key, length);
    const char *found = strstr(script, start);
    while (found && !(found > script && strchr("\"'`", found[-1]) && strchr("\"'`$", found[length]))) {
        found = strstr(found + 1, start);
    }
    free(start);
    return found != NULL;
}

static bool can_ask_for(const char *script, const char *key) {
    for (size_t length = 1; key[length]; length++) {
        if (strchr(".:", key[length - 1]) && spells(script, key, length)) {
            return true;
        }
    }
    return spells(script, key, strlen(key));
}

// The engine's words are their own keys.
static bool is_engines(const cJSON *entry) {
    return cJSON_IsString(entry) && strcmp(entry->string, entry->valuestring) == 0;
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fail("usage", "gemrace-text-select CATALOGUE SCRIPT OUTPUT [--engine]");
    }
    bool has_engine = argc > 4;
    char *source = read_whole(argv[1]);
    char *script = read_whole(argv[2]);
    cJSON *entries = cJSON_Parse(source);
    if (!entries) {
        fail(argv[1], "it is not JSON");
    }
    for (cJSON *entry = entries->child, *next = NULL; entry; entry = next) {
        next = entry->next;
        if (!(has_engine && is_engines(entry)) && !can_ask_for(script, entry->string)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(entries, entry));
        }
    }
    char *selected = cJSON_PrintUnformatted(entries);
    FILE *output = fopen(argv[3], "w");
    if (!output || fputs(selected, output) < 0 || fclose(output) != 0) {
        fail(argv[3], "it cannot be written");
    }
    free(selected);
    cJSON_Delete(entries);
    free(script);
    free(source);
    return EXIT_SUCCESS;
}
