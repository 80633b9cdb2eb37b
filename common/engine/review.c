#include "common/engine/review.h"

#include "common/engine/fields.h"
#include "common/engine/setup_writer.h"

enum {
    STAND_INS = 32,
    LOOKS_AHEAD = 16, // Under so many of them the move's promise is judged, which costs most.
    WEIGHT_SCALE = 10000,
    COSTLIEST_MAX = 3,
    CLOSING_ROOM = 1024, // Left in the writer for what follows.
};

typedef enum move_grade {
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_WEAK,
    GRADE_MISS,
} move_grade;

typedef struct game_state {
    _Alignas(max_align_t) unsigned char bytes[GAME_STATE_MAX];
} game_state;

// A turn: the position, and what each move from it comes to, summed over the stand-ins.
typedef struct position {
    const game_def *game;
    game_state state;
    int64_t at_ms;
    size_t count;
    size_t best;
    int64_t mean_worth;
    int64_t usual_points; // A legal move's, on average: the yardstick that suits any rules.
    char moves[REVIEW_CHOICES_MAX][MOVE_TEXT_SIZE];
    struct {
        int64_t points;
        int64_t worth;
        uint32_t calmest; // The stand-in under which it is soonest over.
    } choices[REVIEW_CHOICES_MAX];
} position;

typedef struct costly_turn {
    int64_t loss;
    int64_t at_ms;
    size_t turn;
    game_state state;
} costly_turn;

// Each turn has its own, so that their chance evens out over a game.
static void try_move(const position *self, size_t choice, uint32_t stand_in, game_state *trial,
                     json_writer *effects) {
    const game_def *game = self->game;
    int32_t ply = game->status(&self->state).ply;
    __builtin_memcpy(trial, &self->state, game->state_size);
    game->reviewer->reseed(trial, &(game_seed){{(uint8_t)stand_in, (uint8_t)ply, (uint8_t)(ply >> 8), 'r'}});
    error_code error = game->move(trial, self->moves[choice], self->at_ms, effects);
    ENGINE_ASSERT(!error);
}

static void weigh(position *self, size_t choice) {
    const game_def *game = self->game;
    int64_t score = game->status(&self->state).score;
    int64_t calmest_ms = INT64_MAX;
    self->choices[choice].points = self->choices[choice].worth = 0;
    for (uint32_t stand_in = 0; stand_in < STAND_INS; stand_in++) {
        game_state trial;
        try_move(self, choice, stand_in, &trial, NULL);
        game_status after = game->status(&trial);
        self->choices[choice].points += after.score - score;
        self->choices[choice].worth += after.score - score;
        if (stand_in < LOOKS_AHEAD) {
            self->choices[choice].worth +=
                game->reviewer->promise(&self->state, &trial) * (STAND_INS / LOOKS_AHEAD);
        }
        if (after.ready_ms < calmest_ms) {
            calmest_ms = after.ready_ms;
            self->choices[choice].calmest = stand_in;
        }
    }
}

static void study(position *self, const game_def *game, const game_state *state, int64_t at_ms) {
    self->game = game;
    __builtin_memcpy(&self->state, state, game->state_size);
    self->at_ms = at_ms;
    self->count = game->reviewer->list_moves(state, self->moves);
    self->best = 0;
    int64_t total = 0;
    int64_t points = 0;
    for (size_t i = 0; i < self->count; i++) {
        weigh(self, i);
        total += self->choices[i].worth;
        points += self->choices[i].points;
        self->best = self->choices[i].worth > self->choices[self->best].worth ? i : self->best;
    }
    ENGINE_ASSERT(self->count > 0);
    self->mean_worth = total / (int64_t)self->count;
    self->usual_points = max_i64(1, points / (int64_t)self->count / STAND_INS);
}

static size_t choice_of(const position *self, const char *move) {
    size_t choice = 0;
    while (!self->game->reviewer->is_same_move(&self->state, self->moves[choice], move)) {
        choice++;
        ENGINE_ASSERT(choice < self->count);
    }
    return choice;
}

static int64_t mean_of(int64_t sum) {
    return (sum + STAND_INS / 2) / STAND_INS;
}

static int64_t loss_of(const position *self, size_t choice) {
    return mean_of(self->choices[self->best].worth - self->choices[choice].worth);
}

// What choosing at random would lose.
static int64_t stake_of(const position *self) {
    return mean_of(self->choices[self->best].worth - self->mean_worth);
}

// So that one turn with much at stake doesn't decide a game's accuracy.
static int64_t weighted(const position *self, int64_t points) {
    return WEIGHT_SCALE * points / (stake_of(self) + self->usual_points);
}

static move_grade grade_of(const position *self, size_t choice) {
    int64_t percent = 100 * loss_of(self, choice) / self->usual_points;
    if (percent < 50) {
        return percent < 10 ? GRADE_BEST : GRADE_GOOD;
    }
    return percent < 150 ? GRADE_WEAK : GRADE_MISS;
}

static void write_choice(const position *self, size_t choice, const char *move, json_writer *out) {
    static const char *const grades[] = {"best", "good", "weak", "miss"};
    json_string_field(out, FIELD(move), move);
    json_int_field(out, FIELD(atMs), self->at_ms);
    json_int_field(out, FIELD(expected), mean_of(self->choices[choice].points));
    json_int_field(out, FIELD(loss), loss_of(self, choice));
    json_string_field(out, FIELD(grade), grades[grade_of(self, choice)]);
}

static void write_turn(const position *self, size_t choice, const char *move, int64_t points,
                       json_writer *out) {
    json_open(out, '{');
    write_choice(self, choice, move, out);
    json_int_field(out, FIELD(points), points);
    json_string_field(out, FIELD(best), loss_of(self, choice) ? self->moves[self->best] : move);
    json_close(out, '}');
}

// With every move played out, so that a client with no rules can let its player try again.
static void write_position(const position *self, size_t turn, json_writer *out) {
    json_open(out, '{');
    json_int_field(out, FIELD(turn), (int64_t)turn);
    json_key(out, FIELD(state));
    self->game->write_state(&self->state, false, out);
    json_open_field(out, FIELD(choices), '[');
    for (size_t i = 0; i < self->count; i++) {
        game_state trial;
        json_open(out, '{');
        write_choice(self, i, self->moves[i], out);
        try_move(self, i, self->choices[i].calmest, &trial, out);
        json_key(out, FIELD(state));
        self->game->write_state(&trial, false, out);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void note_cost(costly_turn costliest[COSTLIEST_MAX], const position *self, size_t choice,
                      size_t turn) {
    int64_t loss = grade_of(self, choice) == GRADE_BEST ? 0 : loss_of(self, choice);
    size_t place = COSTLIEST_MAX;
    for (; place > 0 && loss > costliest[place - 1].loss; place--) {
        if (place < COSTLIEST_MAX) {
            costliest[place] = costliest[place - 1];
        }
    }
    if (place < COSTLIEST_MAX) {
        costliest[place] = (costly_turn){loss, self->at_ms, turn, self->state};
    }
}

// A position with too many moves to fit is left out.
static void write_costliest(const game_def *game, const costly_turn costliest[COSTLIEST_MAX], position *spare,
                            json_writer *out) {
    json_open_field(out, FIELD(costliest), '[');
    for (size_t i = 0; i < COSTLIEST_MAX && costliest[i].loss > 0; i++) {
        json_writer more = *out;
        study(spare, game, &costliest[i].state, costliest[i].at_ms);
        write_position(spare, costliest[i].turn, &more);
        if (!more.overflowed && more.capacity - more.length >= CLOSING_ROOM) {
            *out = more;
        }
    }
    json_close(out, ']');
}

static int32_t accuracy_of(int64_t loss, int64_t stake) {
    return stake ? (int32_t)max_i64(0, 100 - (100 * loss + stake / 2) / stake) : REVIEW_NO_ACCURACY;
}

static void write_summary(const replay *recorded, const review_summary *summary, json_writer *out) {
    message_setup_fields(out, &recorded->setup);
    json_int_field(out, FIELD(score), recorded->score);
    json_optional_int_field(out, FIELD(accuracy), summary->accuracy != REVIEW_NO_ACCURACY, summary->accuracy);
    json_int_field(out, FIELD(luck), summary->luck);
    json_bool_field(out, FIELD(whole), summary->is_whole);
}

review_summary review_run(const replay *recorded, json_writer *out) {
    const game_def *game = recorded->setup.game;
    game_state state;
    position now = {0};
    costly_turn costliest[COSTLIEST_MAX] = {0};
    review_summary summary = {.is_whole = true};
    int64_t loss = 0;
    int64_t stake = 0;
    run_deal(&recorded->setup, &state);
    if (out) {
        json_open_field(out, FIELD(turns), '[');
    }
    for (const timed_move *move = recorded->moves; move < recorded->moves + recorded->move_count; move++) {
        if (is_arrival(move)) {
            replay_step(game, &state, move, NULL);
            continue;
        }
        if (summary.turns == REVIEW_TURNS_MAX) {
            summary.is_whole = false;
            break;
        }
        game->advance(&state, move->at_ms);
        study(&now, game, &state, move->at_ms);
        size_t choice = choice_of(&now, move->text);
        replay_step(game, &state, move, NULL);
        int64_t points = game->status(&state).score - game->status(&now.state).score;
        summary.luck += points - mean_of(now.choices[choice].points);
        loss += weighted(&now, loss_of(&now, choice));
        stake += weighted(&now, stake_of(&now));
        if (out) {
            write_turn(&now, choice, move->text, points, out);
            note_cost(costliest, &now, choice, (size_t)summary.turns);
        }
        summary.turns++;
    }
    summary.accuracy = accuracy_of(loss, stake);
    if (out) {
        json_close(out, ']');
        write_summary(recorded, &summary, out);
        write_costliest(game, costliest, &now, out);
    }
    return summary;
}
