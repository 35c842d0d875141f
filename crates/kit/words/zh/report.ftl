### The report on one program, from `stress` or `judge`. The mistakes and the symptoms that it names
### are in `mistakes.ftl`.

## The start of a verdict. Scripts read the English ones, so those must not change

cases-passed = 通过了 { $count } 组数据
accepted = 通过
wrong-answer = 答案错误
wrong-format = 格式错误
crash = 运行错误
timeout = 超时
memory-limit = 内存超限
compile-error = 编译错误
no-source = 找不到源程序
misplaced-source = 提交方式不对
not-judged = 未评测

## Why a run fails

no-output-written = 程序没有生成 { $tool }.out
over-time = CPU 时间超过了 { $seconds } 秒（--time-limit）
still-waiting = 早已超过 { $seconds } 秒的时限，程序还在等待（--time-limit）
over-output = 输出超过 { $megabytes } MB（输出超限），程序已被终止
over-files = 往文件里写了太多内容，已被终止
over-memory = 内存超过了 { $megabytes } MB（--memory-limit）
allocation-failed = 申请的内存超过了 { $megabytes } MB（--memory-limit）
bad-access = 访问了非法内存（{ $name }）
divided-by-zero = 出现了除以零（{ $name }）
aborted = 程序异常终止（{ $name }）
illegal-instruction = 执行了非法指令（{ $name }）
stack-overflowed = 爆栈了（{ $name }）
missing-library = 找不到程序需要的 DLL（{ $name }）
ended-with-code = 程序的返回值是 { $code }
killed-by-signal = 程序被信号 { $signal } 终止

## What a build with checks finds

allocated-at = 在 { $place } 申请的内存
access-after-free = 访问了已经释放或失效的 { $object }
access-out-of-bounds = 越界访问了 { $object }
invalid-access = 访问了非法内存
sanitizer-finding = { $access }，位置在 { $place }（AddressSanitizer: { $kind }）
container-out-of-bounds = 容器的下标越界

## Why a program does not run

compiler-memory = 编译时内存超过了 { $megabytes } MB
compiler-files = 编译器生成的文件超过了 { $megabytes } MB
compiler-time = 编译时间超过了 { $seconds } 秒
no-main-method = 找不到含有 main 方法的类
foreign-file = 源程序用到了 { $name }，这个文件不在选手自己的文件夹里
source-too-large = 源程序超过了 { $kilobytes } KB 的限制
cannot-read = 无法读取 { $file }：{ $cause }
cannot-open-archive = 无法打开压缩包 { $file }；请先解压，再重测这位选手
no-compiler = { $language } 需要 { $compiler }，但这台电脑上没有找到；安装方法：{ $how }
toolchain-is-broken = 这台电脑连最简单的 { $language } 程序都无法编译运行，所以这种语言的程序都没有评测：{ $cause }
language-not-supported = 本工具无法编译 { $file } 所用的语言
source-uses-too-many-files = 它用到的文件超过了 { $megabytes } MB 或 { $files } 个
install-ide = 安装 Dev-C++、小熊猫 C++ 或 MinGW-w64
install-from = 到 { $site } 下载安装
cannot-start = 无法启动 { $program }：{ $cause }
temporary-folder = 临时文件夹已满或无法使用：{ $cause }
supervisor-failed = 评测进程出了故障，与被测程序无关：{ $cause }
was-interrupted = 评测被中断了

## A source that is missing, or breaks a contest's rule

source-missing = 没有提交 { $tool }
source-among-others = 没有名为 { $tool } 的文件；文件夹里有 { $paths }
wrong-source-name = 文件名不对：{ $path } 应该叫 { $tool }.cpp，一个字母都不能差（其他语言用各自的扩展名）
wrong-source-folder = 文件夹不对：{ $path } 必须直接放在选手文件夹里，或者放在其中的 { $tool } 子文件夹里
rule-encoding = 源程序是 UTF-16 编码，NOIP 的编译器无法编译，请另存为 UTF-8
rule-own-header = 源程序包含了你自己的文件 { $name }，而 NOIP 只收一个文件，请把它的内容复制进源程序
rule-other-flags = 第 { $line } 行修改了编译选项，NOIP 禁止这样做，请删去
rule-assembly = 第 { $line } 行使用了内联汇编，NOIP 禁止这样做，请删去

## What such a source would score. The `if-` messages complete `would-score-if`

would-score = 如果符合比赛规则，可得 { $score } 分。
would-score-if = 如果{ $changes }，其余不变，可得 { $score } 分。
if-also = { $first }，并且{ $second }
if-name-right = 改对文件名和文件夹
if-encoding-right = 另存为 UTF-8 编码
if-headers-copied = 把自己的头文件复制进源程序
if-pragmas-removed = 删去修改编译选项的那几行
if-flags-allowed = 允许修改编译选项
if-assembly-allowed = 允许使用内联汇编
if-files-used = 改好文件读写（从 { $tool }.in 读入、向 { $tool }.out 输出）
if-not-closed-early = 不提前关闭输出

## Hints for a compile error

hint-invisible = 第 { $lines } 行有不换行空格之类看不见的字符，从网页复制的代码常有这个问题。把这 { $count } 行里的空格删掉重新输入。
hint-full-width = 第 { $lines } 行有全角空格或中文标点。请切换到英文输入法，重新输入{ $count ->
        [1] 这一行
       *[other] 这几行
    }的标点和空格。
hint-library-name = 标准库里已经有 `{ $name }` 这个名字了，给你的全局变量换个名字。
hint-huge-array = 数组开得太大，需要好几个 GB。把各维的大小乘起来，和内存限制比一比。
hint-missing-header = 使用 `{ $name }` 需要 `#include { $header }`。
hint-unknown-header = 编译器找不到头文件 { $name }。检查拼写，或者把它删掉：评测机上只有标准头文件。
hint-foreign-file = 源程序只能包含标准头文件和自己文件夹里的文件。
source-is-empty = 源程序里没有代码。是不是忘了保存？

## Warnings

warn-no-return = 第 { $line } 行：函数可能没有返回值，开 -O2 时会导致运行错误
warn-unset = 第 { $line } 行：`{ $name }` 没有赋初值就被使用了
warn-shadowed = 第 { $line } 行：变量 `{ $name }` 与外层变量重名
warn-shadowed-unnamed = 第 { $line } 行：这里的一个变量与外层变量重名
warn-assignment = 第 { $line } 行：条件里的 `=` 是赋值，比较要写 `==`
warn-format = 第 { $line } 行：scanf 或 printf 的格式串和参数对不上
warn-old-c = 加上 -fpermissive 才能编译；每个函数都应该先声明，并写明类型
warn-needs-flags = 加上 { $flags } 才能编译；提交时要选这个版本
warn-class-name = 类名是 { $name }，但大多数 OJ 要求类名是 Main
warn-long-strings = 有些评测机上 `string` 最多只有 255 个字符，建议用 `ansistring`
warn-pause = 第 { $line } 行有 system("pause")，很多 OJ 不允许
warn-appends = 第 { $line } 行用 "a" 方式打开文件，这里能通过，但在 NOIP 中可能出错，请改成 "w"
warn-only-cpp = NOIP 只接受扩展名为 .cpp 的 C++ 程序
warn-static-memory = 全局变量共 { $megabytes } MB，超过了内存限制；NOIP 按声明的大小计算，没用到的部分也算
warn-no-sanitizer = 这个编译器不支持 AddressSanitizer，所以查不出普通数组的越界
warn-sanitizer-failed = 开启越界检查后，部分数据没能跑完，所以这些数据没有检查越界
warn-trailing-spaces = 输出有行末空格，有些 OJ 会判格式错误
warn-extra-last-line = 输出的最后多了空行，有些 OJ 会判格式错误
warn-no-last-line-end = 输出的最后一行没有换行，有些 OJ 会判格式错误
warn-crlf = 输入是 Windows 换行（CRLF）时程序会出错，而很多 OJ 的数据就是这样
warn-spaces = 输入有行末空格时程序会出错，而很多 OJ 的数据就是这样
warn-too-few-cases = 测的数据太少，可能漏掉少见的错误；请加大 --cases，或者去掉它
warn-too-little-time = 测的数据太少，可能漏掉少见的错误；请加大 --time
warn-runs-alone = 同时运行几份程序时出错了，已改为逐个运行；程序是不是读写了文件？

## The parts of a report

first-failed-test = 第一个没通过的测试点是 { $name }。
several-findings = 共发现 { $count } 处问题。请先改第一处，再重新测试：后面的问题可能出于同一个原因。
the-example = 这份输入有 { $cases }（行 × 列）。
of-size = { $cases }，大小为 { $size }
of-two-sizes = { $cases }，大小为 { $first } 和 { $second }
of-sizes-up-to = { $cases }，不超过 { $size }
worst-time = 最长用时：{ $seconds } 秒（限制 { $limit } 秒）
worst-memory = 最大内存：{ $megabytes } MB（限制 { $limit } MB）
largest-input = 最大输入：{ $cases }（行 × 列）
small-maps = 小地图：{ $count } 张，不超过 5×5
the-mistake = 已证实的错误：{ $name }。
no-mistake-proved = 未能确认错误原因，但有以下线索。
the-symptom = 现象：{ $name }。
only-guesses = 原因未能证实。下面是常见的原因，只是猜测，可能性大的在前：
one-guess = 猜测 { $number }：{ $name }。{ $advice }
diagnosis-cut-short = 查找原因的过程被提前结束了，所以可能漏掉问题，例子也可能偏大。请在电脑空闲时再试一次，或者给 `stress` 加大 --time。
group-symptom = { $symptom }（原因未能证实）
look-at-line = 请看源程序的第 { $line } 行。
stopped-at-line = 程序停下时，正在执行源程序的第 { $line } 行（不一定是写错的那一行）。
read-more = 详细讲解：{ $tool } explain --mistake { $id } --lang { $language }
group-unexplained = { $verdict }，原因未能确定

## The example of a finding: its input and the outputs

input = 输入
output = 输出
your-answer = 你的输出
best-answer = 正确输出
equivalent-input = 你的程序能做对的地图
equivalent-output = 这张地图上你的输出
standard-error = 程序的标准错误输出（末尾部分）
input-too-large = 输入太大，这里不全部显示。`stress --save 文件夹` 会把这样一份数据保存为该文件夹里的 `failure.in`。
about-map = 其中第 { $number } 组{ $noun }有 { $closed } 个障碍（共 { $cells } 格），正确答案：{ $answer }。
that-map = 这一组的地图
start-of-your-output = 你的整份输出的开头
start-of-right-output = 整份正确输出的开头
your-answer-to = 你第 { $number } 组的输出
best-answer-to = 第 { $number } 组的正确输出
nothing = （没有输出）
more-lines = ……后面还有 { $count } 行
shown-from = （从第 { $line } 行第 { $column } 列起）
