// A command line, read in order by getopt_long. A flag must be spelt out, so that a new one can never change
// what an abbreviation in someone's script means.
#pragma once

#include <getopt.h>

enum {
    FLAGS_END = -1,
    FLAGS_OPERAND = 1,
    FLAGS_REST = '-', // "--", after which the words from `optind` on are operands.
    FLAGS_UNKNOWN = '?',
    FLAGS_HELP = 'h', // Also for -h.
    FLAGS_OWN = 256,  // The first `val` that is surely none of these.
};

// Gives the next flag's `val`, with its value or null in `optarg`; or one of the above. `word` is what was
// typed. The first of `words` is the program's name. Stop at FLAGS_UNKNOWN.
int flags_next(int count, char **words, const struct option *flags, const char **word);
