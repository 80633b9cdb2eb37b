// In place of libFuzzer: gives a target each file that is named, once.
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "tests/fuzz/support/fuzz.h"

static bool replay_file(const char *path) {
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    size_t size = (size_t)facts.st_size;
    uint8_t *bytes = malloc(size ? size : 1);
    bool is_read = bytes && fread(bytes, 1, size, file) == size;
    fclose(file);
    if (is_read) {
        LLVMFuzzerTestOneInput(bytes, size);
    }
    free(bytes);
    return is_read;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "usage: %s FILE...\n", argv[0]);
        return 2;
    }
    for (int i = 1; i < argc; i++) {
        if (!replay_file(argv[i])) {
            perror(argv[i]);
            return 1;
        }
    }
    return 0;
}
