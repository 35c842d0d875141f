### The Chinese for the reader's errors and warnings. There is no `en/refusals.ftl`, because the
### English is in `gridinput`, which works without the kit.

## What the reader expects or finds

a-space = 空格
a-line-feed = 换行符
a-carriage-return = 回车符
a-byte-order-mark = BOM（字节顺序标记）
end-of-input = 输入的结尾
number-of-cases = { $noun }组数
number-of-rows = 行数
number-of-columns = 列数

## InputErrorsInChinese of an input

not-utf = 这不是 UTF-8 文本，请把文件另存为 UTF-8
perhaps-other-encoding = { $cause }；如果文件是别的编码，请另存为 UTF-8
empty-input = 输入是空的
no-header = 找不到行数和列数：没有以数字开头的行
long-title = 找不到行数和列数：前 4096 个字符里没有以数字开头的行
map-in-title = 地图从这里开始，但前面没有行数和列数，或者它们不在行首
large-bare-map = 超过 { $megabytes } MB 的地图，前面必须写上行数和列数
ends-before = 还没读到{ $what }，输入就结束了
count-missing = { $cause }；是不是漏了第一行的{ $noun }组数？
rows-left-over = { $cause }；第 { $number } 组{ $noun }是不是多了几行？
leading-zero = { $what }有前导零
out-of-range = { $what }必须在 1 到 { $most } 之间
count-too-large = { $noun }组数太大
empty-map = 行数和列数至少是 1
no-cases = 至少要有一组{ $noun }
too-few-cases = 只读到 { $found } 组{ $noun }，但第一行说有 { $count } 组
end-marker-missing = 输入的最后缺少 `0 0`
too-few-rows = 地图只有 { $found } 行，但前面说有 { $rows } 行
row-length = 这一行有 { $found } 个格子，但前面说有 { $cols } 列
uneven-rows = 这一行有 { $found } 个格子，但第一行有 { $cols } 个
endless-row = 这一行超过 { $over } 个格子，但前面说有 { $cols } 列
spaced-row = { $cause }（格子之间有空格时，地图的每一行必须单独占一行）
not-a-cell = { $character } 不是合法的格子；格子只能是 { $cells }
missing-markers = 地图上没有{ $markers }
second-marker = 出现了第二个{ $marker }；第一个在第 { $line } 行第 { $column } 列
text-after-end = 输入结束后不能再有任何内容，空行也不行
row-after-no-case = 第一行说有 0 组数据，后面却还有地图
extra-row = 前面说有 { $rows } 行，后面却还有一行
extra-case = 第一行说有 { $count } 组{ $noun }，后面却还有一组

## Warnings about an input that is accepted

skipped-title = 警告：已跳过第一个数字前面的文字
ignored-end = 警告：已忽略输入结束之后的文字
