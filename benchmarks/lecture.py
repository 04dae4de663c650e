"""How much a kernel grows in a long lecture, for each figure in a kernel of its own.

python -m benchmarks.lecture [START_OF_NAME ...]
"""

import asyncio
import sys

from benchmarks.student import seated
from course_lib.figures import catalog
from tools import browser

MOVES, RERUNS, MOST_MB = 5000, 100, 30
AT_ONCE = 2


async def growth(server: browser.Server, name: str, turn: asyncio.Semaphore) -> float:
    """Print a figure's row, and return its greater growth in MB."""
    async with turn, seated(server.url, server.token) as student:
        await student.run(browser.build_cell(name), "figure")
        sizes = [await student.megabytes()]
        for _rerun in range(RERUNS):
            await student.run(browser.build_cell(name), "figure")
        sizes.append(await student.megabytes())
        for _move in range(MOVES):
            await student.move(student.random.choice(student.sliders()), anywhere=True)
        start, rerun, moved = *sizes, await student.megabytes()
    assert student.errors == [], f"{name}: {student.errors[0]}"
    print(f"| {name} | {start:.0f} | {rerun - start:.1f} | {moved - rerun:.1f} |", flush=True)
    return max(rerun - start, moved - rerun)


async def main() -> int:
    """Print a Markdown table, and fail if a kernel grew too much."""
    names = [name for name in catalog() if name.startswith(tuple(sys.argv[1:]) or "")]
    print(f"| Figure | Kernel (MB) | After {RERUNS} re-runs | After {MOVES:,} moves |")
    print("|:--|--:|--:|--:|")
    with browser.serve() as server:
        turn = asyncio.Semaphore(AT_ONCE)
        most = max(await asyncio.gather(*(growth(server, name, turn) for name in names)))
    print(f"\nThe greatest growth: {most:.1f} MB")
    return int(most >= MOST_MB)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
