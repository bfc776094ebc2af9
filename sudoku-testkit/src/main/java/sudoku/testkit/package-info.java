/** Fixtures that the tests of several modules share. */
@NullMarked
package sudoku.testkit;

import org.jspecify.annotations.NullMarked;
