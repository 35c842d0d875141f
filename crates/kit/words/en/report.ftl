### The report on one program, from `stress` or `judge`. The mistakes and the symptoms that it names
### are in `mistakes.ftl`.

## The start of a verdict. Scripts read the English ones, so those must not change

cases-passed = { $count } cases passed
accepted = Accepted
wrong-answer = Wrong answer
wrong-format = Wrong output format
crash = Crash
timeout = Timeout
memory-limit = Memory limit
compile-error = Compile error
no-source = No source
misplaced-source = No source
not-judged = Not judged

## Why a run fails

no-output-written = the program did not write { $tool }.out
over-time = used over { $seconds } s of CPU time (--time-limit)
still-waiting = still waiting, long after the limit of { $seconds } s (--time-limit)
over-output = stopped after { $megabytes } MB of output
over-files = stopped, because it wrote too much to files
over-memory = used over { $megabytes } MB (--memory-limit)
allocation-failed = asked for over { $megabytes } MB (--memory-limit)
bad-access = it accessed memory that is not its own ({ $name })
divided-by-zero = it divided by zero ({ $name })
aborted = it aborted ({ $name })
illegal-instruction = it reached an illegal instruction ({ $name })
stack-overflowed = its stack overflowed ({ $name })
missing-library = a DLL that it needs was not found ({ $name })
ended-with-code = it ended with exit code { $code }
killed-by-signal = it was killed by signal { $signal }

## What a build with checks finds

allocated-at = the memory that was allocated at { $place }
access-after-free = an access to { $object } after it was freed or went out of scope
access-out-of-bounds = an access out of the bounds of { $object }
invalid-access = an access to invalid memory
sanitizer-finding = { $access }, at { $place } (AddressSanitizer: { $kind })
container-out-of-bounds = an index out of the bounds of a container

## Why a program does not run

compiler-memory = the compiler needed over { $megabytes } MB of memory
compiler-files = the compiler wrote over { $megabytes } MB of files
compiler-time = the compiler needed over { $seconds } s
no-main-method = no class has a main method
foreign-file = the source uses { $name }, which is outside the student's own folder
source-too-large = the source is over the limit of { $kilobytes } KB
cannot-read = cannot read { $file }: { $cause }
cannot-open-archive = we cannot open { $file }; unpack it, and judge this student again
no-compiler = { $language } needs { $compiler }, which was not found; to get it: { $how }
toolchain-is-broken = a trivial program in { $language } cannot be built and run on this computer, so no source in that language is judged: { $cause }
language-not-supported = { $file } is in a language that we cannot compile
source-uses-too-many-files = the files that it uses have over { $megabytes } MB in all, or there are over { $files } of them
install-ide = install Dev-C++, Red Panda C++ or MinGW-w64
install-from = install it from { $site }
cannot-start = cannot start { $program }: { $cause }
temporary-folder = the temporary folder is full or cannot be used: { $cause }
supervisor-failed = our process that watches the program has failed: { $cause }
was-interrupted = judging was interrupted

## A source that is missing, or breaks a contest's rule

source-missing = nothing was handed in for { $tool }
source-among-others = no file has the name { $tool }; the folder has { $paths }
wrong-source-name = the file name is wrong: { $path } must be named exactly { $tool }.cpp, or with its language's extension
wrong-source-folder = the folder is wrong: { $path } must be in the student's own folder, or in its subfolder { $tool }
rule-encoding = the source is in UTF-16, which NOIP's compiler rejects; save it as UTF-8
rule-own-header = the source includes your own file { $name }, but NOIP takes only one file; copy its code into the source
rule-other-flags = line { $line } changes the compiler's flags, which NOIP forbids; remove it
rule-assembly = line { $line } has assembly code, which NOIP forbids; remove it

## What such a source would score. The `if-` messages complete `would-score-if`

would-score = If it kept the contest's rules, it would score { $score }.
would-score-if = It would score { $score } if { $changes }, with no other change.
if-also = { $first }, and { $second }
if-name-right = it had the right name and folder
if-encoding-right = it were saved as UTF-8
if-headers-copied = your own headers were copied into it
if-pragmas-removed = the lines that change the compiler's flags were removed
if-flags-allowed = a change of the compiler's flags were allowed
if-assembly-allowed = assembly code were allowed
if-files-used = it read from { $tool }.in and wrote to { $tool }.out
if-not-closed-early = it did not close its output early

## Hints for a compile error

hint-invisible =
    { $count ->
        [one] Line
       *[other] Lines
    } { $lines }: there is a no-break space or a similar invisible character, as in code that is copied from a web page. Delete the spaces there, and type them again.
hint-full-width =
    { $count ->
        [one] Line
       *[other] Lines
    } { $lines }: there is a full-width space or punctuation mark. Delete it, and type it again in English mode.
hint-library-name = The standard library already has the name `{ $name }`. Give your global variable another name.
hint-huge-array = An array needs gigabytes of memory. Multiply its sizes, and compare the result with the memory limit.
hint-missing-header = `{ $name }` needs `#include { $header }`.
hint-unknown-header = The compiler has no header { $name }. Check its spelling, or remove it: a judge has only the standard headers.
hint-foreign-file = A source may include only the standard headers, and files in its own folder.
source-is-empty = The source has no code. Did you save the file?

## Warnings

warn-no-return = line { $line }: a function can end without returning its value; with -O2, that can crash
warn-unset = line { $line }: `{ $name }` is read before it is set
warn-shadowed = line { $line }: this `{ $name }` hides another variable of the same name
warn-shadowed-unnamed = line { $line }: a variable here hides another of the same name
warn-assignment = line { $line }: a condition has `=`, which assigns; to compare, write `==`
warn-format = line { $line }: the format of scanf or printf does not match its arguments
warn-old-c = it compiles only with -fpermissive; give every function a declaration and a type
warn-needs-flags = it compiles only with { $flags }; choose that version on the judge
warn-class-name = the class is named { $name }, but most judges need the name Main
warn-long-strings = on some judges a `string` holds only 255 characters; use `ansistring`
warn-pause = line { $line } has system("pause"), which many judges reject
warn-appends = line { $line } opens a file with "a", which works here but can fail in NOIP; write "w"
warn-only-cpp = NOIP takes only C++, in a file whose name ends in .cpp
warn-static-memory = its global variables take { $megabytes } MB, which is over the limit; NOIP counts them in full, even if they are hardly used
warn-no-sanitizer = AddressSanitizer does not work with this compiler, so plain array bounds are not checked
warn-sanitizer-failed = array bounds are not checked on some inputs, because the checked build did not finish on them
warn-trailing-spaces = the output has spaces at the ends of lines; some judges say Presentation Error
warn-extra-last-line = the output ends with an extra empty line; some judges say Presentation Error
warn-no-last-line-end = the last line of the output has no line end; some judges say Presentation Error
warn-crlf = it fails when the input has CRLF line ends, which many judges' data has
warn-spaces = it fails when the input has spaces at the ends of lines, which many judges' data has
warn-too-few-cases = too few cases ran to find a rare bug; give a larger --cases, or leave it out
warn-too-little-time = too few cases ran to find a rare bug; give a larger --time
warn-runs-alone = it failed while several copies ran at once, so it now runs alone; does it use a file?

## The parts of a report

first-failed-test = The first test that fails is { $name }.
several-findings = There are { $count } findings. Fix the first, and test again: the others may have the same cause.
the-example = The example has { $cases } (rows × columns).
of-size = { $cases } of { $size }
of-two-sizes = { $cases } of { $first } and { $second }
of-sizes-up-to = { $cases } of up to { $size }
worst-time = Worst CPU time: { $seconds } s (limit { $limit } s)
worst-memory = Worst memory:   { $megabytes } MB (limit { $limit } MB)
largest-input = Largest input:  { $cases } (rows × columns)
small-maps = Small maps:     { $count } of up to 5×5
the-mistake = Mistake: { $name }.
no-mistake-proved = No known mistake is proved, but this was seen.
the-symptom = Symptom: { $name }.
only-guesses = The cause is not proved. These usual causes are only guesses, the likeliest first:
one-guess = Guess { $number }: { $name }. { $advice }
diagnosis-cut-short = The search for the cause was cut short, so a finding may be missing, or its example may be large. Run it again when the computer is less busy, or give `stress` a larger --time.
group-symptom = { $symptom } (the cause is not proved)
look-at-line = Look at line { $line } of your source.
stopped-at-line = When it stopped, it was at line { $line } of your source. The mistake may be elsewhere.
read-more = Read more: { $tool } explain --mistake { $id } --lang { $language }
group-unexplained = { $verdict }, with no known mistake

## The example of a finding: its input and the outputs

input = Input
output = Output
your-answer = Your answer
best-answer = A best answer
equivalent-input = A map that your program gets right
equivalent-output = What you print for it
standard-error = The end of your standard error
input-too-large = That is too large to print whole. `stress --save DIR` saves such an input as `DIR/failure.in`.
about-map = In { $noun } { $number }, obstacles fill { $closed } of the { $cells } cells. Its best answer: { $answer }.
that-map = Its map
start-of-your-output = The start of your whole output
start-of-right-output = The start of a right output
your-answer-to = Your answer to case { $number }
best-answer-to = A best answer to case { $number }
nothing = (nothing)
more-lines =
    {"."}.. and { $count } { $count ->
        [one] more line
       *[other] more lines
    }
shown-from = (from line { $line }, column { $column })
