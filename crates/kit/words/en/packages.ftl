### What `statement` and `package` write and print, apart from the texts of one problem.

## Statements

statement-limits = The time limit is { $seconds } s, and the memory limit is { $megabytes } MB. Java and Python get { $slowSeconds } s and { $slowMegabytes } MB. Another judge may have other limits, on the number of cases too.
picture-is-on-page = (The picture is in the HTML version of this statement.)
statement-reads = Read the input from the file `{ $tool }.in`.
statement-writes = Write the output to the file `{ $tool }.out`.
statement-samples = The folder `{ $tool }` has the sample as `{ $tool }1.in` and `{ $tool }1.ans`. It also has the larger samples 2 to { $last }: sample 2 keeps the bounds of group 1, sample 3 those of group 2, and so on.

## The groups of tests

groups-points = There are { $tests } tests. Each is worth { $points } points by itself.
groups-without-points = There are { $tests } tests. A program must pass all of them.
groups-headings = Group | Tests | Most cases | Most rows and columns | Special properties
groups-tests = { $first } to { $last }
groups-no-property = none
groups-property = Property { $letter }: { $about }
property-has-route = There is always a route.
property-square = Every map is square.
group-bounds =
    { $cases ->
        [one] There is one case
       *[other] There are at most { $cases } cases
    }, with at most { $side } rows and columns.

## The cover of a contest's paper

paper-title = Contest paper
paper-table =
    Problem | { $title }
    Folder | `{ $tool }`
    Source file | `{ $tool }.cpp`
    Input file | `{ $tool }.in`
    Output file | `{ $tool }.out`
    Time limit for each test | { $seconds } s
    Memory limit | { $megabytes } MB
    Number of tests | { $tests }
    Equal points for all tests | Yes
    Compiler flags | `-O2 -std=c++14 -static`
paper-notes =
    ## Notes

    1. Save your source in your own folder, as `{ $tool }/{ $tool }.cpp`. All names are in lower case.
    2. `main` must have the type `int`, and must return 0.
    3. Your source must be one file of at most 100 KB, in UTF-8 or GBK. Include only standard headers.
    4. Do not change the compiler's flags, as with `#pragma GCC optimize`, and do not use assembly code.
    5. A global array counts as memory in full, even if you use only a part of it. The stack may use all the memory.
    6. Spaces at the end of a line, and empty lines at the end of the output, are ignored. If there are several best answers, any is accepted.

## Inside a package

hydro-tag = breadth-first search

## What `package` prints

package-written = Wrote { $folder } and { $upload }, with { $tests } tests.
secret-seed = The secret seed is { $seed }. Keep it: `--seed { $seed }` gives the same tests again.
seed-kept = It is also the last line of { $path }. Do not upload that file.
next-steps = Next steps:
format-has-no-files = a { $format } package uses standard input and output; --noip is for hydro and lemon
package-was-changed = { $path } has been changed since it was written; move it away, or give another --out
package-is-not-ours = no checksum shows that this command wrote { $path }; move it away, or give another --out

## The steps for each judge, one on each line. An empty line is left out

dmoj-steps =
    On each judge, unpack { $name }.zip into a new folder { $name } in its problem storage.
    On the site, add a problem with the code { $name }, a time limit of { $seconds } s and a memory limit of { $kilobytes } KB. Allow partial points, and turn off "short circuit".
    Paste statement.md as its text, and upload sample.png in place of the picture.
    After the contest, paste editorial.md as its editorial.
fps-steps =
    In HUSTOJ's admin pages, choose Problem-Import (问题-导入), and upload { $name }.xml in the first form.
    PHP must accept an upload of { $megabytes } MB; a standard HUSTOJ does.
    { $checker ->
        [yes]
            HUSTOJ does not compile the checker. On the server, with the new problem's number for ID, run: `cd /home/judge/data/ID && sudo g++ -O2 -o spj spj.cc`
            Rejudge the problem (系统-重判题目).
       *[no] {""}
    }
    Check that the imported C++ solution is accepted.
    For partial scores, set OJ_TIME_LIMIT_TO_TOTAL=0 in judge.conf, or grading ends at the first timeout. HUSTOJ also gives points for sample.in, so delete that file and sample.out from the test data.
    The problem is hidden at first. In Problem-List (问题-列表), click Reserved (未启用) to show it.
hydro-steps =
    Open the problem list, choose "Import From Hydro" (从 Hydro 导入), and upload { $name }.zip.
    Hydro submits the C++ solution by itself. Check that it is accepted.
    The editorial is posted under Solutions (题解). Students can read it there, so delete it if it must stay secret.
    The problem is hidden at first. To show it, edit it and clear "Hidden" (隐藏).
    { $over ->
        [yes]
            Raise the judge's total_time_limit to { $seconds }, or it will refuse to judge.
       *[no] {""}
    }
    { $large ->
        [yes]
            Raise the judge's memoryMax to { $megabytes }m, or it will refuse to judge.
       *[no] {""}
    }
kattis-steps =
    DOMjudge: in the jury interface, open Import / export, and import { $name }.zip. Keep that file name.
    Kattis: check the folder with `verifyproblem { $name }`, and then submit it.
bapc-steps =
    Check the folder with BAPCtools: `bt validate` and `bt run`. A warning about answer validators is harmless.
    Upload { $name }.zip to a judge that reads the format 2025-09.
luogu-steps =
    Create a problem, and paste each section of statement.md into its field.
    Upload sample.png to the image host (图床), and use its address for the picture.
    Upload { $name }.zip as the test data (数据点配置).
    Set the scoring mode (计分方式) of each subtask to the sum (加和), which gives 5 points for each test.
    { $checker ->
        [yes]
            Add the tag "Special Judge", or Luogu will not use the checker.
       *[no] {""}
    }
lemon-steps =
    In LemonLime, open the contest file { $name }/{ $name }.cdf.
    In its compiler settings, keep the usual names: g++, gcc, fpc, fbc, jdk and python. With a compiler of another name, LemonLime stops until you choose a configuration for it in this task.
    LemonLime's default configuration has no -O2. In its compiler settings, add `-O2 -std=c++14` to the arguments of g++.
    { $checker ->
        [yes]
            Compile the checker, which needs LemonLime 0.3.6 or later. In the folder { $name }/data/{ $name }, run: `g++ -O2 -static -o checker.exe checker.cpp`
       *[no] {""}
    }
    Copy each student's folder into { $name }/source, so that a source is source/STUDENT/{ $name }/{ $name }.cpp.
    Refresh the contestants, and judge them all. The contestant `std` is our solution, and must score 100.
