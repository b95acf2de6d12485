# The odds of the first bingo.

odds-title =
    { $cards ->
        [1] { $pattern } · { $variant } · 1 card
       *[other] { $pattern } · { $variant } · { $cards } cards
    }
odds-median = Half of all games have a bingo by **call { $median }**: about { $minutes } min at { $seconds } s a call.
odds-range = One in ten has it by call { $early }, and nine in ten by call { $late }.
odds-exact = The mean is { $mean } calls. These odds are exact.
odds-simulated = The mean is { $mean } ± { $error } calls (standard error), from { $games } simulated games.
odds-table = The chance of a bingo by each call:
odds-alt = A bar chart of the call that brings the first bingo. 10% of games have it by call { $early }, 50% by call { $median } and 90% by call { $late }.
odds-no-time = That is too many tickets to simulate just now. Try fewer `cards`.

odds-one-pattern = Odds are for one pattern at a time. Ask about each stage by itself.

cmd-bingo-odds = See how many calls the first bingo is likely to take
    .variant = The kind of bingo. By default 75-ball
    .pattern = What wins. By default any line
    .cards = The cards in play, everyone's together. By default 1
    .list = The word list, for word bingo
    .size = The side of a word card

## The chart is always drawn in English.

odds-chart-x = Call
odds-chart-y = Chance that the first bingo comes on this call
odds-chart-share = { $percent }% by { $call }
