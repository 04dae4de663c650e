import pytest


@pytest.fixture
def show():
    """show(build, preset, **controls) gives the figure in that state, and closes it afterwards."""
    built = []

    def show(build, preset=None, /, **values):
        figure = build()
        built.append(figure)
        if preset:
            figure.apply(preset)
        figure.set(**values)
        return figure

    yield show
    for figure in built:
        figure.close()
