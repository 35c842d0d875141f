### The diagnosis: the mistakes that any problem can have, their proofs, and the symptoms.
###
### A mistake has a name (`ID`), advice (`ID-advice`) and an explanation for `explain` (`ID-why`).
### `ID-advice-in` is its advice for one family of programming languages.

## Mistakes

direction = 方向数组写错了
direction-advice = 检查方向数组：必须正好是 (-1, 0)、(1, 0)、(0, -1)、(0, 1)，而且循环要把四个方向都走一遍。
direction-why = dx 和 dy 两个数组是一对一对地用的。写错一个符号，就会重复一个方向、漏掉另一个方向；循环写成从 1 到 3 也会漏掉一个。样例的路线不一定用到那个方向，所以常常能过样例。
depth-first = 写的不是广搜
depth-first-advice = 深搜找到的第一条路线不一定最短。要用队列：从队尾入队，从队首出队。
depth-first-why = 队列让格子按距离从小到大出队，所以第一次到达某个格子时走的就是最短路。栈和递归会沿着一条路走到底，把更短的路线后面要用的格子提前标记掉。
rows-columns = 行和列弄反了
rows-columns-advice = 第一个数是行数，第二个数是列数。检查读入、每一层循环和每一处边界判断。
rows-columns-why = 正方形地图的行数和列数相等，用哪个都一样。换成别的地图，用错了就会少搜一部分，或者走到地图外面。建议把变量叫作 rows 和 cols，再用一个 2 行 5 列的地图测一测。
edge = 边界判断写错了
edge-advice = 检查每一处和首行、末行、首列、末列的比较。下标要么从 0 到 n - 1，要么从 1 到 n，全程只用一种。
edge-why = 该写 `x >= 0` 却写成 `x > 0`，一整行就都走不了了。读入时下标从 0 开始、判断时却按从 1 开始，最容易出这个错。把边界判断写成一个函数，所有地方都用它。
wraps = 从地图一侧走出去，又从另一侧绕了回来
wraps-advice = 访问格子之前，先判断 `row >= 0` 且 `row < rows`；列也一样。
wraps-why = Python 的下标 -1 表示最后一个元素，所以从最上面走出去不会报错，而是到了最下面。用一维数组存地图时，从一行的末尾走出去就到了下一行的开头。
markers-block = 把地图上的字母当成了墙
markers-block-advice = 起点、终点和物品所在的格子也是空地。要判断“不是障碍”，而不是判断“是空地”。
markers-block-why = 地图上的字母盖住了下面的空地。如果只允许走进写着空地字符的格子，就过不了这些格子，甚至连终点都进不去。
ignores-walls = 搜索穿墙了
ignores-walls-advice = 入队之前，要判断新的格子不是墙。
ignores-walls-why = 可能是漏了判断墙，可能是墙的字符写错了，也可能判断的是原来的格子而不是新的格子。
off-by-one = 答案总是差一个固定的数
off-by-one-advice = 起点的距离是 0，每走一步加 1。数的是步数，不是格子数。
off-by-one-why = 走 n 步的路线上有 n + 1 个格子。如果用 0 表示没访问过、把起点记成 1，那么每次搜索的结果都要减掉这个 1。
not-reset = 多测不清空：上一组数据或上一遍搜索留下了东西
not-reset-advice = 每次搜索之前，把所有数组、队列和计数器都清空。不要读当前地图以外的格子，那里还留着之前的地图。
not-reset-why = 一份输入里有多组数据。全局数组会留着上一组的标记，提前结束的搜索会在队列里留下格子。结果就是第一组对，后面的错。
stops-early = 还没答完所有数据，输出就结束了
stops-early-advice = 检查处理多组数据的循环。输出特殊答案之后要用 `continue`，不能用 `return` 或 `break`。
stops-early-why = 每组数据都要输出答案。main 里的 `return 0` 会结束整个程序。也可能是循环少跑了一次，或者循环变量在循环体里被改掉了。
end-marker = 读到 `0 0` 没有结束
end-marker-advice = `0 0` 表示输入结束。它不是一组数据，不要为它输出任何内容。
end-marker-why = 一直读到文件末尾的循环，会把 `0 0` 当成又一张地图的大小。读入这两个数之后要马上判断。
reads-characters = 把换行或空格当成数据读进来了
reads-characters-advice = 每一行当作一个字符串来读：`cin >> row`、`scanf("%s", row)`，Java 用 `next()`，Python 用 `input().strip()`。
reads-characters-advice-in =
    地图的每一行当作一个字符串来读{ $family ->
        [c] ：`cin >> row` 或 `scanf("%s", row)`。
        [java] ，用 `next()`。
        [py] ，用 `input().strip()`。
       *[other] ，并去掉两端的空白。
    }
reads-characters-why = `scanf("%c")`、`getchar` 和 `getline` 不会跳过空白。读完数字后，它们会读到剩下的换行，整张地图就错位了。多写一个 `getchar` 也不保险：行末可能有空格，Windows 的换行还是两个字符。
out-of-bounds = 数组越界
out-of-bounds-advice = 先判断格子在不在地图内，再访问它。检查每个数组的大小：要按最大的数据范围开，并留出余量。
out-of-bounds-why = Python 和 Java 遇到越界会报错，C 和 C++ 却不检查下标：越界会读到或改掉别的变量，所以可能本机能过、交上去却出错。C 风格字符串要多留一位；手写队列要开到状态总数那么大。
uninitialised = 变量没有赋初值
uninitialised-advice = 每个变量和数组都要先赋值再使用，每个分支上都不能漏。
uninitialised-why = C 和 C++ 里只有全局变量自动是 0。局部变量里是那块内存原来的内容，换个编译器、换一次运行都可能不一样。
no-return = 函数没有返回值
no-return-advice = 有返回值的函数，每条路径上都要 return，循环结束之后也不例外。不需要返回值就写成 `void`。
no-return-advice-in =
    { $family ->
        [c] { no-return-advice }
       *[other] 函数的每条路径上都要 return，循环结束之后也不例外。用返回值之前先判断是不是无解。
    }
no-return-why = 搜索函数常常只在循环里返回距离，队列空了之后就忘了 return。C++ 开 -O2 时，即使没有用到返回值，也可能运行错误或死循环。Python 则会返回 None。
mixed-io = 关了同步之后混用 cin/cout 和 scanf/printf
mixed-io-advice = 要么只用 cin 和 cout，要么只用 scanf 和 printf；或者删掉 `sync_with_stdio(false)`。
mixed-io-why = 关掉同步后，两套函数各有各的缓冲区。一边先读走一大块输入，另一边就读不到了；两边的输出顺序也会乱。用键盘输入时是一行一行读的，所以看起来没问题。
shared-rows = 二维数组的各行其实是同一个
shared-rows-advice = 每一行都要新建一个列表：`[[0] * cols for _ in range(rows)]`。
shared-rows-advice-in =
    { $family ->
        [java] 要逐行赋值：`for (int[] row : table) Arrays.fill(row, 0);`。
       *[other] { shared-rows-advice }
    }
shared-rows-why = `[[0] * cols] * rows` 只是把同一个列表重复了多次，并没有复制。在一行里做标记，每一行都会跟着变。Java 里对二维数组用 `Arrays.fill` 也是一样。
no-ampersand = `scanf` 漏写了 `&`
no-ampersand-advice = 用 `scanf` 读整数或字符时，变量前要加 `&`：`scanf("%d", &n)`。
no-ampersand-why = `scanf` 需要知道把读到的值存到哪里。漏了 `&`，它就把变量的值当成地址，通常会运行错误。字符数组本身就是地址，所以 `%s` 不用加 `&`。
windows-format = `%I64d` 只能在 Windows 上用
windows-format-advice = `long long` 用 `%lld`，`int` 用 `%d`。
windows-format-why = 评测机大多是 Linux。在 Linux 上，`%I64d` 的意思是把一个 `int` 按 64 个字符的宽度输出。
early-close = 文件还没用完就被关闭了
early-close-advice = 删掉关闭文件的语句。程序结束时文件会自动关闭。
early-close-why = 往已关闭的文件里写的内容都会丢失。在多组数据的循环里关闭文件就会这样。关掉同步后也会这样，因为 `cout` 把内容存在自己的缓冲区里，到程序结束才写出。
no-main = 源程序里没有主函数
no-main-advice = 主函数必须叫 `main`。检查是不是拼错了。
no-main-why = 写成 `mian` 之类的名字，函数本身能编译，但程序找不到入口。交了没保存的空文件也是一样。
file-io = 文件读写不对
file-io-advice = 在 OJ 上要用标准输入输出，不要打开文件。按 NOIP 规则比赛时，必须读写题面规定的那两个文件，文件名一个字母都不能错。
file-io-noip-advice =
    必须从 { $tool }.in 读入、输出到 { $tool }.out，文件名不要带路径。{ $kind ->
        [c] 在 main 的开头写上 `freopen("{ $tool }.in", "r", stdin);` 和 `freopen("{ $tool }.out", "w", stdout);`。
        [py] 在程序开头写上 `sys.stdin = open("{ $tool }.in")` 和 `sys.stdout = open("{ $tool }.out", "w")`。
       *[other] {""}
    }
file-io-why = OJ 从标准输入给数据，从标准输出取答案；NOIP 规则的比赛则用以题目名命名的两个文件。两种写法用错了地方，就什么也读不到，直接爆零。加上 `--noip` 可以按比赛规则测试。
extra-text = 有多余的输出
extra-text-advice = 只输出答案，每组一次。删掉提示语；调试信息可以输出到标准错误。
extra-text-why = 评测机只是拿你的输出和答案比对，分不清哪些是提示语，多出来的内容一律算错。
wrong-text = 输出的文字和题面要求的不一样
wrong-text-advice = 直接从题面复制要输出的文字。检查大小写、标点、空格和编号，标点要用英文的。
wrong-text-why = 输出的文字必须和题面一字不差。少一个句点、用了中文标点，或者好心改正了题面里的拼写，都会被判错。
empty-lines = 换行或空行不对
empty-lines-advice = 仔细看题面：哪里要换行，哪里要输出空行。
empty-lines-why = “每组之后”和“两组之间”的区别在于最后一组。这种错误有的 OJ 判格式错误，有的直接判答案错误。
exit-code = 答案都输出完了，程序却没有正常结束
exit-code-advice = 程序的返回值必须是 0；输入结束后不要再读。
exit-code-why = 只要返回值不是 0，评测机就判运行错误，不会再看输出。`return 1`、`void main`，以及读到文件末尾时抛出的异常，都会让返回值不是 0。
endless = 死循环
endless-advice = 检查循环条件，以及循环体有没有改变条件里的变量。搜索时每个状态都要判重，取出队首后记得出队。删掉 `sleep`、`system("pause")` 之类的语句。
endless-why = 不判重的话，相邻的两个格子会不停地让对方入队。取了队首却不出队，或者一直等着读入，程序也不会结束。
too-slow = 程序太慢
too-slow-advice = 每个状态应该只访问一次：入队时就标记，之后不要撤销。只记前驱，不要存整条路线。时限算的是一个测试点里所有数据的总时间。
too-slow-why = 每个状态只应该花常数时间。出队时才标记，同一个状态就会多次入队；每个状态都复制一份路线，总时间就是路线长度的平方。
memory = 占用内存过多
memory-advice = 算一算数组一共有多大。每个状态只入队一次；只记前驱，不要存整条路线。
memory-why = 一百万个 `int` 占 4 MB。常见的原因有：数组开得过大，同一个状态反复入队，每个状态都存了整条路线。
recursion = 递归太深，爆栈了
recursion-advice = 把递归改成循环。如果地图很小也爆栈，多半是无限递归。
recursion-why = 每一层递归都要占栈空间，而一条路线可能经过地图上的大部分格子。Python 默认只允许递归大约 1000 层。
estimate = 靠估计的距离来选路线
estimate-advice = 看起来最近的目标，可能因为有墙而很远。用普通的广搜就够了。如果用 A*，估价不能大于真实距离。
estimate-why = 优先走“离目标近”的格子，找到第一条路线就停，只有估价从不偏大时它才是最短路。搜索之前就选好的出口，也可能正好在墙后面。
trace-back = 倒推路线时出错
trace-back-advice = 每次更新距离都要同时更新前驱。倒推时先把整个前驱取出来，再修改当前状态，并且恰好在起点停下。
trace-back-why = 执行 `x = px[x][y];` 之后，`y = py[x][y];` 用的已经是新的 x，于是偏离了路线，可能永远回不到起点。循环条件写成 `x != sx && y != sy`，只要有一个相等就提前停了。
small-limit = 某个常量设小了
small-limit-advice = 检查循环的轮数、表示无穷大的值、代价里的权重，以及整数类型的范围。一条路线可能经过几乎所有格子。
small-limit-why = 对样例够用的数，对最大的地图不一定够。绕来绕去的路线比“行数加列数”长得多，`char` 和 `short` 也很容易溢出。
input-format = 读入的方式和题面的输入格式不符
input-format-advice = 对照样例，逐行检查读入。地图的一行是一个字符串，格子之间没有空格。再看看输入是怎样表示结束的。
input-format-why = `input().split()` 得到的是只有一个字符串的列表，而不是一个个格子。多读或漏读了数据组数，后面的每个值都会错位。
missing-branch = 漏了特殊情况
missing-branch-advice = 想清楚无解时、起点就是终点时，程序分别会怎么做。每组数据都要恰好输出一个完整的答案。
missing-branch-why = 搜索什么都没找到时，结果变量没有被赋值。后面的代码就会什么都不输出、输出旧的值，或者去找一个不存在的前驱。
not-flushed = 输出还留在缓冲区里
not-flushed-advice = 统一用一种方式输出，并在程序结束前刷新缓冲区（flush）。
not-flushed-why = `PrintWriter` 和 `BufferedWriter` 会先把内容攒起来，攒满了或者刷新时才写出。直接输出的内容会跑到它们前面。
use-after-free = 用到了已经释放的内存
use-after-free-advice = 先把队首复制一份，再出队。容器还会变化时，不要保留指向其中元素的引用或指针。
use-after-free-why = `auto &state = q.front(); q.pop();` 之后，引用就失效了。`vector` 扩容时也会搬走所有元素。旧的内容常常还在原处，所以本机可能看不出错。
exception = 程序抛出了异常
exception-advice = 读一读异常的信息，再检查那一行用到的值。
exception-why = 名字拼错、类型不对、除以零，Python 和 Java 都要等运行到那一行才报错，而样例不一定会运行到那里。
random = 答案取决于随机数或时间
random-advice = 去掉随机数和计时。广搜本身就足够快。
random-why = 靠猜或者靠卡时的程序，可能这次能过、下次就过不了，而评测时每个测试点只跑一遍。

## A program that answers as a wrong search does. Each `like-` completes `acts-like`

acts-like = 程序的表现和“{ $behaviour }”的搜索一样
up = 上
down = 下
left = 左
right = 右
first-row = 第一行
last-row = 最后一行
first-column = 第一列
last-column = 最后一列
like-never-moves = 从不向{ $ways }走
like-wrong-move = 把向{ $ways }写成了别的走法
like-diagonal = 还能斜着走
like-ignores-walls = 会穿墙
like-never-enters = 从不走进{ $lines }
like-walks-outside = 能走到{ $lines }的外面
like-wraps = 走出地图后从对面绕回来
like-exchanges-sizes = 把行数和列数弄混
like-depth-first = 把广搜写成深搜
like-marker-blocks = 不能经过 { $markers } 所在格子
like-only-floor = 只走空地和终点
like-too-many = 总是多算 { $extra } 步
like-too-few = 总是少算 { $missing } 步
proof-same-answers = 证据：测了 { $maps } 张小地图，你的程序算出的结果每次都和这种错误写法相同。
proof-right-counts = 证据：测了 { $maps } 张小地图，你的步数全都是对的，但答案的其余部分有时不对。
in-this-example = 在这个例子里：{ $symptom }。

## Other proofs, with the headings and the edits that go with them

negative-index = 负数下标访问到了列表的另一头
proof-repair-passes = 证据：按下面这样改，你的程序就能通过这份输入，原来能通过的小地图也仍然能通过。
proof-repair-prints-more = 证据：按下面这样改，你的程序就会多输出一些内容，说明它在文件关闭之后还在写。
one-edit = 第 { $line } 行：把 `{ $old }` 改成 `{ $new }`。
more-edits = 另外还有 { $count } 处同样的改动。
edit-copies-rows = `SeparateRows.fill` 是我们写的函数，它让每一行都有自己的一份副本。
proof-shared-rows = 证据：第 { $line } 行建的二维数组里，好几行是同一个列表；运行这份输入时，你的程序修改了这个列表。
proof-negative-index = 证据：运行这份输入时，第 { $line } 行给下标为负数的元素赋了值。
proof-right-alone = 证据：这份输入的最后一组数据，单独测是对的，放在别的数据后面就错了。两种情况各测了三遍。
proof-no-last-answer = 证据：这份输入的最后一组数据，单独测是对的；放在别的数据后面，它和再往后的数据就都没有输出。
after-other-cases = 同一组数据，单独测是对的，放在别的数据后面就错了
proof-answers-end-marker = 证据：即使输入只有一行 `0 0`，你的程序也会输出一个答案。
proof-without-crlf = 证据：这份输入用的是 Windows 换行（CRLF）；换成普通换行就能通过。
proof-without-spaces = 证据：这份输入里有多余的空白；去掉之后就能通过。
proof-reads-nothing = 证据：你的程序完全没有读标准输入；把数据放进它打开的那个文件，输出就变了。
proof-writes-file = 证据：你的程序什么都没有输出，而是把答案写进了文件 { $name }。
proof-noip-files = 证据：你的程序读的是 { $tool }.in，而不是标准输入。如果是按 NOIP 规则写的，请加上 --noip。
proof-reads-standard-input = 证据：程序读的是标准输入。比赛时标准输入是空的，数据在 { $tool }.in 里。
proof-writes-elsewhere = 证据：程序有输出，但没有写进 { $tool }.out。
proof-sanitizer = 证据：开启越界检查后运行这份输入，程序在这里停下了：{ $finding }。
proof-index-checked = 证据：开启越界检查后运行这份输入，查到了超出数组范围的下标。
proof-exception = 运行这份输入时，程序抛出了 `{ $text }`。
proof-falls-off-end = 证据：运行这份输入时，一个应该有返回值的函数执行到了末尾，却没有 return。
proof-apart-from-lines = 证据：这份输入的答案没错，只是换行或空行不对。
proof-other-text = 证据：你输出的第 { $line } 行写的是 { $found }，题面要求的是 { $wanted }。
proof-missing-line = 证据：你的输出少了 { $wanted } 这一行。
proof-odd-character = 证据：你输出的第 { $line } 行混进了字符 { $character }，正确的答案里不会有这个字符。
proof-extra-text = 证据：你输出的第 { $line } 行有 { $text }，它不是答案的一部分。
proof-right-then-fails = 证据：你的程序对这份输入的输出完全正确，是在这之后才出错的。
proof-static-memory = 证据：你的全局变量共 { $megabytes } MB，超过了内存限制。
proof-stack-overflow = 证据：运行这份输入时，第 { $line } 行的递归调用把栈用完了。

## Symptoms. Each says only what was seen

symptom-misses-route = 把有解判成了无解
symptom-invents-route = 把无解判成了有解
symptom-too-long = 答案偏大
symptom-too-short = 答案偏小
symptom-no-output = 程序结束了，但什么都没有输出
symptom-unreadable = 输出的格式不符合题面
symptom-out-of-order = 输出的每一行都对，但顺序不对
symptom-wrong-output = 输出不对
symptom-unstable = 程序的结果不稳定
symptom-crash = 程序崩溃了
symptom-over-time = 程序超出了时间限制
symptom-waits = 程序一直在等待，几乎不占 CPU，最后超时
symptom-over-memory = 程序超出了内存限制
symptom-over-output = 程序输出的内容太多

## Where a symptom was seen. Each `when-` completes `seen-right-when`

seen-on-maps = 测了 { $maps } 张小地图，有 { $count } 张是这样。
seen-on-no-small-map = 测了 { $maps } 张小地图都没有这种现象，但下面这张有。
seen-never-a-route = 测了 { $maps } 张小地图，你的程序一条路线都没有给出。
seen-unstable = 同一份输入再跑一遍，结果就不一样了。
seen-ends-on-small-maps = 测了 { $maps } 张小地图，每一张都能按时结束。
seen-right-when = { $change }之后，答案不变，你的程序却能做对了。
when-square = 用墙把这张地图补成正方形
when-ringed = 在这张地图外面围一圈墙
