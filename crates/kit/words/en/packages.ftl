## Statements

subtask = Subtask { $number } ({ $points } points): { $bound }.
statement-limits = The time limit is { $seconds } s, and the memory limit is { $megabytes } MB. Java and Python get { $slowSeconds } s and { $slowMegabytes } MB. These limits are ours: your judge may have others.
statement-files = **Source `{ $tool }.cpp`, input file `{ $tool }.in`, output file `{ $tool }.out`.** Save the source in your own folder, or in its subfolder `{ $tool }`.
picture-is-on-page = (For the picture, run `{ $tool } statement --html { $tool }.html`, and open that file.)

## The command

package-written = Wrote { $folder } and { $upload }, with { $tests } tests.
secret-seed = The secret seed is { $seed }. Keep it: `--seed { $seed }` gives the same tests again.
next-steps = Next steps:
package-was-changed = { $path } has been changed since it was written; move it away, or give another --out
package-is-not-ours = no checksum shows that this command wrote { $path }; move it away, or give another --out

## The steps for each judge

dmoj-unpack = On each judge, unpack { $name }.zip into a new folder { $name } in its problem storage.
dmoj-add = On the site, add a problem with the code { $name }, a time limit of { $seconds } s and a memory limit of { $kilobytes } KB.
dmoj-statement = Paste statement.md as its text, and upload sample.png in place of the picture.
dmoj-editorial = After the contest, paste editorial.md as its editorial.
fps-import = In HUSTOJ's admin pages, choose Problem-Import (问题-导入), and upload { $name }.xml in the first form.
fps-upload-size = PHP must accept an upload of { $megabytes } MB; a standard HUSTOJ does.
fps-checker =
    HUSTOJ does not compile the checker. On the server, with the new problem's number for ID, run:
    cd /home/judge/data/ID && sudo g++ -O2 -o spj spj.cc
fps-rejudge = Rejudge the problem (系统-重判题目).
fps-solution = Check that the imported C++ solution is accepted.
fps-scores = For partial scores, the judge needs OJ_OI_MODE=1 in judge.conf. HUSTOJ also gives points for sample.in, so delete that file and sample.out from the test data.
fps-hidden = The problem is hidden at first. In Problem-List (问题-列表), click Reserved (未启用) to show it.
hydro-tag = breadth-first search
hydro-import = Open the problem list, choose "Import From Hydro" (从 Hydro 导入), and upload { $name }.zip.
hydro-solution = Hydro submits the C++ solution by itself. Check that it is accepted.
hydro-editorial = The editorial is posted under Solutions (题解). Students can read it there, so delete it if it must stay secret.
hydro-hidden = The problem is hidden at first. To show it, edit it and clear "Hidden" (隐藏).
hydro-total-time = Raise the judge's total_time_limit to { $seconds }, or it will refuse to judge.
domjudge-import = DOMjudge: in the jury interface, open Import / export, and import { $name }.zip. Keep that file name.
kattis-verify = Kattis: check the folder with `verifyproblem { $name }`, and then submit it.
bapc-check = Check the folder with BAPCtools: `bt validate` and `bt run`. A warning about answer validators is harmless.
bapc-upload = Upload { $name }.zip to a judge that reads the format 2025-09.
luogu-create = Create a problem, and paste each section of statement.md into its field.
luogu-picture = Upload sample.png to the image host (图床), and use its address for the picture.
luogu-upload = Upload { $name }.zip as the test data (数据点配置).
luogu-scoring = Choose the scoring mode (计分方式) of each subtask: the sum gives 5 points for each test. To make a subtask all or nothing, choose the minimum, and give each of its tests the subtask's whole score.
luogu-checker = Add the tag "Special Judge", or Luogu will not use the checker.
lemon-open = In LemonLime, open the contest file { $name }/{ $name }.cdf.
lemon-flags = LemonLime's default configuration has no -O2. In its compiler settings, add `-O2 -std=c++14` to the arguments of g++.
lemon-checker =
    Compile the checker, which needs LemonLime 0.3.6 or later. In the folder { $name }/data/{ $name }, run:
    g++ -O2 -static -o checker.exe checker.cpp
lemon-sources = Copy each student's folder into { $name }/source, so that a source is source/STUDENT/{ $name }/{ $name }.cpp.
lemon-judge = Refresh the contestants, and judge them all. The contestant `std` is our solution, and must score 100.
