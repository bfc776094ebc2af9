/** The rules, the keys and the version. */
@NullMarked
package sudoku.app.desktop.help;

import org.jspecify.annotations.NullMarked;
