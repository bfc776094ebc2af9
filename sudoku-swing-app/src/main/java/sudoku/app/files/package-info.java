/** Writing the files that people ask for, without ever harming one that is already there. */
@NullMarked
package sudoku.app.files;

import org.jspecify.annotations.NullMarked;
