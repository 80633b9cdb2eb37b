#include "client/sdl/records/rating.h"

#include "client/sdl/app/catalog.h"
#include "client/sdl/records/chart.h"
#include "generated/review_figures.h"

static phrase_text tell_rating(const char *rating, const char *date) {
    return TR("records:ratingOn", WITH(rating, rating), WITH(date, date));
}

void rating_card(ui_context *ui, ui_rect area, const cJSON *standing) {
    bool provisional = message_flag(standing, FIELD(provisional));
    area = ui_inset(area, 13, 8);
    ui_rect heading = ui_cut_top(&area, 44);
    ui_cut_left(&heading, 4 + ui_textf(ui, heading, UI_STYLE(.size = 34, .bold = true), "%d",
                                       message_int(standing, FIELD(rating))));
    ui_text(ui, ui_cut_left(&heading, 20), provisional ? "?" : "",
            UI_STYLE(.size = 26, .color = UI_SOFT, .bold = true));
    ui_text(ui, ui_cut_top(&heading, 24), catalog_title(message_text(standing, FIELD(game))),
            UI_STYLE(.size = 15, .bold = true, .align = UI_RIGHT));
    ui_textf(ui, heading, RECORDS_HINT(.align = UI_RIGHT, .shrink = true), "%s%s± %d · %s",
             provisional ? tr("records:provisional") : "", provisional ? " · " : "",
             message_int(standing, FIELD(deviation)),
             TR("records:duelCount", WITH(count, message_int(standing, FIELD(races)))).text);
    history_chart chart = {
        .history = message_item(standing, FIELD(history)), .span = "records:ratingSpan", .tell = tell_rating};
    plot_read_ratings(&chart.plot, chart.history);
    chart.middle = TR("records:duelCount", WITH(count, chart.plot.count));
    chart_history(ui, area, &chart);
}

static phrase_text tell_accuracy(const char *accuracy, const char *date) {
    return TR("review:accuracyOn", WITH(accuracy, accuracy), WITH(date, date));
}

const char *accuracy_card(ui_context *ui, ui_rect area, const cJSON *history) {
    history_chart chart = {.history = history, .span = "review:accuracySpan", .tell = tell_accuracy};
    plot_read_accuracy(&chart.plot, history);
    chart.middle = TR("review:gameCount", WITH(count, chart.plot.count));
    int recent = SDL_min(chart.plot.count, REVIEW_RECENT_GAMES);
    int sum = 0;
    for (int i = chart.plot.count - recent; i < chart.plot.count; i++) {
        sum += chart.plot.values[i];
    }
    area = ui_inset(area, 13, 8);
    ui_rect heading = ui_cut_top(&area, 44);
    ui_cut_left(&heading, 8 + ui_textf(ui, heading, UI_STYLE(.size = 34, .bold = true), "%d",
                                       (sum + recent / 2) / SDL_max(recent, 1)));
    ui_text(ui, heading, TR("review:recentAccuracy", WITH(count, recent)).text,
            RECORDS_HINT(.align = UI_RIGHT, .shrink = true));
    return message_text(chart_history(ui, area, &chart), FIELD(runId));
}
