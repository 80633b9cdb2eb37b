// Ladders, runs and races as rows of a spreadsheet.
#pragma once

#include "server/bodies/csv.h"
#include "server/store/store.h"

#define LADDER_HEADING "rank,name,rating,deviation,provisional,races,playerId"
#define RUNS_HEADING "at,game,mode,level,score,reason,ranked,race,runId,raceId"
#define RACE_HEADING "place,name,score,ratingBefore,ratingAfter,playerId,runId"

// Each takes the job that has read them.
void report_rows_of_ladder(csv *out, const store_job *job);
void report_rows_of_runs(csv *out, const store_job *job);
void report_rows_of_race(csv *out, const store_job *job);
