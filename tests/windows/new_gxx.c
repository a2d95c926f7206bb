/* A g++.exe that hands its work to the MinGW cross compiler outside Wine, since no recent GCC
   that runs on Windows is packaged for us. Wine passes on standard output, but not error. */

#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef LONG(WINAPI *Spawn)(char *const arguments[], int waits);

int main(int count, char **arguments) {
    char *shell[] = {"/bin/sh", "-c", "exec x86_64-w64-mingw32-g++ \"$@\" 2>&1"};
    char **command = calloc(3 + count + 1, sizeof *command);
    memcpy(command, shell, sizeof shell);
    memcpy(command + 3, arguments, count * sizeof *command);
    Spawn spawn = (Spawn)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    return spawn(command, 1);
}
