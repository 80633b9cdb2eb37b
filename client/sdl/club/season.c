#include "client/sdl/club/season.h"

#include "client/sdl/app/catalog.h"
#include "client/sdl/race/parts.h"

static const float LINE_HEIGHT = 22;

static int get_page(desktop_app *app, const table_source *source, const char *anchor, const char *at,
                    int limit) {
    return model_get(app->model, "clubs/%s/seasons/%s?%s=%s&limit=%d", source->club, source->id, anchor, at,
                     limit);
}

static void draw_row(desktop_app *app, const table_source *source, ui_rect row, const cJSON *entry,
                     bool mine) {
    (void)source;
    bool is_roomy = row.w >= TABLE_ROOMY_WIDTH;
    int won = message_int(entry, FIELD(tournamentPoints));
    phrase_text detail = TR("club:daysPlayed", WITH(count, message_int(entry, FIELD(days))));
    race_list_add(&detail, won > 0 ? TR("club:fromTournaments", WITH(count, won)).text : "");
    table_draw_scorer(app->ui, &row, entry);
    table_draw_points(app->ui, &row, entry);
    if (is_roomy) {
        ui_text(app->ui, ui_cut_right(&row, 0.5F * row.w), detail.text,
                RECORDS_HINT(.align = UI_RIGHT, .shrink = true));
    }
    table_draw_name(app, &row, entry, mine);
}

static const table_kind SEASON_TABLE = {
    "club:noPoints", "desktop:tableAway", get_page, draw_row, NULL, NULL, 0};

void season_open(club_season *season, const char *club_id, const char *season_id) {
    text_copy(season->id, sizeof season->id, season_id);
    table_open(&season->table, (table_source){&SEASON_TABLE, .club = club_id, .id = season->id});
}

static phrase_text terms_of(const cJSON *season) {
    const char *phase = tr_key("tournament:phase.", message_text(season, FIELD(phase)));
    phrase_text terms = phrase_of("%s · %s – %s", catalog_title(message_text(season, FIELD(game))),
                                  format_date(message_text(season, FIELD(from)), FORMAT_SHORT_DATE).text,
                                  format_date(message_text(season, FIELD(to)), FORMAT_SHORT_DATE).text);
    race_list_add(&terms, phase ? tr(phase) : "");
    return terms;
}

static phrase_text rules_of(const cJSON *season) {
    int drop = message_int(season, FIELD(drop));
    return phrase_of(
        "%s %s", TR("club:seasonRules", WITH(game, catalog_title(message_text(season, FIELD(game))))).text,
        drop > 0 ? TR("club:dropped", WITH(count, drop)).text : "");
}

// The seasons come latest first, and go round.
static void pick_season(ui_context *ui, club_season *season, const cJSON *club, const cJSON *shown,
                        ui_rect row) {
    int count = message_count(club, FIELD(seasons));
    const char *name = message_text(shown, FIELD(name));
    if (count < 2) {
        ui_text(ui, row, name, UI_STYLE(.size = 18, .bold = true, .align = UI_CENTER, .shrink = true));
        return;
    }
    int index = 0;
    for (const cJSON *listed = message_first(club, FIELD(seasons)); listed && listed != shown;
         listed = listed->next) {
        index++;
    }
    int step = ui_stepper(ui, row, tr("club:tab.season"), name);
    if (step != 0) {
        const cJSON *chosen =
            cJSON_GetArrayItem(message_item(club, FIELD(seasons)), (index + count - step) % count);
        season_open(season, season->table.source.club, message_text(chosen, FIELD(seasonId)));
    }
}

// The one under way, or else the last that was played, or else one to come.
static const cJSON *current_of(const cJSON *club) {
    const cJSON *season = message_find(club, FIELD(seasons), FIELD(phase), "playing");
    season = season ? season : message_find(club, FIELD(seasons), FIELD(phase), "finished");
    return season ? season : message_first(club, FIELD(seasons));
}

void season_frame(desktop_app *app, club_season *season, const cJSON *club, ui_rect area) {
    ui_context *ui = app->ui;
    if (!message_first(club, FIELD(seasons))) {
        records_absence(ui, area, tr("club:noSeason"), tr("club:noSeasonWhy"));
        return;
    }
    const cJSON *shown = message_find(club, FIELD(seasons), FIELD(seasonId), season->id);
    if (!shown) {
        shown = current_of(club);
        season_open(season, season->table.source.club, message_text(shown, FIELD(seasonId)));
    }
    ui_text_style style = RECORDS_HINT(.align = UI_CENTER);
    phrase_text rules = rules_of(shown);
    float height = ui_paragraph_height(ui, area.w, rules.text, style);
    ui_paragraph(ui, ui_offset(ui_cut_bottom(&area, height + 6), 0, 6), rules.text, style);
    pick_season(ui, season, club, shown, ui_cut_top(&area, 38));
    race_hint(ui, ui_cut_top(&area, LINE_HEIGHT + 4), terms_of(shown).text);
    table_frame(app, &season->table, area);
}
