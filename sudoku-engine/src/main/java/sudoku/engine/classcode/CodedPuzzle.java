package sudoku.engine.classcode;

import sudoku.api.Variant;
import sudoku.engine.generate.Generated;

/**
 * A puzzle and the class code that makes it.
 *
 * @param code in the canonical form {@code XXXXX-XXXXX}
 */
public record CodedPuzzle(String code, Variant variant, Generated generated) {}
