### What the subcommands print about their arguments, their files and their progress, and `--help`.

## Wrong usage. English shows clap's own message in place of these

usage-unknown = the argument { $argument } is not known (see --help)
usage-mistyped = the argument { $argument } is not known; did you mean { $similar }?
usage-missing = the command needs { $arguments } (see --help)
usage-repeated = { $argument } may be given only once
usage-conflict = { $argument } cannot be used with { $other }
usage-no-value = { $argument } needs a value (see --help)
usage-choices = { $argument } cannot be "{ $value }"; the possible values are { $choices }
usage-extra-value = { $argument } has a value too many: "{ $value }"
usage-invalid = { $argument } cannot be "{ $value }": { $cause }
usage-other = the arguments are wrong (see --help)

## Values that an option or a command refuses

expected-positive = expected a whole number above 0
expected-up-to = expected a whole number from 1 to { $most }
expected-non-negative = expected a whole number of 0 or more, below 2^64
expected-seconds = expected a number of seconds above 0
unknown-source-language = a source must be { $languages }; any other program goes last, after `--`, as in `stress --time 5 -- ./solution`
no-such-command = { $word }: no such file or command; the commands are { $commands } (see --help)
source-is-not-input = { $file } is a program, not an input. To test it, run: { $tool } stress { $word }
no-room-for-markers =
    a { $noun } needs { $count } { $count ->
        [one] cell
       *[other] cells
    } for its markers
no-such-mistake-number = the mistakes have the numbers 1 to { $count }
unknown-mistake = no mistake has the id { $id }; the ids are { $ids }
mistake-has-no-search = in this problem, no search that we can play shows { $id }, so there is no page for it; to read about it, run: { $tool } explain --mistake { $id }

## Reading input. Each `the-` and `end-keys-` is a part of `waiting-for-input`

the-input = the input
the-output = your output
the-answer = the answer
end-keys-unix = Ctrl-D
end-keys-windows = Ctrl-Z and Enter
waiting-for-input = waiting for input: type or paste { $what }, then press { $keys } (see --help)
only-one-stdin = only one of the files can be standard input
progress-solving = solving { $noun } { $number }: { $seconds } s

## Writing files

cannot-print = cannot write to standard output
cannot-write = cannot write { $path }
not-our-file = { $path } exists, and no checksum shows that this command wrote it; choose another name, or delete it
written-beside = { $path } is kept, because it or a file that goes with it is yours, has been changed, is in use, is a link or has grades that this run lacks; the new one is { $other }
page-written = Saved as { $path }. Open it in a browser.
samples-written = the samples are in { $folder }

## A tool that was started from Windows Explorer

double-clicked =
    To test your solution, drag its source, such as sol.cpp, onto { $tool }.exe.

    For everything else:
    1. Click the address bar of this folder, type cmd, and press Enter.
    2. Type:  { $tool } --help

    README.md explains more, and README.zh-CN.md does so in Chinese.
press-enter = Press Enter to close this window.

## `show`

input-has-no-case = the input has no { $noun }
no-such-case = there is no { $noun } { $number }: the input has { $cases }
too-large-for-terminal = Too large for the terminal; add --case { $number } --svg route.svg to see it.

## `check`

wrong-check-arguments = the arguments are { $arguments }
report-would-overwrite = the report would overwrite { $path }
answer-file-is-wrong = the answer file is wrong: { $cause }
no-output-file = there is no output file { $path }

## `validate`

no-such-group = the groups have the numbers 1 to { $count }
group-is-not-number = --group is not the number of a group, so only the bounds of the whole problem are checked
not-in-group = it does not belong in group { $group }. That group promises: { $bound }

## `stress`

progress-starting = starting
progress-diagnosing = found a failure; looking for its cause
interrupted-so-far = Interrupted. So far:
saved-as = Saved as { $path }, with .out (our answer), .got (yours) and .err (your standard error).
open-page = Open { $path } in a browser to step through it.
cannot-save = cannot save the failure: { $cause }
to-reproduce = To reproduce:
in-shell = In { $shell }:
rename-before-handing-in = in a contest, { $file } would score 0, because its name must be { $tool } in lower case, as in { $tool }.cpp
hint-separate-args = Give the program and its arguments as separate words, not in one pair of quotes.
hint-without-dashes = This is source code. Give `stress { $file }`, without `--`.
hint-interpreter = This is source code. Give `-- { $interpreter } { $file }`.
hint-this-folder = For a program in this folder, give `-- ./{ $file }`.

## `judge`: confinement

not-confined = a trial shows that programs are not confined on this system, so they can read and change your files; judge only sources that you trust
partly-confined = a trial shows that programs cannot write to your files, but they may read them; see docs/confinement.md

## `judge`: finding the students and their sources. Each `chosen-` completes `several-sources`

no-such-path = { $path }: no such file or folder
no-source-to-judge = there is no source to judge; the languages are { $languages }
no-student-to-judge = there is no student to judge there; a student is a folder, a zip file or a source in the class's folder, and --student DIR or --class DIR says what a folder is
skipped-files =
    skipped { $count } { $count ->
        [one] file
       *[other] files
    } in no known language: { $names }
files-left-out = these files are not judged: { $names }
link-below-link = it is a link inside a linked folder, and we follow only one link; copy the folder instead
folders-not-searched = these folders are not searched, because each is { $levels } levels deep or comes after the first { $count } files and folders: { $names }
several-sources = { $judged } is judged, and not { $others }, because { $reason }
chosen-for-fit = its name and its folder fit the rules best
chosen-as-last-record = it is the user's last record
chosen-outside-backup = it is not in a backup folder
chosen-as-cpp = it is in C++
chosen-as-nearest = it is in fewer folders
chosen-by-name = its path comes first in alphabetical order, with capitals before small letters; remove the sources that the student did not mean
names-not-checked = the names of { $names } were not checked, because they name students; in NOIP, each student has a folder with { $tool }.cpp in it
which-hydro-problem = the problems in this export from Hydro are [{ $problems }]; give --problem with the one that is { $tool }
student-or-class =
    { $count ->
        [one] cannot tell whether { $folders } is one student or holds students
       *[other] cannot tell whether each of { $folders } is one student or holds students
    }, so nothing was judged.
    For one student, run:
    { $students }
    For a folder of students, run:
    { $classes }
    If it is neither, move it out of the class's folder.
may-belong-to-classmate = { $file } may be another student's; if so, move that student's folder beside the others, and judge the class again
zip-unreadable = the zip file is damaged, has a password, or is of a kind that we cannot read; unpack it, and give the folder
inner-zip-too-large = a zip file inside another one may unpack to at most { $megabytes } MB, and to { $ratio } times its packed size; unpack the outer one, and give the folder
zip-leaves-folder = these members are not read, because each name leads out of the zip file's folder: { $names }

## `judge`: the coach's own tests

no-tests-in-folder = { $folder } has no .in files, and none with a name like input1.txt
tests-folder-missing = the folder of the tests, { $folder }, does not exist; give its place with --tests
given-answer-is-wrong = { $path } is not a right answer to our problem: { $cause }; if your problem is a variant of ours, this tool cannot judge it, and otherwise fix or remove that file
unused-test-files = these files are not used, because they are neither inputs, such as 1.in or input1.txt, nor their answers: { $names }

## `judge`: the stored results

results-unreadable = cannot read the stored results { $path }; move that file away, or give another --report
results-are-newer = { $path } was written by a later release; use that release
stored-tests-unknown = the stored results are from your own tests, but do not say where those are; give --tests, and judge the whole class
grading-differs = the stored results are from `{ $options }`, and this run has other options or other tests, but lacks { $names }; to add to them, leave out the options and keep the tests unchanged; to start again, judge the whole class, or give another --report
tests-of-old-release = the stored results are from an earlier release, whose tests this one cannot repeat, and this run lacks { $names }; judge the whole class again, or give another --report
new-grading-is-incomplete = nothing is stored, because the options or the tests have changed and this run has no grade for { $names }; judge the whole class again, or give another --report
new-grading = the options or the tests have changed, so this is a new grading
old-results-kept = the old results are kept as { $paths }
unjudged-grades-kept = this run has no grade for { $names }, so their stored grades are kept
results-stored = students in the stored results: { $added } added, { $replaced } replaced, { $kept } kept
scores-changed = these scores have changed: { $changes }
score-change = { $student } from { $old } to { $new }
namesakes-added = these students have the name of another, and are listed with their folders: { $names }; if two are one student, as after an appeal, keep the work in only one of the folders, and judge the class again
students-moved = the folder of these stored students is gone, and their sources show that they have moved here: { $names }
students-share-row = these students share a row with those of the same name in another problem's folder: { $names }
every-source-changed = every stored source has been replaced; if this is another room, give each room a folder with a name of its own, and judge both
students-departed = these are no longer students of the folder that was judged, and leave the score sheet: { $names }
unchanged-grades-kept =
    { $count ->
        [one] the work of 1 student is unchanged, so its stored grade stands
       *[other] the work of { $count } students is unchanged, so their stored grades stand
    }; --fresh judges everything again
scores-are-incomplete = there is no { $tool } score yet for { $names }, so the ranks are not final
report-written = the scores and the pages are in { $folder }; open { $index }

## `judge`: its progress, its table and `--csv`

progress-judged = { $done } of { $count } judged; now { $names }
tests-passed =
    { $verdict }: { $passed } of { $count } { $count ->
        [one] test
       *[other] tests
    } passed
score-of-hundred = Score: { $score } of 100
column-file = File
column-score = Score
column-verdict = Verdict
column-time = Time (s)
column-memory = MB
column-mistake = Mistake
column-input = Smallest failing input
input-cut-short = { $text } (cut)
accepted-count = { $accepted } of { $count } accepted.
full-marks-count = { $accepted } of { $count } accepted.
submissions-group =
    { $title } ({ $count } { $count ->
        [one] submission
       *[other] submissions
    })
csv-is-folder = { $path } is a folder; --csv needs the name of a file, such as marks.csv

## `--help`: headings and labels. The last three must be clap's own in English, which the Chinese
## replace

help-usage-heading = Usage:{" "}
help-commands-heading = Commands
help-arguments-heading = Arguments
help-options-heading = Options
help-default-label = {"["}default:{" "}
help-values-label = {"["}possible values:{" "}
help-values-heading = Possible values:

## `--help`: what several commands have

help-help = Print help
help-version = Print the version
help-lang = English or Chinese [default: the system's on a terminal, and otherwise en]
help-files = The input files. With none, or with -, standard input is read
help-time-limit = The CPU time that a program may use for one input [default: the problem's]
help-memory-limit = The memory that a program may use [default: the problem's]
help-noip = Apply NOIP's rules: file input and output, C++14, and exact names
help-ignored = Ignored; judges give it to testlib programs

## `stress --help`

help-stress = Test your solution as a judge would, and find a small input that it fails on
help-stress-long =
    Test your solution as a judge would, and find a small input that it fails on

    Compiles SOURCE, or takes COMMAND as it is. Runs it on generated inputs, shrinks the first
    input that it fails on, and names the mistake if that can be proved.

    The exit code is 0 if nothing failed, 1 after a failure, and 2 if the program cannot be
    compiled or started.
help-stress-source = Your solution: a C, C++, Python, Java, Rust or Pascal file
help-stress-command = Instead of a source: a program and its arguments
help-stress-seed = Another seed gives other cases
help-stress-cases = Stop after this many cases, if --time has not run out first
help-stress-time = Stop searching after this time [default: 10, or until the tests of `judge` have run]
help-stress-input = Run and shrink this input instead of generated ones; - is standard input
help-stress-save = Write the failing input, both outputs, your standard error and a web page to this folder
help-stress-json = Print the report as one JSON object

## `statement --help`

help-statement = Print the statement, with its sample and its limits
help-statement-html = Write it as a page that prints on A4; - is standard output
help-statement-noip = Write a paper for a NOIP-style contest, with a cover and the names of the files
help-statement-samples = Also write the samples to hand out, with a larger one for each group, to DIR/TOOL

## `explain --help`

help-explain = Explain how to solve the problem: hints, the editorial, a mistake or a solution
help-explain-hint = Print only the first N of the three hints
help-explain-mistake = Print only the usual mistake with this number or id
help-explain-html = Write a page that plays the search with that mistake beside the right search
help-explain-solution = Print only a solution that you can submit

## `show --help`

help-show = Draw the route, in the terminal or as a picture, or write a page that shows the search
help-show-file = The input, or one map without a header; - is standard input
help-show-case = Draw only this case, counted from 1
help-show-output = Your output for the same input, to draw beside ours
help-show-svg = Write one case (the first, or --case) as an animated picture; - is standard output
help-show-html = Write a web page that steps through the search and the route; - is standard output
help-show-ascii = Draw with ASCII characters only, if the lines do not line up in your terminal

## `judge --help`

help-judge = Grade one solution, or a whole class, on the tests of a package
help-judge-long =
    Grade one solution, or a whole class, on the tests of a package

    The exit code is 0 only if all the programs are accepted.
help-judge-paths = Source files, folders of them, or zip files
help-judge-report = Add the scores to this folder, with a score sheet and a page for each student
help-judge-fresh = Judge every source again, even if it has not changed since it was stored
help-judge-class = Read this folder as one that holds students. It is needed only where judge asks for it
help-judge-student = Read this folder as one student. It is needed only where judge asks for it
help-judge-csv = Also write the results as a spreadsheet
help-judge-json = Print one line of JSON for each source
help-judge-seed = Use the tests of the package with this seed [default: the stored one; 1 for one source outside a contest; otherwise a secret one]
help-judge-tests = Use the inputs in this folder instead, such as 1.in or input1.txt
help-judge-problem = In an export from Hydro that has several problems, the id of this one, such as P1003

## `package --help`

help-package = Write the problem as a package for a judge
help-package-format = The judge
help-package-out = Write the folder DIR/TOOL, and DIR/TOOL.zip or DIR/TOOL.xml to upload
help-package-seed = The seed of the secret tests [default: a random one, which is printed]
help-package-noip = Programs read and write files, as in NOIP. For hydro; lemon always does

## `check --help`

help-check = Check an output. Every best answer is accepted, not only ours
help-check-long =
    Check an output. Every best answer is accepted, not only ours

    The verdict goes to standard error. The exit code is 3 if the input, the answer file or the
    arguments are wrong.
help-check-protocol = The kind of judge, which decides the arguments and the exit codes
help-check-testlib = INPUT OUTPUT [ANSWER [REPORT]]; exit 0 right, 1 wrong, 2 wrong empty lines
help-check-kattis = INPUT ANSWER FEEDBACK_DIR, the output on standard input; exit 42 right, 43 wrong
help-check-hustoj = INPUT ANSWER OUTPUT; exit 0 right, 1 wrong
help-check-appes = Write REPORT as testlib's XML; also spelled -appes
help-check-files = The files, in the protocol's order; - is standard input

## `validate --help`

help-validate = Check that an input has exactly the statement's format and limits
help-validate-group = Also check the bounds and the special properties of the group with this number
help-validate-protocol = The kind of judge, which decides the exit codes
help-validate-testlib = Exit 0 if valid, 3 if not
help-validate-kattis = Exit 42 if valid, 43 if not
help-validate-overview = Create this file, which testlib's validators fill with statistics; ours leaves it empty
help-validate-file = The input; - is standard input

## `gen --help`, with the shapes that every problem has

help-gen = Write a random input
help-gen-seed = The same seed gives the same input
help-gen-shape = The kind of map [default: all of them in turn]
help-gen-rows = Rows of every map [default: varies, up to the contest limit]
help-gen-cols = Columns of every map [default: varies, up to the contest limit]
help-gen-cases = How many maps
shape-open = No walls, so there are many equal routes and the search is largest
shape-scatter = Random walls, from few to many
shape-maze = Corridors with dead ends and cycles
shape-rooms = Rooms joined by narrow doors
shape-longest = The longest routes; finds small buffers and deep recursion
shape-line = One row or column; finds swapped sizes and steps off the map
shape-no-answer = Unsolvable, but a small change would solve it
shape-border = Markers on the border; finds off-by-one errors

## `completions --help`

help-completions = Print a script that completes this tool's commands in a shell
help-completions-shell = The shell
