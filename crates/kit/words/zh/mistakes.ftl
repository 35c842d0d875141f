## Each mistake has a name, advice, and an explanation for `explain`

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
not-reset = 多测不清空
not-reset-advice = 每组数据开始时，把所有数组、队列和计数器都清空。
not-reset-why = 一份输入里有多组数据。全局数组会留着上一组的标记，提前结束的搜索会在队列里留下格子。结果就是第一组对，后面的错。
stops-early = 还没处理完所有数据，程序就结束了
stops-early-advice = 检查处理多组数据的循环。输出特殊答案之后要用 `continue`，不能用 `return` 或 `break`。
stops-early-why = 每组数据都要输出答案。main 里的 `return 0` 会结束整个程序。也可能是循环少跑了一次，或者循环变量在循环体里被改掉了。
end-marker = 读到 `0 0` 没有结束
end-marker-advice = `0 0` 表示输入结束。它不是一组数据，不要为它输出任何内容。
end-marker-why = 一直读到文件末尾的循环，会把 `0 0` 当成又一张地图的大小。读入这两个数之后要马上判断。
reads-characters = 把换行或空格当成地图读进来了
reads-characters-advice = 每一行当作一个字符串来读：`cin >> row`、`scanf("%s", row)`，Java 用 `next()`，Python 用 `input().strip()`。
reads-characters-why = `scanf("%c")`、`getchar` 和 `getline` 不会跳过空白。读完数字后，它们会读到剩下的换行，整张地图就错位了。多写一个 `getchar` 也不保险：行末可能有空格，Windows 的换行还是两个字符。
out-of-bounds = 数组越界
out-of-bounds-advice = 检查数组的大小和下标的范围。要按最大的数据范围开，并给边界留出位置；C 风格字符串还要多留一位。
out-of-bounds-why = C 和 C++ 不检查下标。越界会读到或改掉别的变量，所以可能本机能过、交上去却出错。要先判断边界再访问格子；手写队列要开到状态总数那么大。
uninitialised = 变量没有赋初值
uninitialised-advice = 局部变量和局部数组在定义时就赋好初值。
uninitialised-why = C 和 C++ 里只有全局变量自动是 0。局部变量里是那块内存原来的内容，换个编译器、换一次运行都可能不一样。
no-return = 函数没有返回值
no-return-advice = 有返回值的函数，每条路径上都要 return，循环结束之后也不例外。不需要返回值就写成 `void`。
no-return-why = 搜索函数常常只在循环里返回距离，队列空了之后就忘了 return。C++ 开 -O2 时，即使没有用到返回值，也可能运行错误或死循环。Python 则会返回 None。
mixed-io = 关了同步之后混用 cin/cout 和 scanf/printf
mixed-io-advice = 要么只用 cin 和 cout，要么只用 scanf 和 printf；或者删掉 `sync_with_stdio(false)`。
mixed-io-why = 关掉同步后，两套函数各有各的缓冲区。一边先读走一大块输入，另一边就读不到了；两边的输出顺序也会乱。用键盘输入时是一行一行读的，所以看起来没问题。
shared-rows = 二维数组的各行其实是同一个
shared-rows-advice = 每一行都要新建一个列表：`[[0] * cols for _ in range(rows)]`。
shared-rows-why = `[[0] * cols] * rows` 只是把同一个列表重复了多次，并没有复制。在一行里做标记，每一行都会跟着变。Java 里对二维数组用 `Arrays.fill` 也是一样。
no-ampersand = `scanf` 漏写了 `&`
no-ampersand-advice = 用 `scanf` 读整数或字符时，变量前要加 `&`：`scanf("%d", &n)`。
no-ampersand-why = `scanf` 需要知道把读到的值存到哪里。漏了 `&`，它就把变量的值当成地址，通常会运行错误。字符数组本身就是地址，所以 `%s` 不用加 `&`。
windows-format = `%I64d` 只能在 Windows 上用
windows-format-advice = `long long` 用 `%lld`，`int` 用 `%d`。
windows-format-why = 评测机大多是 Linux。在 Linux 上，`%I64d` 的意思是把一个 `int` 按 64 个字符的宽度输出。
early-close = `cout` 还没写出内容，文件就被关闭了
early-close-advice = 删掉 `fclose(stdout)`。程序结束时文件会自动关闭。
early-close-why = 关掉同步后，`cout` 把内容存在自己的缓冲区里，到程序结束才写出。如果在这之前 `fclose(stdout)` 已经关闭了文件，这些内容就丢了。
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
wrong-text = 答案算对了，但输出的文字不对
wrong-text-advice = 直接从题面复制要输出的文字。检查大小写、标点、空格和编号，标点要用英文的。
wrong-text-why = 输出的文字必须和题面一字不差。少一个句点、用了中文标点，或者好心改正了题面里的拼写，都会被判错。
empty-lines = 空行不对
empty-lines-advice = 仔细看题面：哪里要换行，哪里要输出空行。
empty-lines-why = “每组之后”和“两组之间”的区别在于最后一组。这种错误有的 OJ 判格式错误，有的直接判答案错误。
exit-code = 答案都输出完了，程序却没有正常结束
exit-code-advice = 程序的返回值必须是 0；输入结束后不要再读。
exit-code-why = 只要返回值不是 0，评测机就判运行错误，不会再看输出。`return 1`、`void main`，以及读到文件末尾时抛出的异常，都会让返回值不是 0。
endless = 死循环
endless-advice = 检查循环条件，以及循环体有没有改变条件里的变量。读完输入就结束，不要暂停或等待。
endless-search-advice = 每个状态都要判重，标记之后不要撤销；取出队首后记得出队。
endless-why = 不判重的话，相邻的两个格子会不停地让对方入队。取了队首却不出队，或者一直等着读入，程序也不会结束。
too-slow = 程序太慢
too-slow-advice = 每个状态只访问一次：入队时就标记，之后不要撤销。只记前驱，不要存整条路线。时限算的是一个测试点里所有数据的总时间。
too-slow-why = 每个状态只应该花常数时间。出队时才标记，同一个状态就会多次入队；每个状态都复制一份路线，总时间就是路线长度的平方。
memory = 占用内存过多
memory-advice = 算一算数组一共有多大。每个状态只入队一次；只记前驱，不要存整条路线。
memory-why = 一百万个 `int` 占 4 MB。常见的原因有：数组开得过大，同一个状态反复入队，每个状态都存了整条路线。
recursion = 递归太深，爆栈了
recursion-advice = 把递归改成循环。如果地图很小也爆栈，多半是无限递归。
recursion-why = 每一层递归都要占栈空间，而一条路线可能经过地图上的大部分格子。Python 默认只允许递归大约 1000 层。

## Proofs by a model

up = 上
down = 下
left = 左
right = 右
first-row = 第一行
last-row = 最后一行
first-column = 第一列
last-column = 最后一列
proof-never-moves = 测了 { $maps } 张地图，你的答案和“从不向{ $ways }走”的错误写法完全一致。
proof-wrong-move = 测了 { $maps } 张地图，你的答案和“把向{ $ways }写成了别的走法”的错误写法完全一致。
proof-diagonal = 测了 { $maps } 张地图，你的答案和“还能斜着走”的错误写法完全一致。
proof-ignores-walls = 测了 { $maps } 张地图，你的答案和“会穿墙”的错误写法完全一致。
proof-edge = 测了 { $maps } 张地图，你的答案和“从不走进{ $lines }”的错误写法完全一致。
proof-wraps = 测了 { $maps } 张地图，你的答案和“走出地图后从对面绕回来”的错误写法完全一致。
proof-depth-first = 测了 { $maps } 张地图，你的答案和深搜的结果完全一致。
proof-marker-blocks = 测了 { $maps } 张地图，你的答案和“不能经过 { $markers } 所在格子”的错误写法完全一致。
proof-only-floor = 测了 { $maps } 张地图，你的答案和“只走空地和终点”的错误写法完全一致。
proof-too-many = 在 { $maps } 张地图上，你的答案正好比正确答案多 { $extra }。
proof-too-few = 在 { $maps } 张地图上，你的答案正好比正确答案少 { $missing }。

## Proofs by an experiment

proof-repair = 把{ $edits } 之后，你的程序就能给出这组数据的答案。
one-edit = 第 { $line } 行的 `{ $old }` 改成 `{ $new }`
more-edits = 以及另外 { $count } 处同样的改动
proof-separate-rows = 让二维数组的每一行各自独立之后，你的程序就能算出这组数据的答案。
proof-passes-alone = 同一组数据，单独测是对的，和别的数据放在一起就错了。
proof-stops-after = 输入有 { $cases } 组数据，你的程序答对了前 { $answered } 组就结束了。
proof-one-more = 你的程序总是少处理一组：输入里多放一组数据，前面各组才都有输出。
proof-without-end = 输入里没有 `0 0` 时你的程序能通过，有 `0 0` 时就出错。
proof-without-crlf = 这份输入用的是 Windows 换行（CRLF）；换成普通换行就能通过。
proof-without-spaces = 这份输入里有多余的空白；去掉之后就能通过。
proof-without-line-ends = 把输入里的换行去掉，你的程序就能通过；按真实的格式输入就会出错。
proof-with-spaces = 在输入里多加一些空白，你的程序就能通过；按真实的格式输入就会出错。
proof-reads-nothing = 你的程序打开了文件，完全没有读标准输入。
proof-writes-file = 你的程序什么都没有输出，而是把答案写进了文件 { $name }。
proof-noip-files = 你的程序读的是 { $tool }.in，而不是标准输入。如果是按 NOIP 规则写的，请加上 --noip。
proof-reads-standard-input = 程序读的是标准输入。比赛时标准输入是空的，数据在 { $tool }.in 里。
proof-writes-elsewhere = 程序输出了答案，但没有写进 { $tool }.out。
proof-other-files = 程序能算出答案，但没有同时做到从 { $tool }.in 读入、向 { $tool }.out 输出。
proof-found = 开启越界检查后，程序在这里停下了：{ $finding }。
proof-index-checked = 开启越界检查后，在这份输入上查到了超出数组范围的下标。
proof-exception = 运行这组数据时，程序抛出了 { $name }。
proof-smaller = 小地图和 { $smaller } 行（列）的地图都能通过，到 { $side } 行（列）就出错。
proof-starting-values = 把没有赋初值的局部变量都设为 0，你的程序就能算出这组数据的答案。
proof-optimisation = 编译器对此给出了警告，而且你的程序在 -O0 和 -O2 下表现不同。
proof-falls-off-end = 在这份输入上，一个应该有返回值的函数执行到了末尾，却没有 return。
proof-apart-from-lines = 这组数据的答案没错，只是换行或空行不对。
proof-apart-from-words = 你的输出里有正确的答案，只是文字和题面要求的不一样。
proof-odd-character = 你的输出里有正确的答案，但还混进了字符 { $character }。
proof-extra-text = 你的输出里有正确的答案，但还多了 { $text }。
proof-right-then-fails = 你的程序输出了全部答案，是在这之后才出错的。
proof-never-ends = 输入只有 { $cells } 个格子，你的程序仍然停不下来。
proof-waits = 你的程序几乎不占 CPU，却一直不结束，说明它在等待。
proof-ends-on-small-maps = 你的程序在很小的地图上能正常结束，在这组较大的数据上超出了限制。
proof-times-add-up = 这份输入里的数据单独测能通过，但时间加起来就超过了时限。
proof-with-memory = 放宽内存限制后，你的程序能通过一张很小的地图，但用了 { $megabytes } MB。
proof-static-memory = 你的全局变量共 { $megabytes } MB。NOIP 按数组声明的大小计算内存，没用到的部分也算。
proof-stack-overflow = 在这份输入上，程序爆栈了。
proof-large-stack = 在这份输入上，栈开得大时你的程序内存超限，栈开得小时就崩溃。

## Twins

proof-twin = { $relation }，所以两张图的答案应该相同。你的程序第二张对了，第一张却错了。
twin-square = 第二张图是把第一张用墙补成正方形得到的
twin-ring = 第二张图是在第一张外面围一圈墙得到的
twin-turned = 第二张图是把第一张旋转 180 度得到的
twin-transposed = 第二张图是把第一张行列互换得到的
twin-moves-advice = 你的结果和地图的朝向有关。如果是找不到路线，检查方向数组和边界判断；如果只是步数不同，检查是不是每次都先取代价最小的状态，每个状态是不是都保留了最优的路线。
