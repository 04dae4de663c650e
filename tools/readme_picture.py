"""Record the README's animation: the perceptron's figure, stepped through in JupyterLab."""

import io

from PIL import Image
from playwright.sync_api import expect

from tools import ROOT, browser

TARGET = ROOT / "docs" / "perceptron.gif"
STEP_MS, END_MS = 600, 2500


def record() -> list[Image.Image]:
    """A screenshot of the card at every step."""
    with browser.serve() as server, browser.chromium() as chromium:
        name = browser.scratch(server, browser.build_cell("perceptron.training"), "")
        with browser.opened(chromium, server, name) as notebook:
            notebook.run_all()
            last = int(notebook.run(1, "print(figure.controls['step'].max)"))
            card, shots = notebook.figure(0), []
            for step in range(last + 1):
                note = notebook.run(1, f"figure.set(step={step}); print(figure.frame.readout.note)")
                expect(card.locator(".widget-readout").first).to_have_text(str(step))
                expect(card.locator(".course-note")).to_have_text(note)
                shots.append(Image.open(io.BytesIO(notebook.figure(0).screenshot())).convert("RGB"))
    return shots


def main() -> None:
    """Write the GIF."""
    first, *rest = shots = record()
    durations = [STEP_MS] * len(rest) + [END_MS]
    first.save(TARGET, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{TARGET.relative_to(ROOT)}: {len(shots)} frames, {TARGET.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
