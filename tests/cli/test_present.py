import pytest

from course_lib.cli import main, slides


@pytest.fixture
def shown(monkeypatch):
    shown = []
    monkeypatch.setattr(slides, "present", lambda launch, name: shown.append(launch.folder / name))
    return shown


@pytest.mark.parametrize("chapter", ["5", "05", " 5 ", "Ridge", "05_ridge", "05_ridge.ipynb"])
def test_a_chapter_goes_by_its_number_or_its_name(chapter, tmp_path, shown):
    assert main(["present", chapter, str(tmp_path)]) == 0
    assert shown == [tmp_path / "05_ridge.ipynb"] and shown[0].is_file()


def test_the_instructor_s_changes_are_what_is_shown(tmp_path, shown):
    main(["copy", str(tmp_path)])
    mine = tmp_path / "05_ridge.ipynb"
    changed = mine.read_text(encoding="utf-8").replace("# 5", "# Week 3, 5", 1)
    mine.write_text(changed, encoding="utf-8")
    assert main(["present", "5", str(tmp_path)]) == 0
    assert "Week 3" in shown[0].read_text(encoding="utf-8")


@pytest.mark.parametrize("chapter", ["14", "-", "", "../05_ridge"])
def test_an_unknown_chapter_lists_the_known_and_copies_nothing(chapter, tmp_path, shown, capsys):
    assert main(["present", chapter, str(tmp_path / "work")]) == 1
    assert "12_mlp" in capsys.readouterr().err
    assert not shown and not (tmp_path / "work").exists()
