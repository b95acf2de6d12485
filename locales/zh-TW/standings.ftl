# Leaderboards and a player's stats.

cmd-leaderboard = 看看玩家和 AI 的排名
    .game = 哪個遊戲（預設猜數字）
    .rules = 哪種猜數字（預設 classic），或哪種賓果（預設全部）
    .board = 看成績，或競賽和翻牌對戰的積分（預設 score）
    .period = 統計哪段期間（預設 all）
    .rules-75 = 75：75 球賓果
    .rules-90 = 90：90 球賓果
    .rules-80 = 80：80 球賓果
    .rules-30 = 30：30 球賓果
    .board-score = score：最佳平均成績
    .board-duels = duels：競賽和翻牌對戰的積分
    .period-all = all：總排行
    .period-month = month：本月
    .period-week = week：本週，從週一算起
cmd-stats = 查看玩家的戰績、連續紀錄，以及對上各個 AI 的勝負
    .player = 要看誰的戰績（預設你自己）

standings-refuse-rules = { $game }沒有 `{ $rules }` 的排行榜。請拿掉 `rules`，再從選單選擇。
standings-refuse-unranked = { $game }沒有排行榜。
standings-refuse-duels = 只有猜數字和記憶翻牌有對戰排行。拿掉 `board` 就能看這個遊戲的排行榜。

## The leaderboard

standings-title = ### 🏆 { $game } · { $period }
standings-name-races = { $game }競賽
standings-name-memory-duels = 記憶翻牌對戰
standings-period =
    .all = 總排行
    .month = 本月
    .week = 本週
standings-today = 今天

standings-headline =
    ⚔️ **人類 { $humans } : { $machines } 電腦**
    -# 和 optimal AI 逐局比較。平手：{ $drawn }。
standings-headline-digits =
    ⚔️ **人類 { $humans } : { $machines } 電腦**
    -# 和 oracle 逐局較量。平手：{ $drawn }。
standings-headline-duels =
    ⚔️ **人類 { $humans } : { $machines } 電腦**
    -# 和 AI 對戰的勝負。平手：{ $drawn }。
standings-headline-bingo =
    ⚔️ **人類 { $humans } : { $house } 電腦**
    -# 有電腦玩家參加的各輪中，雙方的勝場。

# The heads of narrow columns: five letters, or two Chinese characters, where that can be done.
standings-column =
    .score = 成績
    .mean = 平均
    .games = 局
    .rating = 積分
    .won = 勝
    .drawn = 和
    .lost = 敗
    .surplus = 運氣
    .expected = 應
    .here = 這裡
    .usual = 平常
# Names in a table: eleven letters at most.
standings-die = 骰子
standings-house = 電腦玩家
standings-replayed = { $name }*

standings-empty = 還沒有玩家上榜。玩滿 { $games } 局，和 AI 一較高下。
standings-unranked = **{ $name }**：還沒上榜。玩滿 { $games } 局就有名次。
standings-provisional = **{ $name }**：名次未定。再玩 { $missing } 局就有名次。
standings-daily-unplayed = **{ $name }**：今天還沒有成績。

standings-legend-codes = -# 次數越少越好。{ standings-legend-score }AI 🤖 的成績是它的長期平均。
standings-legend-memory = -# 回合越少越好。{ standings-legend-score }AI 🤖 的成績是它的長期平均。
standings-legend-digits = -# 被猜中越少越好。{ standings-legend-score }
standings-legend-score = **平均**依玩過的**局**數計算。排名看**成績**：從 { $ordinary } 起算，玩得越多越接近平均，光靠運氣拿不到第一。
standings-legend-bingo = -# **應**是依持有的卡數應得的勝場，多出來的就是**運氣**。只統計至少三人、自動開號的數字賓果。
standings-legend-duels = -# 積分一開始偏低，贏得越多、實力越明確，積分就越高。相同的對手每天最多計 { $meetings } 局。
standings-predictors = **各 AI 的命中率**
standings-legend-replayed = -# \* 重播：事後才讓它猜同樣的數字，所以沒有人刻意騙它。亂猜的命中率是 33.3%。

standings-menu-game = 選擇遊戲
standings-menu-period = 選擇期間
standings-button-play = 玩一局
standings-button-choose = 選擇遊戲
standings-button-stats = 我的戰績
standings-button-leaderboard = 排行榜
standings-button-previous = 上一頁
standings-button-next = 下一頁

## Stats

stats-title = ### 📊 { $name }
stats-empty = 在這裡還沒有列入排名的遊戲。單人、競賽、對戰和賓果都算。
stats-refuse-gone = 這位玩家在這裡已經沒有戰績了。用 `/stats` 查看你自己的。
stats-game = **{ $game }** · { $games } 局
stats-place = 🏆 第 **{ $place }** 名，共 { $of } 名
stats-provisional = 🏆 名次未定：再玩 { $missing } 局就有名次
stats-mean = 🎯 平均 **{ $mean }** · 完成 { $finished }/{ $games } 局
stats-rating = 📈 積分 **{ $rating }**
stats-record = ⚔️ **{ $won }** 勝 · { $drawn } 和 · { $lost } 敗
stats-bingo = 🍀 獲勝 **{ $won }** 次，依持有的卡數應得 { $expected } 次（{ $surplus }）
stats-streak-solved = ⚡ 連續過關：**{ $current }**（最長 { $longest }）
stats-streak-won = ⚡ 連勝：**{ $current }**（最長 { $longest }）
stats-best = ⭐ 最佳：{ $games }
stats-best-game = **{ $score }**（{ $date }）
stats-against = 🤖 同樣的題目，和各個 AI 相比：
stats-others = -# 還玩過：{ $games }
stats-other = { $game }（{ $games }）
stats-chart =
    .guesses = 成績（次數）
    .turns = 成績（回合數）
    .hits = 被猜中次數
    .share = 場次比例
    .player = 玩家
    .alt = 圖表：這位玩家各種成績出現的頻率，並和 { $rival } 對照。最常見的成績是 { $commonest }。
