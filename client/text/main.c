// gemrace-text JSON TEMPLATE PART...: joins the catalogue's parts and the engine's words. It writes the
// English that clients load, and the template that translators start from.
#include <cJSON.h>
#include <gettext-po.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/text/engine_words.h"

typedef struct catalogue {
    cJSON *english;
    po_message_iterator_t template_end;
} catalogue;

static void complain(int severity, po_message_t message, const char *file, size_t line, size_t column,
                     int multiline, const char *cause) {
    (void)severity, (void)message, (void)column, (void)multiline;
    (void)fprintf(stderr, "%s:%zu: %s\n", file ? file : "gemrace-text", line, cause);
    exit(EXIT_FAILURE);
}

static void complain_of_two(int severity, po_message_t message, const char *file, size_t line, size_t column,
                            int multiline, const char *cause, po_message_t other, const char *other_file,
                            size_t other_line, size_t other_column, int other_multiline,
                            const char *other_cause) {
    (void)other, (void)other_file, (void)other_line, (void)other_column, (void)other_multiline,
        (void)other_cause;
    complain(severity, message, file, line, column, multiline, cause);
}

static const struct po_xerror_handler complaints = {complain, complain_of_two};

static void fail(const char *file, const char *cause) {
    complain(PO_SEVERITY_FATAL_ERROR, NULL, file, 0, 0, false, cause);
}

// False if the catalogue has it already.
static bool add(catalogue *self, po_message_t message) {
    const char *key = po_message_msgctxt(message) ? po_message_msgctxt(message) : po_message_msgid(message);
    if (cJSON_GetObjectItemCaseSensitive(self->english, key)) {
        return false;
    }
    const char *forms[] = {po_message_msgid(message), po_message_msgid_plural(message)};
    cJSON_AddItemToObject(self->english, key,
                          forms[1] ? cJSON_CreateStringArray(forms, 2) : cJSON_CreateString(forms[0]));
    if (strchr(forms[1] ? forms[1] : forms[0], '{')) {
        // Translators' tools then check the blanks.
        po_message_set_format(message, "python-brace-format", true);
    }
    po_message_insert(self->template_end, message);
    return true;
}

static void add_part(catalogue *self, const char *path) {
    po_file_t part = po_file_read(path, &complaints);
    if (!part) {
        fail(path, "it cannot be read");
    }
    po_message_iterator_t messages = po_message_iterator(part, NULL);
    for (po_message_t message; (message = po_next_message(messages));) {
        bool is_header = !po_message_msgid(message)[0];
        if (!add(self, message) && !is_header) {
            fail(po_message_msgctxt(message), "two entries have this key");
        }
    }
}

// A part that words the same key comes first.
static void add_engine_words(void *self, const char *key, const char *english, const char *note) {
    if (english) {
        po_message_t message = po_message_create();
        po_message_set_msgctxt(message, key);
        po_message_set_msgid(message, english);
        po_message_set_msgstr(message, "");
        po_message_set_extracted_comments(message, note);
        add(self, message);
    }
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fail(NULL, "usage: gemrace-text JSON TEMPLATE PART...");
    }
    po_file_t template = po_file_create();
    catalogue self = {cJSON_CreateObject(), po_message_iterator(template, NULL)};
    for (int i = 3; i < argc; i++) {
        add_part(&self, argv[i]);
    }
    engine_words_each(add_engine_words, &self);
    cJSON_DeleteItemFromObjectCaseSensitive(self.english, "");
    FILE *json = fopen(argv[1], "w");
    if (!json || fputs(cJSON_PrintUnformatted(self.english), json) < 0 || fclose(json) != 0) {
        fail(argv[1], "it cannot be written");
    }
    return po_file_write(template, argv[2], &complaints) ? EXIT_SUCCESS : EXIT_FAILURE;
}
