#include "client/sdl/tournament/parts.h"

#include "client/sdl/race/parts.h"
#include "client/sdl/race/session.h"
#include "client/sdl/records/parts.h"
#include "client/sdl/tournament/words.h"

bool tournament_follow_code(desktop_app *app, const char *typed) {
    static const screen_id SCREEN_OF[] = {[CODE_TOURNAMENT] = SCREEN_TOURNAMENT,
                                          [CODE_INVITE] = SCREEN_INVITE,
                                          [CODE_CLUB] = SCREEN_CLUB,
                                          [CODE_RUN] = SCREEN_REPLAY,
                                          [CODE_PLAYER] = SCREEN_PROFILE};
    char code[MODEL_ID_SIZE];
    model_code_kind kind = model_read_code(typed, code);
    if (kind == CODE_ROOM) {
        race_join_room(app, code, false);
    } else if (kind == CODE_LINK) {
        app_go(app, SCREEN_SIGN_IN, typed);
    } else if (kind != CODE_NONE) {
        app_go(app, SCREEN_OF[kind], code);
    }
    return kind != CODE_NONE;
}

void tournament_code_form(desktop_app *app, ui_rect *area, text_form *form) {
    form_words words = {tr("tournament:haveCode"), tr("race:codeOrLink"), tr("race:join"),
                        .hint = tr("tournament:codeKinds")};
    if (form_draw(app->ui, area, &words, form) && !tournament_follow_code(app, form->text)) {
        form_note(form, tr("tournament:badCode"), true);
    }
}

void tournament_heading(ui_context *ui, ui_rect *area, const char *words) {
    ui_text(ui, ui_cut_top(area, 28), words,
            UI_STYLE(.size = 11, .bold = true, .caps = true, .color = UI_SOFT));
}

bool tournament_list_row(ui_context *ui, ui_rect *area, const char *icon, const char *title,
                         const char *facts, const char *tag) {
    ui_rect row = ui_cut_top(area, TOURNAMENT_ROW_HEIGHT);
    ui_cut_bottom(&row, RACE_ROW_GAP);
    race_row_ground(ui, row, false);
    ui_state use = ui_hotspot(ui, row, title, RECORDS_RADIUS);
    row = ui_inset(row, 10, 7);
    ui_icon(ui, icon, ui_centered(ui_cut_left(&row, 26), 22, 22), UI_GOLD);
    ui_icon(ui, "forward", ui_centered(ui_cut_right(&row, 16), 12, 12), use.hover ? UI_GOLD : UI_SOFT);
    row = ui_inset(row, 10, 0);
    ui_rect head = ui_cut_top(&row, 22);
    race_chip(ui, ui_cut_right(&head, race_chip_width(ui, tag)), tag, UI_GOOD);
    ui_text(ui, head, title, UI_STYLE(.size = 15, .bold = true, .color = use.hover ? UI_GOLD : 0));
    ui_text(ui, row, facts, RECORDS_HINT(.shrink = true));
    return use.clicked;
}

static phrase_text part_in(const cJSON *summary) {
    int rank = message_int(summary, FIELD(rank));
    if (message_is(summary, FIELD(phase), "finished") && rank > 0) {
        return TR("tournament:livePlace", WITH(place, rank), WITH(total, message_int(summary, FIELD(total))));
    }
    if (message_has(summary, FIELD(role))) {
        return phrase_of("%s", tr(message_is(summary, FIELD(role), "host") ? "tournament:organiser"
                                                                           : "tournament:cohost"));
    }
    return phrase_of("%s", message_flag(summary, FIELD(entered)) ? tr("tournament:entered") : "");
}

void tournament_summary_row(desktop_app *app, ui_rect *area, const cJSON *summary) {
    phrase_text facts = records_run_title(summary);
    race_list_add(&facts, tournament_status(summary).text);
    if (tournament_list_row(app->ui, area, tournament_is_arena(summary) ? "swords" : "trophy",
                            tournament_title(summary).text, facts.text, part_in(summary).text)) {
        app_go(app, SCREEN_TOURNAMENT, message_text(summary, FIELD(code)));
    }
}
