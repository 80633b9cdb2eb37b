#include "server/store/jobs/data_sections.h"

#include "common/engine/base.h"

const data_section data_sections[] = {
    {"player", "s:id s:name b:bot t:since b:movedToBots s:role b:nameLocked i:gamesPlayed",
     "SELECT 1, public_id, name, bot, created_at_ms, moved, CASE role WHEN 1 THEN 'moderator' WHEN 2 THEN"
     " 'admin' END, name_locked, coalesce(played.runs, 0) FROM players LEFT JOIN played ON player = id"
     " WHERE id = ?1 AND ?2 = 0",
     true},
    {"ban", "s:reason t:at t:until",
     "SELECT 1, reason, at_ms, until_ms FROM bans WHERE player = ?1 AND ?2 = 0", true},
    {"pastNames", "s:name t:until b:imposed",
     "SELECT id, name, until_ms, imposed FROM past_names WHERE player = ?1 AND id > ?2 ORDER BY id", false},
    {"moderation", "s:action t:at",
     "SELECT deeds.id, action, at_ms FROM deeds WHERE player = (SELECT public_id FROM players WHERE id ="
     " ?1) AND action NOT IN ('dismiss', 'export_player') AND id > ?2 ORDER BY id",
     false},
    {"progress", "s:game i:level i:stars i:best",
     "SELECT 1, game, level, stars, best FROM progress WHERE player = ?1 AND ?2 = 0 ORDER BY game, level",
     false},
    {"ratings", "s:game b:bots i:rating f:deviation f:volatility i:races t:at",
     "SELECT 1, game, bots, shown, deviation, volatility, races, updated_at_ms FROM ratings WHERE player ="
     " ?1 AND ?2 = 0 ORDER BY game",
     false},
    {"bests", "s:game s:mode i:level b:bots s:period i:score t:at s:runId",
     "SELECT board, boards.game, boards.mode, boards.level, boards.bots, period, bests.score, at_ms,"
     " (SELECT public_id FROM runs WHERE id = run) FROM bests JOIN boards ON boards.id = board WHERE player"
     " = ?1 AND board > ?2 ORDER BY board",
     false},
    {"races", "s:raceId s:game s:mode b:rated t:at i:place i:score s:runId i:ratingBefore i:ratingAfter",
     "SELECT race, public_id, game, mode, rated, ended_at_ms, place, score, run, rating_before,"
     " rating_after FROM places JOIN races ON id = race WHERE player = ?1 AND race > ?2 ORDER BY race",
     false},
    {"tournaments",
     "s:tournamentId s:name s:format s:game t:startsAt s:state s:alias i:points i:games i:wins i:rank",
     "SELECT tournament, public_id, name, format, game, starts_at_ms, CASE state WHEN 0 THEN 'entered'"
     " WHEN 1 THEN 'withdrawn' ELSE 'removed' END, alias, points, games, wins, nullif(rank, 0) FROM"
     " entrants JOIN tournaments ON id = tournament WHERE player = ?1 AND tournament > ?2 ORDER BY"
     " tournament",
     false},
    {"tournamentGames", "s:tournamentId i:number i:place i:score i:points b:won b:forfeit s:runId",
     "SELECT id, public_id, number, place, score, entrant_games.points, is_win, forfeit, run FROM"
     " tournaments JOIN entrant_games ON tournament = id AND player = ?1 WHERE id IN (SELECT tournament"
     " FROM entrants WHERE player = ?1 AND tournament > ?2) ORDER BY id, number",
     false},
    {"tournamentsHosted", "s:tournamentId s:name t:startsAt",
     "SELECT tournament, public_id, name, starts_at_ms FROM tournament_hosts JOIN tournaments ON id ="
     " tournament WHERE player = ?1 AND tournament > ?2 ORDER BY tournament",
     false},
    {"clubs", "s:clubId s:name b:admin t:joinedAt",
     "SELECT club, public_id, name, role - 1, joined_at_ms FROM club_members JOIN clubs ON clubs.id = club"
     " WHERE player = ?1 AND club > ?2 ORDER BY club",
     false},
    {"clubRemovals", "s:name",
     "SELECT club, name FROM club_removals JOIN clubs ON id = club WHERE player = ?1 AND club > ?2 ORDER"
     " BY club",
     false},
    {"seasons", "s:seasonId s:name s:game d:firstDate d:lastDate",
     "SELECT season, public_id, name, game, first_day, last_day FROM rosters JOIN seasons ON id = season"
     " WHERE player = ?1 AND season > ?2 ORDER BY season",
     false},
    {"reportsSent", "s:playerId s:runId s:reason t:at",
     "SELECT reports.id, public_id, run, reason, at_ms FROM reports JOIN players ON players.id = player"
     " WHERE reporter = ?1 AND reports.id > ?2 ORDER BY reports.id",
     false},
    {"pausedRuns", "s:game t:at p:snapshot",
     "SELECT id, game, at_ms, snapshot FROM paused_runs WHERE player = ?1 AND id > ?2 AND snapshot IS NOT"
     " NULL ORDER BY id",
     false},
    {"events", "s:name s:game s:mode i:level i:score t:at s:runId b:ranked s:description s:reason i:stars",
     "SELECT id, name, game, mode, level, score, at_ms, run, ranked, description, reason, stars FROM"
     " events WHERE player = ?1 AND id > ?2 ORDER BY id",
     false},
    {"runs",
     "s:runId s:game s:mode i:level b:ranked b:removed b:bots i:score s:reason t:at d:date s:raceId"
     " i:accuracy i:thinkMs r:replay",
     "SELECT id, public_id, game, mode, level, ranked, removed, bots, score, reason, ended_at_ms, day,"
     " race, accuracy, think_ms, replay, public_id, race, (SELECT 1 FROM races WHERE public_id ="
     " runs.race), game, day, ended_at_ms, (SELECT 1 FROM daily_seeds WHERE game = runs.game AND day ="
     " runs.day AND published = 0) FROM runs LEFT JOIN reviews ON run = id WHERE runs.player = ?1 AND id >"
     " ?2 ORDER BY id",
     false},
};

const size_t data_section_count = COUNT_OF(data_sections);
