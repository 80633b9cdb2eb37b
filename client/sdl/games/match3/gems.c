#include "client/sdl/games/match3/gems.h"

#include <math.h>
#include <string.h>

#include "client/sdl/net/message.h"

static const char HUE_LETTERS[] = "ROYGBP*";
static const char *const POWER_NAMES[POWER_COUNT] = {
    "", "row", "column", "wrapped", "cube", "cross", "bigCross", "bigWrapped", "board",
};

int gems_cell_within(int column, int row, int size) {
    return column >= 0 && row >= 0 && column < size && row < size ? gems_cell(column, row) : GEMS_NO_CELL;
}

float gems_distance(int a, int b) {
    return hypotf((float)(gems_column(a) - gems_column(b)), (float)(gems_row(a) - gems_row(b)));
}

static int cell_at_start(const char *text, int size) {
    return gems_cell_within(text[0] - 'a', text[1] - '1', size);
}

int gems_read_cell(const char *name, int size) {
    return name && strlen(name) == 2 ? cell_at_start(name, size) : GEMS_NO_CELL;
}

gems_set gems_read_set(const cJSON *names, int size) {
    gems_set cells = 0;
    MESSAGE_EACH (name, names, "") {
        const int cell = gems_read_cell(cJSON_GetStringValue(name), size);
        cells |= cell == GEMS_NO_CELL ? 0 : gems_only(cell);
    }
    return cells;
}

gems_set gems_frozen(const gems_board *board) {
    gems_set cells = 0;
    for (int cell = 0; cell < GEMS_MAX; cell++) {
        cells |= board->at[cell].frozen ? gems_only(cell) : 0;
    }
    return cells;
}

bool gems_read_move(const char *text, int size, gems_move *move) {
    if (!text || strlen(text) != GEMS_MOVE_SIZE - 1) {
        return false;
    }
    *move = (gems_move){cell_at_start(text, size), cell_at_start(text + 2, size)};
    return move->from != GEMS_NO_CELL && move->to != GEMS_NO_CELL && gems_distance(move->from, move->to) == 1;
}

void gems_write_move(gems_move move, char text[GEMS_MOVE_SIZE]) {
    text[0] = (char)('a' + gems_column(move.from));
    text[1] = (char)('1' + gems_row(move.from));
    text[2] = (char)('a' + gems_column(move.to));
    text[3] = (char)('1' + gems_row(move.to));
    text[4] = '\0';
}

bool gems_same_swap(gems_move a, gems_move b) {
    return (a.from == b.from && a.to == b.to) || (a.from == b.to && a.to == b.from);
}

// Returns how many there are, or -1.
static int read_hues(const cJSON *item, int size, uint8_t hues[GEMS_SIDE_MAX]) {
    const char *letters = cJSON_GetStringValue(item);
    if (!letters || strlen(letters) > (size_t)size) {
        return -1;
    }
    int count = 0;
    for (; letters[count]; count++) {
        const char *found = strchr(HUE_LETTERS, letters[count]);
        if (!found) {
            return -1;
        }
        hues[count] = (uint8_t)(found - HUE_LETTERS);
    }
    return count;
}

// An unknown cell or kind is passed over.
static void read_powers(const cJSON *object, int size, gem_power last, uint8_t powers[GEMS_MAX]) {
    const cJSON *member = NULL;
    cJSON_ArrayForEach(member, object) {
        const int cell = gems_read_cell(member->string, size);
        const char *name = cJSON_GetStringValue(member);
        for (unsigned power = POWER_ROW; name && cell != GEMS_NO_CELL && power <= last; power++) {
            if (strcmp(name, POWER_NAMES[power]) == 0) {
                powers[cell] = (uint8_t)power;
            }
        }
    }
}

bool gems_read_board(const cJSON *state, gems_board *board) {
    const cJSON *json = message_item(state, FIELD(board));
    const cJSON *rows = message_item(json, FIELD(rows));
    const int size = cJSON_GetArraySize(rows);
    *board = (gems_board){0};
    if (size < 2 || size > GEMS_SIDE_MAX) {
        return false;
    }
    uint8_t powers[GEMS_MAX] = {0};
    read_powers(message_item(json, FIELD(specials)), size, POWER_WRAPPED, powers);
    const gems_set frozen = gems_read_set(message_item(json, FIELD(frozen)), size);
    for (int row = 0; row < size; row++) {
        uint8_t hues[GEMS_SIDE_MAX];
        if (read_hues(cJSON_GetArrayItem(rows, row), size, hues) != size) {
            return false;
        }
        for (int column = 0; column < size; column++) {
            const int cell = gems_cell(column, row);
            board->at[cell] = (gem_look){hues[column], powers[cell], frozen & gems_only(cell)};
        }
    }
    board->size = size;
    return true;
}

static int count_gaps(const gems_step *step, int column) {
    int gaps = 0;
    for (int cell = column; cell < GEMS_MAX; cell += GEMS_SIDE_MAX) {
        gaps += step->cleared[cell] && !step->made[cell];
    }
    return gaps;
}

bool gems_read_step(const cJSON *json, int size, gems_step *step) {
    *step = (gems_step){.points = message_whole(json, FIELD(points), 0),
                        .thawed = gems_read_set(message_item(json, FIELD(thawed)), size)};
    const cJSON *cleared = message_item(json, FIELD(cleared));
    const cJSON *name = NULL;
    cJSON_ArrayForEach(name, cleared) {
        const int cell = gems_read_cell(cJSON_GetStringValue(name), size);
        if (cell == GEMS_NO_CELL) {
            return false;
        }
        step->cleared[cell] = true;
    }
    read_powers(message_item(json, FIELD(fired)), size, POWER_BOARD, step->fired);
    read_powers(message_item(json, FIELD(made)), size, POWER_CUBE, step->made);
    for (int column = 0; column < size; column++) {
        const cJSON *spawned = cJSON_GetArrayItem(message_item(json, FIELD(spawned)), column);
        if (read_hues(spawned, size, step->spawned[column]) != count_gaps(step, column)) {
            return false;
        }
    }
    return cJSON_GetArraySize(cleared) > 0;
}

void gems_swap(gems_board *board, gems_move move) {
    const gem_look moved = board->at[move.from];
    board->at[move.from] = board->at[move.to];
    board->at[move.to] = moved;
}

static gem_look made_into(gem_look gem, uint8_t power) {
    if (power == POWER_CUBE) {
        return (gem_look){.hue = HUE_CUBE};
    }
    return (gem_look){gem.hue, power ? power : gem.power, gem.frozen};
}

static void settle_column(gems_board *board, const gems_step *step, int column, gems_fall falls[GEMS_MAX]) {
    int free_row = board->size - 1;
    for (int row = free_row; row >= 0; row--) {
        const int cell = gems_cell(column, row);
        board->at[cell].frozen = board->at[cell].frozen && !(step->thawed & gems_only(cell));
        if (step->made[cell] || !step->cleared[cell]) {
            const int landing = gems_cell(column, free_row);
            board->at[landing] = made_into(board->at[cell], step->made[cell]);
            falls[landing] = (gems_fall){(uint8_t)(free_row - row), step->made[cell] != POWER_NONE};
            free_row--;
        }
    }
    for (int i = 0; i <= free_row; i++) {
        const int landing = gems_cell(column, free_row - i);
        board->at[landing] = (gem_look){.hue = step->spawned[column][i]};
        falls[landing] = (gems_fall){(uint8_t)(free_row + 1), false};
    }
}

void gems_apply(gems_board *board, const gems_step *step, gems_fall falls[GEMS_MAX]) {
    for (int column = 0; column < board->size; column++) {
        settle_column(board, step, column, falls);
    }
}
