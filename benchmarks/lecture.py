"""How much a kernel grows in a long lecture, with all of a chapter's figures open.

python -m benchmarks.lecture [CHAPTER ...]
"""

import asyncio
import sys
from itertools import cycle, islice

from benchmarks.student import seated
from course_lib.figures import catalog
from tools import browser

MOVES, RERUNS, MOST_MB = 5000, 100, 30
AT_ONCE = 2


async def growth(server: browser.Server, chapter: str, turn: asyncio.Semaphore) -> float:
    """Print a chapter's row, and return its greater growth in MB."""
    figures = [name for name in catalog() if name.startswith(f"{chapter}.")]
    async with turn, seated(server.url, server.token) as student:
        sizes = []
        for names in (figures, islice(cycle(figures), RERUNS)):
            for name in names:
                await student.run(browser.build_cell(name), cell=name)
            sizes.append(await student.megabytes())
        for _move in range(MOVES):
            await student.move(student.random.choice(student.sliders()), anywhere=True)
        start, rerun, moved = *sizes, await student.megabytes()
    assert student.errors == [], f"{chapter}: {student.errors[0]}"
    print(f"| {chapter} | {start:.0f} | {rerun - start:.1f} | {moved - rerun:.1f} |", flush=True)
    return max(rerun - start, moved - rerun)


async def main() -> int:
    """Print a Markdown table, and fail if a kernel grew too much."""
    names = sys.argv[1:] or dict.fromkeys(name.partition(".")[0] for name in catalog())
    print(f"| Chapter | Kernel (MB) | After {RERUNS} re-runs | After {MOVES:,} moves |")
    print("|:--|--:|--:|--:|")
    with browser.serve() as server:
        turn = asyncio.Semaphore(AT_ONCE)
        most = max(await asyncio.gather(*(growth(server, name, turn) for name in names)))
    print(f"\nThe greatest growth: {most:.1f} MB")
    return int(most >= MOST_MB)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
