package sudoku.engine.format;

/** Region labels, one a cell, that were written apart from their givens. */
record RegionMap(long line, String labels) {}
