#include "server/store/ranks/glicko2.h"

#include <math.h>

enum {
    ITERATIONS_MAX = 100
};

static const double scale = 173.7178;
static const double tau = 0.5; // How fast volatility may change.
static const double tolerance = 1e-6;

// What the equation for the new volatility depends on, on the internal scale.
typedef struct evidence {
    double deviation_squared;
    double variance;
    double improvement;
    double log_volatility; // Of its square, as is x below.
} evidence;

static double residual(const evidence *given, double x) {
    double total = given->deviation_squared + given->variance + exp(x);
    return exp(x) * (given->improvement * given->improvement - total) / (2 * total * total) -
           (x - given->log_volatility) / (tau * tau);
}

static double other_end_of_bracket(const evidence *given) {
    double surplus = given->improvement * given->improvement - given->deviation_squared - given->variance;
    if (surplus > 0) {
        return log(surplus);
    }
    int steps = 1;
    while (steps < ITERATIONS_MAX && residual(given, given->log_volatility - steps * tau) < 0) {
        steps++;
    }
    return given->log_volatility - steps * tau;
}

// By the Illinois method.
static double solve_volatility(const evidence *given) {
    double a = given->log_volatility;
    double b = other_end_of_bracket(given);
    double at_a = residual(given, a);
    double at_b = residual(given, b);
    for (int i = 0; i < ITERATIONS_MAX && fabs(b - a) > tolerance; i++) {
        double c = a + (a - b) * at_a / (at_b - at_a);
        double at_c = residual(given, c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

glicko2 glicko2_update(glicko2 player, const glicko2_game *games, size_t count) {
    double information = 0;
    double surprise = 0;
    for (size_t i = 0; i < count; i++) {
        double deviation = games[i].opponent.deviation / scale;
        double weight = 1 / sqrt(1 + 3 * deviation * deviation / (M_PI * M_PI));
        double expected = 1 / (1 + exp(-weight * (player.rating - games[i].opponent.rating) / scale));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (games[i].score - expected);
    }
    evidence given = {
        .deviation_squared = pow(player.deviation / scale, 2),
        .variance = 1 / information,
        .improvement = surprise / information,
        .log_volatility = log(player.volatility * player.volatility),
    };
    double volatility = solve_volatility(&given);
    double deviation_squared = 1 / (1 / (given.deviation_squared + volatility * volatility) + information);
    return (glicko2){
        .rating = player.rating + scale * deviation_squared * surprise,
        .deviation = scale * sqrt(deviation_squared),
        .volatility = volatility,
    };
}

glicko2 glicko2_rest(glicko2 player, double periods) {
    double grown = hypot(player.deviation, scale * player.volatility * sqrt(periods));
    player.deviation = fmin(grown, GLICKO2_NEWCOMER.deviation);
    return player;
}
