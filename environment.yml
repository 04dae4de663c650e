# Written from pyproject.toml by `make sync`.
name: ml-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18,<1
  - charset-normalizer>=3.4,<4
  - contourpy>=1.3,<2
  - ipykernel>=6.29,<8
  - ipywidgets>=8.1.5,<9
  - jupyterlab>=4.4,<5
  - jupytext>=1.17,<2
  - matplotlib-base>=3.10.7,<4
  - numpy>=2.2,<3
  - packaging>=24
  - pandas>=2.2.3,<4
  - pillow>=10.1
  - python-calamine>=0.3,<1
  - pip
  - pip:
      - --editable .
