title = 越狱
about =
    越狱：求囚犯逃出去的最短路线，并在地图上标出来。

    地图上有墙（#）、警卫（P）、空地（.）和囚犯（X），走到边界上就算逃脱。
    每张地图先给行数和列数，再给地图；输入以 `0 0` 结束。
    输出需要的分钟数，以及用 w 标出路线的地图。

    例如：
      $ echo '3 4  ####  #X..  #P##  0 0' | prisonbreak
      You can escaped in 2 minute(s).
      ####
      #Xww
      #P##

## The map

noun = 数据
wall = 墙
guard = 警卫
prisoner = 囚犯
second-way = 还有第二条最短路线经过这个格子，但题面保证只有一条

## Shapes of generated maps

shape-guards = 警卫挡在本来最短的路线上
shape-rival-gates = 有很多距离相近的出口；卡漏判某条边界和选错出口
shape-closed-yard = 没有出口的空院子；卡枚举所有路径的搜索

## The checker

a-first-line = {" "}"{ $escape }" 或 "{ $failure }"
a-row = 地图的第 { $row } 行（{ $cols } 个格子）
ends-in-map = 地图没有输出完整
missed-way = 你输出了无解，但其实 { $fewest } 分钟就能逃出去
there-is-no-way = 其实逃不出去；而且{ $cause }
too-long = 标出的路线要 { $marked } 分钟，但最短只要 { $fewest } 分钟
wrong-minutes = 你输出了 { $claim } 分钟，但标出的路线要 { $marked } 分钟
way-breaks = 标出的路线在第 { $row } 行第 { $col } 列断了
mark-not-needed = 第 { $row } 行第 { $col } 列被标记了，但它不在路线上
through-wall = 标出的路线在第 { $row } 行第 { $col } 列穿墙了
through-guard = 标出的路线在第 { $row } 行第 { $col } 列经过了警卫
map-changed = 地图的第 { $row } 行第 { $col } 列被改了：{ $old } 变成了 { $new }

## Pictures

walker = 囚犯现在的位置
way-out = 逃跑路线
other-marks = 其他标记
step = 向{ $way }走。
minutes = { $count } 分钟
no-way-out = 逃不出去

## The search

search = 搜索最近的边界格。起点入队，距离为 0。
answer = 逃出去需要 { $count } 分钟。
no-answer = 逃不出去。

## Mistakes

ignores-guards = 把警卫当成了空地
ignores-guards-advice = 警卫（P）所在的格子和墙一样不能走。
start-on-border = 漏了起点就在边界上的情况
start-on-border-advice = 囚犯一开始就在边界上时，答案是 0 分钟，地图原样输出。
wrong-marks = 路线标错了格子
wrong-marks-advice = 只标记囚犯走到的格子，包括出口。X 和其他格子都保持原样。

## What a wrong search does. Each completes "a search that"

like-ignores-guards = 能从警卫身上走过去
like-start-is-no-exit = 不判断起点是否就在边界上
like-no-exit = 不把{ $lines }当作出口
like-early-exit = 离{ $lines }还差一格就当作出口

## Symptoms

symptom-at-border = 有的地图起点就在边界上，答案不对
symptom-over-guard = 标出的路线经过了警卫
symptom-through-wall = 标出的路线穿墙了
symptom-wrong-marks = 分钟数是对的，但输出的地图不对
symptom-miscounted = 标出的路线是对的，但分钟数不对

## Special properties

property-inside = 起点不在边界上。
property-no-guards = 没有警卫。
