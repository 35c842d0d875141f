// Stands in for Dev-C++'s g++.exe, and passes its arguments to Linux's MinGW cross compiler.
// Wine cannot wait for a Linux program, so a shell script leaves the exit code in a file.
#include <process.h>
#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    FILE *file = fopen("compile.sh", "wb");
    fputs("PATH=/usr/bin:/bin x86_64-w64-mingw32-g++", file);
    for (int index = 1; index < count; index++) fprintf(file, " '%s'", arguments[index]);
    fputs(" >messages 2>&1\necho $? >code.new\nmv code.new code\n", file);
    fclose(file);

    remove("code");
    _spawnl(_P_NOWAIT, "Z:\\bin\\sh", "sh", "compile.sh", NULL);
    while (!(file = fopen("code", "r"))) Sleep(10);
    int is_failure = getc(file) != '0';
    file = fopen("messages", "r");
    for (int next; (next = getc(file)) != EOF;) putc(next, stderr);
    return is_failure;
}
