"""Lists laid out in cells: CSV, the sheets of a workbook and the tables of a document."""
