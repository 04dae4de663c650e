"""A student's own table, taken through the course.

`source` → `columns` → `choice` → `analysis` need no widgets. `script` and `report` put their
results into code and HTML, and `workbench` ties them to the panels of the notebook.
"""
