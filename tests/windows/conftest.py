"""A Korean Windows under Wine, with sharkls.exe unpacked from its archive."""

import json
import os
import subprocess
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

HERE = Path(__file__).parent
WINE = "/usr/lib/wine/wine64"
WINESERVER = "/usr/lib/wine/wineserver"
TIMEOUT = 180
# Each program of a test inherits this variable, by which it can be found again.
MARK = "SHARKLS_TEST_USER"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@dataclass
class Output:
    status: int
    stdout: bytes
    stderr: bytes

    def says(self, status, *texts):
        said = " ".join((self.stdout + self.stderr).decode().split())
        assert self.status == status and all(text in said for text in texts), said
        return said

    def json(self):
        assert self.stdout, self.stderr.decode()
        return json.loads(self.stdout)


class User:
    """Someone whose home, solutions and temporary folder all have Korean names."""

    def __init__(self, machine, home):
        self.machine = machine
        self.sharkls_exe = next(machine.folder.glob("sharkls-*/sharkls.exe"))
        self.folder = home / "바탕 화면" / "[백준] 풀이"
        self.temp = home / "임시"
        self.folder.mkdir(parents=True)
        self.temp.mkdir()
        self.environment = machine.environment | {MARK: str(home)}
        setting = ["HKCU\\Environment", "/f", "/v", "TMP", "/d", windows_path(self.temp)]
        machine.run(WINE, "reg", "add", *setting)

    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
        return path

    def put_on_path(self, *folders):
        self.environment["WINEPATH"] = ";".join(map(windows_path, folders))

    def start(self, *command, **streams):
        return subprocess.Popen([WINE, *command], cwd=self.folder, env=self.environment, **streams)

    def run(self, *command):
        with self.start(
            *command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as process:
            try:
                stdout, stderr = process.communicate(timeout=TIMEOUT)
            finally:
                process.kill()
        return Output(process.returncode, stdout, stderr)

    def sharkls(self, *arguments):
        return self.run(self.sharkls_exe, *arguments)

    def test(self, *arguments):
        """`sharkls test`, which must leave nothing behind."""
        output = self.sharkls("test", "--lang", "en", "--budget", "0", *arguments)
        assert list(self.temp.iterdir()) == []
        wait_until(lambda: not self.processes())
        return output

    def processes(self):
        mark = f"{MARK}={self.environment[MARK]}\0".encode()
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if mark in (process / "environ").read_bytes():
                    found.append((process / "cmdline").read_bytes().decode(errors="replace"))
            except OSError:
                pass  # It has just ended, or is somebody else's.
        return found


class Machine:
    def __init__(self, folder):
        self.folder = folder
        tools = Path(os.environ["SHARKLS_WINDOWS_TOOLS"])
        self.python = tools / "python"
        self.node = tools / "node"
        self.java_home = tools / "java/Library/lib/jvm"
        self.old_mingw = tools / "old-mingw/Library/mingw-w64/bin"
        self.new_mingw = folder / "new-mingw"
        self.environment = {
            "PATH": "/usr/bin:/bin",
            "HOME": str(folder),
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # No offer to download Mono or Gecko, no debugger after a crash, and no desktop, which
            # Java would wait for.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,explorer.exe=d",
            # Wine takes code page 949 from this locale.
            "LOCPATH": str(folder),
            "LC_ALL": "ko_KR.UTF-8",
        }

    def run(self, *command):
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        subprocess.run(command, env=self.environment, check=True, timeout=TIMEOUT, **quiet)

    def start(self):
        zipfile.ZipFile(os.environ["SHARKLS_ARCHIVE"]).extractall(self.folder)
        self.run("localedef", "-i", "ko_KR", "-f", "UTF-8", self.folder / "ko_KR.UTF-8")
        (self.folder / "prefix").mkdir()
        self.run(WINESERVER, "--persistent")
        self.run(WINE, "wineboot", "--init")
        self.run(WINE, "reg", "add", "HKCU\\Software\\Wine", "/f", "/v", "Version", "/d", "win10")
        library = self.folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        self.run("x86_64-w64-mingw32-gcc", "-shared", HERE / "prng.c", "-o", library)
        self.new_mingw.mkdir()
        self.run("x86_64-w64-mingw32-gcc", HERE / "new_gxx.c", "-o", self.new_mingw / "g++.exe")


@pytest.fixture(scope="session")
def machine():
    with tempfile.TemporaryDirectory(prefix="wine-") as folder:
        machine = Machine(Path(folder))
        try:
            machine.start()
            yield machine
        finally:
            # This ends only the programs of our own prefix.
            machine.run(WINESERVER, "--kill")
            machine.run(WINESERVER, "--wait")


@pytest.fixture
def user(machine):
    return User(machine, Path(tempfile.mkdtemp(prefix="홍길동", dir=machine.folder)))
