/** What the site would have kept beside `fill`'s matches. Each player follows ten others, and has bookmarked ten matches. */
export function browsingStatements(players: number): string[] {
  return [
    `create temporary table wins as select user_id, ladder, match_id, finished_at, rating_after
      from seats join matches on id = match_id where won and user_id is not null`,
    `insert into period_wins select user_id, ladder, period, date_trunc(unit, finished_at)::date - date '1970-01-01', count(*)
      from wins, (values ('today', 'day'), ('week', 'week'), ('month', 'month')) periods (period, unit) group by 1, 2, 3, 4 order by 4`,
    `insert into ladder_forms select user_id, ladder, left('WLLWW', games), 1, case when placed then now() - interval '10 days' end from ratings`,
    `insert into ladder_records select distinct on (user_id, ladder, kind) user_id, ladder, kind, lowest + floor(random() * spread), match_id, finished_at
      from wins, (values ('hunt', -60, 35), ('run', 1, 12), ('rating', 1300, 600), ('win', 1300, 600)) kinds (kind, lowest, spread)`,
    `insert into highlights select id, kind, lowest + random() * spread, ended
      from plan, (values ('short', 25, 40, 1), ('aim', 0, 20, 1), ('close', 0, 5, 0.4), ('comeback', 0, 0.3, 0.4), ('upset', -400, 375, 0.3))
        kinds (kind, lowest, spread, share)
      where not solo and ended > now() - interval '7 days' and rating % 100 < 100 * share`,
    `insert into follows select md5('user' || n)::uuid, md5('user' || (n + 97 * step) % ${players})::uuid
      from generate_series(0, ${players - 1}) n, generate_series(1, 10) step on conflict do nothing`,
    `insert into bookmarks select md5('user' || n)::uuid, left(md5('match' || 1 + n + step * ${players}), 12)
      from generate_series(0, ${players - 1}) n, generate_series(0, 9) step`,
  ];
}
