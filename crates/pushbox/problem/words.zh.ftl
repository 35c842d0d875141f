title = 推箱子
about =
    推箱子：把箱子推到目标格，先让推动次数最少，再让总步数最少。

    迷宫里有岩石（#）、空地（.）、人（S）、箱子（B）和目标格（T）。
    每个迷宫先给行数和列数，再给地图；输入以 `0 0` 结束。
    答案用 n、s、e、w 表示走，用 N、S、E、W 表示推；无解输出 `Impossible.`。

    例如：
      $ echo '2 4  S#..  .B.T  0 0' | pushbox
      Maze #1
      sEE

## The map

noun = 数据
rock = 岩石
player = 人
parcel = 箱子
target = 目标格

## The solver's limits

over-moves = 答案超过了 { $most } 步的上限
over-work = 需要绕远路的地方太多，搜索量超过了 { $most } 个格子的上限

## Shapes of generated maps

shape-many-turns = 答案很长的迷宫；卡不记录人在哪一侧的搜索
shape-push-back = 箱子必须先推出去，再原路推回来
shape-winding = 推动次数最多；卡队列和数组开小
shape-long-walks = 每次转向都要绕整个迷宫一圈，答案最长
shape-trade-off = 绕很远的路可以少推两次；卡先比总步数的做法
shape-idle-detours = 推动次数相同、走的步数不同的路线；卡只保留第一次到达的搜索

## The checker

counts = 推 { $pushes } 次，共 { $moves } 步
moves-or = 移动方案或 "{ $word }"
ends-before-moves = 缺少移动方案
not-a-move = { $letter } 不是合法的移动
walks-off-map = 人走出了地图
walks-into-rock = 人撞上了岩石
walks-into-box = 人走进了箱子所在的格子
pushes-nothing = 大写字母表示推箱子，但这个方向的相邻格子里没有箱子
pushes-off-map = 箱子被推出了地图
pushes-into-rock = 箱子撞上了岩石
missed-route = 你输出了无解，但其实有解：{ $best }
off-target = 箱子最后停在第 { $row } 行第 { $col } 列，不在目标格上
too-many-moves = 推 { $pushes } 次是对的，但一共走了 { $moves } 步，其实 { $fewest } 步就够了
too-many-pushes = 推了 { $pushes } 次，其实 { $fewest } 次就够了

## Pictures

walks = 人走的路线
track = 箱子的路线
step-walk = 向{ $way }走。
step-push = 向{ $way }推箱子。
impossible = 无解
box-is-stuck = 无解（箱子推不动）
box-range = 箱子能到达的格子
player-range = 人能到达的格子
first-mistake-at = { $counts }；从第 { $number } 步起偏离最优解
illegal-move = 第 { $number } 步不合法

## The search

search = 状态是箱子的位置加上人的位置。初始状态入队，还没有推过。
state = 状态“箱子 { $parcel }、人 { $player }”
cost = 推 { $pushes } 次、共 { $moves } 步
queue-of-states = 队列：箱子、人、推动次数和总步数
side-is-state = 状态，画在人所在的一侧；实心表示在队列中
ring-is-player = 当前状态里人的位置
walk-before-push = 这次推动之前人走的路线
number-is-pushes = 把箱子推到这一格的最少次数
answer = 答案是推 { $pushes } 次，共 { $moves } 步。
no-answer = 答案是 Impossible.

## Mistakes

first-visit = 只保留了第一次搜到的路线，漏掉了总步数更少的
first-visit-advice = 后搜到同一个状态（或目标格）的路线，可能推动次数一样、总步数更少。要比较（推动次数, 总步数），保留更小的那个。
moves-first = 先比了总步数，没有先比推动次数
moves-first-advice = 首先要保证推动次数最少，哪怕要多走很多路。要按（推动次数, 总步数）的顺序比较。
no-side = 状态里没记人在哪一侧
no-side-advice = 箱子可能要再次经过同一个格子，只是人换了一侧。判重要用（箱子, 人在哪一侧），不能只用箱子的位置。
long-walk = 人走的不是最短路
long-walk-advice = 两次推箱子之间，人走的那段路要用广搜来求。
through-box = 人穿过了箱子
through-box-advice = 人走路的时候，箱子现在所在的格子是障碍。
letters = 方案的字母输出错了
letters-advice = 检查字母和方向是否对应：n 向上，s 向下，w 向左，e 向右，推用大写。从终点倒推出来的路线要翻转。
queue-order = 出队顺序不对
queue-order-advice = 出队的必须是（推动次数, 总步数）最小的状态，看看你的堆是大根堆还是小根堆。如果最后要在几个到达目标的状态里挑一个，也要两个数都比较。

## What a wrong search does. Each completes "a search that"

like-marks-early = 每个状态只保留第一次搜到的路线
like-stops-early = 箱子一推到目标就结束，不等这个状态出队
like-moves-first = 只求总步数最少，不管推动次数
like-no-side = 只按箱子的位置判重，不记人在哪一侧
like-depth-first-walk = 人走的每段路都用深搜来找
like-through-box = 允许人穿过箱子
like-most-pushes = 推动次数最多的状态先出队
like-most-moves = 推动次数相同时，总步数最多的状态先出队
like-only-pushes = 队列只按推动次数排序，不管总步数
like-by-sum = 队列按推动次数与总步数之和排序
like-push-at-front = 推箱子的状态放队首，走路的状态放队尾

## Symptoms

symptom-too-many-pushes = 方案合法，但推动次数不是最少
symptom-too-many-moves = 推动次数是最少的，但总步数偏多
symptom-long-walk = 推动次数是最少的，但人走的某一段不是最短路
symptom-backwards = 方案要倒过来读才合法
symptom-wrong-letters = 推动次数和总步数都对，但字母不对
symptom-off-target = 按你的方案走完，箱子不在目标格上
symptom-into-box = 人走进了箱子所在的格子
symptom-off-map = 方案走出了地图
symptom-into-rock = 方案撞上了岩石
symptom-illegal-move = 方案里有一步走不了

## Special properties

property-one-track = 在推动次数最少的所有方案中，箱子走的路线都相同。
property-moves-suffice = 总步数最少的方案，推动次数也一定最少。
property-line = 迷宫只有一行或只有一列。
