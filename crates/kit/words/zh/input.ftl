### What is wrong with an input or an output, and the small pieces that other messages are built of.
### The reader's own errors are in `gridinput`, and their Chinese is in `zh/refusals.ftl`.

## Punctuation and places

warning = 警告：{ $text }
heading = { $text }：
before-text = { $text }：
sentence-separator = {""}
list-separator = 、
or-separator = 或
symbol = { $name }（{ $letter }）
in-case = 第 { $number } 组{ $noun }：{ $cause }
in-move = 第 { $number } 组{ $noun }，第 { $step } 步：{ $cause }
count-of = { $count } 组{ $noun }

## Errors of the operating system, which describes them in English

system-not-found = 找不到这个文件或文件夹（{ $original }）
system-denied = 没有权限（{ $original }）
system-is-folder = 这是文件夹，不是文件（{ $original }）
system-disk-full = 磁盘已满（{ $original }）

## Inputs that no judge would give

file-has-too-many-cases = { $file } 有 { $cases } 组数据，题面规定最多 { $most } 组
file-has-too-many-cells = { $file } 一共有 { $cells } 个格子，题面规定最多 { $most } 个
no-judge-would-give = 这份输入不符合题面，评测时不会出现：{ $violation }
too-many-cells = 地图太大，最多 { $most } 个格子
out-of-memory = 内存不够，处理不了这么大的地图

## What the checker finds in any output

ends-before-answer = 缺少这一组的答案
expected = 这里应该是{ $wanted }，实际是 { $found }
too-much-text = 第 { $line } 行太长了
too-much-space = 第 { $line } 行附近的空白太多了
text-after-answers = 最后一个答案之后，第 { $line } 行还有多余的输出：{ $text }
text-after-answer = 答案之后，第 { $line } 行还有多余的输出：{ $text }
missing-empty-line = 第 { $line } 行前面少了一个空行
extra-empty-line = 第 { $line } 行是多余的空行
