#include "common/protocol/flags.h"

#include <string.h>

int flags_next(int count, char **words, const struct option *flags, const char **word) {
    if (optind >= count) {
        return FLAGS_END;
    }
    *word = words[optind];
    int found = getopt_long(count, words, "-:h", flags, NULL);
    if (found == -1) {
        return FLAGS_REST;
    }
    if (found == ':') {
        found = optopt;
        optarg = NULL;
    }
    for (; flags->name; flags++) {
        if (flags->val == found && strcspn(*word, "=") == strlen("--") + strlen(flags->name)) {
            return strncmp(*word, "--", strlen("--")) == 0 ? found : FLAGS_UNKNOWN;
        }
    }
    return **word != '-' || strcmp(*word, "-h") == 0 ? found : FLAGS_UNKNOWN;
}
