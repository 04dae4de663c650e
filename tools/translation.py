"""Keep a translated lesson in step with the English one, from which it takes all but its prose.

A translated Markdown cell records which English passage it renders, as `english="<digest>"`. When
that passage changes, the cell keeps its words and is tagged `revisit`, until a translator has
read it again and removed the tag.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from difflib import SequenceMatcher
from hashlib import sha256

from nbformat import NotebookNode

REVISIT = "revisit"

Cells = Sequence[NotebookNode]


def follow(english: Cells, translated: Cells, language: str) -> list[NotebookNode]:
    """The English cells, with the translation's prose and its language in the `setup` call."""
    cells = deepcopy(list(english))
    for cell in cells:
        if cell.cell_type == "code":
            cell.source = cell.source.replace('.setup("en")', f'.setup("{language}")')
    passages, renderings = _prose(cells), _prose(translated)
    for rendering in renderings:
        if "english" not in rendering.metadata:
            raise ValueError(
                "This passage has no English original. Add that first, or move these words into "
                f"a neighbouring cell:\n{rendering.source}"
            )
    for cell, found in zip(passages, _matched(passages, renderings), strict=True):
        digest = _digest(cell)
        is_current = [old.metadata.english for old in found] == [digest]
        cell.metadata.english = digest
        if not is_current or needs_a_visit(found[0]):
            cell.metadata.tags = [*cell.metadata.get("tags", []), REVISIT]
        cell.source = "\n\n".join(old.source for old in found) or cell.source
    return cells


def needs_a_visit(cell: NotebookNode) -> bool:
    """Whether a cell's English has changed since a translator last read it."""
    return REVISIT in cell.metadata.get("tags", [])


def _matched(passages: Cells, renderings: Cells) -> Iterator[Cells]:
    """For each passage its own rendering, wherever that was; or else those that held its place."""
    new, old = [_digest(cell) for cell in passages], [c.metadata.english for c in renderings]
    for kind, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        orphans = [renderings[i] for i in range(start, end) if old[i] not in new]
        changed = [i for i in range(first, last) if new[i] not in old]
        for i in range(first, last):
            if kind == "equal":
                yield [renderings[start + i - first]]
            elif i in changed:
                place = changed.index(i)
                yield orphans[place : None if i == changed[-1] else place + 1]
            else:
                yield [renderings[old.index(new[i])]]


def _prose(cells: Cells) -> list[NotebookNode]:
    return [cell for cell in cells if cell.cell_type == "markdown"]


def _digest(cell: NotebookNode) -> str:
    """Breaking the lines elsewhere changes no meaning, and so no digest."""
    return sha256(" ".join(cell.source.split()).encode()).hexdigest()[:8]
