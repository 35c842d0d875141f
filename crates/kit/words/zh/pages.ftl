### The text in drawings and web pages: those of `show`, of a failure, and of a class.

## The `lang` attribute of every page

html-language = zh-CN

## Pictures

case-title = 第 { $number } 组{ $noun }（{ $rows }×{ $cols }）
best-panel = 正确答案：{ $summary }
your-panel = 你的答案：{ $summary }
answer-is-right = 你的答案正确。
wrong-before-text = 错误：
first-mistake = 第一处错误
can-be-reached = 能到达的格子
both-routes = 两条路线重合
picture-too-large = { $title }太大：一张图最多 { $most } 个格子或 { $most } 步
north = 上
south = 下
west = 左
east = 右

## The controls of the page

page-cases = 数据
page-search = 搜索过程
page-searches = 对比两种搜索
page-route = 路线
page-back = 后退
page-forward = 前进
page-play = 播放
page-pause = 暂停
page-step = 进度
page-speed = 速度
page-replacement = 下一次替换
page-difference = 跳到第一处不同
page-first-mistake = 跳到走错的一步
page-next-wrong = 下一组错误
page-empty = 队列为空。
page-inspect = 把鼠标移到格子上，或者点击格子，可以查看到该格的当前最优路线。格子记作（行, 列）。
page-frontier = 在队列中
page-visited = 已访问
page-current = 当前路线
page-earlier = 被替换掉的路线
page-closed = 错误写法认为不能走的格子
page-ready = 点“播放”，或者按方向键。
page-parted = 两种写法从第 { $step } 步开始不同。
page-parting = 第一处不同
page-move = 第 { $number } 步：{ $step }
page-right-search = 正确写法
page-model-search = 错误写法（模拟演示，并非你的代码）

## An input that does not fit on a page

page-too-large = 一个网页最多放 { $cases } 组数据、共 { $cells } 个格子，行数和列数不超过 { $side }；可以改用 --svg 画图
page-is-full = 一个网页最多放 { $cases } 组数据、共 { $cells } 个格子，行数和列数不超过 { $side }；可以用 --case 选一组，或者改用 --svg 画图

## The conclusion about a whole output

all-answers-right = { $count } 组数据的输出全部正确。
some-answers-wrong = { $count } 组数据中有 { $wrong } 组错误。
output-is-wrong = 你的输出有错：{ $cause }
answers-unmatched = 你的输出有错：答案的个数和数据组数对不上。{ $count } 组数据中有 { $unmatched } 组无法确定对应哪几行输出，所以没有标注对错。
has-extra-lines = 你的输出有错：多了 { $count } 行。
extra-line = 第 { $line } 行是多余的：{ $text }

## The steps of a search

cell-state = 格子 { $cell }
distance = 距离 { $steps }
state-with-cost = { $state }（{ $cost }）
queue-of-cells = 队列：（行, 列）和距离
number-is-distance = 距离
search-begins = 开始一遍搜索。起点入队，距离为 0。
step-expands = { $state }出队，{ $count ->
        [0] 没有
       *[other] 有 { $count } 个
    }新状态入队。
entries-dropped = 在此之前，有 { $count } 个元素出队后被直接丢弃。
step-replaces = { $state }有了更优的路线！原来是{ $old }，现在是{ $new }，于是替换原来的。
layer-done = 第 { $layer } 层已全部入队，共 { $count } 个状态。
goal-found = 搜到了终点：{ $state }。
search-exhausted = 队列空了，没有搜到终点。

## Where a search with a mistake leaves the right one

differs-missing = 正确写法在这里让{ $state }入队，错误写法没有。
differs-extra = 错误写法在这里让{ $state }入队，正确写法不会。
differs-keeps-first = 正确写法在这里找到了更优的路线，更新了{ $state }；错误写法还留着第一次的路线。
differs-in-cost = 两种写法都在这里让{ $state }入队：正确写法是{ $right }，错误写法是{ $wrong }。
differs-in-order = 正确写法在这里取出{ $right }，错误写法取出的却是{ $wrong }。
differs-in-start = 正确写法从{ $right }出发，错误写法从{ $wrong }出发。
differs-goes-on = 正确写法在这里取出{ $right }，到达终点并结束；错误写法取出的却是{ $wrong }，还在继续。
differs-stops = 错误写法到{ $wrong }就结束了；正确写法在这里取出{ $right }，还在继续。
differs-in-adding = 两种写法在这里入队的状态相同，但顺序不同：正确写法先是{ $right }，错误写法先是{ $wrong }。
differs-wrong-runs-out = 正确写法在这里取出{ $right }，错误写法的队列却已经空了。
differs-right-runs-out = 错误写法在这里取出{ $wrong }，正确写法的队列却已经空了。
differs-searches-again = 到这里为止两种写法完全相同，正确写法已经结束。{ $answer }错误写法却又开始了一遍搜索。
differs-searches-no-more = 到这里为止两种写法完全相同。正确写法还要再搜一遍，错误写法却已经结束了。{ $answer }
differs-in-end = 两种写法都在这一步结束：正确写法停在{ $right }，错误写法停在{ $wrong }。
differs-in-answer = 两种写法的搜索过程完全相同，只是答案不同。正确写法：{ $right }错误写法：{ $wrong }
because-closed = 这一步要用到格子 { $cell }，而错误写法认为它不能走（图中打了叉）。
because-jumps = 错误写法从 { $from } 直接走到了 { $to }，但这两格并不相邻。
because-enters-obstacle = 错误写法走到了 { $cell }，但那里是障碍。
because-walks-through = 错误写法走的路经过了 { $cell }，但那一格已经被占着了。

## The overview of a class

class-title = 全班成绩
class-rank = 名次
class-student = 选手
class-total = 总分
class-limits = C++ 的时间限制是 { $seconds } 秒，内存限制是 { $megabytes } MB。
class-noip = 按 NOIP 规则评测：从 { $tool }.in 读入，输出到 { $tool }.out。
class-seed = 测试数据的种子是 { $seed }。
class-incomplete = 有些程序还没有评测（NJ），总分和名次还不是最终结果。
class-group = { $title }（{ $count } 人）
class-hardest-tests = 出错人数最多的子任务或测试点
class-test-failed = { $about }能运行的 { $judged } 份程序中，有 { $failed } 份没有通过。
class-not-compiled = 编译错误
class-breaks-rule = 不合规范
class-misnamed = 文件名错
class-absent = 未提交
class-our-solution = 标程
class-test-group = 子任务 { $number }：{ $about }
class-test = 测试点 { $name }：
class-equal-sources = 雷同代码（不计变量名、注释、排版和文件读写语句）

## A student's page

student-total = 总分 { $total } 分（满分 { $most } 分）。
student-score = { $tool }：{ $score } / 100
not-judged-yet = 这道题尚未评测。
student-no-score = { $tool }：未评测
student-picture = 出错的数据，以及正确答案和你的答案
verdict-codes = AC：通过；WA：答案错误；PE：空行不对；TLE：超时；MLE：内存超限；OLE：输出超限；RE：运行错误；CE：编译错误；NS：未提交，或文件名、文件夹不对；NJ：未评测。
download-input = 下载这份输入（failure.zip）。
how-to-run-download = 解压得到 `failure.in`，可以直接输入给你的程序，也可以用 `stress --input failure.in 源程序` 重测。
student-source = 你的源程序
tests-give-no-points = 以下是不计违规时各测试点的结果，仅供参考，不计分。
