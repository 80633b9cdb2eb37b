// Deals Sudoku puzzles on the seeds from 0. Prints each on a line, for another solver to judge, and to
// standard error what dealing took. sudoku_grades.js makes the table of docs/sudoku.md from both.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/games/sudoku/deal.h"

static double processor_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void print_clues(const sudoku_grid *clues) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        putchar(".123456789"[clues->at[cell]]);
    }
    putchar('\n');
}

static void deal_many(uint32_t clues, sudoku_grade grade, uint32_t count) {
    double total_ms = 0;
    double worst_ms = 0;
    uint32_t searched = 0;
    uint32_t searches = 0;
    for (uint32_t i = 0; i < count; i++) {
        game_seed seed = {{(uint8_t)i, (uint8_t)(i >> 8), (uint8_t)(i >> 16), (uint8_t)(i >> 24)}};
        sudoku_puzzle puzzle;
        double start_ms = processor_ms();
        sudoku_effort effort = sudoku_deal(&seed, clues, grade, &puzzle);
        double took_ms = processor_ms() - start_ms;
        total_ms += took_ms;
        worst_ms = took_ms > worst_ms ? took_ms : worst_ms;
        searched += effort.searches > 0;
        searches += effort.searches;
        print_clues(&puzzle.clues);
    }
    (void)fprintf(stderr, "{\"meanMs\":%.3f,\"worstMs\":%.3f,\"searched\":%u,\"searches\":%u}\n",
                  total_ms / count, worst_ms, searched, searches);
}

int main(int argc, char **argv) {
    long clues = argc == 4 ? strtol(argv[1], NULL, 10) : 0;
    long grade = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    long count = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    long clues_max = grade > SUDOKU_SINGLES ? SUDOKU_HARD_CLUES_MAX : SUDOKU_CELLS - 1;
    if (clues < SUDOKU_CLUES_MIN || clues > clues_max || grade < 0 || grade > SUDOKU_PAIRS || count < 1) {
        (void)fprintf(stderr, "usage: gemrace-sudoku-deals CLUES GRADE COUNT, with grade 0 for version 1\n");
        return 2;
    }
    deal_many((uint32_t)clues, (sudoku_grade)grade, (uint32_t)count);
    return EXIT_SUCCESS;
}
