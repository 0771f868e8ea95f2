"""How long `ladle import` takes for a collection, into an empty home.

Usage: python benchmarks/import_speed.py PATH...
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time


def main(paths: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "LADLE_HOME": home, "LADLE_DATABASE_URL": ""}
        command = [sys.executable, "-m", "ladle", "import", "--json", *paths]
        start = time.monotonic()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            assert process.stdout is not None
            # The outcome is printed once the recipes are saved; indexing them comes after.
            outcome = json.loads(process.stdout.readline())
            saved = time.monotonic() - start
        whole = time.monotonic() - start
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"{outcome['imported']:,} imported, {outcome['duplicates']:,} duplicates, "
        f"{len(outcome['skipped']):,} skipped; saved after {saved:.1f} s, searchable after "
        f"{whole:.1f} s; {usage.ru_utime + usage.ru_stime:.1f} s of CPU"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
