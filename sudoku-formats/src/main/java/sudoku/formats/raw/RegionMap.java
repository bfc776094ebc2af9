package sudoku.formats.raw;

/** Region labels, one a cell, that were written apart from their givens. */
public record RegionMap(long line, String labels) {}
