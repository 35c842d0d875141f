### What the subcommands print about their arguments, their files and their progress, and `--help`.

## Wrong usage. English shows clap's own message in place of these

usage-unknown = 无法识别参数 { $argument }（用法见 --help）
usage-mistyped = 无法识别参数 { $argument }，你是不是想写 { $similar }？
usage-missing = 命令缺少必需的参数 { $arguments }（用法见 --help）
usage-repeated = { $argument } 只能写一次
usage-conflict = { $argument } 不能和 { $other } 同时使用
usage-no-value = { $argument } 缺少参数值（用法见 --help）
usage-choices = { $argument } 不能是“{ $value }”，可选的值有 { $choices }
usage-extra-value = { $argument } 多写了一个值“{ $value }”
usage-invalid = { $argument } 不能是“{ $value }”：{ $cause }
usage-other = 命令的参数写得不对（用法见 --help）

## Values that an option or a command refuses

expected-positive = 需要一个正整数
expected-up-to = 需要一个 1 到 { $most } 的整数
expected-non-negative = 需要一个小于 2^64 的非负整数
expected-seconds = 需要一个大于 0 的秒数
unknown-source-language = 源程序必须是 { $languages }；其他程序请写在最后的 `--` 之后，例如 `stress --time 5 -- ./solution`
no-such-command = { $word }：没有这个文件，也没有这条命令；可用的命令有 { $commands }（见 --help）
source-is-not-input = { $file } 是程序，不是输入数据。要测试它，请运行：{ $tool } stress { $word }
no-room-for-markers = 一组{ $noun }至少要有 { $count } 个格子
no-such-mistake-number = 常见错误的编号是 1 到 { $count }
unknown-mistake = 没有叫 { $id } 的错误；可用的名称有 { $ids }
mistake-has-no-search = 本题无法用搜索过程演示 { $id } 这种错误，所以没有网页；文字讲解请运行：{ $tool } explain --mistake { $id }

## Reading input. Each `the-` and `end-keys-` is a part of `waiting-for-input`

the-input = 输入数据
the-output = 你的输出
the-answer = 标准答案
end-keys-unix = Ctrl-D
end-keys-windows = Ctrl-Z 和回车
waiting-for-input = 正在等待输入：请键入或粘贴{ $what }，然后按 { $keys }（见 --help）
only-one-stdin = 最多只能有一个文件来自标准输入
progress-solving = 正在求解第 { $number } 组{ $noun }：{ $seconds } 秒

## Writing files

cannot-print = 无法写入标准输出
cannot-write = 无法写入 { $path }
not-our-file = { $path } 已经存在，而且无法确认它是这条命令生成的；请换一个文件名，或者先删除它
written-beside = 没有覆盖 { $path }，新文件另存为 { $other }（可能的原因：它或配套文件不是本工具生成的、被修改过、正被占用或是链接；成绩表里有本次没评出的成绩）
page-written = 已生成 { $path }，请用浏览器打开。
samples-written = 样例已写入 { $folder }

## A tool that was started from Windows Explorer

double-clicked =
    要测试你的程序，把源文件（例如 sol.cpp）拖到 { $tool }.exe 上即可。

    其他功能：
    1. 点一下这个文件夹的地址栏，输入 cmd，按回车。
    2. 输入：{ $tool } --help

    详细说明见 README.zh-CN.md。
press-enter = 按回车键关闭窗口。

## `show`

input-has-no-case = 输入里没有{ $noun }
no-such-case = 没有第 { $number } 组{ $noun }：输入里只有 { $cases }
too-large-for-terminal = 地图太大，终端里画不下；加上 --case { $number } --svg route.svg 可以生成图片。

## `check`

wrong-check-arguments = 参数应该是 { $arguments }
report-would-overwrite = 结果文件会覆盖 { $path }
answer-file-is-wrong = 标准答案文件有错：{ $cause }
no-output-file = 找不到输出文件 { $path }

## `validate`

no-such-group = 子任务的编号是 1 到 { $count }
group-is-not-number = --group 不是子任务的编号，所以只检查了整道题的数据范围
not-in-group = 不满足子任务 { $group } 的这条限制：{ $bound }

## `stress`

progress-starting = 正在准备
progress-diagnosing = 发现错误，正在查找原因
interrupted-so-far = 已中断。目前的结果：
saved-as = 输入已保存为 { $path }；同名的 .out 是正确输出，.got 是你的输出，.err 是你的标准错误输出。
open-page = 用浏览器打开 { $path }，可以一步一步地看。
cannot-save = 无法保存出错的数据：{ $cause }
to-reproduce = 只重测这份输入：
in-shell = 在 { $shell } 里：
rename-before-handing-in = 比赛时 { $file } 会得 0 分：文件名必须是小写的 { $tool }，例如 { $tool }.cpp
hint-separate-args = 程序和它的参数要分开写，不要放在同一对引号里。
hint-without-dashes = 这是源程序。请写成 `stress { $file }`，不要加 `--`。
hint-interpreter = 这是源程序。请写成 `-- { $interpreter } { $file }`。
hint-this-folder = 运行当前文件夹里的程序，请写成 `-- ./{ $file }`。

## `judge`: confinement

not-confined = 经实测，这个系统无法隔离选手程序，选手程序拥有和你相同的权限；请只评测可信的代码
partly-confined = 经实测，选手程序不能改写你的文件，但仍然可能读取它们；详见 docs/confinement.zh-CN.md

## `judge`: finding the students and their sources. Each `chosen-` completes `several-sources`

no-such-path = { $path }：没有这个文件或文件夹
no-source-to-judge = 没有可以评测的源程序；支持的语言有 { $languages }
no-student-to-judge = 这里没有可以评测的选手；班级文件夹里的每个文件夹、zip 文件或源程序是一位选手，也可以用 --student DIR 或 --class DIR 说明一个文件夹是什么
skipped-files = 跳过了 { $count } 个不是源程序的文件：{ $names }
files-left-out = 这些文件没有评测：{ $names }
link-below-link = 它是链接的文件夹里的又一个链接，而本工具只进入一层链接；请改为复制这个文件夹
folders-not-searched = 没有查找这些文件夹，因为它们深达 { $levels } 层，或者排在前 { $count } 个文件和文件夹之后：{ $names }
several-sources = 评测了 { $judged }，没有评测 { $others }，因为{ $reason }
chosen-for-fit = 它的文件名和文件夹最符合规定
chosen-as-last-record = 它是这位用户的最后一次提交
chosen-outside-backup = 它不在备份文件夹里
chosen-as-cpp = 它是 C++ 程序
chosen-as-nearest = 它所在的文件夹层数最少
chosen-by-name = 它的路径按字典序排在最前（大写字母在小写字母之前）；请删去选手不打算提交的源程序
names-not-checked = { $names } 是按选手命名的，所以没有检查文件名；NOIP 要求每位选手一个文件夹，里面放 { $tool }.cpp
which-hydro-problem = Hydro 导出的文件里有这些题目：[{ $problems }]；请用 --problem 指定哪一道是 { $tool }
student-or-class =
    { $count ->
       *[other] 无法判断 { $folders } 是选手本人的文件夹，还是存放多位选手的文件夹
    }，所以没有评测。
    如果是选手本人的文件夹，请运行：
    { $students }
    如果是存放选手的文件夹，请运行：
    { $classes }
    如果都不是，请把它移出班级文件夹。
may-belong-to-classmate = { $file } 可能是另一位选手的；如果是，请把这位选手的文件夹移到其他选手旁边，再评测一次全班
zip-unreadable = zip 文件已损坏、有密码，或者是不支持的格式；请先解压，再评测文件夹
inner-zip-too-large = zip 文件里的 zip 文件，解压后不能超过 { $megabytes } MB，也不能超过压缩后大小的 { $ratio } 倍；请先解压外层，再评测文件夹
zip-leaves-folder = zip 文件里的这些路径指向了它的文件夹之外，没有读取：{ $names }

## `judge`: the coach's own tests

no-tests-in-folder = { $folder } 里没有 .in 文件，也没有 input1.txt 这样的文件
tests-folder-missing = 测试点的文件夹 { $folder } 不存在；请用 --tests 指定它现在的位置
given-answer-is-wrong = 按本题的规则，{ $path } 不是正确答案：{ $cause }；如果你的题目改过规则，本工具无法评测，否则请改正或删除这个文件
unused-test-files = 这些文件既不是输入（例如 1.in、input1.txt），也不是对应的答案，没有使用：{ $names }

## `judge`: the stored results

results-unreadable = 无法读取保存的成绩 { $path }；请把它移走，或者换一个 --report
results-are-newer = { $path } 是更新的版本生成的，请使用那个版本
stored-tests-unknown = 已保存的成绩用的是你自己的测试点，但没有记录它们的位置；请加上 --tests，并评测全班
grading-differs = 本次的选项或测试点与上次（`{ $options }`）不同，而且缺少 { $names }；补测请去掉这些选项，不要改动测试点；重新计分请评测全班，或者换一个 --report
tests-of-old-release = 已保存的成绩来自旧版本，本版本无法重现当时的测试点，而本次评测缺少 { $names }；请重测全班，或者换一个 --report
new-grading-is-incomplete = 选项或测试点变了，而本次没有评出 { $names } 的成绩，所以没有保存；请重测全班，或者换一个 --report
new-grading = 选项或测试点变了，所以全部重新计分
old-results-kept = 原来的成绩另存为 { $paths }
unjudged-grades-kept = 本次没有评出 { $names } 的成绩，保留原来的成绩
results-stored = 成绩已保存：新增 { $added } 人，更新 { $replaced } 人，保留 { $kept } 人
scores-changed = 以下选手的分数变了：{ $changes }
score-change = { $student } { $old } → { $new }
namesakes-added = 这些选手与别人重名，名字前面加上了所在的文件夹：{ $names }；如果其实是同一个人（例如申诉），请只保留一个文件夹，再评测一次全班
students-moved = 这些选手原来的文件夹不在了，从源程序看是移到了这里：{ $names }
students-share-row = 这些选手与另一道题的文件夹里的同名选手记在同一行：{ $names }
every-source-changed = 已保存的源程序全部被替换了；如果这是另一个考场，请给每个考场的文件夹起不同的名字，再分别评测
students-departed = 这些已经不是本次评测的文件夹里的选手，从成绩表中移除：{ $names }
unchanged-grades-kept = { $count } 位选手的程序没有改动，沿用已保存的成绩；加上 --fresh 可以全部重测
scores-are-incomplete = { $names } 还没有 { $tool } 的成绩，名次暂定
report-written = 成绩表和网页已保存在 { $folder }；请打开 { $index }

## `judge`: its progress, its table and `--csv`

progress-judged = 已评测 { $done } / { $count }，正在评测 { $names }
tests-passed = { $verdict }：通过了 { $passed } 个测试点，共 { $count } 个
score-of-hundred = 得分：{ $score } / 100
column-file = 文件
column-score = 得分
column-verdict = 结果
column-time = 用时（秒）
column-memory = MB
column-mistake = 错误原因
column-input = 最小的出错输入
input-cut-short = { $text }（略）
accepted-count = { $count } 份程序中 { $accepted } 份通过。
full-marks-count = { $count } 人中 { $accepted } 人满分。
submissions-group = { $title }（{ $count } 份）
csv-is-folder = { $path } 是文件夹；--csv 需要一个文件名，例如 marks.csv

## `--help`: headings and labels. The last three must be clap's own in English, which the Chinese
## replace

help-usage-heading = 用法：
help-commands-heading = 命令
help-arguments-heading = 参数
help-options-heading = 选项
help-default-label = {"["}默认：
help-values-label = {"["}可选值：
help-values-heading = 可选值：

## `--help`: what several commands have

help-help = 显示帮助
help-version = 显示版本
help-lang = 英文或中文 [默认：终端里跟随系统，否则为 en]
help-files = 输入文件。不给文件或者写 -，就读标准输入
help-time-limit = 每个测试点的 CPU 时间限制 [默认：题目的限制]
help-memory-limit = 内存限制 [默认：题目的限制]
help-noip = 按 NOIP 规则：文件读写、C++14、文件名必须完全一致
help-ignored = 不起作用；评测系统会把它传给 testlib 程序

## `stress --help`

help-stress = 对拍：像评测机一样测试你的程序，找出让它出错的小数据
help-stress-long =
    对拍：像评测机一样测试你的程序，找出让它出错的小数据

    编译 SOURCE，或者直接运行 COMMAND。用随机数据测试，把第一份出错的数据缩到最小；
    只报告已经确认的错误原因。

    没有出错时返回 0，出错时返回 1，无法编译或启动时返回 2。
help-stress-source = 你的源程序：C、C++、Python、Java、Rust 或 Pascal
help-stress-command = 要运行的命令及其参数，用来代替源程序
help-stress-seed = 换一个种子就换一批数据
help-stress-cases = 最多测试的数据组数；--time 先用完也会停止
help-stress-time = 对拍的时长 [默认：10 秒，并跑完 judge 的全部测试点]
help-stress-input = 不用随机数据，只测这份输入并把它缩小；- 表示标准输入
help-stress-save = 把出错的输入、两份输出、标准错误输出和网页保存到这个文件夹
help-stress-json = 把结果输出为一个 JSON 对象

## `statement --help`

help-statement = 显示题面，包括样例和限制
help-statement-html = 生成适合 A4 打印的网页；- 表示标准输出
help-statement-noip = 生成 NOIP 格式的试卷，含封面和文件名
help-statement-samples = 同时把下发样例写入 DIR/题目名，每个子任务一个大样例

## `explain --help`

help-explain = 讲解：提示、题解、常见错误或标程
help-explain-hint = 只显示三条提示里的前 N 条
help-explain-mistake = 只讲这个编号或名称的常见错误
help-explain-html = 生成网页，对比错误写法和正确写法
help-explain-solution = 只显示可以直接提交的标程

## `show --help`

help-show = 在终端或图片里画出路线，或者生成演示搜索过程的网页
help-show-file = 输入文件，也可以只是一张地图；- 表示标准输入
help-show-case = 只画这一组，从 1 开始数
help-show-output = 你在同一份输入上的输出，会画在正确答案旁边
help-show-svg = 把一组数据（第一组或 --case）画成动图；- 表示标准输出
help-show-html = 生成逐步演示搜索和路线的网页；- 表示标准输出
help-show-ascii = 只用 ASCII 字符画图；终端里的线条对不齐时使用

## `judge --help`

help-judge = 评测一份程序，或者全班的程序
help-judge-long =
    评测一份程序，或者全班的程序

    全部通过时才返回 0。
help-judge-paths = 源程序、文件夹或 zip 文件
help-judge-report = 把成绩记入这个文件夹，生成成绩表和每位选手的网页
help-judge-fresh = 全部重测，即使源程序自上次评测以来没有改动
help-judge-class = 说明这个文件夹里存放的是多位选手。只在 judge 提示时才需要
help-judge-student = 说明这个文件夹是一位选手。只在 judge 提示时才需要
help-judge-csv = 同时把结果保存为表格
help-judge-json = 每份程序输出一行 JSON
help-judge-seed = 用这个种子生成测试点 [默认：沿用已保存的；不是比赛且只评一份程序时为 1；否则随机选一个]
help-judge-tests = 改用这个文件夹里的输入文件，例如 1.in 或 input1.txt
help-judge-problem = Hydro 导出的文件里有多道题时，指定本题的编号，例如 P1003

## `package --help`

help-package = 生成可以导入评测系统的题目包
help-package-format = 评测系统
help-package-out = 生成文件夹 DIR/题目名，以及用来上传的 zip 或 xml 文件
help-package-seed = 测试数据的种子 [默认：随机选一个并显示出来]
help-package-noip = 像 NOIP 一样使用文件读写。适用于 hydro；lemon 总是使用文件读写

## `check --help`

help-check = 检查输出（SPJ），任何一个最优解都算对
help-check-long =
    检查输出。任何一个最优解都算对

    结果写到标准错误。输入、答案文件或参数有错时返回 3。
help-check-protocol = 评测系统的类型，它决定参数和返回值
help-check-testlib = INPUT OUTPUT [ANSWER [REPORT]]；正确返回 0，错误返回 1，空行不对返回 2
help-check-kattis = INPUT ANSWER FEEDBACK_DIR，选手输出来自标准输入；正确返回 42，错误返回 43
help-check-hustoj = INPUT ANSWER OUTPUT；正确返回 0，错误返回 1
help-check-appes = 把 REPORT 写成 testlib 的 XML；也可以写作 -appes
help-check-files = 各个文件，顺序由协议决定；- 表示标准输入

## `validate --help`

help-validate = 校验输入是否严格符合题面的格式和数据范围
help-validate-group = 同时检查是否满足这个子任务的数据范围和特殊性质
help-validate-protocol = 评测系统的类型，它决定返回值
help-validate-testlib = 合法返回 0，否则返回 3
help-validate-kattis = 合法返回 42，否则返回 43
help-validate-overview = 创建这个文件；testlib 的 validator 会写入统计信息，本工具只创建空文件
help-validate-file = 输入文件；- 表示标准输入

## `gen --help`, with the shapes that every problem has

help-gen = 生成随机数据
help-gen-seed = 种子相同，生成的数据就相同
help-gen-shape = 地图的类型 [默认：各种类型轮流]
help-gen-rows = 每张地图的行数 [默认：随机，不超过数据范围]
help-gen-cols = 每张地图的列数 [默认：随机，不超过数据范围]
help-gen-cases = 数据组数
shape-open = 没有墙：最短路很多，搜索量最大
shape-scatter = 随机的墙，有疏有密
shape-maze = 迷宫，有死胡同也有环
shape-rooms = 由窄门相连的房间
shape-longest = 路线最长；卡数组开小和递归太深
shape-line = 只有一行或一列；卡行列写反和走出地图
shape-no-answer = 无解，但稍微改一下就有解
shape-border = 关键位置在边界上；卡边界判断

## `completions --help`

help-completions = 输出命令行补全脚本
help-completions-shell = shell 的名称
