package sudoku.engine.puzzle;

/** A digit in a cell: one that might go there, is placed there, or is struck from it. */
public record Candidate(int cell, int digit) {}
