#include "common/games/gears/parts.h"

static const char belt_name[] = "belt";

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static const char *read_teeth(const char *text, uint8_t *teeth) {
    if (!is_digit(*text) || *text == '0') {
        return NULL;
    }
    *teeth = (uint8_t)(*text++ - '0');
    if (is_digit(*text)) {
        *teeth = (uint8_t)(*teeth * 10 + (*text++ - '0'));
    }
    return teeth_are_made(*teeth) ? text : NULL;
}

static const char *read_word(const char *text, const char *word) {
    while (*word && *text == *word) {
        text++;
        word++;
    }
    return *word ? NULL : text;
}

const char *gears_read_piece(const char *text, gear_piece *piece) {
    *piece = (gear_piece){PIECE_BELT, BELT_TEETH, BELT_TEETH};
    const char *rest = read_word(text, belt_name);
    if (rest) {
        return rest;
    }
    rest = read_teeth(text, &piece->driven);
    if (!rest || *rest != ':') {
        *piece = (gear_piece){PIECE_GEAR, piece->driven, piece->driven};
        return rest;
    }
    piece->kind = PIECE_COMPOUND;
    rest = read_teeth(rest + 1, &piece->driving);
    return piece->driving == piece->driven ? NULL : rest;
}

static char *write_teeth(uint8_t teeth, char *text) {
    if (teeth >= 10) {
        *text++ = (char)('0' + teeth / 10);
    }
    *text++ = (char)('0' + teeth % 10);
    *text = '\0';
    return text;
}

void gears_name_piece(gear_piece piece, char name[PIECE_NAME_SIZE]) {
    if (piece.kind == PIECE_BELT) {
        text_copy(name, PIECE_NAME_SIZE, belt_name);
        return;
    }
    char *end = write_teeth(piece.driven, name);
    if (piece.kind == PIECE_COMPOUND) {
        *end = ':';
        write_teeth(piece.driving, end + 1);
    }
}

const char *gears_read_peg(const char *text, uint8_t *peg) {
    if (text[0] < 'a' || text[0] >= 'a' + SIDE_MAX || text[1] < '1' || text[1] >= '1' + SIDE_MAX) {
        return NULL;
    }
    *peg = (uint8_t)((text[1] - '1') * SIDE_MAX + (text[0] - 'a'));
    return text + PEG_NAME_LENGTH;
}

void gears_name_peg(uint8_t peg, char name[PEG_NAME_LENGTH + 1]) {
    name[0] = (char)('a' + peg % SIDE_MAX);
    name[1] = (char)('1' + peg / SIDE_MAX);
    name[2] = '\0';
}

size_t gears_neighbours(uint8_t peg, uint8_t neighbours[NEIGHBOURS_MAX]) {
    size_t count = 0;
    if (peg >= SIDE_MAX) {
        neighbours[count++] = (uint8_t)(peg - SIDE_MAX);
    }
    if (peg % SIDE_MAX > 0) {
        neighbours[count++] = (uint8_t)(peg - 1);
    }
    if (peg % SIDE_MAX < SIDE_MAX - 1) {
        neighbours[count++] = (uint8_t)(peg + 1);
    }
    if (peg < PEG_COUNT - SIDE_MAX) {
        neighbours[count++] = (uint8_t)(peg + SIDE_MAX);
    }
    return count;
}
