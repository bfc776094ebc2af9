/** What every reader yields: a puzzle as it was spelled, not yet checked. The reasons for refusing one are kept here. */
@NullMarked
package sudoku.formats.raw;

import org.jspecify.annotations.NullMarked;
