title = 钥匙与宝箱
about =
    沼跃鱼早已看穿了一切：先拿钥匙，再到宝箱，求最少步数。

    房间里有墙（#）、空地（*）、起点（S）、一把钥匙（K）和一个宝箱（B）。
    宝箱不挡路。输入第一行是房间的个数，每个房间先给行数和列数，再给地图。
    输出最少步数，无解输出 -1。

    例如：
      $ echo '1  2 4  S*#B  K***' | keychest
      5

## The map

noun = 数据
wall = 墙
start = 起点
key = 钥匙
chest = 宝箱

## Shapes of generated maps

shape-chest-in-the-way = 去拿钥匙必须经过宝箱
shape-backtrack = 去宝箱要走回头路；卡第二遍搜索不清空标记

## The checker

a-number = 步数或 -1
no-route = 你输出了 { $claim }，但其实走不到，答案是 -1
missed-route = 你输出了 -1，但其实 { $fewest } 步就能走到
too-many = 你输出了 { $claim }，但其实 { $fewest } 步就够了
too-few = 你输出了 { $claim }，但最少也要 { $fewest } 步

## Pictures

walker = 你
to-key = 去拿钥匙
to-chest = 去开宝箱
step-to-key = 向{ $way }走，去拿钥匙。
step-to-chest = 向{ $way }走，去开宝箱。
steps = { $count } 步
both-parts = { $total } 步（到钥匙 { $first } 步，再到宝箱 { $second } 步）
no-chest = -1（走不到宝箱）
no-key = -1（走不到钥匙）

## The search

first-search = 第一遍搜索找钥匙。起点入队，距离为 0。
second-search = 第二遍搜索找宝箱。钥匙入队，距离为 0。
search-from-key = 这一遍从钥匙搜到起点。钥匙入队，距离为 0。
answer = 答案是 { $steps }。
answer-is-sum = 两段距离相加：{ $first } + { $second } = { $steps }。答案是 { $steps }。
no-answer = 答案是 -1。

## Mistakes

chest-blocks = 把宝箱当成了墙
chest-blocks-advice = 宝箱不挡路，没拿到钥匙时也可以从它上面走过去。
old-marks = 第二遍搜索走不了第一遍走过的格子
old-marks-advice = 去宝箱可能要走回头路。第二遍搜索之前要清空判重标记。
adds-no-route = 无解时没有输出 -1
adds-no-route-advice = 两段距离相加之前要分别判断。只要有一段走不到，答案就是 -1。
skips-key = 没有按“起点、钥匙、宝箱”的顺序走
skips-key-advice = 答案是两段距离之和：从 S 到 K，再从 K 到 B。

## What a wrong search does. Each completes "a search that"

like-chest-blocks = 拿钥匙之前不能经过宝箱
like-old-marks = 拿到钥匙后不清空标记
like-adds-number = 把走不到的那一段当成 { $number } 加进答案
like-adds-infinity = 把走不到的那一段当成很大的数加进答案
like-skips-key = 算的是 { $legs } 而不是 S-K + K-B

## Special properties

property-chest-aside = 如果能拿到钥匙，那么存在一条到钥匙的最短路不经过宝箱。
property-no-walls = 没有墙。
