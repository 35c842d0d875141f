### What is wrong with an input or an output, and the small pieces that other messages are built of.
### The reader's own errors are in `gridinput`, and their Chinese is in `zh/refusals.ftl`.

## Punctuation and places

warning = warning: { $text }
heading = { $text }:
before-text = { $text }:{" "}
sentence-separator = {" "}
list-separator = ,{" "}
or-separator = {" "}or{" "}
symbol = { $name } ({ $letter })
in-case = { $noun } { $number }: { $cause }
in-move = { $noun } { $number }, move { $step }: { $cause }
count-of =
    { $count } { $count ->
        [one] { $noun }
       *[other] { $noun }s
    }

## Errors of the operating system, which describes them in English

system-not-found = { $original }
system-denied = { $original }
system-is-folder = { $original }
system-disk-full = { $original }

## Inputs that no judge would give

file-has-too-many-cases = { $file } has { $cases } cases, but the statement allows { $most }
file-has-too-many-cells = { $file } has { $cells } cells in all, but the statement allows { $most }
no-judge-would-give = no judge would give this input: { $violation }
too-many-cells = this size is over the limit of { $most } cells
out-of-memory = there is not enough memory for a map of this size

## What the checker finds in any output

ends-before-answer = the output ends before this answer
expected = expected { $wanted }, found { $found }
too-much-text = far too much text at line { $line }
too-much-space = far too much white space at line { $line }
text-after-answers = extra text after the last answer, on line { $line }: { $text }
text-after-answer = extra text after its answer, on line { $line }: { $text }
missing-empty-line = an empty line is missing before line { $line }
extra-empty-line = line { $line } should not be empty
