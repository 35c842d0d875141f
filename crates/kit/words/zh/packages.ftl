### What `statement` and `package` write and print, apart from the texts of one problem.

## Statements

statement-limits = 时间限制 { $seconds } 秒，内存限制 { $megabytes } MB；Java 和 Python 为 { $slowSeconds } 秒、{ $slowMegabytes } MB。其他 OJ 的时空限制和数据组数可能不同。
picture-is-on-page = （配图见网页版题面。）
statement-reads = 从文件 `{ $tool }.in` 中读入数据。
statement-writes = 输出到文件 `{ $tool }.out` 中。
statement-samples = 上面的样例见下发文件夹 `{ $tool }` 中的 `{ $tool }1.in` 与 `{ $tool }1.ans`。其中还有大样例 2～{ $last }：样例 2 满足子任务 1 的限制，样例 3 满足子任务 2 的限制，以此类推。

## The groups of tests

groups-points = 本题共 { $tests } 个测试点，每个测试点 { $points } 分，不捆绑测试。
groups-without-points = 本题共 { $tests } 个测试点，全部通过才算通过。
groups-headings = 子任务 | 测试点编号 | 数据组数 ≤ | r, c ≤ | 特殊性质
groups-tests = { $first }～{ $last }
groups-no-property = 无
groups-property = 特殊性质 { $letter }：{ $about }
property-has-route = 保证有解。
property-square = 地图都是正方形。
group-bounds =
    { $cases ->
        [1] 只有一组数据
       *[other] 不超过 { $cases } 组数据
    }，行数和列数都不超过 { $side }。

## The cover of a contest's paper

paper-title = 信息学竞赛试题
paper-table =
    题目名称 | { $title }
    目录 | `{ $tool }`
    提交源程序文件名 | `{ $tool }.cpp`
    输入文件名 | `{ $tool }.in`
    输出文件名 | `{ $tool }.out`
    每个测试点时限 | { $seconds } 秒
    内存限制 | { $megabytes } MB
    测试点数目 | { $tests }
    测试点是否等分 | 是
    编译选项 | `-O2 -std=c++14 -static`
paper-notes =
    ## 注意事项

    1. 源程序请保存为选手文件夹下的 `{ $tool }/{ $tool }.cpp`。文件名和文件夹名一律用英文小写。
    2. `main` 函数的返回类型必须是 `int`，正常结束时必须返回 0。
    3. 源程序只能有一个文件，大小不超过 100 KB，编码为 UTF-8 或 GBK，只能包含标准头文件。
    4. 不得在代码中修改编译选项（如 `#pragma GCC optimize`），不得使用内联汇编。
    5. 全局数组按声明的大小计入内存，没用到的部分也算。栈空间上限与内存限制相同。
    6. 比较答案时忽略行末空格和文末空行。最优解不唯一时，任何一个都算正确。

## Inside a package

hydro-tag = 广度优先搜索

## What `package` prints

package-written = 已生成 { $folder } 和 { $upload }，共 { $tests } 个测试点。
secret-seed = 本次的随机种子是 { $seed }，请记下并保密：用 `--seed { $seed }` 可以重新生成同样的数据。
seed-kept = 种子也记在 { $path } 的最后一行，请不要上传这个文件。
next-steps = 接下来：
format-has-no-files = { $format } 格式的题目包只用标准输入输出；--noip 只适用于 hydro 和 lemon
package-was-changed = { $path } 生成之后被修改过；请把它移走，或者换一个 --out
package-is-not-ours = 无法确认 { $path } 是这条命令生成的；请把它移走，或者换一个 --out

## The steps for each judge, one on each line. An empty line is left out

dmoj-steps =
    在每台评测机的题目目录里新建文件夹 { $name }，把 { $name }.zip 解压进去。
    在网站上添加题目：代号填 { $name }，时间限制 { $seconds } 秒，内存限制 { $kilobytes } KB；允许部分分，并关闭“short circuit”。
    把 statement.md 粘贴为题面，再上传 sample.png 替换其中的图片。
    比赛结束后，把 editorial.md 粘贴为题解。
fps-steps =
    在 HUSTOJ 的管理后台选择“问题-导入”，在第一个表单里上传 { $name }.xml。
    PHP 必须允许上传 { $megabytes } MB 的文件；标准安装的 HUSTOJ 没有问题。
    { $checker ->
        [yes]
            HUSTOJ 不会自动编译 SPJ。请在服务器上运行下面的命令，把 ID 换成新题目的编号： `cd /home/judge/data/ID && sudo g++ -O2 -o spj spj.cc`
            重判这道题（系统-重判题目）。
       *[no] {""}
    }
    确认随题导入的 C++ 标程能通过。
    要给部分分，请在 judge.conf 里设置 OJ_TIME_LIMIT_TO_TOTAL=0，否则第一次超时就会结束评测。HUSTOJ 会把 sample.in 也算进分数，请从测试数据里删掉它和 sample.out。
    题目导入后是隐藏的。在“问题-列表”里点“未启用”即可公开。
hydro-steps =
    打开题库，选择“从 Hydro 导入”，上传 { $name }.zip。
    Hydro 会自动提交 C++ 标程，确认它能通过。
    题解会发布在“题解”页，学生能看到；需要保密的话请删掉。
    题目导入后是隐藏的。要公开时，编辑题目，取消勾选“隐藏”。
    { $over ->
        [yes]
            把评测机的 total_time_limit 调到 { $seconds }，否则它会拒绝评测。
       *[no] {""}
    }
    { $large ->
        [yes]
            把评测机的 memoryMax 调到 { $megabytes }m，否则它会拒绝评测。
       *[no] {""}
    }
kattis-steps =
    DOMjudge：在裁判界面打开 Import / export，导入 { $name }.zip。不要改文件名。
    Kattis：先用 `verifyproblem { $name }` 检查这个文件夹，再提交。
bapc-steps =
    用 BAPCtools 的 `bt validate` 和 `bt run` 检查这个文件夹。关于 answer validators 的警告可以忽略。
    把 { $name }.zip 上传到支持 2025-09 格式的评测系统。
luogu-steps =
    新建题目，把 statement.md 的各部分粘贴到对应的栏里。
    把 sample.png 上传到图床，用得到的地址替换题面里的图片地址。
    在“数据点配置”里上传 { $name }.zip。
    把每个子任务的计分方式都设为“加和”，即每个测试点 5 分。
    { $checker ->
        [yes]
            给题目加上“Special Judge”标签，否则洛谷不会使用 checker。
       *[no] {""}
    }
lemon-steps =
    在 LemonLime 里打开比赛文件 { $name }/{ $name }.cdf。
    编译器请沿用默认名称：g++、gcc、fpc、fbc、jdk、python。如果有别的名称，要先在本题里为它选好配置，否则 LemonLime 会异常退出。
    LemonLime 的默认配置没有开 -O2。请在编译器设置里给 g++ 的参数加上 `-O2 -std=c++14`。
    { $checker ->
        [yes]
            编译 SPJ（需要 LemonLime 0.3.6 或更新的版本）。在文件夹 { $name }/data/{ $name } 里运行： `g++ -O2 -static -o checker.exe checker.cpp`
       *[no] {""}
    }
    把每位选手的文件夹复制到 { $name }/source 里，源程序的位置应该是 source/选手/{ $name }/{ $name }.cpp。
    刷新选手列表，然后测试全部选手。选手 `std` 是标程，应该得 100 分。
