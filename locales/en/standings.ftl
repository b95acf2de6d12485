# Leaderboards and a player's stats.

cmd-leaderboard = See how people rank against each other and the AI
    .game = Which game (code-breaking)
    .rules = Which kind of code (classic), or of bingo (all)
    .board = Scores, or ratings from races and Memory duels (score)
    .period = Which games count (all)
    .rules-75 = 75: 75-ball bingo
    .rules-90 = 90: 90-ball bingo
    .rules-80 = 80: 80-ball bingo
    .rules-30 = 30: 30-ball bingo
    .board-score = score: the best averages
    .board-duels = duels: ratings from races and Memory duels
    .period-all = all: all time
    .period-month = month: this month
    .period-week = week: since Monday
cmd-stats = See a player's record, streaks and results against each AI
    .player = Whose stats (yours)

standings-refuse-rules = { $game } has no `{ $rules }` table. Leave out `rules`, and pick a table from the menu.
standings-refuse-unranked = { $game } has no leaderboard.
standings-refuse-duels = Only code-breaking and Memory have duels. Leave out `board` to see this game's table.

## The leaderboard

standings-title = ### 🏆 { $game } · { $period }
standings-name-races = { $game } races
standings-name-memory-duels = Memory duels
standings-period =
    .all = All time
    .month = This month
    .week = This week
standings-today = Today

standings-headline =
    ⚔️ **Humans { $humans } : { $machines } Machines**
    -# Against the optimal AI, game by game. Draws: { $drawn }.
standings-headline-digits =
    ⚔️ **Humans { $humans } : { $machines } Machines**
    -# Against the oracle, game by game. Draws: { $drawn }.
standings-headline-duels =
    ⚔️ **Humans { $humans } : { $machines } Machines**
    -# In duels with an AI. Draws: { $drawn }.
standings-headline-bingo =
    ⚔️ **Humans { $humans } : { $house } Machines**
    -# Wins in the rounds that house bots played.

# The heads of narrow columns: five letters, or two Chinese characters, where that can be done.
standings-column =
    .score = Score
    .mean = Avg
    .games = Gms
    .rating = Rating
    .won = Won
    .drawn = Drawn
    .lost = Lost
    .surplus = Luck
    .expected = Due
    .here = Here
    .usual = Usual
# Names in a table: eleven letters at most.
standings-die = fair die
standings-house = house bots
standings-replayed = { $name }*

standings-empty = No people yet. Play { $games } games to take on the AI.
standings-unranked = **{ $name }**: not on this table yet. { $games } games earn a rank.
standings-provisional = **{ $name }**: provisional. { $missing ->
        [1] 1 more game earns
       *[other] { $missing } more games earn
    } a rank.
standings-daily-unplayed = **{ $name }**: no result yet today.

standings-legend-codes = -# Fewer guesses is better. { standings-legend-score } An AI 🤖 scores its long-run average.
standings-legend-memory = -# Fewer turns is better. { standings-legend-score } An AI 🤖 scores its long-run average.
standings-legend-digits = -# Fewer hits is better. { standings-legend-score }
standings-legend-score = **Avg** is the average of the games (**Gms**) played. **Score** sets the rank: yours starts at { $ordinary } and nears your average as you play, so luck cannot top the table.
standings-legend-bingo = -# **Luck** is the wins beyond those **Due** from the cards held. Timed number rounds with three or more people count.
standings-legend-duels = -# A rating starts low, and rises as you win and as it grows surer. The same opponents are rated { $meetings } times a day at most.
standings-predictors = **The predictors, by hit rate**
standings-legend-replayed = -# \* Replayed: it was given the same digits afterwards, so nobody was trying to fool it. By chance alone, a predictor hits 33.3%.

standings-menu-game = Choose a game
standings-menu-period = Choose a period
standings-button-play = Play
standings-button-choose = Choose a game
standings-button-stats = My stats
standings-button-leaderboard = Leaderboard
standings-button-previous = Previous
standings-button-next = Next

## Stats

stats-title = ### 📊 { $name }
stats-empty = No ranked games here yet. Solo games, races, duels and bingo rounds all count.
stats-refuse-gone = That player has no stats here any more. `/stats` shows your own.
stats-game = **{ $game }** · { $games ->
        [1] 1 game
       *[other] { $games } games
    }
stats-place = 🏆 Rank **{ $place }** of { $of }
stats-provisional = 🏆 Provisional: { $missing ->
        [1] 1 more game earns
       *[other] { $missing } more games earn
    } a rank
stats-mean = 🎯 Average **{ $mean }** · { $finished } of { $games } completed
stats-rating = 📈 Rating **{ $rating }**
stats-record = ⚔️ Won **{ $won }** · drawn { $drawn } · lost { $lost }
stats-bingo = 🍀 Won **{ $won }**, with { $expected } due from the cards held ({ $surplus })
stats-streak-solved = ⚡ Solved in a row: **{ $current }** (longest: { $longest })
stats-streak-won = ⚡ Won in a row: **{ $current }** (longest: { $longest })
stats-best = ⭐ Best: { $games }
stats-best-game = **{ $score }** ({ $date })
stats-against = 🤖 Against each AI, on the same games:
stats-others = -# Also played: { $games }
stats-other = { $game } ({ $games })
stats-chart =
    .guesses = Score (guesses)
    .turns = Score (turns)
    .hits = Hits conceded
    .share = Share of games
    .player = player
    .alt = A chart of how often the player got each score, beside { $rival }. The commonest score is { $commonest }.
