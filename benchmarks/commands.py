"""How long the command line takes from start to end, on the recipes in $LADLE_HOME."""

import statistics
import subprocess
import sys
import time

COMMANDS = (
    ["--help"],
    ["find", "gout-diet pasta with celery"],
    ["find", "+dish:soup ingredient:leek"],
)


def main() -> None:
    for words in COMMANDS:
        seconds = []
        for _ in range(5):
            start = time.perf_counter()
            subprocess.run([sys.executable, "-m", "ladle", *words], check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
        print(f"ladle {' '.join(words)}: {statistics.median(seconds):.2f} s")


if __name__ == "__main__":
    main()
